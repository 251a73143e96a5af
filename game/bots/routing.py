"""Getting to a chosen spot, and which way to face there."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import itemgetter

from game.bots.places import Places
from game.engine.floors import position_of, settled
from game.engine.orders import Leg
from game.engine.outlook import Foe, Outlook
from game.engine.planning import legs_of
from game.table.figure import ahead, bearing, snap, turn
from game.table.layout import Point, Position
from game.table.routes import leap

SEARCHES = range(2, 5)  # a full search is slow, so it is made only for these, by count, of the goals that are barred
SLACK = 1e-3  # positions are kept to 0.001"
BERTH = 1.3  # how many times wider than touching a unit passes an enemy, which leaves room to turn back in
ASKEW = 60  # degrees; the most that a unit turns from its mark toward the other enemies


class Router:
    """Finds one unit's routes for one decision, trying the quick ways first."""

    def __init__(self, outlook: Outlook, places: Places) -> None:
        self.outlook = outlook
        self.places = places
        self._enemies = outlook.bases(enemies_only=True)
        self._barred = 0
        self._start = position_of(outlook.table, outlook.figure)

    def _cost(self, bends: Sequence[Position]) -> float:
        """What a walk costs, or infinity if it is barred. The table remembers each leg, for when the move is made."""
        outlook = self.outlook
        total = 0.0
        for start, end in pairwise((self._start, *bends)):
            crossing, fault = outlook.table.leg(start, end, outlook.mover, self._enemies)
            if fault:
                return math.inf
            total += crossing.cost
        return total

    def legs(self, goal: Position, place: int, bends: Sequence[Position] = ()) -> tuple[Leg, ...] | None:
        """A route within the budget to a goal that is at or near a place, by the given `bends` if they will do."""
        outlook = self.outlook
        if outlook.table.footing(goal, outlook.mover)[1]:
            return None
        bends = bends or (goal,)
        cost = self._cost(bends)
        if cost > math.dist(outlook.figure.at, goal[:2]) + SLACK:
            for other in self._other_walks(goal, place):
                cost, bends = min((cost, bends), (self._cost(other), other), key=itemgetter(0))
            jump = leap(outlook.table, self._start, goal, outlook.mover) if outlook.mover.jumps else None
            if jump and jump.cost < min(cost, outlook.budget):
                return legs_of(jump)
        if cost <= outlook.budget + SLACK:
            return tuple([Leg.to(bend) for bend in bends])
        return self._searched(goal) if cost == math.inf else None

    def _other_walks(self, goal: Position, place: int) -> Iterator[Sequence[Position]]:
        """The grid's way, and that way with a step round any enemy who stands on its last leg."""
        figure = self.outlook.figure
        *before, _ = self.places.path(figure, place)
        yield (*before, goal)
        start = before[-1][:2] if before else figure.at
        heading = bearing(start, goal[:2])
        for enemy in self._enemies:
            if math.dist(start, enemy.at) < math.dist(start, goal[:2]):
                off_course = turn(heading, bearing(start, enemy.at))
                aside = math.dist(start, enemy.at) * math.sin(math.radians(min(abs(off_course), 90)))
                touching = (enemy.base + figure.base) / 2
                if aside < touching:
                    away = heading - math.copysign(90, off_course)
                    passing = snap(ahead(enemy.at, away, touching * BERTH))
                    yield (*before, settled(self.outlook.table, passing, enemy.feet), goal)

    def _searched(self, goal: Position) -> tuple[Leg, ...] | None:
        self._barred += 1
        return self.shortest(goal) if self._barred in SEARCHES else None

    def shortest(self, goal: Position) -> tuple[Leg, ...] | None:
        """By a full search, which is slow."""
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
