"""An attack succeeds on 2d6 at or above a number that its letter and the target's armor set."""

from itertools import product

from game.engine.components import Health
from game.engine.systems import System
from game.engine.views import Modifier
from game.engine.world import World
from game.rulesets.operational.attack import Attack
from game.rulesets.operational.components import WHOLE
from game.rulesets.operational.numbers import Numbers

DIE = 6
TOTALS = [a + b for a, b in product(range(1, DIE + 1), repeat=2)]


def needed(rules: Numbers, letter: str, armor: int) -> int:
    return rules.success.base + armor + rules.success.letters[letter]


def chance(attack: Attack) -> float:
    return sum(total + attack.bonus >= attack.needs for total in TOTALS) / len(TOTALS)


def _shift(attack: Attack, name: str, why: str, by: int) -> None:
    attack.bonus += by
    attack.modifiers.append(Modifier(name, True, why, f"{by:+d}".replace("-", "−")))


class SuccessTable(System[Numbers, Attack]):
    def process(self, world: World, attack: Attack) -> None:
        attack.needs = needed(self.rules, attack.letter, attack.theirs.armor)


class SuitsOutclass(System[Numbers, Attack]):
    def process(self, world: World, attack: Attack) -> None:
        ours, theirs = (self.rules.arms[rating.arm].suit for rating in (attack.ours, attack.theirs))
        if ours and not theirs:
            _shift(attack, "Suits", "against a conventional counter", self.rules.success.suit_on_conventional)
        elif theirs and not ours:
            _shift(attack, "Outclassed", "conventional against suits", self.rules.success.conventional_on_suit)


class HalfStrength(System[Numbers, Attack]):
    def process(self, world: World, attack: Attack) -> None:
        if world.get(attack.unit, Health).left < WHOLE:
            _shift(attack, "Halved", "the attacker is at half strength", self.rules.success.halved)
