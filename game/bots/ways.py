"""The cheapest way between every two places."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from game.table.arrays import Floats

FAR = 1e4  # the cost of a place that cannot be reached
PARTS = 1000  # of an inch; costs are added up in whole parts, which is exact and quick


class Link(NamedTuple):
    """A walk from one place to a neighbor. Its `cost` includes its `climb`."""

    start: int
    end: int
    cost: float
    climb: float


def _cheapest(count: int, links: Sequence[Link]) -> Floats:
    """The cost from each place to each other, by Floyd and Warshall's method.

    A graph library does this in one call, which holds Python's lock and so stops the window for up to half a second.
    """
    parts = np.full((count, count), FAR * PARTS, np.int32)
    np.fill_diagonal(parts, 0)
    for link in links:
        parts[link.start, link.end] = min(parts[link.start, link.end], round(link.cost * PARTS))
    by_way_of = np.empty_like(parts)
    for place in range(count):
        np.add(parts[:, place, None], parts[place], out=by_way_of)
        np.minimum(parts, by_way_of, out=parts)
    return (parts / PARTS).astype(np.float32)


class Ways:
    """`cost[start, end]` over some links between `count` places.

    `shortfall(goal)` says how bad each place is as a substitute for a goal that cannot be reached.
    """

    def __init__(self, count: int, links: Sequence[Link], shortfall: Callable[[int], Floats]) -> None:
        self.cost = _cheapest(count, links)
        self.highest_climb = max((link.climb for link in links), default=0.0)
        self._links_from: list[list[Link]] = [[] for _ in range(count)]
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
