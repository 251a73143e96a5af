"""A place to bend, and which legs are worth trying to and from it."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.table.arrays import Flags, Floats, Vectors
from game.table.figure import EPSILON, snap
from game.table.layout import Point, Position
from game.table.outlines import MARGIN

ARC = math.pi / 8  # a corner is rounded in steps of at most this
LEEWAY = 0.03  # a leg may begin or end this far inside a rounded corner, as one does from base contact
SIDESTEP = 0.2  # a leg this short may only be getting out from under a rounded corner, so any way on will do
SPARE_SLACK = 0.03  # so that a leg along the side of an arc is surely taut
NICHE_REACH = 1.5  # inches from a route's end within which the corners in niches are tried
DOUBLING_BACK = 0.3  # the cosine between a leg and the way back, over which it is not worth trying


class Corner(NamedTuple):
    """A place to bend. One that rounds an obstacle has a normal, pointing away from it; the others take any heading.

    A taut route passes only with |heading · normal| <= slack. `climb` is the least that it costs to get up to it,
    and `floor` is its height, if that is known. At a `brink`, a route may change level and go back the way it came.
    A `pivot` is a brink at which the edge turns or ends. One in a `niche` is of use only to a route that ends there.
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
    niche: float = False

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

    def for_ends(self, *ends: Position) -> "Corners":
        """Less those in niches that are far from each of these ends of a route."""
        kept = self.rows[:, Corner._fields.index("niche")] == 0
        if kept.all():
            return self
        for end in ends:
            kept |= self.distances(end) <= NICHE_REACH
        return self.where(kept)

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


def narrow_down(worth_trying: Flags, corner: Corner, before: Position, legs: Vectors, lengths: Floats) -> None:
    """Strike out the legs from a corner that are not taut there, or that head back toward `before`."""
    back = complex(before[0] - corner.x, before[1] - corner.y)
    came = abs(back)
    if came >= SIDESTEP and not corner.brink:
        worth_trying &= (legs * (back.conjugate() / (DOUBLING_BACK * came))).real <= lengths
    if corner.rounds_something:
        outward = (legs * complex(corner.normal_x, -corner.normal_y)).real
        worth_trying &= np.abs(outward) <= corner.slack * lengths + LEEWAY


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
    slack = math.sin(step / 2) + SPARE_SLACK
    for index in range(steps):
        angle = first + (index + 0.5) * step
        normal_x = math.cos(angle)
        normal_y = math.sin(angle)
        yield Corner(*snap((x + normal_x * radius, y + normal_y * radius)), normal_x, normal_y, slack)
