"""A Newtype with a bio-sensor is enraged once the suit has lost enough tolerance."""

from game.engine.components import BATTLE, Health
from game.engine.views import Modifier
from game.engine.world import World
from game.rulesets.falling_stars.attack import Attack, AttackRule
from game.rulesets.falling_stars.components import Occasion, Suit
from game.rulesets.falling_stars.numbers import Numbers, Rage


def _sensor(world: World, rules: Numbers, uid: str) -> Rage | None:
    """The suit's bio-sensor as it works in this battle."""
    for key in world.get(uid, Suit).fittings:
        rage = rules.gear[key].rage
        if rage and world.get(BATTLE, Occasion).boss_fight:
            boss = rules.boss_fight
            changes = {"threshold": rage.threshold * boss.rage_threshold, "damage": boss.rage_damage}
            return rage.model_copy(update=changes)
        if rage:
            return rage
    return None


def enraged(world: World, rules: Numbers, uid: str) -> Rage | None:
    """What rage gives the suit now, if its pilot is enraged."""
    rage = _sensor(world, rules, uid)
    if not rage:
        return None
    health = world.get(uid, Health)
    return rage if health.full - health.left >= rage.threshold else None


class Enraged(AttackRule):
    def apply(self, world: World, attack: Attack) -> None:
        rage = enraged(world, self.rules, attack.attacker)
        if not rage:
            return
        attack.accuracy += rage.accuracy
        if attack.gear.damage is not None:
            attack.damage += rage.damage
        effect = f"+{rage.accuracy} accuracy, +{rage.damage} damage"
        attack.modifiers.append(Modifier("Rage", True, f"it has lost {rage.threshold} or more", effect))
