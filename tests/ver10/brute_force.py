"""Odds found the slow way: every fall of the dice and every answer to every prompt, played through the real engine.

It knows nothing of the rules but which faces of a die are alike.
"""

from dataclasses import replace
from typing import NamedTuple

from game.engine.battle import Battle
from game.engine.components import BATTLE, Dice
from game.engine.events import Damaged, Destroyed
from game.engine.options import Kind
from game.engine.standing_orders import NO_STANDING_ORDERS, Answer
from game.rulesets.mechastellar.pools.events import HitsLanded

PLAIN = {1: 0.2, 3: 0.2, 5: 0.5, 10: 0.1}
"""One face from each run of d10 faces that count alike, with the run's chance."""
WITH_PICKS = {1: 0.2, 3: 0.2, 5: 0.4, 9: 0.1, 10: 0.1}
D6 = {1: 0.5, 4: 0.5}


class Value(NamedTuple):
    """Averages over the rest of an exchange. `expected` is what the luck report will credit to the attacker."""

    hit: float = 0.0
    destroy: float = 0.0
    damage: float = 0.0
    expected: float = 0.0
    expected_kills: float = 0.0

    def plus(self, other, weight=1.0):
        return Value(*(ours + weight * theirs for ours, theirs in zip(self, other, strict=True)))


class Unrolled(Exception):
    """The engine wants a die of `args[0]` sides that has not been fixed yet."""


def value_of(events):
    value = Value()
    for event in events:
        match event:
            case HitsLanded(unit="b1"):
                value = value.plus(Value(hit=event.hits > 0))
            case Damaged(unit="b1"):
                value = value.plus(Value(damage=event.amount))
            case Destroyed(unit="b1"):
                value = value.plus(Value(destroy=1))
        if event.expectation and event.expectation.target == "b1":
            value = value.plus(Value(expected=event.expectation.damage, expected_kills=event.expectation.destroy))
    return value


def answers(battle):
    """Every order that answers the present prompt."""
    found = []
    for option in battle.options:
        if option.kind is Kind.NUMBER:
            found += [replace(option.order, value=count) for count in range(option.least, option.most + 1)]
        elif not option.refusal:
            found.append(option.order)
    return list(dict.fromkeys(found))


class BruteForce:
    """Blue's a1 attacks Orange's b1. Prompts are answered by `standing` order, else by `whim`, else at their best."""

    def __init__(self, battle, faces=PLAIN, standing=NO_STANDING_ORDERS, whim=None):
        self.battle = Battle(battle.setup, self._die, battle.steps)
        self.faces = {10: faces, 6: D6}
        self.standing = standing
        self.whim = whim
        self.fixed = iter(())
        self.known = {}

    def _die(self, seed, drawn, sides):
        for face in self.fixed:
            return face
        raise Unrolled(sides)

    def after(self, order, dice=()):
        """The value of giving an order now, with its first `dice` fixed."""
        self.fixed = iter(dice)
        try:
            events = self.battle.apply(order)
        except Unrolled as unrolled:
            value = Value()
            for face, chance in self.faces[unrolled.args[0]].items():
                value = value.plus(self.after(order, (*dice, face)), chance)
            return value
        value = value_of(events).plus(self._rest())
        self.battle = self.battle.at(len(self.battle.steps) - 2)
        return value

    def _rest(self):
        decision = self.battle.decision
        if decision is None or not decision.reaction:
            return Value()
        key = tuple(part for kind, part in self.battle.state[BATTLE].items() if kind is not Dice)
        if key not in self.known:
            values = [self.after(order) for order in self._considered(decision)]
            choose = max if decision.side == 0 else min
            self.known[key] = choose(values, key=lambda value: (round(value.destroy, 9), round(value.damage, 6)))
        return self.known[key]

    def _considered(self, decision):
        answer = self.standing.answer(decision.side, decision.standing)
        if answer is not Answer.ASK:
            role = "yes" if answer.says_yes(decision.lethal) else "no"
            (order,) = (option.order for option in self.battle.options if option.role == role)
            return [order]
        return [self.whim(answers(self.battle))] if self.whim else answers(self.battle)
