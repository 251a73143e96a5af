"""Cheapest routes: searched for among the corners, and then eased."""

import cmath
import math
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from game.table.bends import around_base, corners_of, fine_corners_of
from game.table.corners import Corners
from game.table.easing import eased, straightened
from game.table.ends import out_of_contact, out_of_rough
from game.table.figure import EPSILON, Figure, Mover, apart
from game.table.layout import Position
from game.table.pausing import Pause, unpaused
from game.table.search import GAIN, Goal, Going, Tree
from game.table.search import Route as Route
from game.table.terrain import Terrain

LONGEST = 8  # no route is looked for that is more than this many times the table's width and depth together
FIRST_DETOUR = 6.0  # inches; each search that fails allows a longer detour than the last
WIDENING = 3
ASIDE = 35  # degrees beyond the headings that it may set off on, to which a route may come round
ROUND_THE_BACK = 3.0  # inches within which it may come round any way
GOOD_ENOUGH = 1.01  # a route this near to the least that any could cost is not eased


class Reach:
    """The cheapest ways on foot from one start within a budget, round the figures to `avoid`.

    `berth` keeps routes that far from the corners that they round.
    """

    def __init__(
        self,
        terrain: Terrain,
        start: Position,
        mover: Mover,
        avoid: Sequence[Figure],
        budget: float,
        berth: float = 0.0,
        pause: Pause = unpaused,
    ) -> None:
        self._pause = pause
        self.budget = budget
        near = [other for other in avoid if apart(start, other.at) < budget + other.base + mover.base]
        self.going = Going(terrain, mover, near)
        self.start = terrain.exact(start)
        self._clearance = max(berth, mover.base / 2)
        self._trees: dict[tuple[float, float], Tree] = {}

    @cached_property
    def _own_corners(self) -> Corners:
        terrain, mover, avoid = self.going
        around_bases = [around_base(terrain, mover, other, self._clearance) for other in avoid]
        return sum(around_bases, Corners([])) + out_of_contact(*self.going, self.start)

    @cached_property
    def tree(self) -> Tree:
        """The ways to every corner in reach, from which regions are drawn."""
        return Tree(self.going, self.start, self._own_corners + self._coarse_corners, self.budget)

    def tree_toward(self, first: float, last: float) -> Tree:
        """`tree` for one who sets off on the headings from `first` to `last`. It leaves out what is well behind."""
        widest = (last - first) / 2 + ASIDE
        if widest >= 180:
            return self.tree
        if (first, last) not in self._trees:
            corners = self._coarse_corners
            legs = corners.at - complex(*self.start[:2])
            turns = np.angle(legs / cmath.rect(1, math.radians((first + last) / 2)), deg=True)
            ahead = corners.where((np.abs(turns) <= widest) | (np.abs(legs) <= ROUND_THE_BACK))
            self._trees[first, last] = Tree(self.going, self.start, self._own_corners + ahead, self.budget)
        return self._trees[first, last]

    @cached_property
    def _coarse_corners(self) -> Corners:
        corners = self.going.terrain.derived(corners_of, self.going.mover, self._clearance)
        return corners.near(self.start, self.budget).for_ends(self.start)

    @cached_property
    def _fine_corners(self) -> Corners:
        terrain, mover, _ = self.going
        corners = terrain.derived(fine_corners_of, mover, self._clearance)
        in_range = corners.near(self.start, self.budget)
        return self._own_corners + out_of_rough(terrain, mover, self.start) + in_range

    def route(self, goal: Position, within: float = math.inf) -> Route | None:
        """The cheapest route to a goal, or None if that costs more than the budget or than `within`."""
        found = self._route(self.going.terrain.exact(goal), min(self.budget, within) + EPSILON)
        if not (found and self.going.terrain.storeyed):
            return found
        cost = sum(self._as_checked(start, end) for start, end in pairwise(found.points))
        return Route(self.going.shortest_names(found.points), cost)

    def _as_checked(self, start: Position, end: Position) -> float:
        """What a leg costs when it is handed in, since the table may then find a cheaper way along it."""
        terrain, mover, avoid = self.going
        cost = self.going.cost(start, end)
        return cost if cost == apart(start, end) else terrain.leg_cost(start, end, mover, avoid)

    def _route(self, goal: Position, most: float) -> Route | None:
        straight = Route((self.start, goal), self.going.cost(self.start, goal))
        known = straight if straight.cost <= most else None
        distance = apart(self.start, goal)
        if distance > most or straight.cost * GAIN <= distance:
            return known
        target = self.going.goal(goal)
        least = float(target.least_cost(distance, self.going.terrain.floor(self.start)))
        best = self._search(target, least, min(most, straight.cost * GAIN)) or known
        if not best:
            return None
        return straightened(self.going, eased(self.going, best) if best.cost > least * GOOD_ENOUGH else best)

    def _search(self, goal: Goal, least: float, most: float) -> Route | None:
        """Look for a route that costs from `least` to `most` in a widening ellipse, since most detours are short."""
        if least >= most:
            return None
        terrain, mover, _ = self.going
        corners = out_of_contact(*self.going, goal.at) + out_of_rough(terrain, mover, goal.at)
        corners += self._fine_corners.for_ends(self.start, goal.at)
        detour = FIRST_DETOUR
        while True:
            limit = min(most, least + detour)
            found = Tree(self.going, self.start, corners, limit, toward=goal).search(self._pause)
            if found or limit == most:
                return found
            detour *= WIDENING


def leap(terrain: Terrain, start: Position, goal: Position, mover: Mover) -> Route | None:
    """One jump from start to goal, or None if the mover cannot jump or may not land there."""
    crossing, fault = terrain.leg(start, goal, mover, jump=True)
    return None if fault else Route((start[:2], goal[:2]), crossing.cost, jump=True)


def cheapest(
    terrain: Terrain, start: Position, goal: Position, mover: Mover, avoid: Sequence[Figure], budget: float
) -> Route | None:
    """The cheapest route from start to goal, on foot or by one jump, or None if there is none within the budget."""
    budget = min(budget, LONGEST * sum(terrain.size))
    jumped = leap(terrain, start, goal, mover) if mover.jumps else None
    if jumped and jumped.cost <= budget + EPSILON:
        return Reach(terrain, start, mover, avoid, jumped.cost).route(goal) or jumped
    return Reach(terrain, start, mover, avoid, budget).route(goal)
