"""Flat-colored polygons in table space, and the props that they are grouped in."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from game.client.theme import Color, shade
from game.table.layout import Point
from game.table.plan import convex_parts, corners, polygons

Vertex = tuple[float, float, float]
SUN_X, SUN_Y = -0.78, -0.62  # the way toward the sun, in plan
SHADOW_X, SHADOW_Y = 0.50, 0.40  # how far a shadow falls for each inch of height
SHADE = 0.68  # how bright the ground is in a shadow


class Face(NamedTuple):
    """One with a `normal` is drawn only from that side. Fine `detail` is left out while the camera moves."""

    color: Color
    points: Sequence[Vertex]
    normal: Point | None = None
    detail: bool = False


class Edge(NamedTuple):
    """A side of an outline, and the way that it faces."""

    start: Point
    end: Point
    normal: Point

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)

    def along(self, share: float) -> Point:
        start_x, start_y = self.start
        end_x, end_y = self.end
        return start_x + (end_x - start_x) * share, start_y + (end_y - start_y) * share

    def part(self, first_share: float, last_share: float) -> "Edge":
        return Edge(self.along(first_share), self.along(last_share), self.normal)

    def at_height(self, z: float) -> list[Vertex]:
        return raised((self.start, self.end), z)


@dataclass
class Prop:
    """Something that stands on a convex patch of the plan. Only a `solid` one hides figures and overlays."""

    ring: list[Point]
    bottom: float
    top: float
    solid: bool = True
    faces: list[Face] = field(default_factory=list)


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


def lit(color: Color, normal: Point) -> Color:
    """A color as it looks on an upright face."""
    x, y = normal
    return shade(color, 0.70 + 0.20 * (x * SUN_X + y * SUN_Y))


def rings(area: BaseGeometry) -> list[list[Point]]:
    """An area as outlines with no holes, which is all that pygame fills."""
    found = []
    for part in polygons(area):
        found += convex_parts(part) if part.interiors else [corners(part)]
    return found


def flat(area: BaseGeometry, z: float, color: Color, detail: bool = False) -> list[Face]:
    """An area as level faces at height `z`."""
    return [Face(color, raised(ring, z), None, detail) for ring in rings(area)]


def edges(ring: Sequence[Point]) -> Iterator[Edge]:
    """Each side of a counter-clockwise ring, facing outward."""
    for start, end in zip(ring, [*ring[1:], ring[0]], strict=True):
        length = math.dist(start, end)
        if length > 1e-6:
            start_x, start_y = start
            end_x, end_y = end
            yield Edge(start, end, ((end_y - start_y) / length, (start_x - end_x) / length))


def wall(edge: Edge, low: float, high: float, color: Color) -> Face:
    return Face(color, [*edge.at_height(low), *reversed(edge.at_height(high))], edge.normal)


def walls(ring: Sequence[Point], low: float, high: float, color: Color) -> list[Face]:
    return [wall(edge, low, high, lit(color, edge.normal)) for edge in edges(ring)]


def block(ring: Sequence[Point], low: float, high: float, color: Color) -> list[Face]:
    return [*walls(ring, low, high, color), Face(color, raised(ring, high))]


def regular_polygon(x: float, y: float, radius: float, sides: int, turn: float = 0) -> list[Point]:
    """Its corners, the first of them `turn` radians from east."""
    angles = [turn + math.tau * corner / sides for corner in range(sides)]
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def cast_shadow(prop: Prop, onto: float) -> BaseGeometry:
    """A prop's shadow on a level at height `onto`. One that is not solid tapers to a point."""
    height = prop.top - onto
    middle_x, middle_y = (sum(axis) / len(prop.ring) for axis in zip(*prop.ring, strict=True))
    tip = prop.ring if prop.solid else [(middle_x, middle_y)]
    far_end = [(x + SHADOW_X * height, y + SHADOW_Y * height) for x, y in tip]
    return shapely.multipoints([*prop.ring, *far_end]).convex_hull
