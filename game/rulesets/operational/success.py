"""An attack succeeds on 2d6 at or above a number that its letter and the target's armor set."""

from bisect import bisect_left
from itertools import product

from game.engine.components import Health, Unit
from game.engine.dice import Call
from game.engine.views import Modifier
from game.engine.world import World
from game.rulesets.one_year_war.tables import DIE
from game.rulesets.operational.attack import Attack, AttackRule
from game.rulesets.operational.components import WHOLE
from game.rulesets.operational.events import RolledToSucceed
from game.rulesets.operational.numbers import Numbers

TOTALS = sorted(first + second for first, second in product(range(1, DIE + 1), repeat=2))


def needed(rules: Numbers, letter: str, armor: int) -> int:
    return rules.success.base + armor + rules.success.letters[letter]


def _least_total(attack: Attack) -> int:
    return attack.needs - attack.bonus


def chance(attack: Attack) -> float:
    return (len(TOTALS) - bisect_left(TOTALS, _least_total(attack))) / len(TOTALS)


def roll(world: World, attack: Attack) -> bool:
    """Roll, and say whether the attack succeeds."""

    def call() -> Call:
        purpose = f"to attack {world.get(attack.target, Unit).name}"
        return Call(attack.unit, purpose, f"needs a total of {_least_total(attack)} or more")

    first, second = world.throw(2, DIE, call)
    dice = (first, second)
    won = sum(dice) >= _least_total(attack)
    world.emit(RolledToSucceed(world.side(attack.unit), attack.target, dice, attack.bonus, attack.needs, won))
    return won


def _shift(attack: Attack, name: str, why: str, by: int) -> None:
    attack.bonus += by
    attack.modifiers.append(Modifier(name, True, why, f"{by:+d}".replace("-", "−")))


class SuccessTable(AttackRule):
    def apply(self, world: World, attack: Attack) -> None:
        attack.needs = needed(self.rules, attack.letter, attack.theirs.armor)


class SuitsOutclass(AttackRule):
    """Suits roll better against conventional counters, which roll worse against them."""

    def apply(self, world: World, attack: Attack) -> None:
        by_suits = self.rules.arms[attack.ours.arm].suit
        on_suits = self.rules.arms[attack.theirs.arm].suit
        if by_suits and not on_suits:
            _shift(attack, "Suits", "against a conventional counter", self.rules.success.suit_on_conventional)
        elif on_suits and not by_suits:
            _shift(attack, "Outclassed", "conventional against suits", self.rules.success.conventional_on_suit)


class HalfStrength(AttackRule):
    def apply(self, world: World, attack: Attack) -> None:
        if world.get(attack.unit, Health).left < WHOLE:
            _shift(attack, "Halved", "the attacker is at half strength", self.rules.success.halved)
