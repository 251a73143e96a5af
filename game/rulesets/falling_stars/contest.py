"""The opposed d6 that settles nearly everything. Ties go to the defender."""

import math
from functools import cache, partial
from typing import NamedTuple

from game.engine.dice import Call, at_least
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


def _call(contestant: Contestant, against: int | None, by_margin: bool) -> Call:
    unit, label, bonus = contestant
    needs = f"adds {bonus:+d}"
    if against is not None:
        needs += f" against {against}" if by_margin else f" against {against}, so {at_least(against - bonus, DIE)}"
    return Call(unit, f"for {label}", needs)


def roll(world: World, *contestants: Contestant, needed: int | None = None, by_margin: bool = False) -> list[int]:
    """Roll for each in turn, and return their totals.

    Whoever has real dice is told that the first must reach `needed` and the rest its total, unless the margin counts.
    """
    rolls: list[ContestRoll] = []
    for contestant in contestants:
        unit, label, bonus = contestant
        face = world.roll(DIE, partial(_call, contestant, rolls[0].total if rolls else needed, by_margin))
        rolls.append(ContestRoll(unit, world.side(unit), label, face, bonus))
    world.emit(Contested(tuple(rolls)))
    return [rolled.total for rolled in rolls]


def oppose(world: World, first: Contestant, second: Contestant) -> int:
    """Roll for both, and return the first's margin."""
    ours, theirs = roll(world, first, second, by_margin=True)
    return ours - theirs
