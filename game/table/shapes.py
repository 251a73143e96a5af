"""Moving, turning, mirroring and scaling the shapes of a layout, keeping each in the form that it was written in.

The results are not checked: validate the layout that they go into.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.table.figure import TOLERANCE
from game.table.layout import Circle, Compound, Entry, PieceSpec, Point, Rect, Shape
from game.table.merging import union
from game.table.plan import polygons
from game.table.ruin import LONGEST_WALL, SHORTEST_WALL

S = TypeVar("S", bound=Shape | Compound)
LEAST_SIZE = 0.1  # scaling stops here


def tidy(point: Point) -> Point:
    """A point to 0.01″, as it is written in a file."""
    x, y = point
    return round(x, 2) + 0.0, round(y, 2) + 0.0  # adding 0 makes -0.0 plain 0.0


def area_of(shape: Shape | Compound) -> Polygon:
    """The ground that a shape covers. For a compound it is the smallest convex area round it."""
    return Polygon(shape.outline())


def ground_of(entry: Entry) -> BaseGeometry:
    """The ground that an entry's parts cover, and no more."""
    return union([area_of(piece) for piece in entry.flattened()])


def mapped(
    shape: S, move: Callable[[Point], Point], angle: Callable[[float], float] = lambda same: same, scale: float = 1
) -> S:
    """A shape with its points put through `move`. A rectangle or circle must be told its new `angle` and `scale`."""
    changes = (
        _compound_changes(shape, move, scale) if isinstance(shape, Compound) else _changes(shape, move, angle, scale)
    )
    return cast(S, shape.model_copy(update=changes))


def _changes(
    shape: Shape, move: Callable[[Point], Point], angle: Callable[[float], float], scale: float
) -> dict[str, Any]:
    if shape.rect:
        return {"rect": _mapped_rect(shape.rect, move, angle(shape.rect.angle), scale)}
    if shape.circle:
        radius = round(max(shape.circle.radius * scale, LEAST_SIZE), 2)
        circle = Circle.model_construct(at=tidy(move(shape.circle.at)), radius=radius)
        return {"circle": circle}
    if shape.line:
        points = tuple(tidy(move(point)) for point in shape.line.points)
        width = round(max(shape.line.width * scale, LEAST_SIZE), 2)
        return {"line": shape.line.model_copy(update={"points": points, "width": width})}
    return {"polygon": tuple(tidy(move(point)) for point in shape.outline())}


def _compound_changes(compound: Compound, move: Callable[[Point], Point], scale: float) -> dict[str, Any]:
    """Its new angle, and whether it is mirrored, are read from where its own axes go."""
    x, y = move(compound.at)
    east_x, east_y = move(compound.on_table((1, 0)))
    north_x, north_y = move(compound.on_table((0, 1)))
    angle = math.degrees(math.atan2(x - north_x, north_y - y))
    has_turned = abs(math.remainder(angle - compound.angle, 360)) > 0.001
    changes: dict[str, Any] = {
        "at": tidy((x, y)),
        "angle": round(angle, 1) % 360 if has_turned else compound.angle,
        "mirrored": (east_x - x) * (north_y - y) < (east_y - y) * (north_x - x),
    }
    if scale != 1 and compound.ruin:
        sides = tuple(round(min(max(side * scale, SHORTEST_WALL), LONGEST_WALL), 1) for side in compound.ruin.size)
        changes["ruin"] = compound.ruin.model_copy(update={"size": sides})
    elif scale != 1:
        changes["parts"] = tuple(scaled(part, scale, (0, 0)) for part in compound.parts or ())
    return changes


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


def mirrored(shape: S, symmetry: str, about: Point) -> S:
    """A shape's image through a point, under `half-turn`, `north-south` or `east-west`."""
    pivot_x, pivot_y = about
    flips_x = symmetry != "north-south"
    flips_y = symmetry != "east-west"

    def image(point: Point) -> Point:
        x, y = point
        return 2 * pivot_x - x if flips_x else x, 2 * pivot_y - y if flips_y else y

    return mapped(shape, image, lambda angle: angle if flips_x and flips_y else -angle)


def twin(shape: S, symmetry: str, size: tuple[float, float]) -> S:
    """A shape's image on the other half of a table of this size."""
    width, depth = size
    return mirrored(shape, symmetry, (width / 2, depth / 2))


def grouped(entries: Sequence[Entry], name: str = "") -> Compound:
    """Some entries as one compound, whose origin is at their middle. Nothing moves."""
    x, y = at = tidy(middle(entries))
    return Compound.model_construct(name=name, at=at, parts=tuple(shifted(entry, -x, -y) for entry in entries))


def ungrouped(compound: Compound) -> list[Entry]:
    """A compound's own parts as entries, where they lie. Those that are compounds stay whole."""
    return [shifted(member, 0, 0) for member in compound.members()]  # which rounds them as a file has them


def middle(shapes: Sequence[Shape | Compound]) -> Point:
    """The middle of the box that holds some shapes."""
    west, south, east, north = shapely.total_bounds([area_of(shape) for shape in shapes]).tolist()
    return (west + east) / 2, (south + north) / 2


def stacks(pieces: Sequence[Entry], solid: Callable[[PieceSpec], bool]) -> list[list[int]]:
    """Pieces' numbers in the groups that would be lifted together: solids that touch, and what lies wholly on them."""
    with_solids = [piece for piece in pieces if any(map(solid, piece.flattened()))]
    solids = [area_of(piece).buffer(TOLERANCE / 2, quad_segs=1) for piece in with_solids]
    wholes = shapely.STRtree(polygons(union(solids)))
    groups: dict[tuple[str, int], list[int]] = defaultdict(list)
    for index, piece in enumerate(pieces):
        holder = min(wholes.query(area_of(piece), "within").tolist(), default=None)
        group = ("alone", index) if holder is None else ("on a solid", holder)
        groups[group].append(index)
    return list(groups.values())
