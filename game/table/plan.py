"""The plan view: pymunk says what a line crosses, and where."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, cast

import pymunk
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.table.layout import Point

SKIN = 1e-5  # without it, rays leak along seams and past exact corners


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    index: int
    name: str
    kind: str
    height: float
    polygon: Polygon = field(repr=False)
    solid: bool = field(repr=False)
    stand: bool = field(repr=False)
    difficult: bool = field(repr=False)
    screen: bool = field(repr=False)
    impassable: bool = field(repr=False)
    road: bool = field(repr=False)


class Part(pymunk.Poly):
    """A convex part of a piece: pymunk would silently take a concave shape's hull."""

    piece: Piece


def polygons(geometry: BaseGeometry) -> list[Polygon]:
    if isinstance(geometry, Polygon):
        return [] if geometry.is_empty else [geometry]
    return [polygon for part in getattr(geometry, "geoms", ()) for polygon in polygons(part)]


def corners(polygon: Polygon) -> list[Point]:
    """The outline, counter-clockwise and open."""
    points = [(x, y) for x, y in shapely.get_coordinates(polygon.exterior)[:-1].tolist()]
    return points if polygon.exterior.is_ccw else points[::-1]


def _convex(ring: Sequence[Point]) -> bool:
    return all(
        (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]) >= -1e-9
        for a, b, c in zip(ring, [*ring[1:], *ring[:1]], [*ring[2:], *ring[:2]], strict=True)
    )


def convex_parts(polygon: Polygon) -> list[list[Point]]:
    """Triangulate, then join neighbors for as long as they stay convex."""
    if not polygon.interiors and _convex(outline := corners(polygon)):
        return [outline]
    rings = dict(enumerate(corners(t) for t in polygons(shapely.constrained_delaunay_triangles(polygon))))
    owner = {(ring[i - 1], ring[i]): key for key, ring in rings.items() for i in range(3)}
    for a, b in list(owner):
        if a < b and (b, a) in owner:
            kept, gone = owner[a, b], owner[b, a]
            left, right = rings[kept], rings[gone]
            i, j = left.index(b), right.index(a)
            joined = left[i:] + left[:i] + (right[j:] + right[:j])[1:-1]
            if kept != gone and _convex(joined):
                rings[kept] = joined
                del rings[gone]
                owner.update({(joined[k - 1], joined[k]): kept for k in range(len(joined))})
    return list(rings.values())


class Plan:
    def __init__(self, pieces: Iterable[Piece]) -> None:
        self._space = pymunk.Space()
        self._all = pymunk.ShapeFilter()
        for piece in pieces:
            for ring in convex_parts(piece.polygon):
                part = Part(self._space.static_body, ring, radius=SKIN)
                part.piece = piece
                self._space.add(part)

    def along(self, start: Point, end: Point, radius: float = 0.0) -> list[tuple[Part, float]]:
        """The parts that a line of this half-width touches, each with the share of the way at which it first does."""
        hits: list[Any] = self._space.segment_query(start, end, radius, self._all)
        return [(hit[0], hit[3]) for hit in hits]

    def around(self, point: Point, radius: float = 0.0) -> list[tuple[Piece, float]]:
        """The pieces within a radius of a point, each with its distance (negative from inside)."""
        return [
            (cast(Part, hit.shape).piece, hit.distance) for hit in self._space.point_query(point, radius, self._all)
        ]


def span(part: Part, start: Point, end: Point, radius: float = 0.0) -> tuple[float, float] | None:
    """Where a line enters and leaves a part, as shares of its length. pymunk gives entries only, so cast back."""
    entry = part.segment_query(start, end, radius)
    back = entry and part.segment_query(end, start, radius)
    return (entry.alpha, 1 - back.alpha) if entry and back else None
