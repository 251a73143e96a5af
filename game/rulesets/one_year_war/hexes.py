"""Hexes as lengths. Ranges run from center to center, and in space through all three dimensions."""

import math

from game.engine.components import BATTLE, Clock, Facing, Unit
from game.engine.orders import Refusal
from game.engine.views import inches
from game.engine.world import World
from game.rulesets.one_year_war.components import Active, Phase
from game.table.figure import Figure, bearing

ROUNDING = 1e-3  # positions are kept to 0.001"


def span(world: World, a: Figure, b: Figure) -> float:
    return math.hypot(a.x - b.x, a.y - b.y, a.feet - b.feet if world.table.space else 0)


def range_between(world: World, a: str, b: str) -> float:
    return span(world, world.get(a, Figure), world.get(b, Figure))


def enemies_within(world: World, uid: str, reach: float) -> list[str]:
    """From the snapshot, since esper rebuilds its query after every change."""
    here, side, reach = world.get(uid, Figure), world.side(uid), reach + ROUNDING
    south, north = here.y - reach, here.y + reach
    return [
        key
        for key, parts in world.state.items()
        if (there := parts.get(Figure)) and south <= there.y <= north
        if parts[Unit].side != side and span(world, here, there) <= reach
    ]


def out_of_range(distance: float, reach: float) -> str:
    beyond = distance > reach + ROUNDING
    return f"Out of range: {inches(max(distance, reach + 0.1))} of {inches(reach)}" if beyond else ""


def hexes(count: float) -> str:
    return f"{count:g} hex{'es' * (count != 1)}"


def name(world: World, uid: str) -> str:
    return world.get(uid, Unit).name


def check_own(world: World, uid: str) -> None:
    if not world.has(uid, Figure) or world.side(uid) != world.get(BATTLE, Phase).side:
        raise Refusal("Pick one of your units on the table")


def check_enemy(world: World, uid: str) -> None:
    if not world.has(uid, Figure) or world.side(uid) == world.get(BATTLE, Phase).side:
        raise Refusal("Pick an enemy on the table")


def act(world: World, uid: str, toward: str = "") -> None:
    """Count a unit's turn once, however many things it does. Facing is only for show."""
    now = Active(world.get(BATTLE, Clock).round)
    if world.maybe(uid, Active) != now:
        world.set(uid, now)
        world.emit("activate", unit=uid)
    if toward:
        world.set(uid, Facing(bearing(world.get(uid, Figure).at, world.get(toward, Figure).at)))
