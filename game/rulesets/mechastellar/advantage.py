"""What the three tactical advantages have in common. They stack, and none applies to indirect fire."""

from typing import ClassVar

from game.engine.systems import System
from game.engine.views import Modifier
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.numbers import Numbers


class Advantage(System[Numbers, Attack]):
    name: ClassVar[str]
    key: ClassVar[str]

    def __init__(self, rules: Numbers, effect: str) -> None:
        super().__init__(rules)
        self.effect = effect

    def test(self, world: World, attack: Attack) -> tuple[bool, str]:
        """Whether it holds on the table, and why."""
        raise NotImplementedError

    def barred(self, attack: Attack) -> str:
        if attack.reaction:
            return "only the attacker's"
        return "not with indirect fire" if attack.indirect else ""

    def process(self, world: World, attack: Attack) -> None:
        if why := self.barred(attack):
            holds = False
        elif attack.given is not None:
            holds = self.key in attack.given
        elif attack.activation.ambush:
            holds, why = False, "not on arriving"
        else:
            holds, why = self.test(world, attack)
        attack.advantages += holds
        attack.blindsided |= holds and self.key == "blindside"
        attack.modifiers.append(Modifier(self.name, holds, why, self.effect))
