"""Rapid Fire: more dice within half the weapon's range."""

from game.engine.rule import Rule
from game.engine.views import Modifier, inches
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.numbers import PoolNumbers
from game.table.figure import EPSILON

NAME = "Rapid Fire"
KEY = "rapid-fire"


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


class RapidFire(Rule[Attack]):
    """Says whether Rapid Fire holds, for a weapon that has it."""

    subject = Attack

    def __init__(self, rules: PoolNumbers) -> None:
        self.rules = rules

    def apply(self, world: World, attack: Attack) -> None:
        dice = self.rules.weapons[attack.key].rapid_fire
        if not dice:
            return
        within = reach(self.rules, attack.key)
        if attack.given is None:
            holds = attack.distance <= within + EPSILON
        else:
            implied = "point-blank" in attack.given and self.rules.point_blank.range <= within
            holds = implied or KEY in attack.given
        where = "within" if holds else "beyond"
        attack.modifiers.append(Modifier(NAME, holds, f"{where} {inches(within)}", f"+{dice}d10"))
