"""The referee's orders, for disputes and for use beside a real table. Each is marked as such in the record."""

from collections.abc import Sequence

from game.engine.components import BATTLE, Clock, Dice, Facing
from game.engine.deployment import put
from game.engine.floors import position_of
from game.engine.options import Decision
from game.engine.orders import RefereeMove, RefereeOrder, RefereeSet, Refusal, Reseed, TakeBack, TypeDice
from game.engine.referee_events import DiceTyped, FigureMoved, MeterSet, Reseeded, TookBack
from game.engine.rule import Aftermath
from game.engine.ruleset import Ruleset
from game.engine.steps import Step, standing_steps
from game.engine.world import World
from game.table.figure import Figure

MOST_TYPED = 100


def apply(
    world: World, ruleset: Ruleset, order: RefereeOrder, steps: Sequence[Step], decision: Decision | None
) -> None:
    """Carry out the order, or raise Refusal. `steps` and `decision` are the battle's so far."""
    match order:
        case TakeBack():
            _take_back(world, steps)
        case TypeDice():
            _type_dice(world, order.faces)
        case Reseed():
            world.set(BATTLE, Dice(order.seed))
            world.emit(Reseeded())
        case RefereeMove():
            _check_alterable(world, order.unit, decision)
            _move(world, order)
            world.process(Aftermath())
        case RefereeSet():
            _check_alterable(world, order.unit, decision)
            _set_meter(world, ruleset, order)
            world.process(Aftermath())


def _take_back(world: World, steps: Sequence[Step]) -> None:
    rolled = [index for index in standing_steps(steps) if index and steps[index].dice]
    if not rolled:
        raise Refusal("There is no roll to take back")
    dice = world.get(BATTLE, Dice)
    world.restore(steps[rolled[-1] - 1].state)
    world.set(BATTLE, dice)  # the count goes on, so the roll comes out afresh
    world.emit(TookBack(rolled[-1]))


def _is_face(word: str) -> bool:
    return word.isdecimal() and len(word) <= 3 and int(word) >= 1


def _type_dice(world: World, words: Sequence[str]) -> None:
    if len(words) > MOST_TYPED or not all(map(_is_face, words)):
        raise Refusal(f"Type up to {MOST_TYPED} faces as whole numbers from 1, such as 14 5 7")
    faces = tuple(map(int, words))
    world.set(BATTLE, world.get(BATTLE, Dice)._replace(typed=faces))
    world.emit(DiceTyped(faces))


def _check_alterable(world: World, uid: str, decision: Decision | None) -> None:
    if decision is None:
        raise Refusal("The battle is over")
    if decision.reaction:
        raise Refusal("Answer the prompt first")
    if not world.has(uid, Figure):
        raise Refusal("That unit is not on the table")


def _move(world: World, order: RefereeMove) -> None:
    facing = world.get(order.unit, Facing).degrees if order.facing is None else order.facing
    put(world, order.unit, order.at, facing)
    world.emit(FigureMoved(order.unit, position_of(world.table, world.get(order.unit, Figure))))


def _set_meter(world: World, ruleset: Ruleset, order: RefereeSet) -> None:
    settable = {meter.key: meter for meter in ruleset.showing.card(world, order.unit).meters if meter.key}
    meter = settable.get(order.meter)
    if meter is None:
        raise Refusal(f"The referee cannot set '{order.meter}'")
    deploying = world.get(BATTLE, Clock).round == 0
    least = 1 if meter.key == "hp" and deploying else 0
    if not least <= order.value <= meter.full:
        raise Refusal(f"{meter.label} must be from {least} to {meter.full:g}")
    world.emit(MeterSet(order.unit, meter.label, order.value))
    ruleset.playing.adjust(world, order.unit, meter.key, order.value)
