"""The places where the route finder tries a bend."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon

from game.table.arrays import Flags, Floats, Vectors
from game.table.figure import EPSILON, Figure, Mover, snap
from game.table.layout import Point, Position
from game.table.outlines import MARGIN, Rim
from game.table.plan import corners, with_neighbors
from game.table.rims import Rims
from game.table.terrain import Terrain

ARC = math.pi / 8  # a corner is rounded in steps of at most this
RIM_SPACING = 1.1  # inches between corners along a rim
FINE_SPACING = 0.55  # the same on cliffs, for routes
LEEWAY = 0.03  # a leg may begin or end this far inside a rounded corner, as one does from base contact
SIDESTEP = 0.2  # a leg this short may only be getting out from under a rounded corner, so any way on will do
DOUBLING_BACK = 0.3  # the cosine between a leg and the way back, over which it is not worth trying


class Corner(NamedTuple):
    """A place to bend. One that rounds an obstacle has a normal, pointing away from it; the others take any heading.

    A taut route passes only with |heading · normal| <= slack. `climb` is the least that it costs to get up to it,
    and `floor` is its height, if that is known. At a `brink`, a route may change level and go back the way it came.
    A `pivot` is a brink at which the edge turns or ends.
    """

    x: float
    y: float
    normal_x: float = 0.0
    normal_y: float = 0.0
    slack: float = 1.0
    climb: float = 0.0
    floor: float = math.inf
    brink: float = False
    pivot: float = False

    @property
    def at(self) -> Point:
        """Where it is."""
        return (self.x, self.y)

    @property
    def rounds_something(self) -> bool:
        """Whether only some headings are taut here."""
        return self.slack < 1


class Corners:
    """Many corners, with the fields of `Corner` as arrays. `at` and `normal` hold each vector as a complex number."""

    def __init__(self, corners: Sequence[Corner] | Floats) -> None:
        self.rows: Floats = np.asarray(corners, dtype=float).reshape(-1, len(Corner._fields))

    @cached_property
    def at(self) -> Vectors:
        return np.asarray(self.rows[:, 0] + 1j * self.rows[:, 1])

    @cached_property
    def _inverse_normal(self) -> Vectors:
        return np.asarray(self.rows[:, 2] - 1j * self.rows[:, 3])

    @cached_property
    def slack(self) -> Floats:
        return self.rows[:, 4].copy()

    @property
    def climb(self) -> Floats:
        return self.rows[:, 5]

    @property
    def floor(self) -> Floats:
        return self.rows[:, 6]

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, index: int) -> Corner:
        return Corner._make(self.rows[index].tolist())

    def __add__(self, others: "Corners") -> "Corners":
        return Corners(np.concatenate([self.rows, others.rows]))

    def where(self, kept: Flags) -> "Corners":
        """Those that are flagged."""
        return Corners(self.rows[kept])

    def near(self, point: Position, inches: float) -> "Corners":
        """Those within so many inches of a point."""
        return self.where(self.distances(point) <= inches)

    def positions(self, with_floors: bool) -> list[Position]:
        """Where each is."""
        xs, ys = self.rows[:, :2].T.tolist()
        if with_floors:
            return list(zip(xs, ys, self.floor.tolist(), strict=True))
        return list(zip(xs, ys, strict=True))

    def distances(self, point: Position) -> Floats:
        """How far each is from a point, in plan."""
        return np.asarray(np.abs(self.at - complex(point[0], point[1])))

    def taut(self, legs: Vectors, lengths: Floats) -> Flags:
        """Whether each of some legs, one to each corner, is taut where it gets there."""
        taut: Flags = np.abs((legs * self._inverse_normal).real) <= self.slack * lengths + LEEWAY
        return taut


def leaving(corner: Corner, before: Position, legs: Vectors, lengths: Floats) -> Flags:
    """Which legs are worth trying from a corner, after coming from `before`: those taut there, and not going back."""
    back = complex(before[0] - corner.x, before[1] - corner.y)
    came = abs(back)
    if corner.brink or came < SIDESTEP:
        worth_trying = np.ones(len(legs), dtype=bool)
    else:
        worth_trying = (legs * (back.conjugate() / (DOUBLING_BACK * came))).real <= lengths
    if corner.rounds_something:
        outward = (legs * complex(corner.normal_x, -corner.normal_y)).real
        worth_trying &= np.abs(outward) <= corner.slack * lengths + LEEWAY
    return worth_trying


def around_base(terrain: Terrain, mover: Mover, other: Figure, clearance: float) -> Corners:
    """The corners that keep a center this far from the rim of a figure's base, on each surface level with it."""
    found = list(arc(other.at, 0, math.tau, other.base / 2 + clearance))
    if not terrain.storeyed:
        return Corners(found)
    usable = _usable(found, terrain, mover)
    return usable.where((usable.floor < other.head) & (other.feet < usable.floor + mover.height))


def corners_of(terrain: Terrain, mover: Mover, clearance: float) -> Corners:
    """Enough corners for a region: round obstacles at this clearance, through doorways, and along rims."""
    cliffs = terrain.derived(_on_cliffs, mover, RIM_SPACING)
    return terrain.derived(_round_obstacles, mover, clearance) + terrain.derived(_on_the_flat, mover) + cliffs


def fine_corners_of(terrain: Terrain, mover: Mover, clearance: float) -> Corners:
    """Enough for a route, which has more on cliffs: there a few tenths of an inch decide which legs are possible."""
    cliffs = terrain.derived(_on_cliffs, mover, FINE_SPACING, True)
    return terrain.derived(_round_obstacles, mover, clearance) + terrain.derived(_on_the_flat, mover) + cliffs


def _round_obstacles(terrain: Terrain, mover: Mover, clearance: float) -> Corners:
    walker = terrain.walker(mover)
    found: list[Corner] = []
    for piece in walker.obstacles:
        for corner in _around(piece.polygon, clearance):
            for surface in walker.surfaces_at_bend(corner.at):
                always_in_the_way = not (piece.stand or terrain.storeyed)
                if always_in_the_way or walker.bars(piece, surface.height, surface.aloft):
                    found.append(corner._replace(floor=surface.height))
    return Corners(list(dict.fromkeys(found)))


def _on_the_flat(terrain: Terrain, mover: Mover) -> Corners:
    found = along(terrain.derived(Rims, mover).rough, RIM_SPACING)
    for doorway in terrain.walker(mover).doorways:
        found += [Corner(*point) for point in doorway.way()]
    return _usable(found, terrain, mover)


def _on_cliffs(terrain: Terrain, mover: Mover, spacing: float, junctions: bool = False) -> Corners:
    rims = terrain.derived(Rims, mover)
    found: list[Corner] = []
    for rim in rims.cliffs:
        found += along(rim, spacing)
    for rim in (*rims.decks, *rims.feet_of_decks, *rims.tight_places):
        found += along(rim, RIM_SPACING)
    for rim in rims.junctions if junctions else ():
        found += along(rim, math.inf)
    return _usable(found, terrain, mover)


def _usable(found: Sequence[Corner], terrain: Terrain, mover: Mover) -> Corners:
    """Those of some corners at which a route may bend: each once on its own floor, or on every one if it has none."""
    walker = terrain.walker(mover)
    usable = []
    for corner in dict.fromkeys(found):
        for surface in walker.surfaces_at_bend(corner.at):
            if corner.floor in (math.inf, surface.height):
                usable.append(corner._replace(floor=surface.height, climb=min(corner.climb, surface.height)))
    return Corners(usable)


def _around(polygon: Polygon, clearance: float) -> Iterator[Corner]:
    for before, corner, after in with_neighbors(corners(polygon)):
        arriving = radians(before, corner)
        sweep = (radians(corner, after) - arriving) % math.tau
        if EPSILON < sweep < math.pi:
            yield from arc(corner, arriving - math.pi / 2, sweep, clearance)


def radians(start: Point, end: Point) -> float:
    """The angle from one point to another."""
    (start_x, start_y), (end_x, end_y) = start, end
    return math.atan2(end_y - start_y, end_x - start_x)


def arc(center: Point, first: float, sweep: float, clearance: float) -> Iterator[Corner]:
    """The corners of a polygon drawn just outside an arc, which begins at the angle `first`, in radians."""
    x, y = center
    steps = max(1, math.ceil(sweep / ARC - EPSILON))
    step = sweep / steps
    radius = (clearance + MARGIN) / math.cos(step / 2)
    slack = math.sin(step / 2) + 0.03
    for index in range(steps):
        angle = first + (index + 0.5) * step
        normal_x = math.cos(angle)
        normal_y = math.sin(angle)
        yield Corner(*snap((x + normal_x * radius, y + normal_y * radius)), normal_x, normal_y, slack)


def along(rim: Rim, spacing: float) -> list[Corner]:
    """The corners on a rim, at most `spacing` apart."""
    points = rim.points(spacing)
    if rim.within is not None:
        points = points[shapely.intersects_xy(rim.within, points)]
    if not rim.brink:
        return [Corner(x, y, climb=rim.climb, floor=rim.floor) for x, y in points.tolist()]
    vertices = rim.points().tolist()
    on_deck = Corner(0, 0, climb=rim.climb, floor=rim.floor, brink=True)
    return [on_deck._replace(x=x, y=y, pivot=[x, y] in vertices) for x, y in points.tolist()]
