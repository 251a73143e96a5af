"""The plan view: pymunk says what a line crosses, and where."""

import math
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol, cast

import pymunk
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.table.layout import Point

SKIN = 1e-5  # without it, rays leak along seams and past exact corners
Ring = list[Point]  # an outline, counter-clockwise, whose first corner is not repeated


@dataclass(frozen=True, eq=False)
class Piece:
    """One piece of terrain, with the traits of its kind. `index` is its place among the table's pieces.

    It comes from the map's `entry` of that number, and fills the space from its `bottom` up to its `height`.
    Its `name` is that entry's. If the entry is a compound, `part` is its own.
    `polygon` is its outline as written. `seals` are convex slivers that fill the cracks beside it.
    """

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
    obscures: bool = field(default=False, repr=False)
    flat: bool = field(default=False, repr=False)
    bottom: float = 0.0
    entry: int = field(default=0, repr=False)
    part: str = field(default="", repr=False)
    look: str = field(default="", repr=False)
    seals: tuple[Polygon, ...] = field(default=(), repr=False)

    @property
    def raised(self) -> bool:
        """Whether it begins above the table."""
        return self.bottom > 0

    @cached_property
    def barrier(self) -> float:
        """The height that feet must come within a step of, for a base to pass over it."""
        if self.impassable:
            return math.inf
        return self.height if self.solid else -math.inf

    @cached_property
    def sealed(self) -> BaseGeometry:
        """The ground that it covers for sight and movement: its outline and its seals."""
        if not self.seals:
            return self.polygon
        # The seals are given their skin, so that rounding leaves no slit between them and the outline.
        skinned = shapely.buffer(self.seals, SKIN, join_style="mitre")
        return shapely.union_all([self.polygon, *skinned])

    @cached_property
    def convex_rings(self) -> list[Ring]:
        """`sealed`, cut into convex parts."""
        return convex_parts(self.polygon) + [corners(seal) for seal in self.seals]


class Part(pymunk.Poly):
    """A convex part of a piece: pymunk would silently take a concave shape's hull."""

    piece: Piece


class Hit(Protocol):
    """In pymunk's words: the `shape` that a line touches, and `alpha`, the share of the way at which it first does."""

    @property
    def shape(self) -> Part: ...
    @property
    def alpha(self) -> float: ...


def polygons(geometry: BaseGeometry) -> list[Polygon]:
    """The polygons in any geometry, without its lines and points."""
    if isinstance(geometry, Polygon):
        return [] if geometry.is_empty else [geometry]
    found = []
    for member in getattr(geometry, "geoms", ()):
        found += polygons(member)
    return found


def corners(polygon: Polygon) -> Ring:
    """A polygon's outer outline."""
    points = [(x, y) for x, y in shapely.get_coordinates(polygon.exterior)[:-1].tolist()]
    return points if polygon.exterior.is_ccw else points[::-1]


def with_neighbors(ring: Sequence[Point]) -> Iterable[tuple[Point, Point, Point]]:
    """Each corner of an outline, between the one before it and the one after."""
    return zip([ring[-1], *ring[:-1]], ring, [*ring[1:], ring[0]], strict=True)


def _is_convex(ring: Sequence[Point]) -> bool:
    for (ax, ay), (bx, by), (cx, cy) in with_neighbors(ring):
        left_turn = (bx - ax) * (cy - by) - (by - ay) * (cx - bx)
        if left_turn < -1e-9:
            return False
    return True


def _sides(ring: Ring) -> list[tuple[Point, Point]]:
    return [(before, corner) for before, corner, _ in with_neighbors(ring)]


def _starting_at(ring: Ring, corner: Point) -> Ring:
    first = ring.index(corner)
    return ring[first:] + ring[:first]


def convex_parts(polygon: Polygon) -> list[Ring]:
    """A polygon cut into convex parts: it is triangulated, and neighbors are joined while they stay convex."""
    outline = corners(polygon)
    if not polygon.interiors and _is_convex(outline):
        return [outline]
    triangles = polygons(shapely.constrained_delaunay_triangles(polygon))
    rings = dict(enumerate(map(corners, triangles)))
    ring_of_side: dict[tuple[Point, Point], int] = {}
    for key, ring in rings.items():
        ring_of_side |= dict.fromkeys(_sides(ring), key)
    shared_sides = [(start, end) for start, end in ring_of_side if start < end and (end, start) in ring_of_side]
    for start, end in shared_sides:
        kept = ring_of_side[start, end]
        absorbed = ring_of_side[end, start]
        joined = _starting_at(rings[kept], end) + _starting_at(rings[absorbed], start)[1:-1]
        if kept != absorbed and _is_convex(joined):
            rings[kept] = joined
            del rings[absorbed]
            ring_of_side |= dict.fromkeys(_sides(joined), kept)
    return list(rings.values())


class Plan:
    """Some pieces seen from above, indexed for questions about lines and points."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self._space = pymunk.Space()
        self._all = pymunk.ShapeFilter()
        self._lock = threading.Lock()  # a query counts itself in and out of its space, unguarded and without the GIL
        for piece in pieces:
            for ring in piece.convex_rings:
                part = Part(self._space.static_body, ring, radius=SKIN)
                part.piece = piece
                self._space.add(part)

    def along(self, start: Point, end: Point, radius: float = 0.0) -> list[Hit]:
        """The parts that a line of this half-width touches."""
        with self._lock:
            return cast("list[Hit]", self._space.segment_query(start, end, radius, self._all))

    def around(self, point: Point, radius: float = 0.0) -> list[tuple[Piece, float]]:
        """The pieces within a radius of a point, each with its distance (negative from inside)."""
        with self._lock:
            hits = self._space.point_query(point, radius, self._all)
        return [(cast(Part, hit.shape).piece, hit.distance) for hit in hits]


def span(part: Part, start: Point, end: Point, radius: float = 0.0) -> tuple[float, float] | None:
    """Where a line enters and leaves a part, as shares of its length. pymunk gives entries only, so cast back."""
    entry = part.segment_query(start, end, radius)
    if entry is None:
        return None
    back = part.segment_query(end, start, radius)
    if back is None:
        return None
    return entry.alpha, 1 - back.alpha
