"""Shields and cover each stop hits outright. No shield helps when blindsided."""

from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.numbers import PoolNumbers


def _carried(world: World, attack: Attack) -> int:
    profile = world.get(attack.target, Profile)
    return profile.shield + profile.melee_shield if attack.melee else profile.shield


def shield(world: World, attack: Attack) -> int:
    """The hits that the target's shield stops."""
    return 0 if attack.blindsided else _carried(world, attack)


def shelter(world: World, rules: PoolNumbers, attack: Attack) -> int:
    """The hits that its shield and any cover stop together."""
    cover = rules.cover.defense if attack.cover else 0
    return shield(world, attack) + cover


def lines(world: World, attack: Attack, shielding: str) -> list[str]:
    """What a preview says of the shield. `shielding` is the format of what one does."""
    if stopped := shield(world, attack):
        return [f"With its shield ({shielding.format(stopped)})"]
    return ["Its shield is no help from behind"] if _carried(world, attack) else []
