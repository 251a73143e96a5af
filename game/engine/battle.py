"""A battle: the one way in for people, bots, tests and replays."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from game.engine import referee, victory
from game.engine.components import BATTLE, Clock, Dice, Result, Score, Side, Snapshot, Unit, other
from game.engine.deployment import facing_the_enemy, put
from game.engine.dice import Source, seeded
from game.engine.orders import Decision, Event, Option, Order, Refusal
from game.engine.setup import Setup
from game.engine.standing_orders import NO_STANDING_ORDERS, StandingOrders
from game.engine.views import Card, Preview
from game.engine.world import World
from game.schema import InputError

if TYPE_CHECKING:
    from game.engine.planning import Planner

BEGIN = Order("begin")


class Step(NamedTuple):
    """An order, and all that came of it. `side` gave it; `dice` are (sides, face)."""

    order: Order
    side: int | None
    dice: tuple[tuple[int, int], ...]
    events: tuple[Event, ...]
    state: Snapshot


class Recorder(Protocol):
    def played(self, before: Snapshot, step: Step) -> None: ...
    def undone(self) -> None: ...


def enlist(world: World) -> None:
    """Make the battle's entities. Units are a1, a2, ... and b1, b2, ..., in their forces' order."""
    setup = world.setup
    world.spawn(BATTLE, Clock(), Dice(setup.seed), Score())
    sides: tuple[Side, Side] = (0, 1)
    for side, force in zip(sides, setup.forces, strict=True):
        sheets = [setup.ruleset.sheet(entry.design) for entry in force.entries]
        leader = max(range(len(sheets)), key=lambda i: (force.entries[i].leader, sheets[i].points))
        twins, seen = Counter(entry.design.name for entry in force.entries), Counter[str]()
        for index, (entry, sheet) in enumerate(zip(force.entries, sheets, strict=True)):
            uid, name = f"{'ab'[side]}{index + 1}", entry.design.name
            seen[name] += 1
            name = f"{name} {seen[name]}" if twins[name] > 1 else name
            leads = index == leader and setup.mission.victory == "assassination"
            world.spawn(uid, Unit(name, side, sheet.points, sheet.base, sheet.height, sheet.look, leads))
            setup.ruleset.enlist(world, uid, entry.design)
            if entry.at:
                facing = facing_the_enemy(world, side) if entry.facing is None else entry.facing
                try:
                    put(world, uid, entry.at, facing)
                except Refusal as refusal:
                    raise InputError(f"{name} cannot start at {list(entry.at)}. {refusal}.") from None


class Battle:
    def __init__(self, setup: Setup, dice: Source = seeded, steps: Sequence[Step] = ()) -> None:
        """A new battle, or with `steps` one that has come that far."""
        self.setup, self.ruleset, self.table = setup, setup.ruleset, setup.table
        self.recorder: Recorder | None = None
        self._dice = dice
        self.steps = list(steps)
        if not steps:
            with World(setup, {}, dice) as world:
                enlist(world)
                self.ruleset.begin(world)
            self.steps.append(Step(BEGIN, None, tuple(world.rolls), tuple(world.events), world.state))
        self._arrive()

    def _arrive(self) -> None:
        self.state = self.steps[-1].state
        self._decision: Decision | None = None
        self._options: list[Option] | None = None

    def world(self) -> World:
        return World(self.setup, self.state, self._dice)

    @property
    def result(self) -> Result | None:
        return self.state[BATTLE].get(Result)

    @property
    def round(self) -> int:
        return int(self.state[BATTLE][Clock].round)

    @property
    def decision(self) -> Decision | None:
        """Who must decide what, or None when the battle is over."""
        if self._decision is None and not self.result:
            with self.world() as world:
                self._decision = self.ruleset.decision(world)
        return self._decision

    @property
    def options(self) -> list[Option]:
        if self._options is None:
            with self.world() as world:
                self._options = [] if self.result else self.ruleset.options(world)
        return self._options

    def apply(self, order: Order) -> tuple[Event, ...]:
        """Play an order and return what happened, or raise Refusal and change nothing."""
        decision = self.decision
        if order.legs or order.at or order.facing:
            numbers = [order.facing or 0, *(order.at or ()), *[n for leg in order.legs for n in leg[:2]]]
            if not math.isfinite(sum(numbers)):
                raise Refusal("A position or facing is not a number")
        with self.world() as world:
            if order.refereed:
                referee.apply(world, order, self.steps, decision)
            elif decision is None:
                raise Refusal("The battle is over")
            elif order.action == "concede":
                loser = {"blue": 0, "orange": 1}.get(order.choice, decision.side)
                victory.finish(world, other(loser), "the other side conceded")
            else:
                self.ruleset.apply(world, order)
            following = None if world.has(BATTLE, Result) else self.ruleset.decision(world)
        side = decision.side if decision and not order.refereed else None
        before, step = self.state, Step(order, side, tuple(world.rolls), tuple(world.events), world.state)
        self.steps.append(step)
        self._arrive()
        self._decision = following
        if self.recorder:
            self.recorder.played(before, step)
        return step.events

    def refusal(self, order: Order) -> str:
        """Why an order would be refused, or nothing. It is tried with other dice."""
        try:
            self.fork().apply(order)
        except Refusal as refusal:
            return str(refusal)
        return ""

    @property
    def can_undo(self) -> bool:
        return len(self.steps) > 1 and not self.steps[-1].dice

    def undo(self) -> None:
        if not self.can_undo:
            raise Refusal("Dice have been rolled since" if len(self.steps) > 1 else "There is nothing to undo")
        self.steps.pop()
        self._arrive()
        if self.recorder:
            self.recorder.undone()

    def fork(self, seed: int = 0) -> "Battle":
        """This position with no past and dice of its own, for previews and look-ahead."""
        state = {**self.state, BATTLE: {**self.state[BATTLE], Dice: Dice(~seed)}}
        fork = Battle(self.setup, steps=[Step(BEGIN, None, (), (), state)])
        fork._decision = self._decision
        return fork

    def at(self, index: int) -> "Battle":
        """The battle as it stood after that step."""
        return Battle(self.setup, self._dice, self.steps[: index + 1])

    def preview(self, order: Order, standing: StandingOrders = NO_STANDING_ORDERS) -> Preview:
        """An attack's odds, with no dice rolled. A side that has `standing` orders is taken to follow them."""
        with self.world() as world:
            return self.ruleset.preview(world, order, standing)

    def planner(self, order: Order) -> "Planner":
        return self.ruleset.planner(self, order)

    def card(self, uid: str) -> Card:
        with self.world() as world:
            return self.ruleset.card(world, uid)
