"""What the tactical advantages have in common. They stack, and none applies to indirect fire."""

from typing import ClassVar

from game.engine.views import Modifier
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.numbers import Numbers
from game.rulesets.mechastellar.rule import SuitRule


class Advantage(SuitRule[Attack]):
    """`name` is for players, `key` is its situation for `odds`, and `effect` says what it is worth in this edition."""

    subject = Attack
    name: ClassVar[str]
    key: ClassVar[str]

    def __init__(self, rules: Numbers, effect: str) -> None:
        super().__init__(rules)
        self.effect = effect

    def test(self, world: World, attack: Attack) -> tuple[bool, str]:
        """Whether it holds on the table, and why."""
        raise NotImplementedError

    def barred(self, attack: Attack) -> str:
        """Why such an attack can never have it, or nothing."""
        if attack.reaction:
            return "only the attacker's"
        return "not with indirect fire" if attack.indirect else ""

    def grant(self, attack: Attack) -> None:
        attack.advantages += 1

    def apply(self, world: World, attack: Attack) -> None:
        if why := self.barred(attack):
            holds = False
        elif attack.given is not None:
            holds = self.key in attack.given
        elif attack.activation.ambush:
            holds = False
            why = "not on arriving"
        else:
            holds, why = self.test(world, attack)
        if holds:
            self.grant(attack)
        attack.modifiers.append(Modifier(self.name, holds, why, self.effect))
