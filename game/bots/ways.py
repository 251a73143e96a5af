"""The cheapest way between every two places."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import rustworkx

from game.table.arrays import Floats

FAR = 1e4  # the cost of a place that cannot be reached


class Link(NamedTuple):
    """A straight walk from one place to a neighbor. Its `cost` includes its `climb`."""

    start: int
    end: int
    cost: float
    climb: float


class Ways:
    """`cost[start, end]` over some links between `count` places.

    `shortfall(goal)` says how bad each place is as a substitute for a goal that cannot be reached.
    """

    def __init__(self, count: int, links: Sequence[Link], shortfall: Callable[[int], Floats]) -> None:
        graph: rustworkx.PyDiGraph[int, float] = rustworkx.PyDiGraph()
        graph.add_nodes_from(range(count))
        graph.add_edges_from([(link.start, link.end, link.cost) for link in links])
        cost, following = rustworkx.digraph_floyd_warshall_successor_and_distance(
            graph, float, parallel_threshold=10**9
        )
        self.cost: Floats = cost.clip(max=FAR).round(3).astype(np.float32)
        self._following = following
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
        chain = [start]
        while chain[-1] != end and self.cost[chain[-1], end] < FAR:
            chain.append(int(self._following[chain[-1], end]))
        return chain
