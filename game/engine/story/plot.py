"""Keeping a story abreast of its battle. `victory` calls this, so it runs under any rule system."""

import shapely

from game.engine.components import BATTLE, Clock, Escaped, Fixed, Reserve, Snapshot
from game.engine.story import errands
from game.engine.story.components import Plot, Whereabouts
from game.engine.story.events import GoalChanged, Narrated
from game.engine.story.progress import MET_AT_THE_END, has_fallen, progress, story_of, units_of
from game.engine.story.wording import goal_words, is_lost
from game.engine.story_parts import Area, Story, Twist
from game.engine.world import World
from game.table.figure import Figure


def begin(world: World) -> None:
    story = story_of(world.setup)
    items = tuple(Whereabouts((item.at[0], item.at[1], world.table.floor(item.at))) for item in story.items)
    none_yet = (0,) * len(story.goals)
    world.set(BATTLE, Plot(items, held=none_yet, told=none_yet))


def _times(story: Story, state: Snapshot, twist: Twist) -> int:
    """How often an event's trigger has been pulled."""
    if twist.trigger == "round":
        return int(state[BATTLE][Clock].round)
    if twist.trigger == "taken":
        items = zip(story.items, state[BATTLE][Plot].items, strict=True)
        return sum(now.taken for item, now in items if item.name == twist.subject)
    units = units_of(state, twist.subject).values()
    if twist.area is None:
        return sum(has_fallen(parts) if twist.trigger == "destroyed" else Escaped in parts for parts in units)
    return sum(Figure in parts and errands.is_in(parts[Figure], twist.area) for parts in units)


def _happen(world: World, story: Story, twist: Twist) -> None:
    """Reinforcements that are called in mid-round come in the next. Those that were called before stay as they are."""
    now = world.get(BATTLE, Clock).round
    due = now if twist.trigger == "round" else now + 1
    group = units_of(world.snapshot(), twist.bring)
    called = [uid for uid, parts in group.items() if parts.get(Reserve) == Reserve() and not has_fallen(parts)]
    if called and due <= world.setup.mission.rounds:
        for uid in called:
            world.set(uid, Reserve(due))
        world.emit(Narrated(twist.say, twist.bring, story.group(twist.bring).side, due))
    elif twist.say:
        world.emit(Narrated(twist.say))


def _unfold(world: World, story: Story) -> None:
    for number, twist in enumerate(story.twists):
        plot = world.get(BATTLE, Plot)
        if number not in plot.happened and _times(story, world.snapshot(), twist) >= twist.times:
            world.set(BATTLE, plot._replace(happened=(*plot.happened, number)))
            _happen(world, story, twist)


def _announce(world: World) -> None:
    plot = world.get(BATTLE, Plot)
    goals = progress(world.setup, world.snapshot())
    counts = tuple(int(each.met) if each.goal.kind in MET_AT_THE_END else min(each.done, each.needed) for each in goals)
    failed = tuple(number for number, each in enumerate(goals) if each.failed)
    if not goals or (counts, failed) == (plot.told, plot.failed):
        return
    world.set(BATTLE, plot._replace(told=counts, failed=failed))
    for number, each in enumerate(goals):
        news = (each.goal.side, goal_words(world.setup, each.goal), counts[number], each.needed)
        if counts[number] > plot.told[number]:
            world.emit(GoalChanged(*news))
        elif is_lost(each) and number not in plot.failed:
            world.emit(GoalChanged(*news, failed=True))


def follow(world: World) -> None:
    """Drop what the fallen carried, announce how the goals have changed, and let the events happen that are due."""
    errands.drop_what_the_fallen_carry(world)
    _announce(world)
    _unfold(world, story_of(world.setup))


def holders(world: World, area: Area) -> set[int]:
    """The teams that have a unit in an area. Fixed units hold nothing."""
    there = [uid for uid, figure in world.figures() if shapely.intersects_xy(area.polygon, *figure.at)]
    able = [uid for uid in there if not world.has(uid, Fixed) and not has_fallen(world.parts(uid))]
    return {world.lineup.teams[world.side(uid)] for uid in able}


def close_round(world: World) -> None:
    """Count the round for each area that is held."""
    plot = world.get(BATTLE, Plot)
    held = list(plot.held)
    for number, goal in enumerate(story_of(world.setup).goals):
        if goal.kind == "hold" and goal.area and holders(world, goal.area) == {world.lineup.teams[goal.side]}:
            held[number] += 1
    world.set(BATTLE, plot._replace(held=tuple(held)))
    _announce(world)
