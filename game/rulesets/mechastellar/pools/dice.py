"""Handfuls of d10s: what their faces count, and their exact chances."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

DIE = 10
FACES = range(1, DIE + 1)
Spread = tuple[tuple[int, float], ...]
"""Each possible amount, lowest first, with its chance."""
Worth = tuple[int, ...]
"""What each face counts, from 1 to 10."""


class Hand(NamedTuple):
    """Dice yet to be rolled, and a flat bonus. A die that shows `reroll` or less is rolled again, once."""

    dice: int
    worth: Worth
    bonus: int = 0
    reroll: int = 0

    def counts(self, face: int) -> int:
        """What one face is worth."""
        return self.worth[face - 1]

    def total(self, faces: Sequence[int]) -> int:
        """What those faces come to with the bonus, which is never less than 0."""
        worth = self.worth
        return max(sum([worth[face - 1] for face in faces]) + self.bonus, 0)

    def chance(self, face: int) -> float:
        """How likely one die is to end on a face."""
        at_first = 1 / DIE if face > self.reroll else 0.0
        return at_first + self.reroll / DIE**2

    def __str__(self) -> str:
        bonus = f" {self.bonus:+d}" if self.bonus else ""
        return f"{self.dice}d10{bonus}"


@lru_cache(200)
def counting(success: int, crit: int = DIE + 1, crit_worth: int = 1) -> Worth:
    """Faces of `success` or more count 1, and those of `crit` or more count `crit_worth`."""
    return tuple(crit_worth if face >= crit else int(face >= success) for face in FACES)


def certain(amount: int) -> Spread:
    """The spread of an amount that is already known."""
    return ((amount, 1.0),)


def gathered(outcomes: Iterable[tuple[int, float]]) -> Spread:
    """The spread of some outcomes, with the chances of equal amounts added up."""
    chances: defaultdict[int, float] = defaultdict(float)
    for amount, chance in outcomes:
        if chance > 0:
            chances[amount] += chance
    return tuple(sorted(chances.items()))


def added(first: Spread, second: Spread) -> Spread:
    """The sum of two independent amounts."""
    outcomes = []
    for amount, chance in first:
        outcomes += [(amount + more, chance * also) for more, also in second]
    return gathered(outcomes)


def at_least(spread: Spread, least: int) -> float:
    """The chance of `least` or more."""
    return min(sum(chance for amount, chance in spread if amount >= least), 1.0)


@lru_cache(2000)
def _rolled(hand: Hand) -> Spread:
    if not hand.dice:
        return certain(0)
    one_die = gathered((hand.counts(face), hand.chance(face)) for face in FACES)
    return added(_rolled(hand._replace(dice=hand.dice - 1)), one_die)


@lru_cache(2000)
def totals(hand: Hand) -> Spread:
    """What a hand may come to."""
    rolled = _rolled(hand._replace(bonus=0))
    return gathered((max(amount + hand.bonus, 0), chance) for amount, chance in rolled)


@lru_cache(20_000)
def through(attack: Hand, defense: Hand) -> Spread:
    """The hits that are left after DEF."""
    cancelled = tuple((-stopped, chance) for stopped, chance in totals(defense))
    return gathered((max(margin, 0), chance) for margin, chance in added(totals(attack), cancelled))
