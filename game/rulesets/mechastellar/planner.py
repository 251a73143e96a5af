"""Routes with the movement penalty counted: they swing wide when that saves inches."""

import math
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from game.engine.battle import Battle
from game.engine.components import BATTLE
from game.engine.floors import settled
from game.engine.options import Choice
from game.engine.orders import Leg, MoveOrder
from game.engine.planning import Levels, Planner, Region, legs_of
from game.engine.views import inches
from game.rulesets.mechastellar import movement
from game.rulesets.mechastellar.components import Activation, Suit
from game.rulesets.mechastellar.engagement import engaged
from game.rulesets.mechastellar.movement_penalty import SPARE, free_headings, pops_back
from game.rulesets.mechastellar.numbers import Movement, Numbers
from game.table import region
from game.table.corners import ARC
from game.table.fans import Fan
from game.table.figure import ahead, snap
from game.table.layout import Position
from game.table.merging import union
from game.table.routes import Reach

ToBeat = Callable[[], float]  # the cost of the best route so far


class Opening(NamedTuple):
    """The points that a route passes before it makes for its goal, and what they cost."""

    points: tuple[Position, ...] = ()
    cost: float = 0.0


def _berth(rule: Movement) -> float:
    """How wide a corner must be rounded for that never to be a sharp turn."""
    bends = rule.sharp_turn // math.degrees(ARC)  # of a corner's arc, that a turn may take in and not be sharp
    inches_per_radius = bends * 2 * math.tan(ARC / 2)
    return rule.within / (inches_per_radius or 1) + 0.03


def _walks(points: Iterable[Position]) -> tuple[Leg, ...]:
    return tuple(Leg.to(point) for point in points)


class SuitPlanner(Planner):
    """The planner for the acting suit's move."""

    def __init__(self, rules: Numbers, battle: Battle, order: MoveOrder) -> None:
        self.rules = rules
        self.rule = rules.movement
        with battle.world() as world:
            self.activation = activation = world.get(BATTLE, Activation)
            figure = movement.grounded(world, activation)
            mover = movement.mover_of(figure, world.get(order.unit, Suit))
            self.engaged = bool(engaged(world, rules, order.unit, figure))
        super().__init__(battle, order, figure, mover, movement.budget(rules, activation))
        self._reaches: dict[tuple[Position, float], Reach] = {}

    @property
    def gaits(self) -> tuple[Choice, ...]:
        return (*super().gaits, Choice("back", "Back up"))

    @property
    def free(self) -> float:
        return self.activation.move

    def summary(self, cost: float) -> str:
        ap = movement.ap_needed(self.rules, self.activation, cost)
        return f"{inches(cost)} of {inches(self.activation.move)}" + (f" + {ap} AP" if ap else "")

    def _headings(self, path: Sequence[Position], before: Sequence[Position] = ()) -> tuple[float, float] | None:
        return free_headings(self.rule, self.activation.trail, [position[:2] for position in (*before, *path)])

    def _end_of(self, opening: Opening) -> Position:
        return opening.points[-1] if opening.points else self.start

    def _along(self, start: Position, heading: float, inches: float) -> Position:
        """Where so many inches on a heading lead, keeping to the same floor as far as there is one."""
        return settled(self.table, snap(ahead(start[:2], heading, inches)), self.table.floor(start))

    def _swings(self, opening: Opening) -> Iterator[Opening]:
        """The hardest turn each way that is not sharp, walked just far enough to be forgotten."""
        start = self._end_of(opening)
        for heading in self._headings((self.figure.at, *opening.points)) or ():
            end = self._along(start, heading, self.rule.within + 0.01)
            crossing, fault = self.table.leg(start, end, self.mover, self.avoid)
            if not fault:
                yield Opening((*opening.points, end), opening.cost + crossing.cost)

    @cached_property
    def _openings(self) -> list[Opening]:
        """Setting off directly, or with a swing to either side."""
        return [Opening(), *[swing for swing in self._swings(Opening()) if swing.cost < self.budget]]

    def _reach(self, opening: Opening, berth: float = 0.0) -> Reach:
        if not opening.points and not berth:
            return self.reach
        start = self._end_of(opening)
        if (start, berth) not in self._reaches:
            budget = self.budget - opening.cost
            self._reaches[start, berth] = Reach(self.table, start, self.mover, self.avoid, budget, berth)
        return self._reaches[start, berth]

    def _routes_after(
        self, opening: Opening, goal: Position, berths: Sequence[float], to_beat: ToBeat
    ) -> Iterator[tuple[Leg, ...]]:
        """Round corners at each berth in turn, and then straight there after a second swing."""
        for berth in berths:
            route = self._reach(opening, berth).route(goal, to_beat() - opening.cost)
            if route:
                yield (*_walks(opening.points), *legs_of(route))
            if not route or len(route.points) == 2:  # going wider is dearer still, or it rounds no corner
                break
        if opening.points:
            for twice in self._swings(opening):
                yield _walks((*twice.points, goal))

    def _routes_facing(self, facing: float, goal: Position, to_beat: float) -> Iterator[tuple[Leg, ...]]:
        """Coming in on a heading from which the last turn is not sharp."""
        hardest = self.rule.sharp_turn - SPARE
        for heading in (facing - hardest, facing + hardest):
            entry = self._along(goal, heading, -self.rule.within - 0.01)
            if route := self.reach.route(entry, to_beat):
                yield (*legs_of(route), Leg.to(goal))

    def _alternatives(self, order: MoveOrder, to_beat: ToBeat) -> Iterator[tuple[Leg, ...]]:
        goal = order.legs[-1].end
        for opening in self._openings:
            berths = [0.0, _berth(self.rule)]
            if not opening.points and order.legs[0].gait == "walk":  # the order itself is the tight way
                berths = berths[1:] if len(order.legs) > 1 else []
            if opening.cost + math.dist(self._end_of(opening)[:2], goal[:2]) < to_beat():
                yield from self._routes_after(opening, goal, berths, to_beat)
        if order.facing is not None:
            yield from self._routes_facing(order.facing, goal, to_beat())

    def improve(self, order: MoveOrder) -> MoveOrder:
        """The same move by a route that avoids a sharp turn, if that is cheaper."""
        with self.battle.world() as world:
            best = movement.assess(world, order)

            def to_beat() -> float:
                return best.cost

            if order.legs and any(modifier.why == "sharp turn" for modifier in best.modifiers):
                for legs in self._alternatives(order, to_beat):
                    rerouted = replace(order, legs=legs)
                    move = movement.assess(world, rerouted)
                    if not move.refusal and move.cost < best.cost - 0.005:
                        best = move
                        order = rerouted
        return order

    def _without_penalty(self, budget: float) -> Iterator[Fan]:
        done = region.Covered()
        for opening in self._openings:
            before = (self.figure.at, *opening.points)[:-1]
            if opening.cost < budget:
                free_headings_after = partial(self._headings, before=before)
                yield from region.fans(self._reach(opening), budget - opening.cost, free_headings_after, done)
        if self.mover.jumps and budget > 0 and (headings := self._headings((self.figure.at,))):
            yield from region.jump_fans(self.table, self.start, budget, *headings)

    def _in_sight_of_targets(self, area: BaseGeometry, level: float) -> BaseGeometry:
        """Less the ground on which a move would be popping back out of sight."""
        if not self.activation.surprised or area.is_empty:
            return area
        with self.battle.world() as world:

            def stays_in_sight(x: float, y: float) -> bool:
                there = self.table.place(x, y, self.figure.base, self.figure.height, level)
                return not pops_back(world, self.activation, there)

            return region.where(area, stays_in_sight)

    def _free(self, budget: float) -> Generator[None, None, Levels]:
        """The ground that it reaches with no new penalty."""
        if self.activation.paid:
            return (yield from self.merged(self.fans(budget)))
        levels = yield from self.merged(() if self.engaged else self._without_penalty(budget))
        return {level: self._in_sight_of_targets(area, level) for level, area in levels.items()}

    def regions(self) -> Iterator[Region | None]:
        move = self.activation.move
        penalty = self.rule.penalty
        unpaid = not self.activation.paid
        yield Region(0, "In reach", (yield from self._free(move)))
        if unpaid:
            yield Region(1, f"With the {inches(penalty)} penalty", (yield from self.merged(self.fans(move - penalty))))
        if self.budget > move:
            free = yield from self._free(self.budget)
            paying = yield from self.merged(self.fans(self.budget - penalty) if unpaid else ())
            either = {level: union([free.get(level), paying.get(level)]) for level in free | paying}
            yield Region(2, "By spending AP", either)
