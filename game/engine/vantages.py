"""The places from which an enemy might attack one target, as arrays."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple, Self

import numpy as np

from game.engine.components import Facing
from game.engine.floors import position_of, positions_over
from game.engine.footholds import Footholds, footholds
from game.engine.menacing import EnemyTurn
from game.engine.orders import Leg
from game.table.arrays import Flags, Floats
from game.table.figure import Figure, ahead, apart, bearing, snap
from game.table.layout import Position
from game.table.pausing import Pause

INSIDE = 0.01  # inches within a range, so that a rounded position is still in it
JUST_BEHIND = 91  # degrees from the target's facing
CLOSE = 2.5  # inches; a range as short as this is tried from all round the target
ROUND = (45, -45, 90, -90, 135, -135, 180)  # degrees from the nearest point
LAST_LEG = 1.5  # inches at most, from a foothold to a place that is aimed for


def gaps(turn: EnemyTurn, places: Floats, mark: Figure) -> Floats:
    """How far a figure is from the enemy at each of some places, as the rules measure ranges."""
    across = np.hypot(places[:, 0] - mark.x, places[:, 1] - mark.y)
    feet = places[:, 2]
    if turn.from_centers:
        return np.asarray(np.hypot(across, (feet - mark.feet) * turn.table.space))
    across = (across - (turn.figure.base + mark.base) / 2).clip(0)
    return np.asarray(np.hypot(across, np.maximum(feet - mark.head, mark.feet - feet - turn.figure.height).clip(0)))


def _edges(turn: EnemyTurn) -> Iterator[Position]:
    """Places just within each range that matters: the nearest, and others that are behind or beside the target."""
    mark = turn.state[turn.target][Figure]
    facing = turn.state[turn.target][Facing].degrees
    toward = bearing(mark.at, turn.figure.at)
    touching = (mark.base + turn.figure.base) / 2
    rise = 0.0 if turn.level is None else turn.level - mark.feet
    for reach in sorted({inches for arm in turn.arms for inches in (arm.reach, *arm.near) if inches > abs(rise)}):
        radius = math.sqrt(reach**2 - rise**2) if turn.from_centers else reach + touching
        headings = [toward]
        if reach <= CLOSE:
            headings += [toward + aside for aside in ROUND]
        if turn.rewards_position:
            headings += [facing + JUST_BEHIND, facing - JUST_BEHIND]
        for heading in headings:
            point = snap(ahead(mark.at, heading, radius - INSIDE))
            if apart(turn.figure.at, point) <= turn.budget:
                yield from positions_over(turn.table, point)


class Vantages(NamedTuple):
    """`places` has rows of x, y and feet, and the first is where the enemy stands. `rises` are inches hopped there.

    `costs` are about what each takes to reach, and `legs` gives the route to the place of some number.
    """

    places: Floats
    costs: Floats
    rises: Floats
    rim: Flags
    legs: Callable[[int], tuple[Leg, ...]]

    @property
    def lifted(self) -> Floats:
        """Where the attacks would come from."""
        return np.asarray(self.places + np.outer(self.rises, (0, 0, 1)))

    @classmethod
    def straight(cls, turn: EnemyTurn, ways: Footholds | None = None) -> Self:
        """Where the enemy stands, and the edges of its ranges: straight there, or by the nearest of some `ways`."""
        table = turn.table
        start = position_of(table, turn.figure)
        places = [turn.figure.position]
        costs = [0.0]
        routes: list[tuple[Leg, ...]] = [()]
        for edge in _edges(turn):
            feet, fault = table.footing(edge, turn.mover)
            if fault:
                continue
            crossing, fault = table.leg(start, edge, turn.mover)
            cost = math.inf if fault else crossing.cost
            before: tuple[Leg, ...] = ()
            if ways and len(ways.costs) and cost > apart(start, edge) + INSIDE:
                last_legs = np.linalg.norm(ways.places - (*edge[:2], feet), axis=1)
                totals = np.where(last_legs <= LAST_LEG, ways.costs + last_legs, np.inf)
                if totals.min() < cost:
                    cost = float(totals.min())
                    before = ways.legs(int(totals.argmin()))
            if cost <= turn.budget:
                places.append((*edge[:2], feet if turn.level is None else turn.level))
                costs.append(cost)
                routes.append((*before, Leg.to(edge)))
        count = len(costs)
        return cls(np.array(places), np.array(costs), np.zeros(count), np.ones(count, bool), routes.__getitem__)

    @classmethod
    def all(cls, turn: EnemyTurn, pause: Pause, chief: bool = False) -> "Vantages":
        """Those, every foothold (or the `chief` ones) where no other figure stands, and the hops from each."""
        if not turn.budget:
            return cls.straight(turn)
        return cls.among(turn, footholds(*turn.mobility, pause), chief)

    @classmethod
    def among(cls, turn: EnemyTurn, ways: Footholds, chief: bool = False) -> "Vantages":
        """The same for some particular footholds."""
        places = ways.places.copy()
        if turn.level is not None:
            places[:, 2] = turn.level
        walked = Vantages(places, ways.costs, np.zeros(len(places)), ways.rim, ways.legs)
        found = cls.straight(turn, ways).followed_by(walked.only(ways.chief) if chief else walked)
        found = found.only(_vacant(turn, found.places))
        grounded = found
        for rises in turn.hops(grounded.places, grounded.costs):
            found = found.followed_by(grounded._replace(rises=rises).only(rises > 0))
        return found

    def followed_by(self, others: "Vantages") -> "Vantages":
        count = len(self.costs)
        return Vantages(
            np.concatenate([self.places, others.places]),
            np.concatenate([self.costs, others.costs]),
            np.concatenate([self.rises, others.rises]),
            np.concatenate([self.rim, others.rim]),
            lambda number: self.legs(number) if number < count else others.legs(number - count),
        )

    def only(self, kept: Flags) -> "Vantages":
        numbers = np.flatnonzero(kept)
        return Vantages(
            self.places[kept],
            self.costs[kept],
            self.rises[kept],
            self.rim[kept],
            lambda number: self.legs(int(numbers[number])),
        )


def _vacant(turn: EnemyTurn, places: Floats) -> Flags:
    """Whether the enemy would have each place to itself. It always has the first."""
    own = turn.figure
    vacant = np.ones(len(places), bool)
    x, y, feet = places[1:].T
    for other in turn.fixtures:
        if apart(own.at, other.at) < turn.budget + own.base + other.base:
            overlaps = np.hypot(x - other.x, y - other.y) < (own.base + other.base) / 2
            vacant[1:] &= ~(overlaps & (feet < other.head) & (other.feet < feet + own.height))
    return vacant
