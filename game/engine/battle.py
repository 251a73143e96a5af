"""A battle: the one way in for people, bots, tests and replays."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.engine import danger, enlisting, referee, victory
from game.engine.breakage import table_in
from game.engine.components import BATTLE, Clock, Dice, Snapshot
from game.engine.dice import Call, DiceDue, Source, seeded
from game.engine.events import Event
from game.engine.menacing import Menace
from game.engine.options import Decision, Option
from game.engine.orders import Begin, Concede, MoveOrder, Order, PlaceOrder, RefereeOrder, Refusal
from game.engine.peril import Peril
from game.engine.result import Result
from game.engine.setup import Setup
from game.engine.standing_orders import NO_STANDING_ORDERS, StandingOrders
from game.engine.steps import Step
from game.engine.views import Card, Preview
from game.engine.world import World

BEGIN = Begin()


class Recorder(Protocol):
    """Whatever keeps a battle's record as it is played."""

    def played(self, before: Snapshot, step: Step) -> None: ...
    def undone(self) -> None: ...


class Due(NamedTuple):
    """A roll that an order is waiting for, after those `events`. `spare` is how the game's own dice would fall."""

    dice: int
    sides: int
    call: Call
    events: tuple[Event, ...]
    spare: tuple[int, ...]


class Battle:
    """`steps` is its history, and `state` the snapshot that the last step left."""

    def __init__(self, setup: Setup, dice: Source = seeded, steps: Sequence[Step] = ()) -> None:
        """A new battle, or with `steps` one that has come that far. Raises InputError if it cannot begin."""
        self.setup = setup
        self.ruleset = setup.ruleset
        self.recorder: Recorder | None = None
        self._dice = dice
        self.steps = list(steps) or [self._begin()]
        self._arrive()

    def _begin(self) -> Step:
        with World(self.setup, {}, self._dice) as world:
            enlisting.enlist(world, self.setup)
            self.ruleset.playing.begin(world)
        return _step(world, BEGIN, None)

    def _arrive(self) -> None:
        self.state = self.steps[-1].state
        self.table = table_in(self.setup.table, self.state)
        self._decision: Decision | None = None
        self._options: list[Option] | None = None

    def world(self) -> World:
        """The present state, to open with `with`. Changes made there do not reach the battle."""
        return World(self.setup, self.state, self._dice)

    @property
    def result(self) -> Result | None:
        """How it ended, or None while it goes on."""
        return self.state[BATTLE].get(Result)

    @property
    def round(self) -> int:
        """From 1, or 0 during deployment."""
        return int(self.state[BATTLE][Clock].round)

    @property
    def decision(self) -> Decision | None:
        """Who must decide what, or None when the battle is over."""
        if self._decision is None and not self.result:
            with self.world() as world:
                self._decision = self.ruleset.playing.decision(world)
        return self._decision

    @property
    def options(self) -> list[Option]:
        """What is on offer for that decision."""
        if self._options is None:
            with self.world() as world:
                self._options = [] if self.result else self.ruleset.playing.options(world)
        return self._options

    def apply(self, order: Order) -> tuple[Event, ...]:
        """Play an order and return what happened, or raise Refusal and change nothing."""
        self._check_form(order)
        decision = self.decision
        with self.world() as world:
            self._carry_out(world, order, decision)
            following = None if world.has(BATTLE, Result) else self.ruleset.playing.decision(world)
        side = None if decision is None or isinstance(order, RefereeOrder) else decision.side
        before = self.state
        step = _step(world, order, side)
        self.steps.append(step)
        self._arrive()
        self._decision = following
        if self.recorder:
            self.recorder.played(before, step)
        return step.events

    def _check_form(self, order: Order) -> None:
        wanted = self.ruleset.order_type(order.action)
        if type(order) is not wanted:
            raise Refusal(f"These rules have no {type(order).__name__} called '{order.action}'")
        if not all(map(math.isfinite, _measurements(order))):
            raise Refusal("A position or facing is not a number")

    def _carry_out(self, world: World, order: Order, decision: Decision | None) -> None:
        if isinstance(order, RefereeOrder):
            referee.apply(world, self.ruleset, order, self.steps, decision)
        elif decision is None:
            raise Refusal("The battle is over")
        elif isinstance(order, Concede):
            self._concede(world, decision.side if order.side is None else order.side, decision)
        else:
            self.ruleset.playing.apply(world, order)

    def _concede(self, world: World, side: int, decision: Decision) -> None:
        victory.concede(world, side)
        if victory.is_over(world):
            return
        if decision.reaction:
            raise Refusal("The others play on, so let this attack finish first")
        self.ruleset.playing.side_left(world)

    def roll_due(self, order: Order, faces: Sequence[int] = ()) -> Due | None:
        """The next roll of an order whose first dice show `faces`, or None if it needs no more. Nothing changes.

        Any dice that the referee has typed come before those. Raises Refusal as `apply` would.
        """
        self._check_form(order)
        decision = self.decision
        with self.world() as world:
            dice = world.get(BATTLE, Dice)
            world.set(BATTLE, dice._replace(typed=(*dice.typed, *faces)))
            world.asking = True
            try:
                self._carry_out(world, order, decision)
            except DiceDue as due:
                seed, drawn, typed = world.get(BATTLE, Dice)
                spare = tuple(self._dice(seed, drawn + len(typed) + n, due.sides) for n in range(due.count))
                return Due(due.count, due.sides, due.call, tuple(world.events), spare)
        return None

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
        """Drop the last order. Raises Refusal if it rolled dice."""
        if not self.can_undo:
            raise Refusal("Dice have been rolled since" if len(self.steps) > 1 else "There is nothing to undo")
        self.steps.pop()
        self._arrive()
        if self.recorder:
            self.recorder.undone()

    def adopt(self, steps: Sequence[Step]) -> None:
        """Take steps that were played elsewhere in place of its own. No rule is run, and nothing is recorded."""
        self.steps[:] = steps
        self._arrive()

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
            return self.ruleset.playing.preview(world, order, standing)

    def threats(self, uid: str, standing: StandingOrders = NO_STANDING_ORDERS) -> list[Menace]:
        """Each enemy on the table that could attack a unit with its next turn, the worst first.

        Raises InputError if there is no such unit.
        """
        return danger.menaces(self.setup, self.state, uid, standing)

    def peril(self, uid: str, standing: StandingOrders = NO_STANDING_ORDERS) -> Peril:
        """The chance that its `threats` destroy a unit before it acts again."""
        return danger.peril(self.setup, self.state, uid, self.threats(uid, standing), standing)

    def card(self, uid: str) -> Card:
        """A unit's card as it stands."""
        with self.world() as world:
            return self.ruleset.showing.named_card(world, uid)


def _step(world: World, order: Order, side: int | None) -> Step:
    return Step(order, side, tuple(world.rolls), tuple(world.events), world.snapshot())


def _measurements(order: Order) -> list[float]:
    if isinstance(order, PlaceOrder):
        return [order.facing or 0, *(order.at or ())]
    if isinstance(order, MoveOrder):
        return [order.facing or 0, *(sum(leg.end) for leg in order.legs)]
    return []
