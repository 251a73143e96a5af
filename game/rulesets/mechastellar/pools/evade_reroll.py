"""A very fast unit's defense profile rerolls its lowest Evade dice, once each."""

from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.numbers import PoolNumbers


def highest_face(world: World, rules: PoolNumbers, attack: Attack) -> int:
    """The highest face that an attack's target rerolls, or 0. In base contact it does not evade."""
    rerolls = world.get(attack.target, Profile).evade_reroll and not attack.contact
    return rules.evade_reroll.up_to if rerolls else 0


def faces(rules: PoolNumbers) -> str:
    """The faces that are rerolled, in words."""
    return {1: "1s", 2: "1s and 2s"}.get(rules.evade_reroll.up_to, f"1s to {rules.evade_reroll.up_to}s")


def lines(world: World, rules: PoolNumbers, attack: Attack) -> list[str]:
    """What a preview says of it."""
    return [f"It rerolls {faces(rules)}"] if highest_face(world, rules, attack) else []
