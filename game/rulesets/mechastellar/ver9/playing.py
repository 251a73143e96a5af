"""The course of a VER9 battle."""

from collections.abc import Mapping
from typing import ClassVar

from game.engine.dials import Dial, Fields
from game.engine.orders import NumberOrder, Order
from game.engine.world import World
from game.rulesets.mechastellar.playing import SuitPlaying
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.refereeing import DICE
from game.rulesets.mechastellar.refereeing import arms_dials, chassis_dials, turn_dials
from game.rulesets.mechastellar.ver9.numbers import Ver9Numbers


class Ver9Playing(SuitPlaying):
    """The shared course, with one more kind of order: how many dice of a melee pool attack."""

    actions: ClassVar[Mapping[str, type[Order]]] = {**SuitPlaying.actions, "split": NumberOrder}
    rules: Ver9Numbers

    def dials(self, world: World, uid: str) -> list[Dial]:
        profile = Fields(world, uid, Profile)
        return [
            *turn_dials(world, uid, "Actions", 1),
            profile.number("shooting", "Shooting"),
            profile.number("evade", "Evade", -10, 10),
            profile.number("melee", "Melee", 1, self.rules.most_dice, offset=world.get(uid, Profile).dice),
            *chassis_dials(world, uid),
            *arms_dials(world, self.rules, uid, DICE),
        ]
