"""Cheapest routes: a tree of taut legs between corners, costed only when they could matter."""

import heapq
import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.table.corners import Corner, Floats, around_bases, terrain_corners
from game.table.figure import EPSILON, Figure, Mover, ahead, bearing, snap
from game.table.layout import Point

if TYPE_CHECKING:
    from game.table.table import Table

GAIN = 0.997  # a detour that cannot save 0.3% is not worth costing
COSTED = -1
BRANCHES = 40  # legs tried from one bend; where there are more, a longer way goes by the nearer bends
STEPS = (0.5, 0.25, 0.1)  # inches by which a bend is slid


class Route(NamedTuple):
    """`points` begins at the start. A `jump` is a single leg."""

    points: tuple[Point, ...]
    cost: float
    jump: bool = False


class Reach:
    """Every cheapest way from one start within a budget. `berth` keeps routes that far from the corners they round."""

    def __init__(
        self,
        table: "Table",
        start: Point,
        mover: Mover,
        avoid: Sequence[Figure],
        budget: float,
        berth: float = 0.0,
        toward: Point | None = None,
    ) -> None:
        self.table, self.start, self.mover, self.budget = table, start, mover, budget
        self.avoid = [other for other in avoid if math.dist(start, other.at) < budget + other.base + mover.base]
        clearance = max(berth, mover.base / 2)
        extra = np.array([Corner(*start), *around_bases(self.avoid, clearance)], dtype=float)
        nodes = np.concatenate([extra, table.derived(terrain_corners, mover, clearance)])
        to_go = np.hypot(nodes[:, 0] - toward[0], nodes[:, 1] - toward[1]) if toward else np.zeros(len(nodes))
        keep = np.hypot(nodes[:, 0] - start[0], nodes[:, 1] - start[1]) + to_go <= budget
        keep[0] = True
        self.nodes: Floats = nodes[keep]
        self.points: list[Point] = [(x, y) for x, y in self.nodes[:, :2].tolist()]
        self.costs: Floats = np.full(len(self.points), np.inf)
        self.parents = [0] * len(self.points)
        self.costs[0] = 0.0
        self._limits = budget - to_go[keep]
        self._settled: list[int] = []
        self._frontier = [(0.0, COSTED, 0)]  # a cost, the node that an uncosted leg comes from, and the node it reaches

    def _cost(self, start: Point, end: Point) -> float:
        crossing, fault = self.table.leg(start, end, self.mover, self.avoid)
        return math.inf if fault else crossing.cost

    def _taut(self, point: Point) -> tuple[Floats, Floats, Floats, NDArray[np.bool_]]:
        """From each node to a point: the offset, its length, and whether a taut route could go that way."""
        x, y, nx, ny, slack, _ = self.nodes.T
        dx, dy = point[0] - x, point[1] - y
        length = np.hypot(dx, dy)
        return dx, dy, length, np.abs(dx * nx + dy * ny) <= slack * length + 0.01

    def _open(self, node: int) -> None:
        """Queue the legs that might lead on from a node, by the least that each could cost."""
        here, before = self.points[node], self.points[self.parents[node]]
        dx, dy, length, useful = self._taut(here)
        nx, ny, slack = self.nodes[node, 2:5]
        least = self.costs[node] + length + (self.nodes[:, 5] - self.table.floor(here)).clip(0)
        useful &= (least < self.costs * GAIN) & (least <= self._limits)
        useful &= np.abs(dx * nx + dy * ny) <= slack * length + 0.01
        ix, iy = here[0] - before[0], here[1] - before[1]
        useful &= dx * ix + dy * iy <= 0.3 * length * math.hypot(ix, iy)  # no doubling back
        others = np.flatnonzero(useful)
        if node and len(others) > BRANCHES:
            others = others[np.argpartition(length[others], BRANCHES)[:BRANCHES]]
        for bound, other in zip(least[others].tolist(), others.tolist(), strict=True):
            heapq.heappush(self._frontier, (bound, node, other))

    def _settle_next(self, within: float) -> bool:
        """Dijkstra's search, but a leg is costed only when its turn comes. False if nothing more is that near."""
        costs, frontier = self.costs, self._frontier
        while frontier and frontier[0][0] <= within:
            bound, source, node = heapq.heappop(frontier)
            if source == COSTED:
                if bound == costs[node]:
                    self._settled.append(node)
                    self._open(node)
                    return True
            elif bound < costs[node] * GAIN:
                total = costs[source] + self._cost(self.points[source], self.points[node])
                if total < costs[node] - EPSILON and total <= self._limits[node]:
                    costs[node], self.parents[node] = total, source
                    heapq.heappush(frontier, (total, COSTED, node))
        return False

    def within(self, inches: float) -> Iterator[int]:
        """The nodes that cost no more, cheapest first. The tree grows only as far as it is asked to."""
        index = 0
        while index < len(self._settled) or self._settle_next(inches):
            if self.costs[node := self._settled[index]] > inches:
                return
            yield node
            index += 1

    def path(self, node: int) -> tuple[Point, ...]:
        return (*self.path(self.parents[node]), self.points[node]) if node else (self.start,)

    def route(self, goal: Point, within: float = math.inf) -> Route | None:
        _, _, length, taut = self._taut(goal)
        best, last, tried = min(self.budget, within) + EPSILON, None, 0
        # Each pass tries the nodes that are new, the likeliest first, and what it finds bounds the next.
        while tried < len(self._settled) or sum(self._settle_next(best * GAIN) for _ in range(min(tried + 1, 8))):
            fresh, tried = np.array(self._settled[tried:]), len(self._settled)
            least = np.where(taut[fresh], self.costs[fresh] + length[fresh], np.inf)
            for rank in np.argsort(least, kind="stable").tolist():
                if least[rank] >= (best if last is None else best * GAIN):
                    break
                node = int(fresh[rank])
                if (total := float(self.costs[node]) + self._cost(self.points[node], goal)) < best:
                    best, last = total, node
            if best * GAIN <= length[0]:  # nothing beats a straight line
                break
        if last is None:
            return None
        return self._eased(Route((*self.path(last), goal), best))

    def _eased(self, route: Route) -> Route:
        """Where a route pays for ground or height its bends are mere samples, so slide each while that is cheaper."""
        points = list(route.points)
        if route.cost * 0.99 <= sum(map(math.dist, points, points[1:])):
            return route
        if (
            len(points) == 2
            and (leg := self.table.walk(points[0], points[1], self.mover)).rough
            and len(leg.stretches) > 1
        ):
            points.insert(1, snap(ahead(points[0], bearing(*route.points), leg.stretches[0].end)))
        for i in range(1, len(points) - 1):
            before, after = points[i - 1], points[i + 1]
            least = self._cost(before, points[i]) + self._cost(points[i], after)
            for step in STEPS if least * 0.99 > math.dist(before, after) else ():
                for dx, dy in ((step, 0), (-step, 0), (0, step), (0, -step)):
                    bend = snap((points[i][0] + dx, points[i][1] + dy))
                    onward = math.dist(bend, after)
                    if (there := self._cost(before, bend)) + onward < least:
                        least, points[i] = min((least, points[i]), (there + self._cost(bend, after), bend))
        cost = sum(map(self._cost, points, points[1:]))
        return Route(tuple(points), cost) if cost < route.cost * GAIN else route


def leap(table: "Table", start: Point, goal: Point, mover: Mover) -> Route | None:
    crossing, fault = table.leg(start, goal, mover, jump=True)
    return None if fault else Route((start, goal), crossing.cost, True)


def cheapest(
    table: "Table", start: Point, goal: Point, mover: Mover, avoid: Sequence[Figure], budget: float
) -> Route | None:
    crossing, fault = table.leg(start, goal, mover, avoid)
    known = [] if fault else [Route((start, goal), crossing.cost)]
    if mover.jumps and (jumped := leap(table, start, goal, mover)):
        known.append(jumped)
    best = min(known, key=lambda route: route.cost, default=None)
    if not best or best.cost * GAIN > crossing.length:
        # Search a widening ellipse: most detours are short.
        most = min(budget, best.cost if best else 8 * sum(table.size))
        spare = 1.0
        while True:
            limit = min(most, crossing.length + spare)
            found = Reach(table, start, mover, avoid, limit, toward=goal).route(goal)
            if found or limit >= most:
                best = found if found and (not best or found.cost < best.cost) else best
                break
            spare *= 3
    return best if best and best.cost <= budget + EPSILON else None
