"""Making a battle's entities from its set-up."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from string import ascii_lowercase

from game.engine.components import BATTLE, Clock, Dice, Fixed, Reserve, Score, Unit
from game.engine.deployment import facing_the_enemy, put
from game.engine.names import NAMELESS, Names
from game.engine.orders import Refusal
from game.engine.schemas import Entry
from game.engine.setup import Setup
from game.engine.sides import PAIR
from game.engine.story import plot
from game.engine.story.components import Member
from game.engine.story_parts import Group, Story
from game.engine.world import World
from game.schema import InputError
from game.table.playable import check_ground


def enlist(world: World, setup: Setup) -> None:
    """Units are a1, a2, ... and b1, b2, ..., in their forces' order and then their groups'.

    Raises InputError if one cannot start."""
    if fault := setup.fault:
        raise InputError(fault)
    world.spawn(BATTLE, Clock(), Dice(setup.seed), Score((0,) * len(setup.sides)))
    if setup.lineup != PAIR:
        world.set(BATTLE, setup.lineup)
    for side in setup.sides:
        _enlist_force(world, setup, side)
    if setup.mission.story:
        plot.begin(world)


def _enlist_force(world: World, setup: Setup, side: int) -> None:
    force = setup.forces[side].entries
    story = setup.mission.story or Story()
    extras = [(group, entry) for group in story.groups if group.side == side for entry in group.entries]
    groups = {index: group for index, (group, _) in enumerate(extras, len(force))}
    entries: list[Entry] = [*force, *(entry for _, entry in extras)]
    sheets = [setup.ruleset.designing.sheet(entry.design) for entry in entries]
    check_ground(world.table, max(sheet.base for sheet in sheets))
    names = distinct_names([entry.design.name for entry in entries])
    leader = max(range(len(force)), key=lambda index: (entries[index].leader, sheets[index].points))
    for index, (entry, sheet, name) in enumerate(zip(entries, sheets, names, strict=True)):
        uid = f"{ascii_lowercase[side]}{index + 1}"
        leads = index == leader and setup.mission.victory == "assassination"
        world.spawn(uid, Unit(name, side, sheet.points, sheet.base, sheet.height, sheet.look, leads))
        if (own_names := Names.of(entry.design)) != NAMELESS:
            world.set(uid, own_names)
        if index in groups:
            _join(world, uid, story, groups[index])
        setup.ruleset.playing.enlist(world, uid, entry.design)
        if entry.at:
            _start_on_the_table(world, uid, entry)


def _join(world: World, uid: str, story: Story, group: Group) -> None:
    world.set(uid, Member(group.name))
    if group.fixed:
        world.set(uid, Fixed())
    if story.callers(group.name):
        world.set(uid, Reserve())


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
