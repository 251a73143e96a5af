"""Handfuls of d10s: what their faces count, and their exact chances."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.engine.world import World

DIE = 10
FACES = range(1, DIE + 1)
Spread = tuple[tuple[int, float], ...]
"""Each possible amount, lowest first, with its chance."""


class Hand(NamedTuple):
    """Dice yet to be rolled. `worth` is what each face counts, from 1 to 10."""

    dice: int
    worth: tuple[int, ...]
    bonus: int = 0

    def total(self, faces: Sequence[int]) -> int:
        return max(sum(self.worth[face - 1] for face in faces) + self.bonus, 0)

    def roll(self, world: World) -> tuple[int, ...]:
        return tuple(sorted(world.roll(DIE) for _ in range(self.dice)))

    def __str__(self) -> str:
        return f"{self.dice}d10" + f" {self.bonus:+d}" * bool(self.bonus)


@lru_cache(200)
def counting(success: int, crit: int = DIE + 1, crit_worth: int = 1) -> tuple[int, ...]:
    return tuple(crit_worth if face >= crit else int(face >= success) for face in FACES)


def gathered(outcomes: Sequence[tuple[int, float]]) -> Spread:
    found: dict[int, float] = {}
    for amount, chance in outcomes:
        if chance > 0:
            found[amount] = found.get(amount, 0.0) + chance
    return tuple(sorted(found.items()))


@lru_cache(2000)
def counted(dice: int, worth: tuple[int, ...]) -> Spread:
    """What that many dice add up to."""
    if not dice:
        return ((0, 1.0),)
    return gathered([(total + face, chance / DIE) for total, chance in counted(dice - 1, worth) for face in worth])


@lru_cache(20_000)
def through(attack: Hand, defense: Hand) -> Spread:
    """The hits that are left after DEF."""
    ours, theirs = ([(max(n + hand.bonus, 0), p) for n, p in counted(*hand[:2])] for hand in (attack, defense))
    return gathered([(max(hits - stopped, 0), p * q) for hits, p in ours for stopped, q in theirs])
