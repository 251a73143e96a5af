"""Sides deploy one unit at a time, in turn. Scouts go last."""

from game.engine import deployment, victory
from game.engine.components import BATTLE, Unit, Wreck, other
from game.engine.orders import Kind, Option, Order, Refusal
from game.engine.world import World
from game.rulesets.mechastellar import infiltration, turn_order
from game.rulesets.mechastellar.components import Suit, Turn, Waiting
from game.table.figure import Figure


def due(world: World, side: int) -> list[str]:
    """The units that a side may deploy now."""
    left = [
        uid for uid, parts in world.state.items() if Unit in parts and parts.keys().isdisjoint((Figure, Waiting, Wreck))
    ]
    regulars = [uid for uid in left if "scout" not in world.get(uid, Suit).traits]
    return [uid for uid in regulars or left if world.side(uid) == side]


def begin(world: World) -> None:
    contested = due(world, 0) and due(world, 1)
    world.set(BATTLE, Turn(other(victory.roll_off(world, "deploy first") if contested else 0)))
    pass_turn(world)


def pass_turn(world: World) -> None:
    last = world.get(BATTLE, Turn).side
    for side in (other(last), last):
        if due(world, side):
            world.set(BATTLE, Turn(side))
            return
    turn_order.open_round(world)


def options(world: World) -> list[Option]:
    units = due(world, world.get(BATTLE, Turn).side)
    found = []
    for uid in units:
        name, scout = world.get(uid, Unit).name, "scout" in world.get(uid, Suit).traits
        found.append(Option(Kind.PLACE, Order("deploy", uid), name, "scout" if scout else ""))
        if "ambush" in world.get(uid, Suit).traits:
            refusal = infiltration.cannot_wait(world, uid)
            found.append(Option(Kind.PICK, Order("ambush", uid), f"{name}: wait in ambush", refusal=refusal))
    return found


def apply(world: World, order: Order) -> None:
    if order.action not in ("deploy", "ambush"):
        raise Refusal("Deploy every unit first")
    if order.unit not in due(world, world.get(BATTLE, Turn).side):
        raise Refusal("It is not that unit's turn to deploy")
    if order.action == "ambush":
        infiltration.wait(world, order.unit)
    else:
        if "scout" in world.get(order.unit, Suit).traits:
            infiltration.check(world, order.unit, order.at)
        else:
            deployment.check_zone(world, order.unit, order.at)
        deployment.place(world, order)
    pass_turn(world)
