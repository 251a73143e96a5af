"""Soak, incapacitation and explosion."""

from game.engine.casualties import destroy
from game.engine.components import Disabled, Health
from game.engine.events import Damaged
from game.engine.world import World
from game.rulesets.falling_stars import footing, suits
from game.rulesets.falling_stars.components import Carried, Carrying, Grappling, Pace, Prone, Strike, Suit
from game.rulesets.falling_stars.events import Exploded, Incapacitated, KnockedOver, Parted, SetDown, Soaked
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import Figure


def soaked(world: World, uid: str, amount: int, unsoakable: bool = False) -> int:
    """What is left of some damage after a suit's armor."""
    soak = 0 if unsoakable else world.get(uid, Suit).soak
    return max(amount - soak, 0)


def of_strike(world: World, rules: Numbers, strike: Strike, uid: str) -> int:
    """What one shot deals to that suit."""
    return soaked(world, uid, strike.damage, rules.gear[strike.key].unsoakable)


def explodes(world: World, rules: Numbers, uid: str, amount: int = 0) -> bool:
    """Whether a suit is far enough below zero to explode, or would be after that much more."""
    health = world.get(uid, Health)
    return (amount - health.left) * rules.explosion.share >= health.full


def fatal(world: World, rules: Numbers, uid: str, amount: int) -> bool:
    """Whether that much would put a suit out of the fight, or finish one that is out already."""
    return explodes(world, rules, uid, amount) if world.has(uid, Disabled) else amount >= world.get(uid, Health).left


def harm(world: World, rules: Numbers, uid: str, amount: int, by: str) -> None:
    """`amount` is what gets past the armor."""
    if amount <= 0:
        world.emit(Soaked(uid))
        return
    health = world.get(uid, Health)
    left = health.left - amount
    world.set(uid, Health(left, health.full))
    world.emit(Damaged(uid, by, amount, left))
    if explodes(world, rules, uid):
        explode(world, rules, uid, by)
    elif left <= 0 and not world.has(uid, Disabled):
        incapacitate(world, rules, uid, by)


def _put_out(world: World, rules: Numbers, uid: str, by: str) -> None:
    health = world.get(uid, Health)
    world.set(uid, Health(min(health.left, 0), health.full))
    world.set(uid, world.maybe(uid, Disabled) or Disabled(by))
    world.remove(uid, Prone)
    part(world, uid)
    if world.has(uid, Carrying):
        set_down(world, rules, uid)
    world.set(uid, Pace())


def incapacitate(world: World, rules: Numbers, uid: str, by: str) -> None:
    world.emit(Incapacitated(uid, by))
    _put_out(world, rules, uid, by)


def explode(world: World, rules: Numbers, uid: str, by: str) -> None:
    _put_out(world, rules, uid, by)
    if carried := world.maybe(uid, Carried):
        world.set(uid, suits.body(world, uid))
        unload(world, carried.by)
    destroy(world, uid, by, Exploded)


def part(world: World, uid: str) -> None:
    """End the suit's grapple, if it is in one."""
    if grappling := world.maybe(uid, Grappling):
        world.remove(uid, Grappling)
        world.remove(grappling.partner, Grappling)
        world.emit(Parted(uid, grappling.partner))


def knock_over(world: World, rules: Numbers, uid: str, by: str) -> None:
    if suits.active(world, uid):
        world.set(uid, Prone(by))
        world.emit(KnockedOver(uid))
        if world.has(uid, Carrying):
            set_down(world, rules, uid)


def unload(world: World, carrier: str) -> None:
    world.remove(world.get(carrier, Carrying).load, Carried)
    world.remove(carrier, Carrying)


def would_fall(world: World, carrier: str) -> bool:
    """Whether a load that was let go now would drop from the air."""
    return world.get(carrier, Pace).airborne and not world.table.space


def set_down(world: World, rules: Numbers, carrier: str, gently: bool = False) -> None:
    """Put a carried suit on the ground. From the air, the fall hurts."""
    load = world.get(carrier, Carrying).load
    world.set(load, footing.beside(world, load, world.get(carrier, Figure)))
    unload(world, carrier)
    world.emit(SetDown(carrier, load))
    if rules.helping.fall and not gently and would_fall(world, carrier):
        harm(world, rules, load, rules.helping.fall, load)
