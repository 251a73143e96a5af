"""Flat-colored polygons in table space, and the props that they are grouped in."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from game.client.theme import Color, shade
from game.table.layout import Point
from game.table.plan import convex_parts, corners, polygons

Vertex = tuple[float, float, float]
SUN = (-0.78, -0.62)  # the way toward it, in plan
SHADOW = (0.50, 0.40)  # how far a shadow falls for each inch of height
SHADE = 0.68


class Face(NamedTuple):
    """One with a `normal` is drawn only from that side. Fine `detail` is left out while the camera moves."""

    color: Color
    points: Sequence[Vertex]
    normal: Point | None = None
    detail: bool = False


@dataclass
class Prop:
    """Something that stands on a convex patch of the plan. Only a `solid` one hides figures and overlays."""

    ring: list[Point]
    bottom: float
    top: float
    solid: bool = True
    faces: list[Face] = field(default_factory=list)


def lit(color: Color, normal: Point) -> Color:
    return shade(color, 0.70 + 0.20 * (normal[0] * SUN[0] + normal[1] * SUN[1]))


def rings(area: BaseGeometry) -> list[list[Point]]:
    """An area as outlines with no holes, which is all that pygame fills."""
    return [ring for part in polygons(area) for ring in (convex_parts(part) if part.interiors else [corners(part)])]


def flat(area: BaseGeometry, z: float, color: Color, detail: bool = False) -> list[Face]:
    return [Face(color, [(x, y, z) for x, y in ring], None, detail) for ring in rings(area)]


def edges(ring: Sequence[Point]) -> Iterable[tuple[Point, Point, Point]]:
    """Each side of a counter-clockwise ring, with its outward normal."""
    for a, b in zip(ring, [*ring[1:], ring[0]], strict=True):
        if (length := math.dist(a, b)) > 1e-6:
            yield a, b, ((b[1] - a[1]) / length, (a[0] - b[0]) / length)


def wall(a: Point, b: Point, normal: Point, low: float, high: float, color: Color, detail: bool = False) -> Face:
    return Face(color, [(*a, low), (*b, low), (*b, high), (*a, high)], normal, detail)


def block(ring: Sequence[Point], low: float, high: float, color: Color) -> list[Face]:
    sides = [wall(a, b, normal, low, high, lit(color, normal)) for a, b, normal in edges(ring)]
    return [*sides, Face(color, [(x, y, high) for x, y in ring])]


def ngon(x: float, y: float, radius: float, sides: int, turn: float = 0) -> list[Point]:
    angles = [turn + math.tau * i / sides for i in range(sides)]
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def cast_shadow(prop: Prop, onto: float) -> BaseGeometry:
    dx, dy = SHADOW[0] * (prop.top - onto), SHADOW[1] * (prop.top - onto)
    cx, cy = (sum(axis) / len(prop.ring) for axis in zip(*prop.ring, strict=True))
    tip = prop.ring if prop.solid else [(cx, cy)]
    return shapely.multipoints([*prop.ring, *[(x + dx, y + dy) for x, y in tip]]).convex_hull
