"""Making an attack, and putting it before the rules that modify it. None of this asks whether it could be declared."""

from collections.abc import Collection

from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.numbers import Numbers
from game.schema import InputError, slug, unknown


def assess(
    world: World,
    rules: Numbers,
    attacker: str,
    target: str,
    weapon: str,
    indirect: bool = False,
    reaction: bool = False,
) -> Attack:
    """An attack's modifiers as the figures stand."""
    return world.process(Attack(world, rules, attacker, target, weapon, indirect, reaction))


def assume(
    world: World,
    rules: Numbers,
    attacker: str,
    target: str,
    weapon: str,
    given: Collection[str],
    reaction: bool = False,
) -> Attack:
    """An attack's modifiers under the `given` situations. Raises InputError if the rules have no such weapon."""
    if weapon not in rules.weapons:
        weapon = slug(weapon)
    if weapon not in rules.weapons:
        raise InputError(unknown("weapon", weapon, rules.weapons))
    indirect = "indirect" in given and "indirect" in rules.weapons[weapon].traits
    return world.process(Attack(world, rules, attacker, target, weapon, indirect, reaction, given))


def against(world: World, rules: Numbers, attack: Attack, victim: str) -> Attack:
    """The same attack, falling on another unit."""
    return assess(world, rules, attack.attacker, victim, attack.key, attack.indirect)


def reply(world: World, rules: Numbers, attack: Attack, weapon: str) -> Attack:
    """The defender's own attack in answer to one, which gets no advantages."""
    if attack.given is None:
        return assess(world, rules, attack.target, attack.attacker, weapon, reaction=True)
    return assume(world, rules, attack.target, attack.attacker, weapon, (), reaction=True)
