"""The referee's orders, for disputes and for use beside a real table. Each is marked as such in the record."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.engine.components import BATTLE, Clock, Dice, Facing
from game.engine.deployment import put
from game.engine.orders import Decision, Order, Refusal
from game.engine.world import World
from game.table.figure import Figure

if TYPE_CHECKING:
    from game.engine.battle import Step

MOST_TYPED = 100


def standing_steps(steps: Sequence["Step"]) -> list[int]:
    """The indexes of the steps that no take-back has cancelled."""
    kept: list[int] = []
    for index, step in enumerate(steps):
        if step.order.action == "referee-take-back":
            kept = [earlier for earlier in kept if earlier < step.events[0].data["step"]]
        else:
            kept.append(index)
    return kept


def _take_back(world: World, steps: Sequence["Step"]) -> None:
    rolled = [index for index in standing_steps(steps) if index and steps[index].dice]
    if not rolled:
        raise Refusal("There is no roll to take back")
    dice = world.get(BATTLE, Dice)
    world.restore(steps[rolled[-1] - 1].state)
    world.set(BATTLE, dice)  # the count goes on, so the roll comes out afresh
    world.emit("referee", did="take-back", step=rolled[-1])


def _type_dice(world: World, order: Order) -> None:
    if len(order.picks) > MOST_TYPED or not all(p.isdecimal() and len(p) <= 3 and int(p) for p in order.picks):
        raise Refusal(f"Type up to {MOST_TYPED} faces as whole numbers from 1, such as 14 5 7")
    faces = tuple(map(int, order.picks))
    world.set(BATTLE, world.get(BATTLE, Dice)._replace(typed=faces))
    world.emit("referee", did="dice", faces=list(faces))


def _alter(world: World, order: Order, decision: Decision | None) -> None:
    ruleset, uid = world.setup.ruleset, order.unit
    if decision is None or decision.reaction:
        raise Refusal("Answer the prompt first" if decision else "The battle is over")
    if not world.has(uid, Figure):
        raise Refusal("That unit is not on the table")
    if order.action == "referee-move":
        put(world, uid, order.at, world.get(uid, Facing).degrees if order.facing is None else order.facing)
        world.emit("referee", did="move", unit=uid, at=list(world.get(uid, Figure).at))
    else:
        meter = next((m for m in ruleset.card(world, uid).meters if m.key and m.key == order.choice), None)
        if meter is None:
            raise Refusal(f"The referee cannot set '{order.choice}'")
        least = 1 if meter.key == "hp" and world.get(BATTLE, Clock).round == 0 else 0
        if not least <= order.count <= meter.full:
            raise Refusal(f"{meter.label} must be from {least} to {meter.full:g}")
        world.emit("referee", did="set", unit=uid, meter=meter.label, value=order.count)
        ruleset.adjust(world, uid, meter.key, order.count)
    ruleset.settle(world)


def apply(world: World, order: Order, steps: Sequence["Step"], decision: Decision | None) -> None:
    match order.action:
        case "referee-take-back":
            _take_back(world, steps)
        case "referee-dice":
            _type_dice(world, order)
        case "referee-reseed":
            world.set(BATTLE, Dice(order.count))
            world.emit("referee", did="reseed")
        case "referee-move" | "referee-set":
            _alter(world, order, decision)
        case _:
            raise Refusal(f"The referee has no order '{order.action}'")
