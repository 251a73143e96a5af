"""Standing places on a map, with the walking cost and the sight between every two. Bots think in these."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from random import Random

import numpy as np
import rustworkx
import shapely

from game.table.corners import terrain_corners
from game.table.figure import Figure, Mover, snap
from game.table.layout import Point
from game.table.scan import Floats, ScanLines
from game.table.table import REMEMBERED, Table

PLACES = 520  # on the grid; corners and roofs add some
JUMP = 16  # inches; the longest that is looked for
FAR = 1e4  # the cost of a place that cannot be reached


def grid(size: tuple[float, float], spacing: float) -> list[Point]:
    """Centered on the table, so that a symmetric map has symmetric places."""
    xs, ys = ((np.arange(n := max(int(side / spacing), 1)) - (n - 1) / 2) * spacing + side / 2 for side in size)
    return [snap((x, y)) for y in ys.tolist() for x in xs.tolist()]


def _landmarks(table: Table, mover: Mover, spacing: float) -> list[Point]:
    """Places that a grid would miss: objectives, small roofs, and the corners that open narrow ways."""
    points = [objective.at for objective in table.objectives]
    points += [(c.x, c.y) for piece in table.pieces if piece.stand for c in [piece.polygon.centroid]]
    bends = table.derived(terrain_corners, mover, mover.base / 2)
    bends = bends[bends[:, 4] < 1]
    for piece in table.pieces:
        if (piece.solid or piece.impassable) and len(bends):
            outline = piece.polygon.simplify(spacing / 4).buffer(mover.base / 2 + 0.08, join_style="mitre")
            corners = shapely.get_coordinates(outline)[:-1]
            gaps = np.hypot(*(corners[:, None] - bends[None, :, :2]).T).min(axis=0)
            points += [(x, y) for x, y in corners[gaps < mover.base].tolist()]
    return [snap(point) for point in points]


class Places:
    """`cost`, `gap`, `bearing` and `sight` are matrices by (from, to). `gap` is between bases, as ranges are."""

    def __init__(self, table: Table, mover: Mover) -> None:
        self.table, self.mover = table, mover
        self.spacing = spacing = max(1.0, round(math.sqrt(table.size[0] * table.size[1] / PLACES) * 2) / 2)
        candidates = dict.fromkeys(grid(table.size, spacing) + _landmarks(table, mover, spacing))
        self.points = [point for point in candidates if not table.footing(point, mover)[1]] or list(candidates)[:1]
        self.heights = [table.footing(point, mover)[0] for point in self.points]
        places = np.column_stack([np.array(self.points), self.heights])
        self.x, self.y, self.feet = places.T.copy()
        dx, dy = self.x[None] - self.x[:, None], self.y[None] - self.y[:, None]
        apart = np.hypot(dx, dy)
        rise = (np.abs(self.feet[None] - self.feet[:, None]) - mover.height).clip(0)
        self.gap = np.hypot((apart - mover.base).clip(0), rise).astype(np.float32)
        self.bearing = np.degrees(np.arctan2(dy, dx)).round(2).astype(np.float32)
        self.sight = table.derived(ScanLines).sight(places, places, mover.base, mover.height)
        self._connect(apart, spacing * 2.3)
        self.approach = np.minimum(self.cost.T, self.gap + 60)  # by (to, from), and finite where there is no way
        fixed = Random(0)
        self._noise = np.array([fixed.random() for _ in range(len(places) + 4096)])
        self.nearest = lru_cache(REMEMBERED)(self._nearest)
        self.jumps = lru_cache(None)(self._jumps)
        self.path = lru_cache(REMEMBERED)(self._path)

    def _connect(self, apart: Floats, within: float) -> None:
        graph: rustworkx.PyDiGraph[Point, float] = rustworkx.PyDiGraph()
        graph.add_nodes_from(self.points)
        for a, b in np.argwhere(np.triu(apart <= within, 1)).tolist():
            there = self.table.walk(self.points[a], self.points[b], self.mover)
            if not there.blocker:
                graph.add_edge(a, b, round(there.cost, 3))
            # A level leg costs the same both ways.
            level = len(there.stretches) == 1 and not there.blocker
            back = there if level else self.table.walk(self.points[b], self.points[a], self.mover)
            if not back.blocker:
                graph.add_edge(b, a, round(back.cost, 3))
        self.legs = list(graph.weighted_edge_list())
        cost, self._next = rustworkx.digraph_floyd_warshall_successor_and_distance(
            graph, float, parallel_threshold=10**9
        )
        self.cost = cost.clip(max=FAR).round(3).astype(np.float32)

    def figure(self, place: int) -> Figure:
        x, y = self.points[place]
        return Figure(x, y, self.heights[place], self.mover.base, self.mover.height)

    def apart(self, point: Point) -> Floats:
        """How far each place is from a point, in plan."""
        return np.asarray(np.hypot(self.x - point[0], self.y - point[1]))

    def noise(self, rng: Random) -> Floats:
        """A number from 0 to 1 for each place, from one draw."""
        start = int(rng.random() * 4096)
        return self._noise[start : start + len(self.points)]

    def _jumps(self, place: int) -> Floats:
        """The cost of one jump to each nearby place, where that beats walking."""
        costs = np.full(len(self.points), FAR, np.float32)
        straight = self.gap[place] + self.mover.base
        for there in np.flatnonzero((straight < JUMP) & (self.cost[place] > straight * 1.05 + 0.5)).tolist():
            costs[there] = self.table.jump(self.points[place], self.points[there]).cost
        return costs

    def _nearest(self, figure: Figure) -> int:
        gaps = self.apart(figure.at) + np.abs(self.feet - figure.feet)
        near = np.argsort(gaps, kind="stable")[:5].tolist()
        return int(
            next((i for i in near if not self.table.walk(figure.at, self.points[i], self.mover).blocker), near[0])
        )

    def _path(self, figure: Figure, place: int) -> tuple[Point, ...]:
        """The bends from a figure to a place, pulled straight wherever that costs no more. It ignores figures."""
        walk, mover = self.table.walk, self.mover
        direct = walk(figure.at, self.points[place], mover)
        if not direct.blocker and direct.cost == direct.length:
            return (self.points[place],)
        chain = [self.nearest(figure)]
        while chain[-1] != place and self.cost[chain[-1], place] < FAR:
            chain.append(int(self._next[chain[-1], place]))
        points = [figure.at, *[self.points[i] for i in chain]]
        spent = np.cumsum([0, *[walk(a, b, mover).cost for a, b in pairwise(points)]]).tolist()
        bends, here = [], 0
        while here < len(points) - 1:
            for there in range(len(points) - 1, here, -1):
                leg = walk(points[here], points[there], mover)
                if not leg.blocker and leg.cost <= spent[there] - spent[here] + 1e-6:
                    break
            bends.append(points[there])
            here = there
        return tuple(bends)

    def way(self, figure: Figure, place: int, avoid: Sequence[Figure], budget: float) -> tuple[Point, ...] | None:
        """`path`, or the table's own route if a base is in its way."""
        bends = self.path(figure, place)
        if not any(self.table.leg(a, b, self.mover, avoid)[1] for a, b in pairwise((figure.at, *bends))):
            return bends
        route = self.table.route(figure, self.points[place], avoid, self.mover, budget)
        return route.points[1:] if route else None


def places_of(table: Table, mover: Mover) -> Places:
    return table.derived(Places, mover._replace(jumps=False) if mover.jumps else mover)
