"""Soak, incapacitation and explosion."""

from game.engine.casualties import destroy
from game.engine.components import Disabled, Health
from game.engine.world import World
from game.rulesets.falling_stars import footing, suits
from game.rulesets.falling_stars.components import Carried, Carrying, Grappling, Pace, Prone, Strike, Suit
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import Figure


def soaked(world: World, uid: str, amount: int, unsoakable: bool = False) -> int:
    return max(amount - (0 if unsoakable else world.get(uid, Suit).soak), 0)


def of_strike(world: World, rules: Numbers, strike: Strike, uid: str) -> int:
    return soaked(world, uid, strike.damage, rules.gear[strike.key].unsoakable)


def explodes(world: World, rules: Numbers, uid: str, amount: int = 0) -> bool:
    left, full = world.get(uid, Health)
    return (amount - left) * rules.explosion.share >= full


def fatal(world: World, rules: Numbers, uid: str, amount: int) -> bool:
    """Whether that much would put a suit out of the fight, or finish one that is out already."""
    return explodes(world, rules, uid, amount) if world.has(uid, Disabled) else amount >= world.get(uid, Health).left


def verb(out: bool) -> str:
    """What a fatal blow does to a suit that is, or is not, out of the fight already."""
    return "destroy" if out else "disable"


def harm(world: World, rules: Numbers, uid: str, amount: int, by: str) -> None:
    """`amount` is what gets past the armor."""
    if amount <= 0:
        world.emit("soaked", unit=uid)
        return
    left, full = world.get(uid, Health)
    world.set(uid, Health(left - amount, full))
    world.emit("damage", unit=uid, by=by, amount=amount, left=left - amount)
    if explodes(world, rules, uid):
        explode(world, rules, uid, by)
    elif left <= amount and not world.has(uid, Disabled):
        incapacitate(world, rules, uid, by)


def _put_out(world: World, rules: Numbers, uid: str, by: str) -> None:
    left, full = world.get(uid, Health)
    world.set(uid, Health(min(left, 0), full))
    world.set(uid, world.maybe(uid, Disabled) or Disabled(by))
    world.remove(uid, Prone)
    part(world, uid)
    if world.has(uid, Carrying):
        set_down(world, rules, uid)
    world.set(uid, Pace())


def incapacitate(world: World, rules: Numbers, uid: str, by: str) -> None:
    world.emit("disabled", unit=uid, by=by)
    _put_out(world, rules, uid, by)


def explode(world: World, rules: Numbers, uid: str, by: str) -> None:
    _put_out(world, rules, uid, by)
    if carried := world.maybe(uid, Carried):
        world.set(uid, suits.body(world, uid))
        unload(world, carried.by)
    destroy(world, uid, by)


def part(world: World, uid: str) -> None:
    """End the suit's grapple, if it is in one."""
    if grappling := world.maybe(uid, Grappling):
        world.remove(uid, Grappling)
        world.remove(grappling.partner, Grappling)
        world.emit("parted", unit=uid, partner=grappling.partner)


def knock_over(world: World, rules: Numbers, uid: str, by: str) -> None:
    if suits.active(world, uid):
        world.set(uid, Prone(by))
        world.emit("knocked-over", unit=uid)
        if world.has(uid, Carrying):
            set_down(world, rules, uid)


def unload(world: World, carrier: str) -> None:
    world.remove(world.get(carrier, Carrying).load, Carried)
    world.remove(carrier, Carrying)


def set_down(world: World, rules: Numbers, carrier: str, gently: bool = False) -> None:
    """Put a carried suit on the ground. From the air, the fall hurts."""
    load, aloft = world.get(carrier, Carrying).load, world.get(carrier, Pace).airborne
    world.set(load, footing.beside(world, load, world.get(carrier, Figure)))
    unload(world, carrier)
    world.emit("set-down", unit=carrier, load=load)
    if aloft and not gently and rules.helping.fall and not world.table.space:
        harm(world, rules, load, rules.helping.fall, load)
