"""The handles on a selection, and what dragging each one does."""

import math
from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from pygame import Vector2

from game.client.editor.entries import Changes, Item, Thing
from game.client.editor.resizing import frame_of, framed, side_limits
from game.schema import InputError
from game.table import shapes
from game.table.figure import bearing
from game.table.layout import Compound, Point, Rect, Shape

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


def mover(chosen: Changes, grabbed: Point, snap: Snap) -> Callable[[Point], Changes]:
    """The drag of a whole selection that was picked up at a point. It is the middle that snaps."""
    middle = Vector2(shapes.middle(list(chosen.values())))

    def drag(to: Point) -> Changes:
        x, y = middle + to - grabbed
        dx, dy = snapped(snap, (x, y)) - middle
        return {item: shapes.shifted(shape, dx, dy) for item, shape in chosen.items()}

    return drag


def turn(chosen: Changes, degrees: float) -> Changes:
    about = shapes.middle(list(chosen.values()))
    return {item: shapes.turned(shape, degrees, about) for item, shape in chosen.items()}


def _rect_handles(
    rect: Rect, snap: Snap, become: Callable[[Rect], Changes], limits: Point = (LEAST_SIDE, math.inf)
) -> list[Handle]:
    """Each resizes a rectangle by one corner, keeping the opposite one where it is."""
    least, most = limits

    def resize(fixed: Point, to: Point) -> Changes:
        sides = (Vector2(to) - fixed).rotate(-rect.angle)
        across, along = (math.copysign(min(max(snap(abs(side), GRID), least), most), side) for side in sides)
        x, y = fixed + Vector2(across, along).rotate(rect.angle) / 2
        size = shapes.tidy((abs(across), abs(along)))
        return become(rect.model_copy(update={"at": shapes.tidy((x, y)), "size": size}))

    ring = rect.outline()
    return [Handle(corner, "corner", partial(resize, ring[index - 2])) for index, corner in enumerate(ring)]


def with_points(shape: Shape, points: tuple[Point, ...]) -> Shape:
    """A line through other points, or a polygon with other corners."""
    if shape.line:
        if len(points) < 2:
            raise InputError("A line needs two points")
        return shape.model_copy(update={"line": shape.line.model_copy(update={"points": points})})
    return shape.model_copy(update={"polygon": points})


def points_of(shape: Shape) -> list[Point]:
    """Those that a line or a polygon is written with."""
    return list(shape.line.points) if shape.line else shape.outline()


def _point_handles(item: Item, shape: Shape, snap: Snap) -> list[Handle]:
    points = points_of(shape)

    def spliced(start: int, end: int, to: Point | None = None) -> Changes:
        new = [snapped(snap, to)] if to else []
        return {item: with_points(shape, (*points[:start], *new, *points[end:]))}

    corners = []
    edges = []
    for index, corner in enumerate(points):
        replace_corner = partial(spliced, index, index + 1)
        corners.append(Handle(corner, "corner", replace_corner, replace_corner))
        if index or not shape.line:
            x, y = Vector2(points[index - 1]).lerp(corner, 0.5)
            edges.append(Handle((x, y), "edge", partial(spliced, index, index)))
    return corners + edges


def _own_handles(item: Item, thing: Thing, snap: Snap) -> list[Handle]:
    if isinstance(thing, Compound):
        limits = side_limits(thing)
        return _rect_handles(frame_of(thing), snap, lambda rect: {item: framed(thing, rect.at, rect.size)}, limits)
    if thing.rect:
        return _rect_handles(thing.rect, snap, lambda rect: {item: thing.model_copy(update={"rect": rect})})
    return _point_handles(item, thing, snap)


def handles(chosen: Changes, snap: Snap) -> list[Handle]:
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
    if isinstance(shape, Shape) and shape.line:
        return _own_handles(item, shape, snap)
    if isinstance(shape, Shape) and shape.circle:
        return [scaling]
    return [scaling, turning, *_own_handles(item, shape, snap)]
