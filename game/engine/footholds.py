"""Places that a figure can get to, about an inch apart, each with its route."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from game.engine.floors import position_of
from game.engine.orders import Leg
from game.table import region
from game.table.arrays import Flags
from game.table.crossing import ROUGH_RATE, Crossing, first_base
from game.table.fans import ALL_ROUND, Fan, Run, runs_of, swept
from game.table.figure import Figure, Mover, ahead, apart, snap
from game.table.layout import Position
from game.table.pausing import Pause
from game.table.routes import Reach
from game.table.search import START
from game.table.table import Table

SPACING = 1.0  # inches
RIM_SPACING = 0.4  # finer, since a glimpse of a target is found there if anywhere
CHIEF_SPACING = 2.5
SHORT = 0.01  # inches by which a ray stops short, so that a rounded position is still in reach
ALIKE = 45  # degrees
REMEMBERED = 200  # figures


class Foothold(NamedTuple):
    """A place, by way of the corners of a `path`. It is on the `rim` if the way goes no farther."""

    cost: float
    position: tuple[float, float, float]
    path: tuple[Position, ...]
    gait: str
    rim: bool


def _along(crossing: Crossing, inches: float) -> Iterator[tuple[float, float, float]]:
    """Stops on the first so many inches of a leg: how far along, at what height and at what cost. The end is last."""
    paid = 0.0
    for start, end, floor, rise, rough in crossing.stretches:
        if start >= inches:
            return
        paid += rise
        rate = ROUGH_RATE if rough else 1
        length = min(end, inches) - start
        count = math.ceil(length / SPACING)
        for step in range(1, count + 1):
            walked = max(length * step / count - SHORT, length / 2 / count)
            yield start + walked, floor, paid + walked * rate
        paid += length * rate


class Footholds:
    """`places` has rows of x, y and feet, which `costs`, `rim` and `chief` go with. `fans` cover that ground."""

    def __init__(
        self, table: Table, figure: Figure, mover: Mover, budget: float, pause: Pause, avoid: Sequence[Figure] = ()
    ) -> None:
        self.avoid = [other for other in avoid if apart(figure.at, other.at) < budget + other.base + mover.base]
        self.table = table
        self.mover = mover
        self.budget = budget
        self.fans: list[Fan] = []
        self._pause = pause
        self._cheapest: dict[tuple[int, int, float, bool], Foothold] = {}
        start = position_of(table, figure)
        self._walk_from(start)
        if mover.jumps and table.ceiling(start) == math.inf:
            self.fans += swept(start[:2], ALL_ROUND, budget, partial(self._jump, start))
        self._found = [foothold for foothold in self._cheapest.values() if self._has_room(foothold)]
        self._cheapest.clear()
        self.places = np.array([foothold.position for foothold in self._found]).reshape(-1, 3)
        self.costs = np.array([foothold.cost for foothold in self._found])
        self.rim = np.array([foothold.rim for foothold in self._found], dtype=bool)
        self.chief = self._chief()

    def _chief(self) -> Flags:
        """A few that stand for the rest: the cheapest of each patch of ground, and more of the rim and the heights."""
        size = np.where(self.rim | (self.places[:, 2] > 0), CHIEF_SPACING / 2, CHIEF_SPACING)
        patches = np.column_stack([self.places[:, :2] // size[:, None], self.places[:, 2], self.rim])
        cheapest_first = np.argsort(self.costs)
        _, firsts = np.unique(patches[cheapest_first], axis=0, return_index=True)
        return np.isin(np.arange(len(self.costs)), cheapest_first[firsts])

    def legs(self, number: int) -> tuple[Leg, ...]:
        """The route to one of the places."""
        foothold = self._found[number]
        ends = [self._named(position) for position in (*foothold.path, foothold.position)]
        return tuple(Leg.to(end, foothold.gait) for end in ends)

    def _named(self, position: Position) -> Position:
        return snap(position if len(position) == 2 else self.table.position(position[:2], position[2]))

    def _has_room(self, foothold: Foothold) -> bool:
        self._pause()
        feet, fault = self.table.footing(self._named(foothold.position), self.mover)
        return not fault and feet == foothold.position[2]

    def _walk_from(self, start: Position) -> None:
        tree = Reach(self.table, start, self.mover, self.avoid, self.budget).tree
        done = set()
        for corner in tree.within(self.budget - 0.05):
            cost = tree.costs[corner]
            path = tree.path(corner)[1:]
            fineness = 1.0 if corner == START else region.BEND_FINENESS
            for apex, sweep in region.onward(tree, corner):
                # The cheapest corners come first, so a like sweep from close by has covered this one's ground.
                likeness = (apex[0] // SPACING, apex[1] // SPACING, apex[2:], sweep.middle % 360 // ALIKE)
                if likeness not in done or sweep.degrees < ALIKE:
                    done.add(likeness)
                    ray = partial(self._walk, apex, path, cost)
                    self.fans += swept(apex[:2], sweep, self.budget - cost, ray, fineness)

    def _walk(self, apex: Position, path: tuple[Position, ...], paid: float, heading: float) -> list[Run]:
        self._pause()
        left = self.budget - paid
        end = ahead(apex[:2], heading, left + 1)
        crossing = self.table.walker(self.mover).walk_until_stopped(apex, end)
        extent = min(crossing.extent(left), first_base(apex, end, crossing, self.mover, self.avoid))
        stops = list(_along(crossing, extent))
        for number, (inches, floor, cost) in enumerate(stops, 1):
            position = (*ahead(apex[:2], heading, inches), floor)
            self._keep(Foothold(paid + cost, position, path, "walk", rim=number == len(stops)))
        return runs_of(crossing, extent)

    def _jump(self, start: Position, heading: float) -> list[Run]:
        self._pause()
        crossing = self.table.jump(start, ahead(start[:2], heading, self.budget))
        extent = crossing.extent(self.budget)
        stops = list(_along(crossing, extent))
        for number, (inches, _, cost) in enumerate(stops, 1):
            point = ahead(start[:2], heading, inches)
            self._keep(Foothold(cost, (*point, self.table.floor(point)), (), "jump", rim=number == len(stops)))
        return [Run(0.0, extent)]

    def _keep(self, foothold: Foothold) -> None:
        x, y, feet = foothold.position
        size = RIM_SPACING if foothold.rim else SPACING
        cell = (int(x / size), int(y / size), feet, foothold.rim)
        known = self._cheapest.get(cell)
        if known is None or foothold.cost < known.cost:
            self._cheapest[cell] = foothold


@lru_cache(REMEMBERED)
def _shelf(table: Table, figure: Figure, mover: Mover, budget: float) -> list[Footholds]:
    """Where those footholds are kept once found. Work that is stopped part of the way leaves it empty."""
    return []


def are_known(table: Table, figure: Figure, mover: Mover, budget: float) -> bool:
    """Whether `footholds` would answer at once."""
    return not budget or bool(_shelf(table, figure, mover, budget))


def footholds(table: Table, figure: Figure, mover: Mover, budget: float, pause: Pause) -> Footholds:
    """Where so many inches take a figure if no other is in its way. They are remembered while it stands there."""
    shelf = _shelf(table, figure, mover, budget)
    if not shelf:
        shelf.append(Footholds(table, figure, mover, budget, pause))
    return shelf[0]
