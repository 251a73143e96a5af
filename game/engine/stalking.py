"""Finding the worst that one enemy could do to one unit.

Hundreds of places are ranked at once, on estimates. The few that stand out are then tried by the rules themselves,
so whatever is found is a legal move and a legal attack, with its true odds.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.engine.breakage import table_in
from game.engine.components import Facing, Snapshot
from game.engine.floors import position_of
from game.engine.footholds import Footholds, are_known
from game.engine.menacing import Arm, EnemyTurn, Menace
from game.engine.orders import Leg, Order, Refusal
from game.engine.setup import Setup
from game.engine.standing_orders import StandingOrders
from game.engine.threats import sight_grade
from game.engine.vantages import Vantages, gaps
from game.engine.world import World
from game.table.arrays import Flags, Floats
from game.table.figure import EPSILON, Figure, above
from game.table.pausing import Pause
from game.table.routes import Reach
from game.table.scan import IN_THE_OPEN, UNSEEN, ScanLines

PATIENCE = 30  # places that may be refused before an arm is given up
PATIENCE_ONCE_FOUND = 3  # the same, when only a better attack is being looked for


class Arrival(NamedTuple):
    """The orders that take the enemy to a place, and the state that they leave."""

    orders: tuple[Order, ...]
    state: Snapshot


class Stalk:
    """One search among some places. `sights` begins as an estimate, and is put right for each place that is tried."""

    def __init__(self, setup: Setup, turn: EnemyTurn, places: Vantages, standing: StandingOrders, pause: Pause) -> None:
        self.setup = setup
        self.turn = turn
        self.vantages = places
        self.standing = standing
        self.pause = pause
        self.mark: Figure = turn.state[turn.target][Figure]
        self.gaps = gaps(turn, places.lifted, self.mark)
        self.sights = np.full(len(self.gaps), IN_THE_OPEN)
        self.table = table_in(setup.table, self.turn.state)
        self.found: list[Menace] = []
        self.barred = False  # whether a known route has proved to be blocked
        self._arrivals: dict[int, Arrival | None] = {}
        if setup.ruleset.showing.sight_lines:
            self._estimate_sights()

    def _estimate_sights(self) -> None:
        in_range = self.gaps <= max(arm.reach for arm in self.turn.arms) + EPSILON
        scan = self.table.derived(ScanLines)
        self.pause()
        estimates = scan.sight(self.vantages.lifted[in_range], np.array([self.mark.position]), *self.mark[3:])
        self.sights[in_range] = estimates[:, 0]
        self.pause()
        self._look(0)

    def _look(self, number: int) -> None:
        """Put the exact sight from a place in the stead of the estimate."""
        if self.setup.ruleset.showing.sight_lines:
            x, y, feet = self.vantages.lifted[number].tolist()
            viewer = Figure(x, y, feet, *self.turn.figure[3:])
            self.sights[number] = sight_grade(self.table.optics.sight(viewer, self.mark))

    @cached_property
    def _position(self) -> list[Flags]:
        """Whether each place is behind the target, and whether it is above."""
        if not self.turn.rewards_position:
            return []
        places = self.vantages.places
        angle = math.radians(self.turn.state[self.turn.target][Facing].degrees)
        forward = (places[:, :2] - self.mark.at) @ (math.cos(angle), math.sin(angle))
        return [forward < 0, above(places[:, 2], self.mark.head) & (self.vantages.rises == 0)]

    def _spare(self, arm: Arm) -> Floats:
        """The share of its attacks that the enemy has at each place, or 0 where the arm does not bear."""
        vantages = self.vantages
        spare = self.turn.spare(arm, vantages.places, vantages.costs, vantages.rises)
        spare[(self.gaps <= arm.least) | (self.gaps > arm.reach + EPSILON)] = 0
        if arm.rooted:
            spare[1:] = 0
        return spare

    def run(self) -> None:
        """Fill `found`, if anything is to be found."""
        for arm in self.turn.arms:
            self._search(arm)
        if not self.found and self._find_glimpses():
            for arm in self.turn.arms:
                self._search(arm)

    def _search(self, arm: Arm) -> None:
        """Try each place that is better, in some way, than all those from which the arm has proved to work."""
        self.pause()
        spare = self._spare(arm)
        near = [self.gaps <= inches + EPSILON for inches in arm.near]
        merits = np.column_stack([self.sights * arm.sighted, spare, *near, *self._position])
        untried = (spare > 0) & ((self.sights != UNSEEN) | (not arm.sighted))
        promise = merits.sum(axis=1) - (self.vantages.costs + 2 * self.vantages.rises) / 1000
        refusals = 0
        while untried.any() and refusals < (PATIENCE_ONCE_FOUND if self.found else PATIENCE):
            self.pause()
            number = int(np.where(untried, promise, -np.inf).argmax())
            untried[number] = False
            if arm.sighted:
                self._look(number)
                merits[number, 0] = self.sights[number]
                if self.sights[number] == UNSEEN:
                    continue
            if self._attack_from(number, arm):
                untried &= (merits > merits[number]).any(axis=1)
            else:
                refusals += 1

    def _find_glimpses(self) -> bool:
        """Look exactly from the rim of the enemy's reach, in case the estimate missed a window. Says if it did."""
        hopeful = np.any([self._spare(arm) > 0 for arm in self.turn.arms], axis=0)
        hidden = np.flatnonzero(hopeful & self.vantages.rim & (self.sights == UNSEEN))
        for number in hidden.tolist():
            self.pause()
            self._look(number)
        return bool((self.sights[hidden] != UNSEEN).any())

    def _attack_from(self, number: int, arm: Arm) -> bool:
        if number not in self._arrivals:
            self._arrivals[number] = self._arrive(number)
        arrival = self._arrivals[number]
        if arrival is None:
            return False
        turn = self.turn
        self.pause()
        with World(self.setup, arrival.state) as world:
            blows = turn.strike(world, arm, self.standing)
        if not blows:
            return False
        destroy = self.setup.ruleset.menacing.toll(self.setup, turn.victim, blows, self.standing, self.pause).least
        place = arrival.state[turn.uid][Figure]
        approach = turn.opening + arrival.orders
        self.found.append(Menace(turn.uid, destroy, place, approach, tuple(blows), turn.later, turn.proviso))
        return True

    def _arrive(self, number: int) -> Arrival | None:
        for legs in self._routes(self.vantages.legs(number)):
            with World(self.setup, self.turn.state) as world:
                try:
                    orders = self.turn.go(world, legs, float(self.vantages.rises[number]))
                except Refusal:
                    continue
            return Arrival(orders, world.snapshot())
        return None

    @cached_property
    def _reach(self) -> Reach:
        turn = self.turn
        return Reach(turn.table, position_of(turn.table, turn.figure), turn.mover, turn.obstacles, turn.budget)

    def _routes(self, legs: Sequence[Leg]) -> Iterator[Sequence[Leg]]:
        """The route that is known, and then one round whatever stands in its way."""
        yield legs
        turn = self.turn
        ends = [position_of(turn.table, turn.figure), *(leg.end for leg in legs)]
        blocked = any(turn.table.leg(start, end, turn.mover, turn.obstacles)[1] for start, end in pairwise(ends))
        self.barred |= blocked
        if blocked and (route := self._reach.route(ends[-1])):
            yield [Leg.to(point) for point in route.points[1:]]


def in_question(turn: EnemyTurn, nearer: float = 0.0) -> bool:
    """Whether the target is near enough for any search, or would be if it came so many inches `nearer`."""
    (gap,) = gaps(turn, np.array([turn.figure.position]), turn.state[turn.target][Figure])
    drop = turn.figure.feet if turn.level is None else 0  # going down is free
    return any(gap - drop - nearer <= turn.budget + arm.reach + EPSILON for arm in turn.arms)


def _ever_closer_looks(
    setup: Setup, turn: EnemyTurn, pause: Pause, put_off: list[EnemyTurn] | None
) -> Iterator[Vantages]:
    # Where only the range matters, going straight for the target is as good as any way, if it works.
    if not (setup.ruleset.showing.sight_lines or turn.rewards_position):
        yield Vantages.straight(turn)
    if put_off is not None and not are_known(*turn.mobility):
        put_off.append(turn)
        yield Vantages.straight(turn)
    else:
        yield Vantages.all(turn, pause, chief=True)
        yield Vantages.all(turn, pause)


def stalk(
    setup: Setup, turn: EnemyTurn, standing: StandingOrders, pause: Pause, put_off: list[EnemyTurn] | None
) -> list[Menace]:
    """The attacks that stand out among those that an enemy could make in a turn.

    With `put_off`, a turn whose footholds are not known yet is added to that, and only its straight ways are tried.
    """
    if not in_question(turn):
        return []

    pause()
    for vantages in _ever_closer_looks(setup, turn, pause, put_off):
        hunt = Stalk(setup, turn, vantages, standing, pause)
        hunt.run()
        if hunt.found:
            return hunt.found
    if not hunt.barred or turn in (put_off or ()):
        return []
    # Footholds know nothing of other figures, so one that is hemmed in needs its own.
    hunt = Stalk(setup, turn, Vantages.among(turn, Footholds(*turn.mobility, pause, turn.obstacles)), standing, pause)
    hunt.run()
    return hunt.found
