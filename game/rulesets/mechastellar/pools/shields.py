"""Shields and cover each stop hits outright. No shield helps when blindsided."""

from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.numbers import PoolNumbers


def _carried(world: World, attack: Attack) -> int:
    profile = world.get(attack.target, Profile)
    return profile.shield + profile.melee_shield * attack.melee


def shield(world: World, attack: Attack) -> int:
    return 0 if attack.blindsided else _carried(world, attack)


def shelter(world: World, rules: PoolNumbers, attack: Attack) -> int:
    return shield(world, attack) + attack.cover * rules.cover.defense


def lines(world: World, attack: Attack, shielding: str) -> list[str]:
    if stopped := shield(world, attack):
        return [f"With its shield ({shielding.format(stopped)})"]
    return ["Its shield is no help from behind"] * bool(_carried(world, attack))
