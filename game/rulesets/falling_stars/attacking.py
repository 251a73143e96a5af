"""Declaring an attack. Previews, odds, bots and play all assess it here, through the same processors."""

from collections.abc import Collection

from game.engine.options import Choice
from game.engine.orders import AttackOrder, Refusal
from game.engine.world import World
from game.rulesets.falling_stars import disarm, hands, suits, twin_attack
from game.rulesets.falling_stars.attack import Attack
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import EPSILON, Figure, distance


def repertoire(world: World, rules: Numbers, uid: str) -> list[str]:
    """The keys of a suit's weapons, and then of the maneuvers."""
    weapons = [key for key in hands.owned(world, uid) if key in rules.weapons]
    return [*weapons, *rules.maneuvers]


def choices(world: World, rules: Numbers, order: AttackOrder, targets: Collection[str]) -> list[Choice]:
    """What can be switched on for that weapon against any of those targets."""
    twins = twin_attack.choices(world, rules, order.unit, order.weapon)
    return twins + disarm.choices(world, rules, order.weapon, targets)


def gaps(world: World, uid: str) -> dict[str, float]:
    """How far each enemy on the table is, so that only those in range need be assessed."""
    here = world.get(uid, Figure)
    return {foe: distance(here, suits.body(world, foe)) - EPSILON for foe, _ in world.enemies(world.side(uid))}


def assess(world: World, rules: Numbers, order: AttackOrder, given: Collection[str] | None = None) -> Attack:
    """A well-formed order, once every rule has met it. With `given` situations, it is wherever the suits stand."""
    return world.process(Attack(world, rules, order, given))


def declare(world: World, rules: Numbers, order: AttackOrder) -> Attack:
    """Any order, assessed. Raises Refusal if it names no real attack."""
    if order.weapon not in repertoire(world, rules, order.unit):
        raise Refusal("It has no such weapon")
    if not world.has(order.target, Figure) or world.side(order.target) == world.side(order.unit):
        raise Refusal("Pick an enemy on the table")
    if order.picks:
        offered = {choice.key for choice in choices(world, rules, order, [order.target])}
        if not offered.issuperset(order.picks):
            raise Refusal("That is not open to an attack on this target")
    return assess(world, rules, order)
