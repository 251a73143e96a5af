"""Some standing places as arrays, and the straight walks between them."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.bots.storeys import run_up
from game.bots.ways import Link
from game.engine.floors import position_of
from game.table.arrays import Floats, Ints
from game.table.crossing import Crossing
from game.table.figure import Figure, Mover
from game.table.layout import Point, Position
from game.table.table import Table

FOOTHOLDS = 12  # the nearest sites, among which a figure looks for one that it can walk to
STEEP = 2  # inches in plan that an inch of height counts for, in finding a point's site


class Sites:
    """A site is an index into `positions`, and into `points`, `x`, `y` and `feet`, which are those taken apart."""

    def __init__(self, table: Table, mover: Mover, positions: Sequence[Position]) -> None:
        self.table = table
        self.mover = mover
        self.positions = positions
        self.points = [position[:2] for position in positions]
        self.x, self.y = np.array(self.points).T.copy()
        self.feet = np.array([table.footing(position, mover).feet for position in positions])
        # Whole thousandths of an inch multiply exactly, so that ties fall alike on every machine.
        self._scale = np.array([1, 1, STEEP if table.storeyed else 0]) * 1000.0
        whole = np.rint(np.array([self.x, self.y, self.feet]) * self._scale[:, None])
        self._squares = np.square(whole).sum(axis=0)
        self._doubled = whole * 2

    def figure(self, site: int) -> Figure:
        """The mover, standing on a site."""
        x, y = self.points[site]
        return Figure(x, y, float(self.feet[site]), self.mover.base, self.mover.height)

    def apart(self, point: Point) -> Floats:
        """How far each site is from a point, in plan."""
        return np.asarray(np.sqrt(np.square(self.x - point[0]) + np.square(self.y - point[1])))

    def closest(self, figure: Figure) -> Iterator[int]:
        """The few sites nearest to a figure, the nearest first. That one nearly always serves, so nothing is sorted."""
        gaps = self.apart(figure.at) + np.abs(self.feet - figure.feet)
        for _ in range(min(FOOTHOLDS, len(gaps))):
            site = int(gaps.argmin())
            yield site
            gaps[site] = np.inf

    def nearest_to(self, points: Floats, among: Ints) -> Ints:
        """For rows of (x, y, feet), the nearest of some sites. Height counts only on a table with floors."""
        whole = np.rint(points * self._scale)
        remoteness = self._squares.take(among) - whole @ self._doubled.take(among, axis=1)
        return np.asarray(among.take(remoteness.argmin(axis=1)))

    def foothold(self, figure: Figure) -> int | None:
        """The nearest site that a figure could walk straight to, if one of the `closest` is such."""
        start = position_of(self.table, figure)
        for site in self.closest(figure):
            end = self.positions[site]
            if end == start or not self.table.walk(start, end, self.mover).blocker:
                return site
        return None

    def links_between(self, first: int, second: int) -> Iterator[Link]:
        """The straight walk each way, where there is one."""
        if self.points[first] == self.points[second]:  # one is right over the other
            return
        walk = self.table.walker(self.mover).clear_walk
        there = walk(self.positions[first], self.positions[second])
        is_level = there is not None and len(there.stretches) == 1
        back = there if is_level else walk(self.positions[second], self.positions[first])
        for start, end, crossing in ((first, second, there), (second, first, back)):
            if crossing is not None and not self._is_long_climb(crossing):
                yield Link(start, end, round(crossing.cost, 3), round(crossing.climb, 3))

    def _is_long_climb(self, crossing: Crossing) -> bool:
        """A table with floors has sites at the foot and head of each climb, so that a slow unit can make it too."""
        return self.table.storeyed and crossing.climb > 0 and crossing.length > run_up(self.table, self.mover)
