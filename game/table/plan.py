"""The plan view: pymunk says what a line crosses, and where."""

import math
import threading
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol, cast

import pymunk
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.table.layout import Point
from game.table.merging import union

SKIN = 1e-5  # without it, rays leak along seams and past exact corners
FEW_SIDES = 16  # up to this many, clipping a line here is quicker than asking pymunk twice
BANDS = 32  # the categories that a pymunk filter has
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

    @cached_property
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
    def going(self) -> tuple[float, float, bool] | None:
        """What it is underfoot, if anything: its top or 0, the height of its difficult ground or -1, and if a road."""
        if not (self.stand or self.difficult or self.road):
            return None
        return self.height if self.stand else 0.0, self.height if self.difficult else -1.0, self.road

    @cached_property
    def sealed(self) -> BaseGeometry:
        """The ground that it covers for sight and movement: its outline and its seals."""
        if not self.seals:
            return self.polygon
        # The seals are given their skin, so that rounding leaves no slit between them and the outline.
        skinned = shapely.buffer(self.seals, SKIN, join_style="mitre")
        return union([self.polygon, *skinned])

    @cached_property
    def convex_rings(self) -> list[Ring]:
        """`sealed`, cut into convex parts."""
        return convex_parts(self.polygon) + [corners(seal) for seal in self.seals]


class Part(pymunk.Poly):
    """A convex part of a piece: pymunk would silently take a concave shape's hull.

    `bounds` are the half-planes that hold it, as `x * east + y * north <= limit`. A part of many sides has none.
    """

    piece: Piece
    bounds: list[tuple[float, float, float]]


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


def half_planes(ring: Ring) -> list[tuple[float, float, float]]:
    """The half-planes of a convex outline with its skin. A sharp corner gets one too, or the skin would be a spike."""
    normals = [_unit(end_y - y, x - end_x) for (x, y), (end_x, end_y) in _sides(ring) if (x, y) != (end_x, end_y)]
    for (east, north), (next_east, next_north) in _sides(normals):
        if east * next_east + north * next_north < -0.5:
            normals.append(_unit(next_north - north, east - next_east))
    return [(east, north, max(x * east + y * north for x, y in ring) + SKIN) for east, north in normals]


def _unit(east: float, north: float) -> Point:
    length = math.hypot(east, north)
    return east / length, north / length


class Plan:
    """Some pieces seen from above, indexed for questions about lines and points."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self._space = pymunk.Space()
        self._all = pymunk.ShapeFilter()
        self._lock = threading.Lock()  # a query counts itself in and out of its space, unguarded and without the GIL
        pieces = list(pieces)
        bottoms = sorted({piece.bottom for piece in pieces})
        self._bands = bottoms[:: len(bottoms) // BANDS + 1]
        self._first_bands = [pymunk.ShapeFilter(mask=2**count - 1) for count in range(len(self._bands) + 1)]
        for piece in pieces:
            band = pymunk.ShapeFilter(categories=2 ** (bisect_right(self._bands, piece.bottom) - 1))
            for ring in piece.convex_rings:
                part = Part(self._space.static_body, ring, radius=SKIN)
                part.piece = piece
                part.bounds = half_planes(ring) if len(ring) <= FEW_SIDES else []
                part.filter = band
                self._space.add(part)

    def along(self, start: Point, end: Point, radius: float = 0.0, below: float = math.inf) -> list[Hit]:
        """The parts that a line of this half-width touches. It may leave out those that are not partly `below`."""
        wanted = self._first_bands[bisect_left(self._bands, below)]
        with self._lock:
            return cast("list[Hit]", self._space.segment_query(start, end, radius, wanted))

    def around(self, point: Point, radius: float = 0.0) -> list[tuple[Piece, float]]:
        """The pieces within a radius of a point, each with its distance (negative from inside)."""
        with self._lock:
            hits = self._space.point_query(point, radius, self._all)
        return [(cast(Part, hit.shape).piece, hit.distance) for hit in hits]

    def just_outside(self, point: Point, reach: float) -> list[tuple[Piece, Point]]:
        """The pieces that a point is only just inside, each with the place `reach` away across its nearest side."""
        with self._lock:
            hits = self._space.point_query(point, 0, self._all)
        near_a_side = [hit for hit in hits if hit.distance > -reach]
        return [(cast(Part, hit.shape).piece, point + hit.gradient * reach) for hit in near_a_side]


def holds(part: Part, point: Point) -> bool:
    """Whether a point is in a part."""
    if not part.bounds:
        return part.point_query(point).distance <= 0
    x, y = point
    for east, north, limit in part.bounds:  # noqa: SIM110, since a generator takes three times as long
        if x * east + y * north > limit:
            return False
    return True


def span(part: Part, start: Point, end: Point) -> tuple[float, float] | None:
    """Where a line enters and leaves a part, as shares of its length."""
    if not part.bounds:
        return broad_span(part, start, end, 0.0)
    start_x, start_y = start
    end_x, end_y = end
    entry = 0.0
    leave = 1.0
    for east, north, limit in part.bounds:
        start_out = start_x * east + start_y * north - limit
        end_out = end_x * east + end_y * north - limit
        if start_out > 0:
            if end_out > 0:
                return None
            share = start_out / (start_out - end_out)
            if share > entry:
                entry = share
        elif end_out > 0:
            share = start_out / (start_out - end_out)
            if share < leave:
                leave = share
    return (entry, leave) if entry <= leave else None


def first_touch(part: Part, start: Point, end: Point) -> float | None:
    """The share of its length at which a line enters a part, if it does."""
    if part.bounds:
        inside = span(part, start, end)
        return inside[0] if inside else None
    hit = part.segment_query(start, end)
    return hit.alpha if hit else None


def broad_span(part: Part, start: Point, end: Point, radius: float) -> tuple[float, float] | None:
    """`span` for a line of this half-width. pymunk gives entries only, so cast back."""
    entry = part.segment_query(start, end, radius)
    if entry is None:
        return None
    back = part.segment_query(end, start, radius)
    if back is None:
        return None
    return entry.alpha, 1 - back.alpha
