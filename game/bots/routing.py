"""Getting to a chosen spot, and which way to face there."""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from operator import itemgetter

from game.bots.places import Places
from game.engine.orders import Leg
from game.engine.outlook import Foe, Outlook
from game.engine.planning import legs_of
from game.table.figure import Figure, bearing, turn
from game.table.layout import Point

SEARCHES = 3  # full searches for a route in one decision, since they are slow
SLACK = 1e-3  # positions are kept to 0.001"
ASKEW = 60  # degrees; the most that a unit turns from its mark toward the other enemies


class Router:
    """Finds one unit's routes for one decision, trying the quick ways first."""

    def __init__(self, outlook: Outlook, places: Places) -> None:
        self.outlook = outlook
        self.places = places
        self._searches = 0

    @cached_property
    def _enemies(self) -> list[Figure]:
        return self.outlook.bases(enemies_only=True)

    def _cost(self, bends: Sequence[Point]) -> float:
        """What a walk costs, or infinity if it is barred."""
        outlook = self.outlook
        total = 0.0
        for start, end in pairwise((outlook.figure.at, *bends)):
            crossing, fault = outlook.table.leg(start, end, outlook.mover, self._enemies)
            if fault:
                return math.inf
            total += crossing.cost
        return total

    def legs(self, goal: Point, place: int, bends: Sequence[Point] = ()) -> tuple[Leg, ...] | None:
        """A route within the budget to a goal that is at or near a place, by the given `bends` if they will do."""
        outlook = self.outlook
        start = outlook.figure.at
        if outlook.table.footing(goal, outlook.mover)[1]:
            return None
        bends = bends or (goal,)
        cost = self._cost(bends)
        if cost > math.dist(start, goal) + SLACK:
            by_grid = self._by_grid(goal, place)
            cost, bends = min((cost, bends), (self._cost(by_grid), by_grid), key=itemgetter(0))
            if outlook.mover.jumps and outlook.table.jump(start, goal).cost < min(cost, outlook.budget + SLACK):
                return (Leg(*goal, "jump"),)
        if cost <= outlook.budget + SLACK:
            return tuple([Leg(*bend) for bend in bends])
        return self._searched(goal)

    def _by_grid(self, goal: Point, place: int) -> tuple[Point, ...]:
        *before, _ = self.places.path(self.outlook.figure, place)
        return (*before, goal)

    def _searched(self, goal: Point) -> tuple[Leg, ...] | None:
        self._searches += 1
        if self._searches > SEARCHES:
            return None
        outlook = self.outlook
        route = outlook.table.route(outlook.figure, goal, self._enemies, outlook.mover, outlook.budget)
        return legs_of(route) if route else None


def guard(at: Point, foes: Sequence[Foe], mark: Foe | None = None) -> float:
    """The facing that shows its back to the fewest guns, the nearest counting most, with any mark still in front."""
    east = north = 0.0
    for foe in foes:
        weight = foe.prize / (math.dist(at, foe.figure.at) ** 2 + 1)
        east += (foe.figure.x - at[0]) * weight
        north += (foe.figure.y - at[1]) * weight
    facing = bearing((0, 0), (east, north))
    if mark:
        aim = bearing(at, mark.figure.at)
        facing = aim + min(max(turn(aim, facing), -ASKEW), ASKEW)
    return round(facing, 2)
