"""Points and outlines above the table."""

import math
from collections.abc import Iterable, Sequence

from shapely.geometry.base import BaseGeometry

from game.table.layout import Point
from game.table.plan import convex_parts, corners, polygons

Vertex = tuple[float, float, float]


def raised(points: Iterable[Sequence[float]], z: float) -> list[Vertex]:
    return [(x, y, z) for x, y in points]


def in_plan(vertex: Vertex) -> Point:
    x, y, _ = vertex
    return x, y


def between(start: Vertex, end: Vertex, share: float, arc: float = 0) -> Vertex:
    """The point that share of the way along a flight, which rises by `arc` at its middle."""
    share = min(max(share, 0), 1)
    x, y, z = (first + (last - first) * share for first, last in zip(start, end, strict=True))
    return x, y, z + arc * 4 * share * (1 - share)


def rings(area: BaseGeometry) -> list[list[Point]]:
    """An area as outlines with no holes, which is all that pygame fills."""
    found = []
    for part in polygons(area):
        found += convex_parts(part) if part.interiors else [corners(part)]
    return found


def regular_polygon(x: float, y: float, radius: float, sides: int, turn: float = 0) -> list[Point]:
    """Its corners, the first of them `turn` radians from east."""
    angles = [turn + math.tau * corner / sides for corner in range(sides)]
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
