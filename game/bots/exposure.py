"""How every place lies open to a unit that stands on one of them."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.bots.places import Places
from game.bots.ways import FAR
from game.engine.threats import Threat
from game.table.arrays import Ints
from game.table.figure import above
from game.table.scan import UNSEEN
from game.table.table import Table

REMEMBERED = 4000


class Exposure(NamedTuple):
    """By place, the situation that an attacker has against it, as indexes for `take`."""

    now: Ints  # into `Threat.head_on`
    after_moving: Ints  # into `Threat.at_best`


class Exposures:
    """`to(place, reaches, pace)` is the exposure to a unit on that place whose threat has those reaches."""

    def __init__(self, table: Table, places: Places) -> None:
        self.places = places
        self.to = lru_cache(REMEMBERED)(self._to)

    def _to(self, place: int, reaches: tuple[float, ...], pace: float) -> Exposure:
        places = self.places
        bands = Threat.bands_of(reaches)
        band_count, _, height_count, sight_count = Threat.shape(reaches)
        from_above = above(places.feet[place], places.feet + places.mover.height)
        situation = (bands.searchsorted(places.gap[place]), from_above, places.sight[place])
        now = np.ravel_multi_index(situation, (band_count, height_count, sight_count))

        # Roughly: the nearest place in its reach that sees at all, with the best sight that any has.
        reached = np.flatnonzero(places.cost[place] <= pace)
        sights = places.sight[reached]
        gaps = np.where(sights > UNSEEN, places.gap[reached], np.float32(FAR)).min(axis=0)
        gaps = np.where(gaps < FAR, gaps, places.gap[place])
        later = np.ravel_multi_index((bands.searchsorted(gaps), sights.max(axis=0)), (band_count, sight_count))
        return Exposure(now, later)
