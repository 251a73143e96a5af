"""Standing places on a map, with the walking cost and the sight between every two. Bots think in these."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from itertools import accumulate, pairwise
from random import Random

import numpy as np

from game.bots.landmarks import landmarks
from game.bots.sites import Sites
from game.bots.storeys import run_up, storey_landmarks
from game.bots.trails import Trails
from game.bots.ways import FAR, Link, Ways
from game.engine.floors import position_of, positions_over
from game.table.arrays import Floats, Ints
from game.table.figure import EPSILON, Figure, Mover, intersect, snap
from game.table.layout import Point, Position
from game.table.routes import leap
from game.table.scan import UNSEEN, ScanLines
from game.table.table import Table
from game.table.terrain import REMEMBERED

PLACES = 520  # on the grid; landmarks add some
CROWDED = 2000  # sites; with more, only some are places
LOOK_AHEAD = 12  # the bends of a crowded table's trail that one straight leg may cut off
NEIGHBORS = 2.3  # places within this many grid spacings are linked, which includes a knight's move
LONGEST_JUMP = 16  # inches
# For a goal that cannot be reached, inches of walking that are worth...
NEARER = 5  # ...ending an inch nearer to it
IN_SIGHT = 30  # ...ending in sight of it


def _centered(length: float, spacing: float) -> list[float]:
    count = max(int(length / spacing), 1)
    return [(index - (count - 1) / 2) * spacing + length / 2 for index in range(count)]


def grid(size: tuple[float, float], spacing: float) -> list[Point]:
    """Points that far apart, centered on a table of that size so that a symmetric map has symmetric places."""
    width, depth = size
    return [snap((x, y)) for y in _centered(depth, spacing) for x in _centered(width, spacing)]


def gaps_between(x: Floats, y: Floats, feet: Floats, mover: Mover, figure: Figure) -> Floats:
    """`distance`, from a mover at each of many points to one figure."""
    across = np.hypot(x - figure.x, y - figure.y) - (mover.base + figure.base) / 2
    rise = np.maximum(feet - figure.head, (figure.feet - mover.height) - feet)
    return np.asarray(np.hypot(np.maximum(across, 0), np.maximum(rise, 0)))


def crowds(table: Table, figure: Figure, other: Figure) -> bool:
    """Whether one figure is in the way of another. Only floors let a bot put one over another."""
    if table.storeyed:
        return intersect(figure, other)
    return math.dist(figure.at, other.at) < (figure.base + other.base) / 2


def _standing_positions(table: Table, mover: Mover, spacing: float) -> list[Position]:
    candidates: list[Position] = []
    for point in grid(table.size, spacing):
        candidates += positions_over(table, point)
    candidates += (storey_landmarks if table.storeyed else landmarks)(table, mover, spacing)
    positions = [position for position in dict.fromkeys(candidates) if not table.footing(position, mover).fault]
    return positions or candidates[:1]


class Places(Sites):
    """Where one kind of mover can stand: every site or, on a crowded table, those that its `trails` keep.

    `cost`, `gap` and `sight` are matrices by (from, to). `gap` is between bases, as ranges are.
    """

    def __init__(self, table: Table, mover: Mover) -> None:
        self.spacing = max(1.0, round(math.sqrt(math.prod(table.size) / PLACES) * 2) / 2)
        sites = _standing_positions(table, mover, self.spacing)
        self.trails = Trails(table, mover, sites, self.spacing) if len(sites) > CROWDED else None
        super().__init__(table, mover, [sites[site] for site in self.trails.kept] if self.trails else sites)
        self.between = np.hypot(self.x - self.x[:, None], self.y - self.y[:, None]).astype(np.float32)
        """From center to center, in plan."""
        rise = (np.abs(self.feet - self.feet[:, None]) - mover.height).clip(0)
        self.gap = np.hypot((self.between - mover.base).clip(0), rise).astype(np.float32)
        self._links: list[Link] | None = None
        self._ways_climbing = cache(self._ways_up_to)
        self.nearest = lru_cache(REMEMBERED)(self._nearest)
        self.detours = cache(self._detours)
        self.path = lru_cache(REMEMBERED)(self._path)
        self.detours_to = cache(self._detours_to)
        self.gaps_to = lru_cache(2000)(self._gaps_to)

    def linking(self) -> Iterator[None]:
        """Find `links` one place at a time, so that the work can be paused."""
        if self._links is not None:
            return
        if self.trails:
            yield from self.trails.linking(self.spacing * NEIGHBORS)
            self._links = self.trails.links_of_places()
            return
        links: list[Link] = []
        for place in range(len(self.points)):
            links += self._links_to_later_places(place)
            yield
        self._links = links

    @property
    def links(self) -> list[Link]:
        """The walks between neighbors."""
        for _ in self.linking():
            pass
        return self._links or []

    def _links_to_later_places(self, first: int) -> Iterator[Link]:
        neighbors = np.flatnonzero(self.between[first] <= self.spacing * NEIGHBORS)
        for second in neighbors[neighbors > first].tolist():
            yield from self.links_between(first, second)

    @cached_property
    def _climbs(self) -> list[float]:
        return sorted({link.climb for link in self.links} | {0.0})

    @cached_property
    def sight(self) -> Ints:
        """Approximate sight grades."""
        places = np.column_stack([self.x, self.y, self.feet])
        return self.table.derived(ScanLines).sight(places, places, self.mover.base, self.mover.height)

    @cached_property
    def sight_of(self) -> Ints:
        """`sight` by (to, from), since a row is far quicker to read than a column."""
        return self.sight.T.copy()

    @cached_property
    def gap_in_sight(self) -> Floats:
        """`gap`, or `FAR` where the other place is unseen."""
        return np.where(self.sight > UNSEEN, self.gap, np.float32(FAR))

    @cached_property
    def cost(self) -> Floats:
        """The inches that a walk costs, or `FAR`."""
        return self.ways().cost

    def ways(self, stride: float = math.inf) -> Ways:
        """The ways open to a unit that covers that many inches a turn, and so cannot climb every cliff."""
        highest = self._climbs[bisect_right(self._climbs, max(stride - run_up(self.table, self.mover), 0)) - 1]
        return self._ways_climbing(highest)

    def _ways_up_to(self, climb: float) -> Ways:
        width, depth = self.table.size
        sweep = np.argsort(self.x if width > depth else self.y)
        return Ways(sweep, [link for link in self.links if link.climb <= climb], self._shortfall)

    def _shortfall(self, goal: int) -> Floats:
        return np.asarray(self.gap[goal] * NEARER + np.where(self.sight[:, goal] == UNSEEN, IN_SIGHT, 0), np.float32)

    def _nearest(self, figure: Figure) -> int:
        """The nearest place that a figure could walk to, or failing that the nearest."""
        place = self.foothold(figure)
        if place is None and self.trails and self.links:
            place = self.trails.place_of(figure)
        return next(self.closest(figure)) if place is None else place

    def _jumps(self, place: int) -> Floats:
        """The cost of one jump to each nearby place, where that beats walking."""
        costs = np.full(len(self.points), FAR, np.float32)
        jumper = self.mover._replace(jumps=True)
        straight = self.gap[place] + self.mover.base
        for there in np.flatnonzero((straight < LONGEST_JUMP) & (self.cost[place] > straight * 1.05 + 0.5)).tolist():
            if jump := leap(self.table, self.positions[place], self.positions[there], jumper):
                costs[there] = jump.cost
        return costs

    def _detours(self, place: int, jumps: bool) -> Floats:
        """How much more than a straight line it costs to get from a place to each other."""
        cost = np.minimum(self.cost[place], self._jumps(place)) if jumps else self.cost[place]
        return np.asarray(cost - self.between[place])

    def _detours_to(self, goal: int, ways: Ways) -> Floats:
        """How much more than a straight line each place's approach to a goal is."""
        return np.asarray(ways.approach(goal) - self.between[goal])

    def _gaps_to(self, figure: Figure) -> Floats:
        """How far the mover would be from a figure at each place."""
        return gaps_between(self.x, self.y, self.feet, self.mover, figure)

    def _path(self, figure: Figure, place: int, ways: Ways | None = None) -> tuple[Position, ...]:
        """The bends from a figure to a place, pulled straight wherever that costs no more. It ignores figures."""
        start = position_of(self.table, figure)
        direct = self.table.walk(start, self.positions[place], self.mover)
        if not direct.blocker and direct.cost == direct.length:
            return (self.positions[place],)
        ways = ways or self.ways()
        if self.trails:
            return self._pulled_straight([start, *self.trails.trail(figure, place, ways.highest_climb)])
        chain = ways.chain(self.nearest(figure), place)
        return self._pulled_straight([start, *[self.positions[index] for index in chain]])

    def _pulled_straight(self, points: list[Position]) -> tuple[Position, ...]:
        walk = self.table.walk
        legs = [walk(start, end, self.mover) for start, end in pairwise(points)]
        spent = [0.0, *accumulate(leg.cost for leg in legs)]
        climbed = [0.0, *accumulate(leg.climb for leg in legs)]
        bends = []
        here = 0
        last = len(points) - 1
        while here < last:
            for there in range(min(here + LOOK_AHEAD, last) if self.trails else last, here, -1):
                leg = walk(points[here], points[there], self.mover)
                no_dearer = leg.cost <= spent[there] - spent[here] + EPSILON
                no_steeper = leg.climb <= climbed[there] - climbed[here] + EPSILON
                if no_dearer and no_steeper and not leg.blocker:
                    break
            bends.append(points[there])
            here = there
        return tuple(bends)


def places_of(table: Table, mover: Mover) -> Places:
    """A table's places for a mover, worked out once."""
    return table.derived(Places, mover._replace(jumps=False) if mover.jumps else mover)


_FIXED = Random(0)
_NOISE = np.array([_FIXED.random() for _ in range(8192)])


def noise(rng: Random, count: int) -> Floats:
    """That many numbers from 0 to 1, from one draw."""
    start = int(rng.random() * len(_NOISE) / 2)
    drawn = _NOISE[start : start + count]
    return drawn if len(drawn) == count else np.resize(drawn, count)
