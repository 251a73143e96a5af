"""Sides deploy one unit at a time, in turn. Scouts go last."""

from game.engine import deployment, turns
from game.engine.components import BATTLE, Unit
from game.engine.options import Kind, Option
from game.engine.orders import Order, PickOrder, PlaceOrder, Refusal
from game.engine.world import World
from game.rulesets.mechastellar import infiltration, turn_order
from game.rulesets.mechastellar.components import Suit, Turn, Waiting


def _scouts(world: World, uid: str) -> bool:
    return "scout" in world.get(uid, Suit).traits


def due(world: World, side: int) -> list[str]:
    """The units that a side may deploy now."""
    waiting = dict(world.each(Waiting))
    left = [uid for uid in turns.undeployed(world) if uid not in waiting]
    regulars = [uid for uid in left if not _scouts(world, uid)]
    return [uid for uid in regulars or left if world.side(uid) == side]


def _give_turn(world: World, side: int | None) -> None:
    if side is None:
        turn_order.open_round(world)
    else:
        world.set(BATTLE, Turn(side))


def begin(world: World) -> None:
    """Reach the battle's first decision."""
    _give_turn(world, turns.first_to_deploy(world, due))


def go_on(world: World) -> None:
    """A side has left, and may have been the one to deploy next."""
    _give_turn(world, turns.side_from(world, world.get(BATTLE, Turn).side, due))


def options(world: World) -> list[Option]:
    """Placing each unit that is due, or holding it in ambush."""
    found = []
    for uid in due(world, world.get(BATTLE, Turn).side):
        name = world.get(uid, Unit).name
        found.append(Option(Kind.PLACE, PlaceOrder("deploy", uid), name, "scout" if _scouts(world, uid) else ""))
        if "ambush" in world.get(uid, Suit).traits:
            refusal = infiltration.cannot_wait(world, uid)
            found.append(Option(Kind.PICK, PickOrder("ambush", uid), f"{name}: wait in ambush", refusal=refusal))
    return found


def _deploy(world: World, order: PlaceOrder) -> None:
    if _scouts(world, order.unit):
        infiltration.check(world, order.unit, order.at)
    else:
        deployment.check_zone(world, order.unit, order.at)
    deployment.place(world, order)


def apply(world: World, order: Order) -> None:
    """Carry out one of the `options`, or raise Refusal."""
    side = world.get(BATTLE, Turn).side
    if order.action not in ("deploy", "ambush"):
        raise Refusal("Deploy every unit first")
    if order.unit not in due(world, side):
        raise Refusal("It is not that unit's turn to deploy")
    if isinstance(order, PlaceOrder):
        _deploy(world, order)
    else:
        infiltration.wait(world, order.unit)
    _give_turn(world, turns.side_after(world, side, due))
