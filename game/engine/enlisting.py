"""Making a battle's entities from its set-up."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from string import ascii_lowercase

from game.engine.components import BATTLE, Clock, Dice, Score, Unit
from game.engine.deployment import facing_the_enemy, put
from game.engine.names import NAMELESS, Names
from game.engine.orders import Refusal
from game.engine.schemas import Entry
from game.engine.setup import Setup
from game.engine.sides import PAIR
from game.engine.world import World
from game.schema import InputError
from game.table.playable import check_ground


def enlist(world: World, setup: Setup) -> None:
    """Units are a1, a2, ... and b1, b2, ..., in their forces' order. Raises InputError if one cannot start."""
    if fault := setup.fault:
        raise InputError(fault)
    world.spawn(BATTLE, Clock(), Dice(setup.seed), Score((0,) * len(setup.sides)))
    if setup.lineup != PAIR:
        world.set(BATTLE, setup.lineup)
    for side in setup.sides:
        _enlist_force(world, setup, side)


def _enlist_force(world: World, setup: Setup, side: int) -> None:
    entries = setup.forces[side].entries
    sheets = [setup.ruleset.designing.sheet(entry.design) for entry in entries]
    check_ground(world.table, max(sheet.base for sheet in sheets))
    names = distinct_names([entry.design.name for entry in entries])
    leader = max(range(len(entries)), key=lambda index: (entries[index].leader, sheets[index].points))
    for index, (entry, sheet, name) in enumerate(zip(entries, sheets, names, strict=True)):
        uid = f"{ascii_lowercase[side]}{index + 1}"
        leads = index == leader and setup.mission.victory == "assassination"
        world.spawn(uid, Unit(name, side, sheet.points, sheet.base, sheet.height, sheet.look, leads))
        if (own_names := Names.of(entry.design)) != NAMELESS:
            world.set(uid, own_names)
        setup.ruleset.playing.enlist(world, uid, entry.design)
        if entry.at:
            _start_on_the_table(world, uid, entry)


def distinct_names(names: Sequence[str]) -> list[str]:
    """Units that share a name are numbered, passing over any number that would give another unit's name."""
    shared = {name for name, times in Counter(names).items() if times > 1}
    taken = set(names) - shared
    found = []
    for name in names:
        if name in shared:
            numbered = (f"{name} {number}" for number in count(1))
            found.append(next(candidate for candidate in numbered if candidate not in taken))
            taken.add(found[-1])
        else:
            found.append(name)
    return found


def _start_on_the_table(world: World, uid: str, entry: Entry) -> None:
    unit = world.get(uid, Unit)
    facing = facing_the_enemy(world, unit.side) if entry.facing is None else entry.facing
    try:
        put(world, uid, entry.at, facing)
    except Refusal as refusal:
        raise InputError(f"{unit.name} cannot start at {list(entry.at or ())}. {refusal}.") from None
