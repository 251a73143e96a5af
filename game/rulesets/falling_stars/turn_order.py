"""Each round, d6 + base AP sets a suit's AP and its place. Suits take one action each in turn until all are done."""

from collections.abc import Mapping
from functools import partial
from itertools import groupby

from game.engine import victory
from game.engine.components import BATTLE
from game.engine.dice import Call
from game.engine.events import Activated
from game.engine.options import Kind, Option
from game.engine.orders import PickOrder
from game.engine.result import Result
from game.engine.rule import Aftermath, RuleWithNumbers
from game.engine.world import World
from game.rulesets.falling_stars import contest, kamikaze, self_destruct, suits
from game.rulesets.falling_stars.components import ActionOver, Pace, Suit, Turn
from game.rulesets.falling_stars.events import Passed
from game.rulesets.falling_stars.numbers import Numbers
from game.rulesets.falling_stars.roll_events import ApRoll, RolledForOrder


def can_act(world: World, rules: Numbers, uid: str) -> bool:
    """Whether a suit will get another action this round."""
    pace = world.get(uid, Pace)
    return suits.active(world, uid) and not pace.passed and pace.ap >= rules.cheapest


def _by_lot(world: World, tied: list[str]) -> list[str]:
    """A set-up that names a first side settles the opening round's ties between sides."""
    if len(tied) == 1:
        return tied
    if world.setup.first is not None and not world.get(BATTLE, Turn).order:
        return sorted(tied, key=lambda uid: world.side(uid) != world.setup.first)
    calls = {uid: partial(Call, uid, "to break a tie", "the highest acts first") for uid in tied}
    return _ranked(world, {uid: (world.roll(contest.DIE, call),) for uid, call in calls.items()})


def _ranked(world: World, scores: Mapping[str, tuple[int, ...]]) -> list[str]:
    """Highest first, with ties settled by lot."""
    highest_first = sorted(scores, key=scores.__getitem__, reverse=True)
    ranked = []
    for _, tied in groupby(highest_first, scores.__getitem__):
        ranked += _by_lot(world, list(tied))
    return ranked


def _roll_for_order(world: World) -> None:
    rolls = {}
    scores = {}
    for uid in suits.fighters(world):
        suit = world.get(uid, Suit)
        die = world.roll(contest.DIE, partial(Call, uid, "for AP", f"adds {suit.ap:+d}; the most AP act first"))
        ap = suit.ap + die
        world.set(uid, Pace(ap=ap, rolled=ap, move=suit.move))
        rolls[uid] = ApRoll(uid, die, ap)
        scores[uid] = (ap, suit.pilot)
    order = tuple(_ranked(world, scores))
    world.set(BATTLE, Turn(0, order))
    world.emit(RolledForOrder(tuple(rolls[uid] for uid in order)))


def _next_to_act(world: World, rules: Numbers) -> str:
    turn = world.get(BATTLE, Turn)
    start = turn.order.index(turn.unit) + 1 if turn.unit else 0
    in_turn = turn.order[start:] + turn.order[:start]
    return next((uid for uid in in_turn if can_act(world, rules, uid)), "")


def end_action(world: World) -> None:
    """An action, or deployment, is over: clear up, and reach the next decision."""
    world.set(BATTLE, ActionOver())
    world.process(Aftermath())


class NextAction(RuleWithNumbers[Aftermath, Numbers]):
    """When an action is over or its suit has fallen, the turn goes to the next suit that can use it."""

    subject = Aftermath

    def apply(self, world: World, aftermath: Aftermath) -> None:
        acting = world.get(BATTLE, Turn).unit
        if world.has(BATTLE, ActionOver):
            world.remove(BATTLE, ActionOver)
            self._hand_on(world)
        elif acting and not victory.decided(world) and not suits.active(world, acting):
            self._hand_on(world)

    def _hand_on(self, world: World) -> None:
        """Through as many round ends as it takes. A pilot who has just been struck down has a say first."""
        while not world.has(BATTLE, Result):
            if kamikaze.ask(world, self.rules) or victory.decided(world):
                return
            if uid := _next_to_act(world, self.rules):
                world.set(BATTLE, Turn(world.side(uid), world.get(BATTLE, Turn).order, uid))
                world.emit(Activated(uid))
                return
            self_destruct.go_off(world, self.rules)
            if not victory.decided(world) and victory.next_round(world):
                _roll_for_order(world)


def options(world: World, rules: Numbers, uid: str) -> list[Option]:
    detail = f"ends its round, and keeps {world.get(uid, Pace).ap} AP for blocks"
    return [Option(Kind.PICK, PickOrder("pass", uid), "Pass", detail, "end")]


def apply(world: World, rules: Numbers, order: PickOrder) -> bool:
    pace = world.get(order.unit, Pace)
    world.set(order.unit, pace._replace(passed=True))
    world.emit(Passed(order.unit, pace.ap))
    return True
