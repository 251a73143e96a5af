"""Rapid fire: a second shot in the same action, for half the cost again."""

import math

from game.engine.systems import System
from game.engine.views import Modifier
from game.engine.world import World
from game.rulesets.falling_stars.attack import Attack
from game.rulesets.falling_stars.numbers import Numbers

NAME = "Rapid fire"
SHOTS = 2


class RapidFire(System[Numbers, Attack]):
    def process(self, world: World, attack: Attack) -> None:
        if attack.shots == SHOTS and attack.gear.rapid:
            extra = math.ceil(attack.ap / 2)
            attack.ap += extra
            attack.modifiers.append(Modifier(NAME, True, "a second shot", f"+{extra} AP"))
        elif attack.shots != 1:
            attack.refuse("Rapid fire is one more shot" if attack.gear.rapid else "That is not a rapid-fire weapon")
