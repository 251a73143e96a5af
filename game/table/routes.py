"""Cheapest routes: a tree of taut legs between corners, costed only when they could matter."""

import heapq
import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.table.corners import Corner, Floats, around_bases, terrain_corners
from game.table.figure import EPSILON, Figure, Mover, snap
from game.table.layout import Point

if TYPE_CHECKING:
    from game.table.table import Table

GAIN = 0.997  # a detour that cannot save 0.3% is not worth costing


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
        self._grow(budget - to_go[keep])

    def _cost(self, start: Point, end: Point) -> float:
        crossing, fault = self.table.leg(start, end, self.mover, self.avoid)
        return math.inf if fault else crossing.cost

    def _taut(self, point: Point) -> tuple[Floats, Floats, Floats, NDArray[np.bool_]]:
        """From each node to a point: the offset, its length, and whether a taut route could go that way."""
        x, y, nx, ny, slack = self.nodes.T
        dx, dy = point[0] - x, point[1] - y
        length = np.hypot(dx, dy)
        return dx, dy, length, np.abs(dx * nx + dy * ny) <= slack * length + 0.01

    def _grow(self, limits: Floats) -> None:
        costs, points, parents = self.costs, self.points, self.parents
        costs[0] = 0.0
        frontier = [(0.0, 0)]
        while frontier:
            cost, node = heapq.heappop(frontier)
            if cost > costs[node]:
                continue
            here, before = points[node], points[parents[node]]
            dx, dy, length, useful = self._taut(here)
            _, _, nx, ny, slack = self.nodes[node]
            least = cost + length
            useful &= (least < costs * GAIN) & (least <= limits) & (np.abs(dx * nx + dy * ny) <= slack * length + 0.01)
            ix, iy = here[0] - before[0], here[1] - before[1]
            useful &= dx * ix + dy * iy <= 0.3 * length * math.hypot(ix, iy)  # no doubling back
            for other in np.flatnonzero(useful).tolist():
                total = cost + self._cost(here, points[other])
                if total < costs[other] - EPSILON and total <= limits[other]:
                    costs[other], parents[other] = total, node
                    heapq.heappush(frontier, (total, other))

    def path(self, node: int) -> tuple[Point, ...]:
        return (*self.path(self.parents[node]), self.points[node]) if node else (self.start,)

    def route(self, goal: Point) -> Route | None:
        _, _, length, taut = self._taut(goal)
        least = np.where(taut, self.costs + length, np.inf)
        best, last = self.budget + EPSILON, None
        for node in np.argsort(least, kind="stable").tolist():
            if least[node] >= (best if last is None else best * GAIN):
                break
            if (total := float(self.costs[node]) + self._cost(self.points[node], goal)) < best:
                best, last = total, node
        if last is None:
            return None
        route = Route((*self.path(last), goal), best)
        # Only a route that pays for ground or height bends where the nodes are mere samples.
        return (
            self._eased(route) if last and best > sum(map(math.dist, route.points, route.points[1:])) + 0.05 else route
        )

    def _eased(self, route: Route) -> Route:
        """Slide each bend while that makes the route cheaper."""
        points, cost = list(route.points), route.cost
        for i in range(1, len(points) - 1):
            before, after = points[i - 1], points[i + 1]
            least = first = self._cost(before, points[i]) + self._cost(points[i], after)
            for step in (0.5, 0.2) if least * 0.99 > math.dist(before, after) else ():
                for dx, dy in ((step, 0), (-step, 0), (0, step), (0, -step)):
                    bend = snap((points[i][0] + dx, points[i][1] + dy))
                    onward = math.dist(bend, after)
                    if (
                        math.dist(before, bend) + onward < least
                        and (there := self._cost(before, bend)) + onward < least
                    ):
                        total = there + self._cost(bend, after)
                        least, points[i] = min((least, points[i]), (total, bend))
            cost -= first - least
        return Route(tuple(points), cost)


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
