"""What one unit's attacks on another are worth in every situation, as a table that a bot can look up by place."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from game.table.arrays import Floats
from game.table.figure import EPSILON
from game.table.scan import IN_COVER, IN_THE_OPEN, UNSEEN
from game.table.sight import Sight


def sight_grade(sight: Sight) -> int:
    """`UNSEEN`, `IN_COVER` or `IN_THE_OPEN`."""
    if not sight.visible:
        return UNSEEN
    return IN_COVER if sight.cover else IN_THE_OPEN


class Shot(NamedTuple):
    """One way to attack a target that is over `least` and up to `reach` inches away.

    It is worth `in_the_open`, `in_cover` or `unseen`, by how well the target is seen; without sight lines it is
    always in the open. Unless a rule system weighs them otherwise, these are the share of the target that a turn of
    such attacks would take.
    """

    reach: float
    in_the_open: float
    in_cover: float = 0.0
    unseen: float = 0.0
    least: float = -1.0


class Situation(NamedTuple):
    """Where an attack is made from. `band` counts the `Threat.reaches` that the distance exceeds."""

    band: int
    from_behind: int
    from_above: int
    sight: int


class Threat:
    """`worth[effort][situation]` is what the attacker's turn is worth. The last `effort` is a whole turn's.

    `reaches` are the distances at which anything changes, in rising order. They part all distances into bands, and
    the band beyond the last is worth nothing.
    """

    def __init__(self, reaches: Sequence[float], worth: Floats) -> None:
        self.reaches = tuple(reaches)
        self.bands = self.bands_of(reaches)
        self.worth = worth
        self.head_on: Floats = worth[-1, :, 0].copy()
        """A whole turn's attacks from the front, by band, `from_above` and sight."""
        level = self.head_on[:, 0]
        self.at_best: Floats = np.maximum.accumulate(level[::-1])[::-1].copy()
        """By band and sight, the most that it is worth from that band or any farther one."""
        in_the_open = level[:, IN_THE_OPEN].tolist()
        shots = [Shot(reach, in_the_open[band]) for band, reach in enumerate(reaches)]
        edges = [shot for shot, beyond in zip(shots, in_the_open[1:], strict=True) if shot.in_the_open > beyond]
        self.edges = [shot.reach for shot in edges]
        """The distances just beyond which it is worth less."""
        self.favored_range = _favorite(edges).reach
        """The distance from which the attacker would rather fight."""
        self.harmless = not worth.any()

    @staticmethod
    def bands_of(reaches: Sequence[float]) -> Floats:
        """An array whose `searchsorted` gives the band of a distance."""
        return np.array([reach + EPSILON for reach in reaches], float)

    @staticmethod
    def shape(reaches: Sequence[float]) -> tuple[int, int, int, int]:
        """How many values each part of a `Situation` has."""
        return (len(reaches) + 1, 2, 2, 3)

    @classmethod
    def of(cls, shots: Sequence[Shot], together: bool = False) -> Self:
        """The threat of the best shot at each distance, or with `together` of all that bear."""
        reaches = sorted({shot.reach for shot in shots} | {shot.least for shot in shots if shot.least >= 0})
        worth = np.zeros((1, *cls.shape(reaches)), np.float32)
        combine = np.add if together else np.maximum
        for shot in shots:
            nearest = reaches.index(shot.least) + 1 if shot.least >= 0 else 0
            covered = worth[0, nearest : reaches.index(shot.reach) + 1]
            combine(covered, (shot.unseen, shot.in_cover, shot.in_the_open), out=covered)
        threat = cls(reaches, worth)
        threat.favored_range = _favorite(shots).reach
        return threat


def _favorite(shots: Sequence[Shot]) -> Shot:
    """Of two shots that are about as good, the longer is the better one to stand off with."""
    return max(shots, key=lambda shot: shot.in_the_open * (1 + shot.reach / 40), default=Shot(0, 0))
