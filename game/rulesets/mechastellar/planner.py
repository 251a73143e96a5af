"""Routes with the movement penalty counted: they swing wide when that saves inches."""

import math
from collections.abc import Generator, Iterator, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.engine.battle import Battle
from game.engine.components import BATTLE
from game.engine.orders import Choice, Leg, Order
from game.engine.planning import Planner, Region, legs_of
from game.engine.views import inches
from game.rulesets.mechastellar import movement
from game.rulesets.mechastellar.components import Activation, Suit
from game.rulesets.mechastellar.engagement import engaged
from game.rulesets.mechastellar.movement_penalty import SPARE, free_headings, pops_back
from game.table import region
from game.table.corners import ARC
from game.table.figure import ahead, snap
from game.table.layout import Point
from game.table.routes import Reach

if TYPE_CHECKING:
    from game.rulesets.mechastellar.edition import Edition


class SuitPlanner(Planner):
    def __init__(self, edition: "Edition", battle: Battle, order: Order) -> None:
        self.edition, self.rule = edition, edition.numbers.movement
        with battle.world() as world:
            self.activation = activation = world.get(BATTLE, Activation)
            figure = movement.grounded(world, activation)
            mover = movement.mover_of(figure, world.get(order.unit, Suit))
            self.engaged = bool(engaged(world, edition.numbers, order.unit, figure))
        super().__init__(battle, order, figure, mover, movement.budget(edition.numbers, activation))
        self._reaches: dict[tuple[Point, float], Reach] = {}
        # Rounding a corner this wide never turns sharply.
        self._berth = self.rule.within / (self.rule.sharp_turn // math.degrees(ARC) * 2 * math.tan(ARC / 2) or 1) + 0.03

    @property
    def gaits(self) -> tuple[Choice, ...]:
        return (*super().gaits, Choice("back", "Back up"))

    def summary(self, cost: float) -> str:
        ap = movement.ap_needed(self.edition.numbers, self.activation, cost)
        return f"{inches(cost)} of {inches(self.activation.move)}" + (f" + {ap} AP" if ap else "")

    def _headings(self, path: Sequence[Point], before: Sequence[Point] = ()) -> tuple[float, float] | None:
        return free_headings(self.rule, self.activation.trail, (*before, *path))

    def _swings(self, path: tuple[Point, ...]) -> list[tuple[tuple[Point, ...], float]]:
        """The hardest turn each way that is not sharp, walked just far enough to be forgotten."""
        found = []
        for heading in self._headings((self.figure.at, *path)) or ():
            start = path[-1] if path else self.figure.at
            end = snap(ahead(start, heading, self.rule.within + 0.01))
            crossing, fault = self.table.leg(start, end, self.mover, self.avoid)
            if not fault:
                found.append(((*path, end), crossing.cost))
        return found

    @cached_property
    def _starts(self) -> list[tuple[tuple[Point, ...], float]]:
        return [((), 0.0), *[swing for swing in self._swings(()) if swing[1] < self.budget]]

    def _reach(self, opening: tuple[Point, ...], spent: float, berth: float) -> Reach:
        start = opening[-1] if opening else self.figure.at
        if not opening and not berth:
            return self.reach
        if (start, berth) not in self._reaches:
            self._reaches[start, berth] = Reach(self.table, start, self.mover, self.avoid, self.budget - spent, berth)
        return self._reaches[start, berth]

    def _alternatives(self, order: Order, least: float) -> Iterator[tuple[Leg, ...]]:
        goal = order.legs[-1][:2]
        for opening, spent in self._starts:
            if spent + math.dist(opening[-1] if opening else self.figure.at, goal) < least:
                for berth in (0.0, self._berth):
                    if route := self._reach(opening, spent, berth).route(goal, least - spent):
                        yield (*[Leg(*point) for point in opening], *legs_of(route))
                        if len(route.points) == 2:
                            break
                for twice, _ in self._swings(opening) if opening else ():
                    yield (*[Leg(*point) for point in twice], Leg(*goal))
        if order.facing is not None:
            # Come in on a heading from which the last turn is not sharp.
            for side in (-1, 1):
                entry = snap(
                    ahead(goal, order.facing + side * (self.rule.sharp_turn - SPARE), -self.rule.within - 0.01)
                )
                if route := self.reach.route(entry, least):
                    yield (*legs_of(route), Leg(*goal))

    def improve(self, order: Order) -> Order:
        with self.battle.world() as world:
            best = self.edition.assess_move(world, order)
            if order.legs and any(modifier.why == "sharp turn" for modifier in best.modifiers):
                for legs in self._alternatives(order, best.cost):
                    move = self.edition.assess_move(world, order._replace(legs=legs))
                    if not move.refusal and move.cost < best.cost - 0.005:
                        best, order = move, order._replace(legs=legs)
        return order

    def _without_penalty(self, budget: float) -> Iterator[Polygon]:
        for opening, spent in self._starts:
            before = (self.figure.at, *opening[:-1]) if opening else ()
            if spent < budget:
                reach = self._reach(opening, spent, 0.0)
                yield from region.fans(reach, budget - spent, partial(self._headings, before=before))
        if self.mover.jumps and budget > 0 and (headings := self._headings((self.figure.at,))):
            yield region.jump_fan(self.table, self.figure.at, budget, *headings)

    def _in_sight_of_targets(self, area: BaseGeometry) -> BaseGeometry:
        """Less the ground on which a move would be popping back out of sight."""
        if not self.activation.surprised or area.is_empty:
            return area
        with self.battle.world() as world:
            return region.where(
                area, lambda x, y: not pops_back(world, self.activation, self.table.place(x, y, *self.figure[3:]))
            )

    def _free(self, budget: float) -> Generator[None, None, BaseGeometry]:
        """The ground that it reaches with no new penalty."""
        if self.activation.paid:
            return (yield from self.merged(self.fans(budget)))
        area = yield from self.merged(() if self.engaged else self._without_penalty(budget))
        return self._in_sight_of_targets(area)

    def regions(self) -> Iterator[Region | None]:
        move, penalty, unpaid = self.activation.move, self.rule.penalty, not self.activation.paid
        yield Region(0, "In reach", (yield from self._free(move)))
        if unpaid:
            yield Region(1, f"With the {inches(penalty)} penalty", (yield from self.merged(self.fans(move - penalty))))
        if self.budget > move:
            free = yield from self._free(self.budget)
            paying = yield from self.merged(self.fans(self.budget - penalty) if unpaid else ())
            yield Region(2, "By spending AP", free.union(paying))
