"""A MechaStellar battle under the d20 edition."""

from collections.abc import Callable

from game.engine.dials import Dial
from game.engine.world import World
from game.rulesets.mechastellar.d20 import refereeing
from game.rulesets.mechastellar.d20.combat import D20Combat
from game.rulesets.mechastellar.d20.components import Skill
from game.rulesets.mechastellar.design import Derived, SuitDesign
from game.rulesets.mechastellar.playing import SuitPlaying


class D20Playing(SuitPlaying):
    def __init__(self, combat: D20Combat, derive: Callable[[SuitDesign], Derived]) -> None:
        self.numbers = rules = combat.numbers
        advantage = f"{rules.advantage.attack:+d} ATK {rules.advantage.pen:+d} PEN"
        super().__init__(combat, derive, advantage, cover=f"{rules.cover.evade:+d} Evade")

    def adjust(self, world: World, uid: str, key: str, value: int) -> None:
        if key == "skill":
            world.set(uid, world.get(uid, Skill)._replace(left=value))
        else:
            super().adjust(world, uid, key, value)

    def dials(self, world: World, uid: str) -> list[Dial]:
        return refereeing.dials(world, self.numbers, uid)
