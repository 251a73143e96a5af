"""The pilot of an incapacitated suit can still start its self-destruct, and needs no AP for it."""

from game.engine.components import BATTLE, Disabled
from game.engine.options import Decision, Kind, Option
from game.engine.orders import PickOrder
from game.engine.world import World
from game.rulesets.falling_stars import self_destruct, suits
from game.rulesets.falling_stars.components import Downed, Fuse, LastAct
from game.rulesets.falling_stars.events import ChoseKamikaze
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import Figure

STANDING = "Kamikaze"


def _able(world: World, uid: str) -> bool:
    return world.has(uid, Disabled) and world.has(uid, Figure) and not world.has(uid, Fuse)


def in_reach(world: World, rules: Numbers, uid: str, among: list[str]) -> list[str]:
    """Those of the suits that the blast would catch where they stand."""
    return [key for key in among if self_destruct.reaches(world, rules, uid, key)]


def is_last(world: World, uid: str) -> bool:
    """Whether the suit's fall has ended the battle, so that there is no time for a countdown."""
    return not suits.fighters(world, world.side(uid)) or suits.leads(world, uid)


def ask(world: World, rules: Numbers) -> bool:
    """Put the question to a pilot who has just been struck down near an enemy. Says whether there is one."""
    for uid, disabled in world.each(Disabled):
        if world.has(uid, Downed):
            continue
        world.set(uid, Downed())
        if disabled.by and _able(world, uid) and in_reach(world, rules, uid, suits.foes(world, uid)):
            world.set(BATTLE, LastAct(uid))
            return True
    return False


def _when(world: World, rules: Numbers, uid: str) -> str:
    return "at once" if is_last(world, uid) else f"after round {self_destruct.due(world, rules)}"


def _begin(world: World, rules: Numbers, uid: str) -> None:
    world.emit(ChoseKamikaze(uid))
    if is_last(world, uid):
        self_destruct.detonate(world, rules, [uid])
    else:
        self_destruct.arm(world, rules, uid)


def decision(world: World, rules: Numbers) -> Decision:
    uid = world.get(BATTLE, LastAct).unit
    foes = ", ".join(suits.name(world, foe) for foe in in_reach(world, rules, uid, suits.foes(world, uid)))
    prompt = f"{suits.name(world, uid)} is incapacitated, with {foes} in reach of its self-destruct. Set it off?"
    if is_last(world, uid):
        prompt += " It will not win the battle."
    return Decision(world.side(uid), "kamikaze", prompt, uid, True, STANDING)


def replies(world: World, rules: Numbers) -> list[Option]:
    uid = world.get(BATTLE, LastAct).unit
    return [
        Option(Kind.PICK, PickOrder("survive", uid), "Stay alive", "the suit stays where it fell", "no"),
        Option(
            Kind.PICK, PickOrder("kamikaze", uid), "Kamikaze", f"{_when(world, rules, uid)} · the pilot dies", "yes"
        ),
    ]


def reply(world: World, rules: Numbers, order: PickOrder) -> bool:
    world.remove(BATTLE, LastAct)
    if order.action == "kamikaze":
        _begin(world, rules, order.unit)
    return True


def options(world: World, rules: Numbers, uid: str) -> list[Option]:
    """A pilot who stayed alive can think again during any friend's action."""
    found = []
    for friend, _ in world.figures(world.side(uid)):
        if _able(world, friend):
            name = suits.name(world, friend)
            when = _when(world, rules, friend)
            option = suits.action(world, PickOrder("kamikaze", uid, friend), f"Kamikaze: {name}", 0, when)
            found.append(option._replace(warning=f"It cannot be stopped. {name} explodes {when}, and its pilot dies."))
    return found


def apply(world: World, rules: Numbers, order: PickOrder) -> bool:
    _begin(world, rules, order.target)
    return False
