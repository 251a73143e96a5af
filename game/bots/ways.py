"""The cheapest way between every two places."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from game.table.arrays import Floats, Ints

FAR = 1e4  # the cost of a place that cannot be reached
PARTS = 1000  # of an inch; costs are added up in whole parts, which is exact and quick
NO_WAY = round(FAR * PARTS)


class Link(NamedTuple):
    """A walk from one place to a neighbor. Its `cost` includes its `climb`."""

    start: int
    end: int
    cost: float
    climb: float


def _cheapest(sweep: Ints, links: Sequence[Link]) -> Floats:
    """The cost from each place to each other. The work is least if the `sweep` lists neighbors near each other.

    A graph library does this in one call, which holds Python's lock and so stops the window for up to half a second.
    """
    count = len(sweep)
    rank = np.argsort(sweep)
    starts, ends, costs, _ = np.reshape([field for link in links for field in link], (-1, len(Link._fields))).T
    starts, ends = rank[starts.astype(int)], rank[ends.astype(int)]
    parts = np.full((count, count), NO_WAY, np.int32)
    np.minimum.at(parts, (starts, ends), np.rint(costs * PARTS).astype(np.int32))
    np.fill_diagonal(parts, 0)

    # A place's front is the later places that it, or any before it, is linked with.
    farthest = np.arange(count)
    np.maximum.at(farthest, np.minimum(starts, ends), np.maximum(starts, ends))
    fronts = [slice(place + 1, last + 1) for place, last in enumerate(np.maximum.accumulate(farthest).tolist())]

    # Take each place out in turn, leaving the ways through it as links among its front.
    for place, front in enumerate(fronts):
        among = parts[front, front]
        np.minimum(among, parts[front, place, None] + parts[place, front], out=among)
    # Put them back, the last first. Every way between one and a later place goes by its front.
    for place, front in reversed(list(enumerate(fronts))):
        later = slice(place + 1, count)
        parts[place, later] = (parts[place, front, None] + parts[front, later]).min(axis=0, initial=NO_WAY)
        parts[later, place] = (parts[later, front] + parts[front, place]).min(axis=1, initial=NO_WAY)
    return np.asarray(parts[rank][:, rank] / PARTS, np.float32, order="C")


class Ways:
    """`cost[start, end]` over some links between places, which a `sweep` lists from one edge to the other.

    `shortfall(goal)` says how bad each place is as a substitute for a goal that cannot be reached.
    """

    def __init__(self, sweep: Ints, links: Sequence[Link], shortfall: Callable[[int], Floats]) -> None:
        self.cost = _cheapest(sweep, links)
        self.highest_climb = max((link.climb for link in links), default=0.0)
        self._links_from: list[list[Link]] = [[] for _ in sweep]
        for link in links:
            self._links_from[link.start].append(link)
        self._shortfall = shortfall
        self.approach = cache(self._approach)

    def _approach(self, goal: int) -> Floats:
        """How far each place is from a goal: on foot, or failing that by way of the best substitute in its reach."""
        walks = self.cost[:, goal].copy()
        cut_off = np.flatnonzero(walks >= FAR)
        if len(cut_off):
            walks[cut_off] = (self.cost[cut_off] + self._shortfall(goal)).min(axis=1)
        return walks

    def chain(self, start: int, end: int) -> list[int]:
        """The places on the way, with both ends. Only the start, if there is no way."""
        left = self.cost[:, end].data  # which reads single costs as floats, without copying the rest
        chain = [start]
        while chain[-1] != end and left[chain[-1]] < FAR:
            onward = min(self._links_from[chain[-1]], key=lambda link: link.cost + left[link.end])
            chain.append(onward.end)
        return chain
