"""Hexes as lengths. Ranges run from center to center, and in space through all three dimensions."""

import math

from game.engine.views import inches
from game.engine.world import World
from game.table.figure import Figure

ROUNDING = 1e-3  # positions are kept to 0.001"


def span(world: World, here: Figure, there: Figure) -> float:
    """The range between two figures, in inches."""
    rise = here.feet - there.feet if world.table.space else 0
    return math.hypot(here.x - there.x, here.y - there.y, rise)


def range_between(world: World, uid: str, other: str) -> float:
    return span(world, world.get(uid, Figure), world.get(other, Figure))


def enemies_within(world: World, uid: str, reach: float) -> list[str]:
    """The enemies at up to so many inches from a unit."""
    here = world.get(uid, Figure)
    reach += ROUNDING
    south = here.y - reach
    north = here.y + reach
    enemies = world.enemies(world.side(uid))
    return [key for key, there in enemies if south <= there.y <= north and span(world, here, there) <= reach]


def out_of_range(distance: float, reach: float) -> str:
    """Why a target is too far, or nothing."""
    if distance <= reach + ROUNDING:
        return ""
    return f"Out of range: {inches(max(distance, reach + 0.1))} of {inches(reach)}"


def hexes(count: float) -> str:
    return "1 hex" if count == 1 else f"{count:g} hexes"
