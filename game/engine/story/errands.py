"""What a unit does by ending its activation somewhere: it picks an item up, delivers one, or leaves by an exit.

A rule system that `plays_stories` calls `run` as each activation ends.
"""

import math
from collections.abc import Sequence

import shapely

from game.engine.components import BATTLE, Escaped, Wreck
from game.engine.events import Event
from game.engine.story.components import Plot, Whereabouts
from game.engine.story.events import ItemHandled, LeftByAnExit
from game.engine.story.progress import has_fallen, is_among, story_of
from game.engine.story_parts import ITEM_REACH, Area, Goal
from game.engine.world import World
from game.table.figure import EPSILON, Figure
from game.table.layout import OBJECTIVE_REACH


def is_in(figure: Figure, area: Area) -> bool:
    return bool(shapely.intersects_xy(area.polygon, *figure.at))


def own_goals(world: World, uid: str, kind: str) -> list[tuple[int, Goal]]:
    """The goals of that kind that a unit's team has, each with its number."""
    friends = world.lineup.friends(world.side(uid))
    goals = enumerate(story_of(world.setup).goals)
    return [(number, goal) for number, goal in goals if goal.kind == kind and goal.side in friends]


def carried(world: World, uid: str) -> int | None:
    """The number of the item that a unit carries."""
    plot = world.maybe(BATTLE, Plot)
    return next((number for number, now in enumerate(plot.items) if now.carrier == uid), None) if plot else None


def burden(world: World, uid: str) -> int:
    """The inches that what a unit carries takes off its move."""
    number = carried(world, uid)
    return 0 if number is None else story_of(world.setup).items[number].slows


def wanted(world: World, uid: str) -> dict[int, Whereabouts]:
    """The items that lie about and that a unit's team is to carry, by number."""
    names = {goal.subject for _, goal in own_goals(world, uid, "carry")}
    items = zip(story_of(world.setup).items, world.get(BATTLE, Plot).items, strict=True)
    return {
        number: now
        for number, (item, now) in enumerate(items)
        if item.name in names and not now.carrier and now.delivered is None
    }


def exits(world: World, uid: str) -> list[Area]:
    """Where a unit would leave the table."""
    parts = world.parts(uid)
    return [goal.area for _, goal in own_goals(world, uid, "escape") if goal.area and is_among(parts, goal.subject)]


def destinations(world: World, uid: str, item: int) -> dict[int, Area]:
    """Where a unit could deliver an item, by the number of the goal."""
    name = story_of(world.setup).items[item].name
    return {number: goal.area for number, goal in own_goals(world, uid, "carry") if goal.area and goal.subject == name}


def _change(world: World, uid: str, number: int, now: Whereabouts, verb: str) -> None:
    plot = world.get(BATTLE, Plot)
    world.set(BATTLE, plot._replace(items=(*plot.items[:number], now, *plot.items[number + 1 :])))
    world.emit(ItemHandled(uid, story_of(world.setup).items[number].name, verb))


def _lying_at(figure: Figure) -> Whereabouts:
    return Whereabouts((figure.x, figure.y, figure.feet), taken=True)


def _pick_up(world: World, uid: str, figure: Figure) -> None:
    level = {n: now for n, now in wanted(world, uid).items() if abs(now.at[2] - figure.feet) <= OBJECTIVE_REACH}
    gaps = {number: math.dist(now.at[:2], figure.at) for number, now in level.items()}
    nearest = min(gaps, key=gaps.__getitem__, default=None)
    if nearest is not None and gaps[nearest] <= ITEM_REACH + EPSILON:
        _change(world, uid, nearest, _lying_at(figure)._replace(carrier=uid), "picks up")


def _bring_along(world: World, uid: str, figure: Figure, item: int) -> None:
    reached = [number for number, area in destinations(world, uid, item).items() if is_in(figure, area)]
    if reached:
        _change(world, uid, item, _lying_at(figure)._replace(delivered=reached[0]), "delivers")


def run(world: World, uid: str) -> None:
    figure = world.maybe(uid, Figure)
    if figure is None:
        return
    if carried(world, uid) is None:
        _pick_up(world, uid, figure)
    if (item := carried(world, uid)) is not None:
        _bring_along(world, uid, figure, item)
    if way_out := next((area for area in exits(world, uid) if is_in(figure, area)), None):
        if (item := carried(world, uid)) is not None:
            _change(world, uid, item, _lying_at(figure), "drops")
        world.remove(uid, Figure)
        world.set(uid, Escaped(way_out.name))
        world.emit(LeftByAnExit(uid, way_out.name))


def deeds_in(events: Sequence[Event]) -> str:
    """What `run` has done, in a few words."""
    deeds = [f"{event.verb} the {event.item}" for event in events if isinstance(event, ItemHandled)]
    deeds += [f"escapes by the {event.exit}" for event in events if isinstance(event, LeftByAnExit)]
    return " and ".join(deeds)


def drop_what_the_fallen_carry(world: World) -> None:
    """If its carrier left no wreck, an item is back where it was picked up."""
    for number, now in enumerate(world.get(BATTLE, Plot).items):
        if now.carrier and has_fallen(world.parts(now.carrier)):
            wreck = world.maybe(now.carrier, Wreck)
            at = wreck.figure.at if wreck else now.at[:2]
            feet = wreck.figure.feet if wreck else now.at[2]
            lying = Whereabouts((*at, world.table.floor((*at, feet))), taken=True)
            _change(world, now.carrier, number, lying, "drops")
