"""The side with more units goes first, sides alternate activations, and leftover units follow."""

from typing import cast

from game.engine import deployment, victory
from game.engine.components import BATTLE, Clock, Facing, Unit, other
from game.engine.orders import Kind, Option, Order, Refusal
from game.engine.world import World
from game.rulesets.mechastellar import infiltration
from game.rulesets.mechastellar.components import Acted, Activation, Suit, Turn, Waiting
from game.rulesets.mechastellar.numbers import Ambush, Numbers
from game.table.figure import Figure


def _window(world: World) -> Ambush:
    return cast(Numbers, world.setup.ruleset.rules).ambush


def ready(world: World, side: int) -> list[str]:
    now = world.get(BATTLE, Clock).round
    return [uid for uid, _ in world.figures(side) if world.get(uid, Acted).round < now]


def arriving(world: World, side: int) -> list[str]:
    """The ambushers that may still come on this round."""
    now = world.get(BATTLE, Clock).round
    waiting = [uid for uid, _ in world.each(Waiting) if world.side(uid) == side and world.get(uid, Acted).round < now]
    return waiting if waiting and now >= _window(world).first_round else []


def open_round(world: World) -> None:
    if not victory.decided(world) and victory.next_round(world):
        blue, orange = len(world.figures(0)), len(world.figures(1))
        first = victory.roll_off(world, "go first") if blue == orange else 0 if blue > orange else 1
        world.set(BATTLE, Turn(first))


def pass_turn(world: World, again: bool = False) -> None:
    """To the other side if it has anyone left, unless this side is to go `again`."""
    last = world.get(BATTLE, Turn).side
    for side in (last, other(last)) if again else (other(last), last):
        if ready(world, side) or arriving(world, side):
            world.set(BATTLE, Turn(side))
            return
    open_round(world)


def _cannot_hold(world: World, side: int) -> str:
    if ready(world, side):
        return "Activate the units on the table first"
    overdue = world.get(BATTLE, Clock).round >= _window(world).last_round
    return "Ambushers must arrive this round" if overdue else ""


def options(world: World) -> list[Option]:
    side = world.get(BATTLE, Turn).side
    found = [
        Option(Kind.PICK, Order("activate", u), world.get(u, Unit).name, role="select") for u in ready(world, side)
    ]
    if waiting := arriving(world, side):
        found += [Option(Kind.PLACE, Order("arrive", uid), world.get(uid, Unit).name, "ambush") for uid in waiting]
        if not _cannot_hold(world, side):
            found.append(Option(Kind.PICK, Order("hold"), "Stay hidden this round", role="end"))
    return found


def _activate(world: World, uid: str, ambush: bool = False) -> None:
    suit, trail = world.get(uid, Suit), ((world.get(uid, Facing).degrees, 0.0),)
    world.set(uid, Acted(world.get(BATTLE, Clock).round))
    world.set(BATTLE, Activation(uid, world.get(uid, Figure), suit.ap, float(suit.move), trail=trail, ambush=ambush))
    world.emit("activate", unit=uid)


def apply(world: World, order: Order) -> None:
    side = world.get(BATTLE, Turn).side
    if order.action == "activate":
        if order.unit not in ready(world, side):
            ours = world.has(order.unit, Figure) and world.side(order.unit) == side
            raise Refusal(
                "That unit has already acted this round" if ours else "Pick one of your own units on the table"
            )
        _activate(world, order.unit)
    elif order.action == "arrive":
        if order.unit not in arriving(world, side):
            raise Refusal("That unit cannot arrive now")
        infiltration.check(world, order.unit, order.at)
        world.remove(order.unit, Waiting)
        deployment.place(world, order)
        _activate(world, order.unit, ambush=True)
    elif order.action == "hold" and (waiting := arriving(world, side)):
        if reason := _cannot_hold(world, side):
            raise Refusal(reason)
        for uid in waiting:
            world.set(uid, Acted(world.get(BATTLE, Clock).round))
            world.emit("wait", unit=uid)
        pass_turn(world)
    else:
        raise Refusal("Pick a unit to activate first")


def end_activation(world: World) -> None:
    world.remove(BATTLE, Activation)
    pass_turn(world)
