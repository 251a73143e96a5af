"""Moving, turning, mirroring and scaling the shapes of a layout, keeping each in the form that it was written in."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

import shapely
from shapely import Polygon

from game.table.layout import Circle, PieceSpec, Point, Rect, Shape
from game.table.plan import polygons

S = TypeVar("S", bound=Shape)


def tidy(point: Point) -> Point:
    return round(point[0], 2) + 0.0, round(point[1], 2) + 0.0


def area_of(shape: Shape) -> Polygon:
    return Polygon(shape.outline())


def mapped(
    shape: S, move: Callable[[Point], Point], angle: Callable[[float], float] = lambda a: a, scale: float = 1
) -> S:
    """Unchecked: validate the layout that it goes into."""
    if rect := shape.rect:
        size = tidy((max(rect.size[0] * scale, 0.1), max(rect.size[1] * scale, 0.1))) if scale != 1 else rect.size
        turned = rect.angle if angle(rect.angle) == rect.angle else round(angle(rect.angle) % 180, 1)
        return shape.model_copy(update={"rect": Rect.model_construct(at=tidy(move(rect.at)), size=size, angle=turned)})
    if circle := shape.circle:
        radius = round(max(circle.radius * scale, 0.1), 2)
        return shape.model_copy(update={"circle": Circle.model_construct(at=tidy(move(circle.at)), radius=radius)})
    return shape.model_copy(update={"polygon": tuple(tidy(move(point)) for point in shape.outline())})


def shifted(shape: S, dx: float, dy: float) -> S:
    return mapped(shape, lambda p: (p[0] + dx, p[1] + dy))


def turned(shape: S, degrees: float, about: Point) -> S:
    c, s, (x, y) = math.cos(math.radians(degrees)), math.sin(math.radians(degrees)), about
    return mapped(
        shape,
        lambda p: (x + (p[0] - x) * c - (p[1] - y) * s, y + (p[0] - x) * s + (p[1] - y) * c),
        lambda a: a + degrees,
    )


def scaled(shape: S, factor: float, about: Point) -> S:
    x, y = about
    return mapped(shape, lambda p: (x + (p[0] - x) * factor, y + (p[1] - y) * factor), scale=factor)


def twin(shape: S, symmetry: str, size: tuple[float, float]) -> S:
    """Its image under `half-turn`, `north-south` or `east-west`."""
    flip_x, flip_y = symmetry != "north-south", symmetry != "east-west"

    def image(p: Point) -> Point:
        return size[0] - p[0] if flip_x else p[0], size[1] - p[1] if flip_y else p[1]

    return mapped(shape, image, lambda a: a if flip_x and flip_y else -a)


def middle(shapes: Sequence[Shape]) -> Point:
    west, south, east, north = shapely.total_bounds([area_of(shape) for shape in shapes]).tolist()
    return (west + east) / 2, (south + north) / 2


def stacks(pieces: Sequence[PieceSpec], solid: Callable[[PieceSpec], bool]) -> list[list[int]]:
    """Pieces in the groups that would be lifted together: solids that touch, and whatever lies wholly on them."""
    areas = [area_of(piece) for piece in pieces]
    wholes = polygons(
        shapely.union_all([area.buffer(0.01, quad_segs=1) for area, p in zip(areas, pieces, strict=True) if solid(p)])
    )
    tree, groups = shapely.STRtree(wholes), dict[int, list[int]]()
    for index, area in enumerate(areas):
        holders = tree.query(area, "within").tolist()
        groups.setdefault(holders[0] if holders else -1 - index, []).append(index)
    return list(groups.values())
