"""The referee's orders, for disputes and for use beside a real table. Each is marked as such in the record."""

from collections.abc import Sequence
from functools import partial

from game.engine.components import BATTLE, Clock, Dice, Disabled, Facing, Felled, Unit, Wreck
from game.engine.deployment import put
from game.engine.dials import Dial, Fields
from game.engine.floors import position_of
from game.engine.leaving import sides_out
from game.engine.options import Decision
from game.engine.orders import RefereeMove, RefereeOrder, RefereeRevive, RefereeSet, Refusal, Reseed, TakeBack, TypeDice
from game.engine.referee_events import DiceTyped, FigureMoved, MeterSet, Reseeded, Revived, TookBack, WordSet
from game.engine.rule import Aftermath
from game.engine.ruleset import Ruleset
from game.engine.steps import Step, standing_steps
from game.engine.world import World
from game.table.figure import Figure

MOST_TYPED = 1000
MOST_POINTS = 100_000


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
        case RefereeRevive():
            _check_open(decision)
            _revive(world, ruleset, order)
            world.process(Aftermath())
        case RefereeSet():
            _check_alterable(world, order.unit, decision)
            _set(world, ruleset, order)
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


def _check_open(decision: Decision | None) -> None:
    if decision is None:
        raise Refusal("The battle is over")
    if decision.reaction:
        raise Refusal("Answer the prompt first")


def _check_alterable(world: World, uid: str, decision: Decision | None) -> None:
    _check_open(decision)
    if not world.has(uid, Figure):
        raise Refusal("That unit is not on the table")


def _move(world: World, order: RefereeMove) -> None:
    facing = world.get(order.unit, Facing).degrees if order.facing is None else order.facing
    put(world, order.unit, order.at, facing)
    world.emit(FigureMoved(order.unit, position_of(world.table, world.get(order.unit, Figure))))


def _revive(world: World, ruleset: Ruleset, order: RefereeRevive) -> None:
    uid = order.unit
    wreck = world.maybe(uid, Wreck)
    if not wreck and not world.has(uid, Disabled):
        raise Refusal("That unit has not fallen")
    if world.side(uid) in sides_out(world):
        raise Refusal("Its side is out of the battle")
    world.remove(uid, Felled)
    facing = world.get(uid, Facing).degrees if order.facing is None else order.facing
    if wreck:
        world.remove(uid, Wreck)
        put(world, uid, order.at or position_of(world.table, wreck.figure), facing)
    world.emit(Revived(uid))
    ruleset.playing.revive(world, uid)
    if order.at and not wreck:
        put(world, uid, order.at, facing)


def _meters(world: World, ruleset: Ruleset, uid: str) -> list[Dial]:
    deploying = world.get(BATTLE, Clock).round == 0
    found = []
    for meter in ruleset.showing.card(world, uid).meters:
        if meter.key:
            least = 1 if meter.key == "hp" and deploying else 0
            turn = partial(ruleset.playing.adjust, world, uid, meter.key)
            found.append(Dial(meter.key, meter.label, meter.left, least, int(meter.full), turn))
    return found


def dials(world: World, ruleset: Ruleset, uid: str) -> list[Dial]:
    """Every number that the referee can set on a unit that is on the table, with its weapons' last."""
    found = [*_meters(world, ruleset, uid), *ruleset.playing.dials(world, uid)]
    if ruleset.showing.arcs:
        found.append(Fields(world, uid, Facing).number("degrees", "Facing", most=359))
    found.append(Fields(world, uid, Unit).number("points", "Points", most=MOST_POINTS))
    return sorted(found, key=lambda dial: bool(dial.group))


def _set(world: World, ruleset: Ruleset, order: RefereeSet) -> None:
    dial = next((dial for dial in dials(world, ruleset, order.unit) if dial.key == order.meter), None)
    if dial is None:
        raise Refusal(f"The referee cannot set '{order.meter}'")
    if not dial.least <= order.value <= dial.most:
        raise Refusal(f"{dial.name} must be from {dial.text(dial.least)} to {dial.text(dial.most)}")
    if dial.words:
        world.emit(WordSet(order.unit, dial.label, dial.text(order.value)))
    else:
        world.emit(MeterSet(order.unit, dial.name, order.value))
    dial.turn(order.value)
