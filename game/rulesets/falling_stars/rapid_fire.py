"""Rapid fire: a second shot in the same action, for half the cost again."""

import math

from game.engine.views import Modifier
from game.engine.world import World
from game.rulesets.falling_stars.attack import Attack, AttackRule
from game.rulesets.falling_stars.events import RAPID_FIRE

SHOTS = 2


class RapidFire(AttackRule):
    def apply(self, world: World, attack: Attack) -> None:
        if attack.shots == 1:
            return
        if not attack.gear.rapid:
            attack.refuse("That is not a rapid-fire weapon")
        elif attack.shots != SHOTS:
            attack.refuse("Rapid fire is one more shot")
        else:
            extra = math.ceil(attack.ap / 2)
            attack.ap += extra
            attack.modifiers.append(Modifier(RAPID_FIRE, True, "a second shot", f"+{extra} AP"))
