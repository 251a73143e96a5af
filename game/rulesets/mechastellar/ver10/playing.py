"""The course of a VER10 battle: the shared one, with each side's Momentum."""

from collections.abc import Mapping
from typing import ClassVar

from game.engine.dials import Dial, Fields
from game.engine.orders import Order, SeveralOrder
from game.engine.world import World
from game.rulesets.mechastellar.playing import SuitPlaying
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.refereeing import DICE
from game.rulesets.mechastellar.refereeing import arms_dials, chassis_dials, turn_dials
from game.rulesets.mechastellar.ver10 import momentum
from game.rulesets.mechastellar.ver10.cards import Ver10Cards
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers


class Ver10Playing(SuitPlaying):
    """Fills the Momentum pools, pays for objectives, and lets the referee set a pool."""

    actions: ClassVar[Mapping[str, type[Order]]] = {**SuitPlaying.actions, "spend": SeveralOrder}
    rules: Ver10Numbers

    def begin(self, world: World) -> None:
        momentum.begin(world, self.rules)
        super().begin(world)

    def apply(self, world: World, order: Order) -> None:
        super().apply(world, order)
        momentum.collect(world, self.rules)  # any order may end a round, in which objectives are scored

    def adjust(self, world: World, uid: str, key: str, value: int) -> None:
        if key == momentum.METER:
            momentum.put(world, world.side(uid), value)
        else:
            super().adjust(world, uid, key, value)

    def dials(self, world: World, uid: str) -> list[Dial]:
        profile = Fields(world, uid, Profile)
        stats = [
            profile.number(key, label.name, 0 if key.endswith("dice") else -10, 10)
            for key, label in Ver10Cards.labels.items()
        ]
        arms = arms_dials(world, self.rules, uid, DICE)
        return [*turn_dials(world, uid, "Actions", 1), *stats, *chassis_dials(world, uid), *arms]
