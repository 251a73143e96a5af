"""Picking up an incapacitated friend, and putting it down."""

from game.engine.components import Disabled
from game.engine.floors import landed
from game.engine.options import Option
from game.engine.orders import PickOrder
from game.engine.rule import Aftermath, Rule
from game.engine.world import World
from game.rulesets.falling_stars import damage, defense, hands, suits
from game.rulesets.falling_stars.components import Carried, Carrying, Prone, Suit
from game.rulesets.falling_stars.events import Lifted
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import Figure, distance


def _output_needed(rules: Numbers, load: Suit) -> int:
    if not load.heavy:
        return 0
    return load.armor - rules.helping.gundam_lift if load.gundam else load.armor


def cannot_lift(world: World, rules: Numbers, uid: str, load: str) -> str:
    """Why one suit cannot lift another, or nothing."""
    if not world.has(load, Disabled) or world.has(load, Carried):
        return "Only a suit that lies incapacitated can be lifted"
    if not defense.arms_free(world, uid) or world.has(uid, Prone):
        return "It must be standing, with its arms free"
    needed = _output_needed(rules, world.get(load, Suit))
    if world.get(uid, Suit).output < needed:
        return f"Lifting that suit needs Output {needed}"
    return "" if suits.can_touch(world, uid, load, rules.reach.help) else "It is too far away to lift"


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
    world.emit(Lifted(uid, load))


class PartedLoads(Rule[Aftermath]):
    """A load lies on the ground again if the referee has moved it and its carrier apart."""

    subject = Aftermath

    def apply(self, world: World, aftermath: Aftermath) -> None:
        for uid, carrying in world.each(Carrying):
            load = world.get(carrying.load, Figure)
            if distance(world.get(uid, Figure), load):
                damage.unload(world, uid)
                world.set(carrying.load, landed(world.table, load))


def _lift_option(world: World, rules: Numbers, uid: str, load: str) -> Option:
    label = f"Lift {suits.name(world, load)}"
    refusal = cannot_lift(world, rules, uid, load)
    return suits.action(world, PickOrder("lift", uid, load), label, rules.helping.lift_ap, "no roll", refusal)


def options(world: World, rules: Numbers, uid: str) -> list[Option]:
    if carrying := world.maybe(uid, Carrying):
        label = f"Put down {suits.name(world, carrying.load)}"
        detail = f"from the air: {rules.helping.fall} damage" if damage.would_fall(world, uid) else ""
        return [suits.action(world, PickOrder("set-down", uid), label, 0, detail)]
    fallen = [friend for friend, _ in world.figures(world.side(uid)) if world.has(friend, Disabled)]
    return [_lift_option(world, rules, uid, load) for load in fallen]


def apply(world: World, rules: Numbers, order: PickOrder) -> bool:
    if order.action == "set-down":
        damage.set_down(world, rules, order.unit)
        return False
    suits.pay(world, order.unit, rules.helping.lift_ap)
    lift(world, rules, order.unit, order.target)
    return True
