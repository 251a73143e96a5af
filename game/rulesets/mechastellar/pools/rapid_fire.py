"""Rapid Fire: more dice within half the weapon's range."""

from game.engine.systems import System
from game.engine.views import Modifier, inches
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.numbers import Numbers
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.numbers import PoolNumbers
from game.table.figure import EPSILON

NAME = "Rapid Fire"


def reach(rules: PoolNumbers, weapon: str) -> float:
    """The distance within which a weapon fires rapidly, in inches."""
    return rules.weapons[weapon].range * rules.rapid_fire_within


def attack_dice(world: World, rules: PoolNumbers, attack: Attack) -> int:
    """How many dice an attack rolls: its weapon's, its frame's and any for Rapid Fire, within the cap."""
    weapon = rules.weapons[attack.key]
    dice = weapon.dice + world.get(attack.attacker, Profile).dice
    if NAME in attack.applied():
        dice += weapon.rapid_fire
    return min(max(dice, 0), rules.most_dice)


class RapidFire(System[Numbers, Attack]):
    rules: PoolNumbers

    def process(self, world: World, attack: Attack) -> None:
        if not (dice := self.rules.weapons[attack.key].rapid_fire):
            return
        within = reach(self.rules, attack.key)
        if attack.given is None:
            holds = attack.distance <= within + EPSILON
        else:
            near = "point-blank" in attack.given and self.rules.point_blank.range <= within
            holds = near or "rapid-fire" in attack.given
        why = f"{'within' if holds else 'beyond'} {inches(within)}"
        attack.modifiers.append(Modifier(NAME, holds, why, f"+{dice}d10"))
