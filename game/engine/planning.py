"""Turning "go there" into a move order: the cheapest route, and the region that the unit can reach."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.engine.battle import Battle
from game.engine.components import Unit
from game.engine.orders import Choice, Leg, Order, Refusal
from game.engine.views import inches
from game.table import region
from game.table.figure import Figure, Mover, snap
from game.table.layout import Point
from game.table.routes import Reach, Route, leap


class Region(NamedTuple):
    """Ground in reach. Tier 0 is reached freely; each later tier asks more, and its label says what."""

    tier: int
    label: str
    area: BaseGeometry


class MovePlan(NamedTuple):
    """A move as it would go. `after` is a fork of the battle with it made, unless it is refused."""

    order: Order
    after: Battle | None
    refusal: str = ""
    cost: float = 0.0
    summary: str = ""
    reasons: tuple[str, ...] = ()

    @property
    def continued(self) -> Battle | None:
        """`after`, if the unit is still acting there: a move may pass play to another, with other attacks."""
        decision = self.after.decision if self.after else None
        return self.after if decision and decision.unit == self.order.unit else None


def legs_of(route: Route, gait: str = "walk") -> tuple[Leg, ...]:
    return tuple(Leg(x, y, "jump" if route.jump else gait) for x, y in route.points[1:])


class Planner:
    """Enough for a rule system in which a move costs what the table says."""

    def __init__(self, battle: Battle, order: Order, figure: Figure, mover: Mover, budget: float) -> None:
        self.battle, self.table, self.order = battle, battle.table, order
        self.figure, self.mover, self.budget = figure, mover, budget
        side = battle.state[order.unit][Unit].side
        others = [parts for uid, parts in battle.state.items() if Figure in parts and uid != order.unit]
        self.others: list[Figure] = [parts[Figure] for parts in others]
        self.avoid: list[Figure] = [parts[Figure] for parts in others if parts[Unit].side != side]

    @property
    def gaits(self) -> tuple[Choice, ...]:
        """Ways of moving to choose between. The first is the default, and may use any of the others."""
        return (Choice("walk", "Move"), Choice("jump", "Jump")) if self.mover.jumps else (Choice("walk", "Move"),)

    @cached_property
    def reach(self) -> Reach:
        return Reach(self.table, self.figure.at, self.mover, self.avoid, self.budget)

    def fans(self, budget: float) -> Iterator[Polygon]:
        yield from region.fans(self.reach, budget)
        if self.mover.jumps and budget > 0:
            yield region.jump_fan(self.table, self.figure.at, budget)

    def merged(self, fans: Iterable[Polygon]) -> Generator[None, None, BaseGeometry]:
        found = []
        for fan in fans:
            found.append(fan)
            yield
        return region.merge(self.table, found, self.mover, self.others)

    def regions(self) -> Iterator[Region | None]:
        """Nearest first, with None between small pieces of work, so that a window can stay live."""
        yield Region(0, "In reach", (yield from self.merged(self.fans(self.budget))))

    def between(self, start: Point, goal: Point, gait: str) -> tuple[Leg, ...] | None:
        jumped = leap(self.table, start, goal, self.mover) if self.mover.jumps and gait != "back" else None
        if gait == "jump":
            return legs_of(jumped) if jumped else None
        straight, fault = self.table.leg(start, goal, self.mover, self.avoid)
        if not fault and straight.cost == straight.length:
            return legs_of(Route((start, goal), straight.cost), gait)
        walked = self.reach.route(goal) if start == self.figure.at else None
        if not walked and not (jumped and jumped.cost <= self.budget):
            # Out of reach: a little more search lets the refusal say by how much.
            there = self.table.place(*start, self.figure.base, self.figure.height)
            walked = self.table.route(there, goal, self.avoid, self.mover._replace(jumps=False), self.budget + 4)
        best = min(filter(None, (walked, jumped)), key=lambda route: route.cost, default=None)
        return legs_of(best, gait) if best else None

    def plan(self, goal: Point, via: Sequence[Point] = (), facing: float | None = None, gait: str = "walk") -> MovePlan:
        goal, here = snap(goal), self.figure.at
        legs: tuple[Leg, ...] = ()
        if goal != here:
            ghost = self.table.place(*goal, self.figure.base, self.figure.height)
            if fault := self.table.obstruction(ghost, self.others, self.mover):
                return MovePlan(self.order, None, fault)
        for stop in (*map(snap, via), goal):
            if stop != here:
                if (part := self.between(here, stop, gait)) is None:
                    return MovePlan(self.order, None, f"Out of reach: it has {inches(self.budget)} of movement")
                legs, here = legs + part, stop
        order = self.order._replace(legs=legs, facing=facing)
        return self.trial(order if via or gait != "walk" else self.improve(order))

    def improve(self, order: Order) -> Order:
        """A chance to find a route that is cheaper under this system's rules."""
        return order

    def trial(self, order: Order) -> MovePlan:
        """What the engine itself makes of an order, so that the screen cannot disagree with it."""
        after = self.battle.fork()
        try:
            events = after.apply(order)
        except Refusal as refusal:
            return MovePlan(order, None, str(refusal))
        move = next(event.data for event in events if event.kind == "move")
        return MovePlan(order, after, "", move["cost"], self.summary(move["cost"]), tuple(move["reasons"]))

    def summary(self, cost: float) -> str:
        return f"{inches(cost)} of {inches(self.budget)}"
