"""Sides place one suit each in turn. A roll-off decides who starts."""

from game.engine import deployment, victory
from game.engine.components import BATTLE, Unit, Wreck, other
from game.engine.orders import Kind, Option, Order, Refusal
from game.engine.world import World
from game.rulesets.falling_stars import turn_order
from game.rulesets.falling_stars.components import Turn
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import Figure


def waiting(world: World, side: int) -> list[str]:
    ours = [uid for uid, unit in world.each(Unit) if unit.side == side]
    return [uid for uid in ours if not world.has(uid, Figure) and not world.has(uid, Wreck)]


def carry_on(world: World, rules: Numbers, first: int) -> None:
    side = first if waiting(world, first) else other(first)
    world.set(BATTLE, Turn(side))
    if not waiting(world, side):
        turn_order.next_action(world, rules)


def begin(world: World, rules: Numbers) -> None:
    both = waiting(world, 0) and waiting(world, 1)
    carry_on(world, rules, victory.roll_off(world, "deploy first") if both else 0)


def options(world: World) -> list[Option]:
    due = waiting(world, world.get(BATTLE, Turn).side)
    return [Option(Kind.PLACE, Order("deploy", uid), world.get(uid, Unit).name) for uid in due]


def apply(world: World, rules: Numbers, order: Order) -> None:
    side = world.get(BATTLE, Turn).side
    if order.action != "deploy" or order.unit not in waiting(world, side):
        raise Refusal("Deploy one of your suits first")
    deployment.check_zone(world, order.unit, order.at)
    deployment.place(world, order)
    carry_on(world, rules, other(side))
