"""Where there is room on a table for each of its things."""

import math
from functools import cache
from itertools import islice, product
from typing import NamedTuple

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from game.lab.mending.changes import Change
from game.lab.mending.things import Thing, things_on
from game.table.arrays import Floats
from game.table.figure import TOLERANCE
from game.table.layout import Point
from game.table.merging import union
from game.table.table import Table

SHORTEST = 2  # inches
FARTHEST_ALONG = 0.7  # of the way between the zones
FARTHEST_ACROSS = 0.3
SPREAD = 0.45  # two moves of one thing differ by at least this share of their length
ACROSS = 0.5  # what an inch counts for in that, if it brings a thing no nearer to either zone
NEAR_HALFWAY = (0, 2, -2, 4, -4)  # inches toward the first zone
ELBOW_ROOM = 0.1  # inches by which a gap is wider than a base
MOST_OUSTED = 3
MOST_OF_A_ZONE = 0.06  # that one moved piece may come to cover

Combination = tuple[int, ...]
"""The numbers of some moves, in rising order."""


class Move(NamedTuple):
    """A thing's move, and the `ground` that it then takes up. Whatever it `ousts` from there must move too."""

    thing: Thing
    change: Change
    ground: BaseGeometry
    ousts: tuple[Thing, ...] = ()


class Room:
    """Where a table's things may go, so that a `base` still passes between obstacles.

    `homeward` is the direction from the second zone to the first, and `span` about the distance. Things move by whole
    numbers of `step` inches.
    """

    def __init__(self, table: Table, base: float) -> None:
        self.things = things_on(table)
        self._tree = shapely.STRtree([thing.ground for thing in self.things])
        self._gap = base + ELBOW_ROOM
        self._objectives = table.objectives
        self._reach = max(self._gap, 2 * max((objective.radius for objective in table.objectives), default=0))
        self._size = table.size
        self._zones = union([zone.polygon for zone in table.zones])
        first, second = (zone.polygon.centroid for zone in table.zones)
        span = first.distance(second)
        self._midpoint = ((first.x + second.x) / 2, (first.y + second.y) / 2)
        self.homeward: Point = ((first.x - second.x) / span, (first.y - second.y) / span) if span else (0, -1)
        self.step = max(round(span / 40), 1)
        self.span = max(span, min(table.size) / 2)
        self._shifts = self._all_shifts(self.span)
        self._move = cache(self._move_if_possible)

    @property
    def pieces(self) -> list[Thing]:
        return [thing for thing in self.things if thing.part == "terrain"]

    def _all_shifts(self, span: float) -> list[tuple[int, int]]:
        """In whole inches east and north, the shortest and straightest first."""
        farthest = int(span * FARTHEST_ALONG / self.step) * self.step
        inches = range(-farthest, farthest + 1, self.step)
        shifts = [shift for shift in product(inches, inches) if abs(self._turned(shift).imag) <= span * FARTHEST_ACROSS]
        long_enough = [shift for shift in shifts if math.hypot(*shift) >= SHORTEST]
        return sorted(long_enough, key=lambda shift: math.hypot(*shift) + abs(self._turned(shift).imag))

    def _turned(self, shift: Point) -> complex:
        """The real part is toward the first zone, and the other is across."""
        return complex(*shift) / complex(*self.homeward)

    def lean(self, ground: BaseGeometry) -> float:
        """How many inches something lies from halfway, toward the first zone."""
        x, y = self._midpoint
        return self._turned((ground.centroid.x - x, ground.centroid.y - y)).real

    def spans_from_halfway(self, points: Floats) -> tuple[Floats, Floats]:
        """For rows of (x, y), how far each lies toward the first zone, and how far across."""
        x, y = (points - self._midpoint).T
        turned = (x + 1j * y) / complex(*self.homeward) / self.span
        return turned.real, turned.imag

    def moves(self, thing: Thing, most_ousted: int = 0, spread: float = SPREAD) -> list[Move]:
        """A spread of moves for which there is room, then of those which need one thing out of the way, and so on."""
        found: list[Move] = []
        taken: list[complex] = [0]
        for ousted, shift in product(range(most_ousted + 1), self._shifts):
            turned = self._turned(shift)
            spot = complex(turned.real, turned.imag * ACROSS)
            if _is_new(spot, taken, spread) and (move := self._move(thing, shift)) and len(move.ousts) == ousted:
                found.append(move)
                taken.append(spot)
        return found

    def making_way(self, move: Move) -> tuple[Move, ...] | None:
        """A move, and the shortest that get what it ousts out of its way. They may take the ground that is left."""
        made = [move]
        leaving = {move.thing, *move.ousts}
        for thing in sorted(move.ousts, key=lambda thing: -thing.ground.area):
            ways = (self._move(thing, shift) for shift in self._shifts)
            free = (way for way in ways if way and leaving.issuperset(way.ousts))
            way_out = next((way for way in free if not any(self.clash(way, other) for other in made)), None)
            if way_out is None:
                return None
            made.append(way_out)
        return tuple(made)

    def toward_halfway(self, thing: Thing) -> list[Move]:
        """Moves that end halfway between the zones or near it, where a spread would be too coarse for an objective."""
        found = []
        for lean in NEAR_HALFWAY:
            along = lean - self.lean(thing.ground)
            shifts = [shift for shift in self._shifts if abs(self._turned(shift).real - along) <= self.step / 2]
            moves = (self._move(thing, shift) for shift in shifts)
            found += list(islice((move for move in moves if move and not move.ousts), 1))
        return found

    def _stays_on_the_table(self, thing: Thing, shift: Point) -> bool:
        """An obstacle keeps a base from each edge, and anything may slide along an edge that it is at."""
        west, south, east, north = thing.ground.bounds
        width, depth = self._size
        margin = self._gap if thing.is_obstacle else 0
        return all(
            not inches or margin <= low + inches <= high + inches <= length - margin
            for inches, low, high, length in zip(shift, (west, south), (east, north), (width, depth), strict=True)
        )

    def _move_if_possible(self, thing: Thing, shift: Point) -> Move | None:
        """None if it would leave the table or intrude on the zones, or if what is in the way is fixed or too much."""
        if not self._stays_on_the_table(thing, shift):
            return None
        move = Move(thing, thing.moved(*shift), affinity.translate(thing.ground, *shift))
        near = self._tree.query(move.ground, "dwithin", self._reach if thing.part == "objectives" else self._gap)
        others = (self.things[each] for each in near.tolist())
        crowded = [other for other in others if other is not thing and self._in_the_way(move, other, other.ground)]
        if len(crowded) > MOST_OUSTED or any(other.fixed for other in crowded):
            return None
        allowed = 0 if thing.part == "objectives" else self._zones.area / 2 * MOST_OF_A_ZONE
        at_first = thing.ground.intersection(self._zones).area
        if move.ground.intersection(self._zones).area > max(allowed, at_first) + TOLERANCE:
            return None
        return move._replace(ousts=tuple(crowded))

    def clash(self, one: Move, another: Move) -> bool:
        """Whether two moves cannot both be made."""
        return one.thing is another.thing or self._in_the_way(one, another.thing, another.ground)

    def _in_the_way(self, move: Move, other: Thing, there: BaseGeometry) -> bool:
        """Whether a move crowds another thing, which stands `there`. Those that overlapped at first may go on so."""
        thing = move.thing
        if thing.part == other.part == "objectives":
            apart = sum(self._objectives[each.numbers[0]].radius for each in (thing, other))
            at_first = thing.ground.centroid.distance(other.ground.centroid)
            return bool(move.ground.centroid.distance(there.centroid) < min(apart, at_first) - TOLERANCE)
        if thing.is_obstacle and other.is_obstacle:
            return bool(move.ground.dwithin(there, self._gap))
        if "objectives" in (thing.part, other.part) and not (thing.is_obstacle or other.is_obstacle):
            return False
        if not move.ground.intersects(there):
            return False
        return bool(move.ground.intersection(there).area > thing.ground.intersection(other.ground).area + TOLERANCE)


def _is_new(spot: complex, taken: list[complex], spread: float) -> bool:
    least = spread * max(abs(spot), SHORTEST / SPREAD)
    return all(abs(spot - other) >= least for other in taken)
