"""The handles on a selection, and what dragging each one does."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, NamedTuple

from pygame import Vector2

from game.client.editor.entries import Item
from game.table import shapes
from game.table.figure import bearing
from game.table.layout import Point, Rect, Shape

Changes = dict[Item, Shape]
Snap = Callable[[float, float], float]
"""A value and its step, to the value as snapping leaves it."""
GRID = 0.5  # inches
TURN = 15  # degrees
LEAST_SIDE = 0.2  # inches
TURN_HANDLE_GAP = 1.5  # inches from the selection
SCALE_HANDLE_GAP = 1.2


class Handle(NamedTuple):
    """`drag` gives the selection as it would be with the handle at a point; `remove`, without this corner."""

    at: Point
    look: Literal["corner", "edge", "turn", "scale"]
    drag: Callable[[Point], Changes]
    remove: Callable[[], Changes] | None = None


def snapped(snap: Snap, point: Point) -> Point:
    x, y = point
    return shapes.tidy((snap(x, GRID), snap(y, GRID)))


def mover(chosen: Mapping[Item, Shape], grabbed: Point, snap: Snap) -> Callable[[Point], Changes]:
    """The drag of a whole selection that was picked up at a point. It is the middle that snaps."""
    middle = Vector2(shapes.middle(list(chosen.values())))

    def drag(to: Point) -> Changes:
        x, y = middle + to - grabbed
        dx, dy = snapped(snap, (x, y)) - middle
        return {item: shapes.shifted(shape, dx, dy) for item, shape in chosen.items()}

    return drag


def turn(chosen: Mapping[Item, Shape], degrees: float) -> Changes:
    about = shapes.middle(list(chosen.values()))
    return {item: shapes.turned(shape, degrees, about) for item, shape in chosen.items()}


def _resize(item: Item, shape: Shape, fixed: Point, snap: Snap, to: Point) -> Changes:
    """A rectangle, by one corner, keeping the opposite one where it is."""
    assert shape.rect
    angle = shape.rect.angle
    sides = (Vector2(to) - fixed).rotate(-angle)
    across, along = (math.copysign(max(snap(abs(side), GRID), LEAST_SIDE), side) for side in sides)
    x, y = fixed + Vector2(across, along).rotate(angle) / 2
    rect = Rect.model_construct(at=shapes.tidy((x, y)), size=shapes.tidy((abs(across), abs(along))), angle=angle)
    return {item: shape.model_copy(update={"rect": rect})}


def _corner_handles(item: Item, shape: Shape, snap: Snap) -> list[Handle]:
    ring = shape.outline()

    def spliced(start: int, end: int, to: Point | None = None) -> Changes:
        new = [snapped(snap, to)] if to else []
        return {item: shape.model_copy(update={"polygon": (*ring[:start], *new, *ring[end:])})}

    corners = []
    edges = []
    for index, corner in enumerate(ring):
        if shape.rect:
            opposite = ring[index - 2]
            corners.append(Handle(corner, "corner", partial(_resize, item, shape, opposite, snap)))
        elif shape.polygon:
            replace_corner = partial(spliced, index, index + 1)
            corners.append(Handle(corner, "corner", replace_corner, replace_corner))
            x, y = Vector2(ring[index - 1]).lerp(corner, 0.5)
            edges.append(Handle((x, y), "edge", partial(spliced, index, index)))
    return corners + edges


def handles(chosen: Mapping[Item, Shape], snap: Snap) -> list[Handle]:
    """One to scale the selection, one to turn it and, for a single entry, one for each corner and edge."""
    if not chosen:
        return []
    about = middle_x, middle_y = shapes.middle(list(chosen.values()))
    outline = [point for shape in chosen.values() for point in shape.outline()]
    east = max(x for x, _ in outline)
    north = max(y for _, y in outline)

    def scale(to: Point) -> Changes:
        reach = max(snap(math.dist(about, to) - SCALE_HANDLE_GAP, GRID / 2), LEAST_SIDE)
        factor = reach / max(east - middle_x, 0.01)
        return {item: shapes.scaled(shape, factor, about) for item, shape in chosen.items()}

    def turn_toward(to: Point) -> Changes:
        return turn(chosen, snap(round(bearing(about, to) - 90), TURN))

    scaling = Handle((east + SCALE_HANDLE_GAP, middle_y), "scale", scale)
    turning = Handle((middle_x, north + TURN_HANDLE_GAP), "turn", turn_toward)
    if len(chosen) > 1:
        return [scaling, turning]
    ((item, shape),) = chosen.items()
    return [scaling] if shape.circle else [scaling, turning, *_corner_handles(item, shape, snap)]
