"""Picking up an incapacitated friend, and putting it down."""

from game.engine.components import Disabled
from game.engine.orders import Option, Order
from game.engine.world import World
from game.rulesets.falling_stars import damage, defense, hands, suits
from game.rulesets.falling_stars.components import Carried, Carrying, Pace, Prone, Suit
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import Figure


def cannot_lift(world: World, rules: Numbers, uid: str, load: str) -> str:
    burden = world.get(load, Suit)
    needed = (burden.armor - rules.helping.gundam_lift * burden.gundam) * burden.heavy
    if not world.has(load, Disabled) or world.has(load, Carried):
        return "Only a suit that lies incapacitated can be lifted"
    if not defense.arms_free(world, uid) or world.has(uid, Prone):
        return "It must be standing, with its arms free"
    if world.get(uid, Suit).output < needed:
        return f"Lifting that suit needs Output {needed}"
    return "" if suits.within(world, uid, load, rules.reach.help) else "It is too far away to lift"


def follow(world: World, carrier: str) -> None:
    """A carried suit rides above its carrier's base."""
    if carrying := world.maybe(carrier, Carrying):
        under = world.get(carrier, Figure)
        world.set(carrying.load, world.get(carrying.load, Figure)._replace(x=under.x, y=under.y, feet=under.head))


def lift(world: World, rules: Numbers, uid: str, load: str) -> None:
    hands.sheathe_all(world, rules, uid)
    world.set(uid, Carrying(load))
    world.set(load, Carried(uid))
    follow(world, uid)
    world.emit("lift", unit=uid, load=load)


def options(world: World, rules: Numbers, uid: str) -> list[Option]:
    if carrying := world.maybe(uid, Carrying):
        falls = world.get(uid, Pace).airborne and not world.table.space
        detail = f"from the air: {rules.helping.fall} damage" * falls
        return [suits.action(world, Order("set-down", uid), f"Put down {suits.name(world, carrying.load)}", 0, detail)]
    return [
        suits.action(
            world,
            Order("lift", uid, load),
            f"Lift {suits.name(world, load)}",
            rules.helping.lift_ap,
            "no roll",
            cannot_lift(world, rules, uid, load),
        )
        for load, _ in world.figures(world.side(uid))
        if world.has(load, Disabled)
    ]


def apply(world: World, rules: Numbers, order: Order) -> bool:
    if order.action == "set-down":
        damage.set_down(world, rules, order.unit)
        return False
    suits.pay(world, order.unit, rules.helping.lift_ap)
    lift(world, rules, order.unit, order.target)
    return True
