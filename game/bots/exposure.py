"""How every place lies open to a unit that stands on one of them."""

from functools import lru_cache

import numpy as np

from game.bots.places import Places
from game.bots.ways import FAR
from game.engine.threats import Threat
from game.table.arrays import Floats, Ints
from game.table.figure import above
from game.table.scan import IN_THE_OPEN
from game.table.table import Table

REMEMBERED = 4000


@lru_cache(REMEMBERED // 4)
def dangers(threat: Threat, foresight: float, menace: float) -> Floats:
    """What a threat comes to, by the attacker's situation now (as in `head_on`) and after a move (as in `at_best`)."""
    return np.asarray(np.add.outer(threat.head_on * ((1 - foresight) * menace), threat.at_best * (foresight * menace)))


@lru_cache(REMEMBERED)
def dangers_by_gap(threat: Threat, foresight: float, pace: float) -> tuple[Floats, Floats]:
    """`dangers` without sight lines: the distances at which they change, and their size up to each and beyond all."""
    limits = np.concatenate([threat.bands, threat.bands + pace])
    limits.sort()
    gaps = np.append(limits, np.inf)
    now = threat.bands.searchsorted(gaps)
    after_a_move = (threat.bands + pace).searchsorted(gaps)
    return limits, dangers(threat, foresight, 1.0)[now, 0, IN_THE_OPEN, after_a_move, IN_THE_OPEN]


class Exposures:
    """`to(place, reaches, pace)` is the exposure to a unit on that place whose threat has those reaches.

    An exposure is, by place, the attacker's situation against it, as an index to `take` from its `dangers`.
    """

    def __init__(self, table: Table, places: Places) -> None:
        self.places = places
        self.to = lru_cache(REMEMBERED)(self._to)
        self._after_a_move = lru_cache(REMEMBERED)(self._at_best)

    def _to(self, place: int, reaches: tuple[float, ...], pace: float) -> Ints:
        places = self.places
        bands = Threat.bands_of(reaches)
        band_count, _, height_count, sight_count = Threat.shape(reaches)
        from_above = above(places.feet[place], places.feet + places.mover.height)
        now = (bands.searchsorted(places.gap[place]), from_above, places.sight[place])
        gaps, sights = self._after_a_move(place, pace)
        later = (bands.searchsorted(gaps), sights)
        shape = (band_count, height_count, sight_count, band_count, sight_count)
        return np.asarray(np.ravel_multi_index((*now, *later), shape))

    def _at_best(self, place: int, pace: float) -> tuple[Floats, Ints]:
        """By place, roughly: the gap from the nearest place in reach that sees it, and the best sight of any."""
        places = self.places
        reached = (places.cost[place] <= pace).nonzero()[0]
        gaps = places.gap_in_sight.take(reached, axis=0).min(axis=0)
        return np.where(gaps < FAR, gaps, places.gap[place]), places.sight.take(reached, axis=0).max(axis=0)
