"""Finding the size of opposition at which a side wins half its battles. Nothing here plays one.

The side's log odds are taken to fall in a straight line with the logarithm of that size. Bayes' rule is applied on a
grid of where the line crosses even and how steep it is, so each battle may be chosen in the light of those before it.
"""

import math
from random import Random
from typing import NamedTuple

import numpy as np

from game.lab.survey.sequential import Interval
from game.table.arrays import Floats

STEP = 0.01  # of the grid, in the logarithm of a size
REACH = 700  # steps each way from the first guess, which is a thousandfold
OFFSETS = np.arange(-REACH, REACH + 1) * STEP
DOUBT = 1.2  # the first guess's standard deviation, in that logarithm
SLOPES = np.geomspace(0.7, 30, 16)
USUAL_SLOPE = 3.5
SLOPE_DOUBT = 0.7
UPSETS = 0.01  # the chance that the outmatched side keeps, so that no one battle rules anything out
TRUST_AFTER = 30  # battles, by which the scores' own scatter counts as much as a coin's
CLOSING_IN = 20  # battles; after seven times as many, probes stand half as far from even
RISK = 0.025  # at each end of the interval

_PRIOR = -((OFFSETS[:, None] / DOUBT) ** 2 + (np.log(SLOPES / USUAL_SLOPE) / SLOPE_DOUBT) ** 2) / 2


def _chance(log_odds: Floats) -> Floats:
    return 0.5 + (0.5 - UPSETS) * np.tanh(log_odds / 2)


# The log chance of a win, at every distance on the grid between the even size and the one that was fought.
_LOG_WINS = np.log(_chance(np.outer(np.arange(-2 * REACH, 2 * REACH + 1) * STEP, SLOPES)))
_LOG_LOSSES = _LOG_WINS[::-1].copy()


class _Posterior(NamedTuple):
    below: Floats  # the chance that the even size is at or under each step of the grid
    slope: float


class Belief:
    """What battles have shown about the even size, starting from a loose `guess`."""

    def __init__(self, guess: float) -> None:
        self._guess = guess
        self._fit = np.zeros_like(_PRIOR)
        self._offsets: list[float] = []
        self._scores: list[float] = []
        self._known: _Posterior | None = None

    def add(self, size: float, score: float) -> None:
        """A battle against that size. Its score is 1 for a win, a half for a draw or 0, less its luck."""
        steps = min(max(round(math.log(size / self._guess) / STEP), -REACH), REACH)
        rows = slice(REACH - steps, REACH - steps + len(OFFSETS))
        self._fit += score * _LOG_WINS[rows] + (1 - score) * _LOG_LOSSES[rows]
        self._offsets.append(steps * STEP)
        self._scores.append(score)
        self._known = None

    def _scatter(self) -> float:
        """The scores' variance about the likeliest line, where plain wins and losses would have 1."""
        even, slope = np.unravel_index(np.argmax(self._fit + _PRIOR), _PRIOR.shape)
        chances = _chance(SLOPES[slope] * (OFFSETS[even] - np.array(self._offsets)))
        coins = TRUST_AFTER / 4
        return float((coins + np.sum((self._scores - chances) ** 2)) / (coins + np.sum(chances * (1 - chances))))

    @property
    def _posterior(self) -> _Posterior:
        if self._known is None:
            logs = _PRIOR + self._fit / self._scatter()
            weights = np.exp(logs - logs.max())
            weights /= weights.sum()
            self._known = _Posterior(np.cumsum(weights.sum(axis=1)), math.exp(weights.sum(axis=0) @ np.log(SLOPES)))
        return self._known

    def quantile(self, share: float) -> float:
        """The size that the even one has this chance of being under."""
        return self._guess * math.exp(np.interp(share, self._posterior.below, OFFSETS) + STEP / 2)

    @property
    def even(self) -> float:
        return self.quantile(0.5)

    @property
    def interval(self) -> Interval:
        return Interval(self.quantile(RISK), self.quantile(1 - RISK))

    @property
    def slope(self) -> float:
        """The log odds that are lost when the opposition grows by a factor of e."""
        return self._posterior.slope

    def probe(self, rng: Random) -> float:
        """A size to try next. It is a little to one side of even, or the slope would never be learnt.

        The true line may be bent, so probes close in on even faster than the interval narrows.
        """
        side = 1 if rng.random() < 0.5 else -1
        log_odds = side * (CLOSING_IN / (CLOSING_IN + len(self._scores))) ** (1 / 3)
        return self.quantile(0.25 + rng.random() / 2) * math.exp(log_odds / self.slope)
