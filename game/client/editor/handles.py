"""The handles on a selection, and what dragging each one does."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game.client.editor.draft import Item
from game.table import shapes
from game.table.figure import bearing
from game.table.layout import Point, Rect, Shape

Changes = dict[Item, Shape]
Snap = Callable[[float, float], float]
"""A value and its step, to the value as snapping leaves it."""
GRID, TURN = 0.5, 15


class Handle(NamedTuple):
    at: Point
    look: str  # corner, edge, turn or scale
    drag: Callable[[Point], Changes]
    remove: Callable[[], Changes] | None = None


def snapped(snap: Snap, point: Point) -> Point:
    return shapes.tidy((snap(point[0], GRID), snap(point[1], GRID)))


def mover(chosen: Mapping[Item, Shape], grabbed: Point, snap: Snap) -> Callable[[Point], Changes]:
    x, y = shapes.middle(list(chosen.values()))

    def drag(to: Point) -> Changes:
        u, v = snapped(snap, (x + to[0] - grabbed[0], y + to[1] - grabbed[1]))
        return {item: shapes.shifted(shape, u - x, v - y) for item, shape in chosen.items()}

    return drag


def turn(chosen: Mapping[Item, Shape], degrees: float) -> Changes:
    about = shapes.middle(list(chosen.values()))
    return {item: shapes.turned(shape, degrees, about) for item, shape in chosen.items()}


def _resize(item: Item, shape: Shape, fixed: Point, snap: Snap, to: Point) -> Changes:
    """A rectangle, by one corner, keeping the opposite one where it is."""
    assert shape.rect
    c, s = math.cos(math.radians(shape.rect.angle)), math.sin(math.radians(shape.rect.angle))
    dx, dy = to[0] - fixed[0], to[1] - fixed[1]
    u, v = (math.copysign(max(snap(abs(n), GRID), 0.2), n) for n in (dx * c + dy * s, dy * c - dx * s))
    at = shapes.tidy((fixed[0] + (u * c - v * s) / 2, fixed[1] + (u * s + v * c) / 2))
    return {
        item: shape.model_copy(
            update={"rect": Rect.model_construct(at=at, size=shapes.tidy((abs(u), abs(v))), angle=shape.rect.angle)}
        )
    }


def _corners(item: Item, shape: Shape, snap: Snap) -> list[Handle]:
    ring = shape.outline()

    def spliced(start: int, end: int, to: Point | None = None) -> Changes:
        return {
            item: shape.model_copy(
                update={"polygon": (*ring[:start], *([snapped(snap, to)] if to else []), *ring[end:])}
            )
        }

    if shape.rect:
        return [Handle(ring[i], "corner", partial(_resize, item, shape, ring[i - 2], snap)) for i in range(4)]
    if not shape.polygon:
        return []
    found = [
        Handle(point, "corner", partial(spliced, i, i + 1), partial(spliced, i, i + 1)) for i, point in enumerate(ring)
    ]
    middles = [((ring[i - 1][0] + x) / 2, (ring[i - 1][1] + y) / 2) for i, (x, y) in enumerate(ring)]
    return found + [Handle(point, "edge", partial(spliced, i, i)) for i, point in enumerate(middles)]


def handles(chosen: Mapping[Item, Shape], snap: Snap) -> list[Handle]:
    if not chosen:
        return []
    about, points = (
        shapes.middle(list(chosen.values())),
        [point for shape in chosen.values() for point in shape.outline()],
    )
    north, east = (about[0], max(y for _, y in points) + 1.5), (max(x for x, _ in points) + 1.2, about[1])

    def scale(to: Point) -> Changes:
        factor = max(snap(math.dist(about, to) - 1.2, GRID / 2), 0.2) / max(east[0] - 1.2 - about[0], 0.01)
        return {item: shapes.scaled(shape, factor, about) for item, shape in chosen.items()}

    found = [Handle(east, "scale", scale)]
    if not all(shape.circle for shape in chosen.values()) or len(chosen) > 1:
        found.append(Handle(north, "turn", lambda to: turn(chosen, snap(round(bearing(about, to) - 90), TURN))))
    return found + (_corners(*next(iter(chosen.items())), snap) if len(chosen) == 1 else [])
