"""Sides place one suit each in turn. A roll-off decides who starts."""

from game.engine import deployment, turns
from game.engine.components import BATTLE, Clock
from game.engine.options import Decision, Kind, Option
from game.engine.orders import Order, PlaceOrder, Refusal
from game.engine.world import World
from game.rulesets.falling_stars import suits, turn_order
from game.rulesets.falling_stars.components import Turn


def under_way(world: World) -> bool:
    return not world.get(BATTLE, Clock).round


def _hand_to(world: World, side: int | None) -> None:
    if side is None:
        turn_order.end_action(world)
    else:
        world.set(BATTLE, Turn(side))


def begin(world: World) -> None:
    _hand_to(world, turns.first_to_deploy(world))


def decision(world: World) -> Decision:
    return Decision(world.get(BATTLE, Turn).side, "deploy", "deploy a suit")


def options(world: World) -> list[Option]:
    due = turns.undeployed(world, world.get(BATTLE, Turn).side)
    return [Option(Kind.PLACE, PlaceOrder("deploy", uid), suits.name(world, uid)) for uid in due]


def apply(world: World, order: Order) -> None:
    side = world.get(BATTLE, Turn).side
    if not isinstance(order, PlaceOrder) or order.unit not in turns.undeployed(world, side):
        raise Refusal("Deploy one of your suits first")
    deployment.check_zone(world, order.unit, order.at)
    deployment.place(world, order)
    _hand_to(world, turns.side_after(world, side, turns.undeployed))
