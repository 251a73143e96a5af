"""An exchange's true odds, found by playing every die and every answer through the real engine."""

from collections import Counter
from fractions import Fraction

import pytest

from game.engine.battle import Battle
from game.engine.components import BATTLE, Dice
from game.engine.dice import FixedDice
from game.engine.events import Damaged, Destroyed, PutOutOfAction

FACES = range(1, 7)


def outcomes(battle, order, faces=()):
    """Each battle that the order can lead to, with its chance."""
    step = battle.steps[-1]
    state = {**step.state, BATTLE: {**step.state[BATTLE], Dice: Dice(0)}}
    trial = Battle(battle.setup, FixedDice(*faces), [step._replace(state=state)])
    try:
        trial.apply(order)
    except LookupError:
        for face in FACES:
            yield from outcomes(battle, order, (*faces, face))
    else:
        yield trial, Fraction(1, len(FACES) ** len(faces))


class Exchange:
    """`allowed` narrows a prompt's options, as a standing order does."""

    def __init__(self, target, side, allowed=lambda decision, options: options):
        self.target = target
        self.side = side
        self.allowed = allowed
        self.known = {}

    def after(self, battle, order):
        """The chance that the target falls, and its mean damage, if both sides go on as well as they can."""
        total = Counter()
        for trial, chance in outcomes(battle, order):
            falls, damage = self.onward(trial)
            for event in trial.steps[-1].events:
                if isinstance(event, Damaged) and event.unit == self.target:
                    damage += event.amount
                if isinstance(event, Destroyed | PutOutOfAction) and event.unit == self.target:
                    falls = 1
            total["falls"] += chance * falls
            total["damage"] += chance * damage
        return total["falls"], total["damage"]

    def onward(self, battle):
        decision = battle.decision
        if not decision or not decision.reaction or decision.topic == "kamikaze":
            return 0, 0
        key = repr([[part for part in parts.values() if type(part) is not Dice] for parts in battle.state.values()])
        if key not in self.known:
            best = min if decision.side == self.side else max
            self.known[key] = best(self.after(battle, o.order) for o in self.allowed(decision, battle.options))
        return self.known[key]


def check_odds(battle, order, *standing):
    """Assert that the preview is what happens, and return its odds."""

    def allowed(decision, options):
        answer = standing[0].answer(decision.side, decision.standing) if standing else "ask"
        if answer == "ask":
            return options
        return [option for option in options if (option.role == "yes") == answer.says_yes(decision.lethal)]

    odds = battle.preview(order, *standing).odds
    falls, damage = Exchange(order.target, 1, allowed).after(battle, order)
    assert (odds.destroy, odds.mean_damage) == pytest.approx((float(falls), float(damage)))
    return odds


def mean_luck(battle, order, answer):
    """Blue's damage dealt less damage expected, over every die, when each prompt gets `answer(options)`."""
    mean = 0
    for trial, chance in outcomes(battle, order):
        for event in trial.steps[-1].events:
            if event.expectation:
                mean -= chance * event.expectation.damage
            if isinstance(event, Damaged) and event.by == "a1" != event.unit:
                mean += chance * event.amount
        if trial.decision and trial.decision.reaction:
            mean += chance * mean_luck(trial, answer(trial.options).order, answer)
    return float(mean)
