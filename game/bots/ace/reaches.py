"""How near a unit could come to each place with its next move, while seeing it, and what its attacks would then do."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from game.bots.places import Places
from game.engine.threats import Threat
from game.table.arrays import Floats, Ints
from game.table.figure import above
from game.table.scan import IN_COVER, IN_THE_OPEN, UNSEEN
from game.table.table import Table

Bytes = NDArray[np.uint8]
STEP = 0.25  # inches; gaps are counted in these, so that each fits a byte
OUT = 255  # the gap from which there is no attack
GAPS = np.append(np.arange(OUT) * STEP, np.inf)
HEIGHTS = (0, 0, 0, 1, 1)  # with SIGHTS, the ways to view a place: whether from above, and at least how well
SIGHTS = (UNSEEN, IN_COVER, IN_THE_OPEN, IN_COVER, IN_THE_OPEN)
EFFORTS = (3, 2, 1)  # thirds of its attacks that a unit may keep, when it gives up the rest to move farther
REMEMBERED = 600


def _efforts(most: int) -> list[int]:
    """Which of a threat's efforts are looked at."""
    return sorted({-(-most * thirds // 3) for thirds in EFFORTS}, reverse=True)


@lru_cache(REMEMBERED)
def _worths(threat: Threat) -> Floats:
    """From the front and from behind, what a threat is worth by effort, view and least gap, laid out flat."""
    worth = threat.worth[_efforts(len(threat.worth) - 1)][:, :, :, HEIGHTS, SIGHTS]
    at_best = np.maximum.accumulate(worth[:, ::-1], axis=1)[:, ::-1]
    return np.asarray(at_best.transpose(2, 0, 3, 1).take(threat.bands.searchsorted(GAPS), axis=3).reshape(2, -1))


class Reaches:
    """For one table's places. A unit's `pace` and `stride` are as its advisor gives them."""

    def __init__(self, table: Table, places: Places) -> None:
        self.places = places
        steps = np.minimum(np.ceil(places.gap / STEP), OUT).astype(np.uint8)
        from_above = above(places.feet[:, None], places.feet + places.mover.height)
        views = [(places.sight >= sight) & (from_above >= high) for high, sight in zip(HEIGHTS, SIGHTS, strict=True)]
        self._gaps: Bytes = np.stack([np.where(view, steps, OUT) for view in views], axis=1)  # by from, view and to
        self._approaches = lru_cache(REMEMBERED)(self._approach)
        self._within = lru_cache(16)(self._places_within)
        self.worth_at = lru_cache(REMEMBERED * 10)(self._worth_at)

    def _approach(self, place: int, pace: float, stride: float, most: int) -> NDArray[np.int16]:
        """By place, and then by effort and view: the least gap, as an index into `_worths`."""
        cost = self.places.cost[place]
        budgets = [stride - (stride - pace) * effort / most for effort in _efforts(most)] if most else [pace]
        least = np.concatenate([self._gaps[cost <= budget].min(axis=0) for budget in budgets])
        return np.asarray(least + _offsets(len(least)))

    def worth(self, threat: Threat, place: int, pace: float, stride: float, targets: Ints) -> Floats:
        """From the front and from behind: the best attack that a unit on a place could make on each of some others."""
        approach = self._approaches(place, pace, stride, len(threat.worth) - 1)
        return np.asarray(_worths(threat).take(approach.take(targets, axis=1), axis=1).max(axis=1))

    def _worth_at(self, threat: Threat, place: int, pace: float, stride: float, target: int) -> list[float]:
        worths: list[float] = self.worth(threat, place, pace, stride, np.array([target])).ravel().tolist()
        return worths

    def standing(self, threat: Threat, target: int) -> Floats:
        """By place, what a whole turn's attacks from there on one place would be worth."""
        gaps = self._gaps[:, :, target].T + _offsets(len(SIGHTS))
        return np.asarray(_worths(threat)[0].take(gaps).max(axis=0))

    def best_within(self, worths: Floats, starts: Ints, pace: float) -> Floats:
        """For each of some places, the most of the `worths` that a move from there could reach."""
        most = float(worths.max())
        if most <= 0:
            return np.zeros(len(starts))
        levels = (worths * (OUT / most)).astype(np.uint8)
        return np.asarray((self._within(pace).take(starts, axis=0) & levels).max(axis=1) * (most / OUT))

    def _places_within(self, pace: float) -> Bytes:
        return np.asarray((self.places.cost <= pace) * np.uint8(OUT))


@cache
def _offsets(rows: int) -> NDArray[np.int16]:
    return (np.arange(rows, dtype=np.int16) * len(GAPS))[:, None]
