"""Turning "go there" into a move order: the cheapest route, and the region that the unit can reach."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from game.engine.battle import Battle
from game.engine.components import Unit
from game.engine.events import Moved
from game.engine.floors import figure_at, position_of, shortest_name
from game.engine.options import Choice
from game.engine.orders import Leg, MoveOrder, Refusal
from game.engine.views import inches
from game.table import region
from game.table.fans import Fan
from game.table.figure import Figure, Mover, snap
from game.table.layout import Position
from game.table.merging import union
from game.table.pausing import Pause, unpaused
from game.table.routes import Reach, Route, leap

Levels = dict[float, BaseGeometry]  # some ground on each of a table's levels
OVERREACH = 4  # inches beyond the budget that are searched, so that a refusal can say by how much a goal is too far


class Region(NamedTuple):
    """Ground in reach. Tier 0 is reached freely; each later tier asks more, and its label says what."""

    tier: int
    label: str
    levels: Levels

    @property
    def area(self) -> BaseGeometry:
        """All of it, in plan."""
        return union(list(self.levels.values()))


class MovePlan(NamedTuple):
    """A move as it would go. `after` is a fork of the battle with it made, unless it is refused."""

    order: MoveOrder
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
    """A route as the legs of an order. They are taken at this gait, unless it is a jump."""
    return tuple(Leg.to(end, "jump" if route.jump else gait) for end in route.points[1:])


class Planner:
    """Plans for one move that a battle offers: enough for a rule system in which it costs what the table says.

    `order` is the offered order, `figure` is where the unit starts, and `budget` is its inches of movement.
    """

    group: tuple[str, ...] = ()  # the units that the order moves together, if there are several

    def __init__(self, battle: Battle, order: MoveOrder, figure: Figure, mover: Mover, budget: float) -> None:
        self.battle = battle
        self.table = battle.table
        self.order = order
        self.figure = figure
        self.mover = mover
        self.budget = budget
        rivals = battle.setup.lineup.rivals(battle.state[order.unit][Unit].side)
        others = [parts for uid, parts in battle.state.items() if Figure in parts and uid != order.unit]
        self.others: list[Figure] = [parts[Figure] for parts in others]
        self.avoid: list[Figure] = [parts[Figure] for parts in others if parts[Unit].side in rivals]

    @property
    def gaits(self) -> tuple[Choice, ...]:
        """Ways of moving to choose between. The first is the default, and may use any of the others."""
        walking = Choice("walk", "Move")
        return (walking, Choice("jump", "Jump")) if self.mover.jumps else (walking,)

    @property
    def free(self) -> float:
        """The inches that it can move without giving anything else up."""
        return self.budget

    @cached_property
    def start(self) -> Position:
        """Where the unit starts."""
        return position_of(self.table, self.figure)

    @cached_property
    def reach(self) -> Reach:
        """The ways on foot from where the unit starts."""
        return Reach(self.table, self.start, self.mover, self.avoid, self.budget)

    def fans(self, budget: float) -> Iterator[Fan]:
        """Overlapping pieces of the ground that so many inches reach, on foot or by a jump."""
        yield from region.fans(self.reach, budget)
        if self.mover.jumps and budget > 0:
            yield from region.jump_fans(self.table, self.start, budget)

    def merged(self, fans: Iterable[Fan]) -> Generator[None, None, Levels]:
        """Returns the part of some fans where the unit may stop, and yields after each on the way."""
        found = []
        for fan in fans:
            found.append(fan)
            yield
        return region.merge_levels(self.table, found, self.mover, self.others)

    def regions(self) -> Iterator[Region | None]:
        """The regions, nearest first, with None between small pieces of work, at which a caller may stop."""
        levels = yield from self.merged(self.fans(self.budget))
        yield Region(0, "In reach", levels)

    def between(
        self, start: Position, goal: Position, gait: str, most: float = 0, pause: Pause = unpaused
    ) -> tuple[Leg, ...] | None:
        """The cheapest legs between two points at a gait. None if they cost over `most`, or else far over budget."""
        jumped = leap(self.table, start, goal, self.mover) if self.mover.jumps and gait != "back" else None
        if gait == "jump":
            return legs_of(jumped) if jumped else None
        worth_walking = most or self.budget + OVERREACH
        if jumped:
            worth_walking = min(worth_walking, jumped.cost)
        straight, fault = self.table.leg(start, goal, self.mover, self.avoid)
        if not fault and straight.cost == straight.length:
            return legs_of(Route((start, goal), straight.cost), gait)
        walked = Reach(self.table, start, self.mover, self.avoid, worth_walking, pause=pause).route(goal)
        best = walked or jumped
        return legs_of(best, gait) if best else None

    def plan(
        self,
        goal: Position,
        via: Sequence[Position] = (),
        facing: float | None = None,
        gait: str = "walk",
        pause: Pause = unpaused,
    ) -> MovePlan:
        """The move to a goal by way of some waypoints, or why there is none."""
        goal = self._meant(goal)
        here = self.start
        if goal != here:
            arrived = figure_at(self.table, goal, self.figure)
            if fault := self.table.obstruction(arrived, self.others, self.mover):
                return MovePlan(self.order, None, fault)
        legs: list[Leg] = []
        for stop in (*map(self._meant, via), goal):
            if stop == here:
                continue
            onward = self.between(here, stop, gait, pause=pause)
            if onward is None:
                return MovePlan(self.order, None, f"Out of reach: it has {inches(self.budget)} of movement")
            legs += onward
            here = stop
        order = replace(self.order, legs=tuple(legs), facing=facing)
        chosen_by_the_player = bool(via) or gait != "walk"
        return self.trial(order if chosen_by_the_player else self.improve(order))

    def _meant(self, position: Position) -> Position:
        """Nobody can click on the exact middle of a doorway, so anywhere in one means that."""
        return shortest_name(self.table, self.table.into_doorway(snap(position), self.mover))

    def improve(self, order: MoveOrder) -> MoveOrder:
        """A chance to find a route that is cheaper under this system's rules."""
        return order

    def trial(self, order: MoveOrder) -> MovePlan:
        """What the engine itself makes of an order, so that the screen cannot disagree with it."""
        after = self.battle.fork()
        try:
            events = after.apply(order)
        except Refusal as refusal:
            return MovePlan(order, None, str(refusal))
        moved = next(event for event in events if isinstance(event, Moved))
        return MovePlan(order, after, "", moved.cost, self.summary(moved.cost), tuple(moved.reasons))

    def summary(self, cost: float) -> str:
        """A move's cost in words, beside what the unit has."""
        return f"{inches(cost)} of {inches(self.budget)}"
