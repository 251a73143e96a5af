"""Some standing places as arrays, and the straight walks between them."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.bots.storeys import run_up
from game.bots.ways import Link
from game.engine.floors import position_of
from game.table.arrays import Floats
from game.table.crossing import Crossing
from game.table.figure import Figure, Mover
from game.table.layout import Point, Position
from game.table.table import Table

FOOTHOLDS = 12  # the nearest sites, among which a figure looks for one that it can walk to


class Sites:
    """A site is an index into `positions`, and into `points`, `x`, `y` and `feet`, which are those taken apart."""

    def __init__(self, table: Table, mover: Mover, positions: Sequence[Position]) -> None:
        self.table = table
        self.mover = mover
        self.positions = positions
        self.points = [position[:2] for position in positions]
        self.x, self.y = np.array(self.points).T.copy()
        self.feet = np.array([table.footing(position, mover).feet for position in positions])

    def figure(self, site: int) -> Figure:
        """The mover, standing on a site."""
        x, y = self.points[site]
        return Figure(x, y, float(self.feet[site]), self.mover.base, self.mover.height)

    def apart(self, point: Point) -> Floats:
        """How far each site is from a point, in plan."""
        return np.asarray(np.sqrt(np.square(self.x - point[0]) + np.square(self.y - point[1])))

    def closest(self, figure: Figure) -> list[int]:
        """The few sites nearest to a figure, the nearest first."""
        gaps = self.apart(figure.at) + np.abs(self.feet - figure.feet)
        sites: list[int] = np.argsort(gaps, kind="stable")[:FOOTHOLDS].tolist()
        return sites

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
