"""Finding the size of opposition at which a side wins half its battles. Nothing here plays one.

The side's log odds are taken to fall in a straight line with the logarithm of that size. Bayes' rule is applied on a
grid of where the line crosses even and how steep it is, so each battle may be chosen in the light of those before it.
"""

import math
from random import Random

import numpy as np

from game.lab.survey.sequential import Interval
from game.table.arrays import Floats

STEP = 0.01  # of the grid, in the logarithm of a size
OFFSETS = np.arange(-7, 7, STEP)  # from the first guess: a thousandfold each way
DOUBT = 1.2  # the first guess's standard deviation, in that logarithm
SLOPES = np.geomspace(0.7, 30, 16)
USUAL_SLOPE = 3.5
SLOPE_DOUBT = 0.7
UPSETS = 0.01  # the chance that the outmatched side keeps, so that no one battle rules anything out
TRUST_AFTER = 30  # battles, by which the scores' own scatter counts as much as a coin's
RISK = 0.025  # at each end of the interval

_PRIOR = -((OFFSETS[:, None] / DOUBT) ** 2 + (np.log(SLOPES / USUAL_SLOPE) / SLOPE_DOUBT) ** 2) / 2


def _chance(log_odds: Floats) -> Floats:
    return 0.5 + (0.5 - UPSETS) * np.tanh(log_odds / 2)


class Belief:
    """What battles have shown about the even size, starting from a loose `guess`."""

    def __init__(self, guess: float) -> None:
        self._grid = math.log(guess) + OFFSETS
        self._fit = np.zeros_like(_PRIOR)
        self._sizes: list[float] = []  # as logarithms
        self._scores: list[float] = []
        self._weighed: Floats | None = None

    def add(self, size: float, score: float) -> None:
        """A battle against that size. Its score is 1 for a win, a half for a draw or 0, less its luck."""
        chance = _chance(np.outer(self._grid - math.log(size), SLOPES))
        self._fit += score * np.log(chance) + (1 - score) * np.log(1 - chance)
        self._sizes.append(math.log(size))
        self._scores.append(score)
        self._weighed = None

    def _scatter(self) -> float:
        """The scores' variance about the likeliest line, where plain wins and losses would have 1."""
        even, slope = np.unravel_index(np.argmax(self._fit + _PRIOR), _PRIOR.shape)
        chances = _chance(SLOPES[slope] * (self._grid[even] - np.array(self._sizes)))
        coins = TRUST_AFTER / 4
        return float((coins + np.sum((self._scores - chances) ** 2)) / (coins + np.sum(chances * (1 - chances))))

    @property
    def _weights(self) -> Floats:
        if self._weighed is None:
            logs = _PRIOR + self._fit / self._scatter()
            weights = np.exp(logs - logs.max())
            self._weighed = weights / weights.sum()
        return self._weighed

    def quantile(self, share: float) -> float:
        """The size that the even one has this chance of being under."""
        below = np.cumsum(self._weights.sum(axis=1))
        return math.exp(np.interp(share, below, self._grid + STEP / 2))

    @property
    def even(self) -> float:
        return self.quantile(0.5)

    @property
    def interval(self) -> Interval:
        return Interval(self.quantile(RISK), self.quantile(1 - RISK))

    @property
    def slope(self) -> float:
        """The log odds that are lost when the opposition grows by a factor of e."""
        return math.exp(self._weights.sum(axis=0) @ np.log(SLOPES))

    def probe(self, rng: Random) -> float:
        """A size to try next. It is a little to one side of even, or the slope would never be learnt."""
        side = 1 if rng.random() < 0.5 else -1
        return self.quantile(0.25 + rng.random() / 2) * math.exp(side / self.slope)
