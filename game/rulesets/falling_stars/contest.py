"""The opposed d6 that settles nearly everything. Ties go to the defender."""

import math
from functools import cache
from typing import NamedTuple

from game.engine.world import World
from game.rulesets.falling_stars.roll_events import Contested, ContestRoll

DIE = 6
FACES = range(1, DIE + 1)


class Contestant(NamedTuple):
    """A suit that is about to roll. `label` says what it is doing."""

    unit: str
    label: str
    bonus: int


def _faces_below(total: int, bonus: int) -> int:
    return min(max(total - bonus - 1, 0), DIE)


@cache
def beats(bonus: int, *against: int) -> float:
    """The chance that one roll beats a separate roll for each bonus `against` it."""
    ways = 0
    for face in FACES:
        ways += math.prod(_faces_below(face + bonus, rival) for rival in against)
    return float(ways / DIE ** (len(against) + 1))


def roll(world: World, *contestants: Contestant) -> list[int]:
    """Roll for each in turn, and return their totals."""
    rolls = []
    for unit, label, bonus in contestants:
        rolls.append(ContestRoll(unit, world.side(unit), label, world.roll(DIE), bonus))
    world.emit(Contested(tuple(rolls)))
    return [rolled.total for rolled in rolls]


def oppose(world: World, first: Contestant, second: Contestant) -> int:
    """Roll for both, and return the first's margin."""
    ours, theirs = roll(world, first, second)
    return ours - theirs
