"""A Newtype with a bio-sensor is enraged once the suit has lost enough tolerance."""

from game.engine.components import BATTLE, Health
from game.engine.systems import System
from game.engine.views import Modifier
from game.engine.world import World
from game.rulesets.falling_stars.attack import Attack
from game.rulesets.falling_stars.components import Occasion, Suit
from game.rulesets.falling_stars.numbers import Numbers, Rage


def sensor(world: World, rules: Numbers, uid: str) -> Rage | None:
    """The suit's bio-sensor as it works in this battle."""
    rage = next(filter(None, (rules.gear[key].rage for key in world.get(uid, Suit).fittings)), None)
    if rage and world.get(BATTLE, Occasion).boss_fight:
        boss = rules.boss_fight
        return rage.model_copy(update={"threshold": rage.threshold * boss.rage_threshold, "damage": boss.rage_damage})
    return rage


def enraged(world: World, rules: Numbers, uid: str) -> Rage | None:
    rage, (left, full) = sensor(world, rules, uid), world.get(uid, Health)
    return rage if rage and full - left >= rage.threshold else None


class Enraged(System[Numbers, Attack]):
    def process(self, world: World, attack: Attack) -> None:
        if rage := enraged(world, self.rules, attack.attacker):
            attack.accuracy += rage.accuracy
            attack.damage += rage.damage * (attack.gear.damage is not None)
            effect = f"+{rage.accuracy} accuracy, +{rage.damage} damage"
            attack.modifiers.append(Modifier("Rage", True, f"it has lost {rage.threshold} or more", effect))
