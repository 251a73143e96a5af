"""Moving, turning, mirroring and scaling the shapes of a layout, keeping each in the form that it was written in.

The results are not checked: validate the layout that they go into.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TypeVar

import shapely
from shapely import Polygon

from game.table.figure import TOLERANCE
from game.table.layout import Circle, PieceSpec, Point, Rect, Shape
from game.table.plan import polygons

S = TypeVar("S", bound=Shape)
LEAST_SIZE = 0.1  # scaling stops here


def tidy(point: Point) -> Point:
    """A point to 0.01″, as it is written in a file."""
    x, y = point
    return round(x, 2) + 0.0, round(y, 2) + 0.0  # adding 0 makes -0.0 plain 0.0


def area_of(shape: Shape) -> Polygon:
    """The ground that a shape covers."""
    return Polygon(shape.outline())


def mapped(
    shape: S, move: Callable[[Point], Point], angle: Callable[[float], float] = lambda same: same, scale: float = 1
) -> S:
    """A shape with its points put through `move`. A rectangle or circle must be told its new `angle` and `scale`."""
    if shape.rect:
        return shape.model_copy(update={"rect": _mapped_rect(shape.rect, move, angle(shape.rect.angle), scale)})
    if shape.circle:
        radius = round(max(shape.circle.radius * scale, LEAST_SIZE), 2)
        circle = Circle.model_construct(at=tidy(move(shape.circle.at)), radius=radius)
        return shape.model_copy(update={"circle": circle})
    if shape.line:
        points = tuple(tidy(move(point)) for point in shape.line.points)
        width = round(max(shape.line.width * scale, LEAST_SIZE), 2)
        return shape.model_copy(update={"line": shape.line.model_copy(update={"points": points, "width": width})})
    return shape.model_copy(update={"polygon": tuple(tidy(move(point)) for point in shape.outline())})


def _mapped_rect(rect: Rect, move: Callable[[Point], Point], angle: float, scale: float) -> Rect:
    """Whatever does not change keeps every digit that was typed."""
    width, depth = size = rect.size
    if scale != 1:
        size = tidy((max(width * scale, LEAST_SIZE), max(depth * scale, LEAST_SIZE)))
    if angle != rect.angle:
        angle = round(angle % 180, 1)
    return Rect.model_construct(at=tidy(move(rect.at)), size=size, angle=angle)


def shifted(shape: S, east: float, north: float) -> S:
    """A shape moved by so many inches."""

    def shift(point: Point) -> Point:
        x, y = point
        return x + east, y + north

    return mapped(shape, shift)


def turned(shape: S, degrees: float, about: Point) -> S:
    """A shape turned counter-clockwise about a point."""
    cos = math.cos(math.radians(degrees))
    sin = math.sin(math.radians(degrees))
    pivot_x, pivot_y = about

    def swing(point: Point) -> Point:
        x, y = point
        east = x - pivot_x
        north = y - pivot_y
        return pivot_x + east * cos - north * sin, pivot_y + east * sin + north * cos

    return mapped(shape, swing, lambda angle: angle + degrees)


def scaled(shape: S, factor: float, about: Point) -> S:
    """A shape enlarged, or shrunk, about a point."""
    pivot_x, pivot_y = about

    def stretch(point: Point) -> Point:
        x, y = point
        return pivot_x + (x - pivot_x) * factor, pivot_y + (y - pivot_y) * factor

    return mapped(shape, stretch, scale=factor)


def twin(shape: S, symmetry: str, size: tuple[float, float]) -> S:
    """A shape's image on a table of this size, under `half-turn`, `north-south` or `east-west`."""
    width, depth = size
    flips_x = symmetry != "north-south"
    flips_y = symmetry != "east-west"

    def image(point: Point) -> Point:
        x, y = point
        return width - x if flips_x else x, depth - y if flips_y else y

    return mapped(shape, image, lambda angle: angle if flips_x and flips_y else -angle)


def middle(shapes: Sequence[Shape]) -> Point:
    """The middle of the box that holds some shapes."""
    west, south, east, north = shapely.total_bounds([area_of(shape) for shape in shapes]).tolist()
    return (west + east) / 2, (south + north) / 2


def stacks(pieces: Sequence[PieceSpec], solid: Callable[[PieceSpec], bool]) -> list[list[int]]:
    """Pieces' numbers in the groups that would be lifted together: solids that touch, and what lies wholly on them."""
    solids = [area_of(piece).buffer(TOLERANCE / 2, quad_segs=1) for piece in pieces if solid(piece)]
    wholes = shapely.STRtree(polygons(shapely.union_all(solids)))
    groups: dict[tuple[str, int], list[int]] = defaultdict(list)
    for index, piece in enumerate(pieces):
        holder = min(wholes.query(area_of(piece), "within").tolist(), default=None)
        group = ("alone", index) if holder is None else ("on a solid", holder)
        groups[group].append(index)
    return list(groups.values())
