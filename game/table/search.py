"""The search: a tree of taut legs between corners, each costed only when it could matter."""

import heapq
import math
from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import NamedTuple

import numpy as np

from game.table.arrays import Floats
from game.table.corners import Corner, Corners, narrow_down
from game.table.crossing import Crossing, cost_among
from game.table.figure import EPSILON, Figure, Mover
from game.table.layout import Position
from game.table.levels import depth_in_rough, least_climb
from game.table.pausing import Pause
from game.table.terrain import Terrain

GAIN = 0.997  # a detour that cannot save 0.3% is not worth costing
BRANCHES = 20  # legs tried from one bend; where there are more, a longer way goes by the nearer bends
REGION_BRANCHES = 12  # the same with no goal, where a few hundredths of an inch do not show
START = 0  # the start's number among a tree's corners
COSTED = -1  # in the frontier, in place of the corner that a leg leaves


# A way to a corner: the least that a whole route by it could cost, the corner that its last leg leaves, the corner
# itself, and the least that it could cost so far.
Way = tuple[float, int, int, float]


class Route(NamedTuple):
    """`points` begins at the start. Each has a third number only if it is not on the highest top there.

    A `jump` is a single leg.
    """

    points: tuple[Position, ...]
    cost: float
    jump: bool = False


class Going(NamedTuple):
    """Who is moving, over what terrain, and which figures it must `avoid`.

    On a storeyed table the search gives each position the exact height of its surface, and on any other it gives none.
    """

    terrain: Terrain
    mover: Mover
    avoid: Sequence[Figure]

    def cost(self, start: Position, end: Position) -> float:
        """What a leg on foot costs, or infinity if it cannot be taken."""
        return cost_among(self.crossing(start, end), start, end, self.mover, self.avoid)

    def crossing(self, start: Position, end: Position) -> Crossing | None:
        """A leg on foot, if the terrain allows it."""
        return self.terrain.low_walk(start, end, self.mover)

    def shortest_names(self, points: Sequence[Position]) -> tuple[Position, ...]:
        """Positions in the form that orders take."""
        return tuple(point if len(point) == 2 else self.terrain.position(point[:2], point[2]) for point in points)

    def corner(self, position: Position) -> Corner:
        """A position as a corner that takes any heading."""
        return Corner(*position[:2], floor=self.terrain.floor(position))

    def goal(self, position: Position) -> "Goal":
        """A position as somewhere to get to."""
        terrain, mover, _ = self
        return Goal(position, least_climb(terrain, mover, position), depth_in_rough(terrain, mover, position[:2]))


class Goal(NamedTuple):
    """Somewhere to get to, with the least `climb` up to it and its `depth` in difficult ground."""

    at: Position
    climb: float
    depth: float

    def least_cost(self, distance: Floats | float, floor: Floats | float) -> Floats:
        """The least that it could cost to get here, from so far away and from a floor so high. Takes arrays too."""
        return np.asarray(distance + np.minimum(distance, self.depth) + np.maximum(self.climb - floor, 0))


class Tree:
    """The cheapest ways from a start to some corners, within a budget. It grows only as far as it is asked to.

    With `toward`, it serves that goal alone, and grows toward it.
    Its corners are numbered: `corners`, `points`, `costs` and `parents` give each one's particulars.
    """

    def __init__(
        self, going: Going, start: Position, corners: Corners, budget: float, toward: Goal | None = None
    ) -> None:
        self.going = going
        self.start = start
        self.budget = budget
        self._toward = toward
        corners = Corners([going.corner(start)]) + corners
        still_to_go = np.zeros(len(corners))
        if toward:
            still_to_go = toward.least_cost(corners.distances(toward.at), corners.floor)
        in_range = corners.distances(start) + still_to_go <= budget
        in_range[START] = True
        self.corners = corners.where(in_range)
        self.points = self.corners.positions(with_floors=going.terrain.storeyed)
        self.costs = [0.0] + [math.inf] * (len(self.corners) - 1)
        self.parents = [START] * len(self.corners)
        self._still_to_go = still_to_go[in_range]
        self._to_beat = budget + EPSILON - self._still_to_go  # what a new way to each must cost less than
        self._to_beat[START] = 0.0
        self._rises: dict[float, Floats] = {}
        self._settled: list[int] = []
        self._waiting: dict[int, list[Way]] = {}  # each settled corner's other ways on, with the best last
        self._frontier: list[Way] = [(0.0, COSTED, START, 0.0)]

    def within(self, inches: float) -> Iterator[int]:
        """The corners that cost no more than this to reach, cheapest first."""
        given = 0
        while given < len(self._settled) or self._settle_next(inches):
            corner = self._settled[given]
            if self.costs[corner] > inches:
                return
            yield corner
            given += 1

    def path(self, corner: int) -> tuple[Position, ...]:
        """The cheapest way to a corner, from the start."""
        points = [self.points[corner]]
        while corner != START:
            corner = self.parents[corner]
            points.append(self.points[corner])
        return tuple(reversed(points))

    def search(self, pause: Pause) -> Route | None:
        """The cheapest route to the goal that the tree grows toward, unless it costs more than the budget."""
        assert self._toward, "only a tree with a goal is searched"
        goal = self._toward.at
        legs = self.corners.at - complex(*goal[:2])
        taut = self.corners.taut(legs, np.abs(legs))
        best = None
        to_beat = self.budget
        while self._settle_next(to_beat):
            pause()
            corner = self._settled[-1]
            if taut[corner]:
                cost = self.costs[corner] + self.going.cost(self.points[corner], goal)
                if cost <= to_beat:
                    best = Route((*self.path(corner), goal), cost)
                    to_beat = cost * GAIN
        return best

    def _settle_next(self, within: float) -> bool:
        """Dijkstra's search, or with a goal A*, that costs a leg when its turn comes. False if nothing is that near."""
        frontier = self._frontier
        costs = self.costs
        while frontier and frontier[0][0] <= within:
            _, source, corner, least_so_far = heapq.heappop(frontier)
            if source != COSTED:
                if least_so_far < costs[corner] * GAIN:
                    self._try_leg(source, corner)
                self._queue_next_from(source)
            elif least_so_far == costs[corner]:
                self._settled.append(corner)
                self._waiting[corner] = self._ways_from(corner)
                self._queue_next_from(corner)
                return True
        return False

    def _try_leg(self, source: int, corner: int) -> None:
        cost = self.costs[source] + self.going.cost(self.points[source], self.points[corner])
        if cost >= self.costs[corner] - EPSILON:
            return
        least_in_all = cost + self._still_to_go.item(corner)
        if least_in_all <= self.budget:
            self.costs[corner] = cost
            self._to_beat[corner] = cost * GAIN
            self.parents[corner] = source
            heapq.heappush(self._frontier, (least_in_all, COSTED, corner, cost))

    def _queue_next_from(self, source: int) -> None:
        """Queue the best way on from a corner that has not been outdone while it waited."""
        waiting = self._waiting[source]
        while waiting:
            _, _, corner, least_so_far = way = waiting.pop()
            if least_so_far < self.costs[corner] * GAIN:
                heapq.heappush(self._frontier, way)
                return

    def _ways_from(self, source: int) -> list[Way]:
        """The legs that might lead on from a corner, with the one that could cost least last."""
        corner = self.corners[source]
        if corner.floor not in self._rises:
            self._rises[corner.floor] = np.maximum(self.corners.climb - corner.floor, 0)
        legs = self.corners.at - complex(corner.x, corner.y)
        lengths = np.abs(legs)
        least_so_far = self.costs[source] + lengths + self._rises[corner.floor]
        worth_trying = least_so_far < self._to_beat
        worth_trying &= self.corners.taut(legs, lengths)
        narrow_down(worth_trying, corner, self.points[self.parents[source]], legs, lengths)
        (ends,) = worth_trying.nonzero()
        if not len(ends):
            return []
        most = BRANCHES if self._toward else REGION_BRANCHES
        if source != START and len(ends) > most:
            ends = ends[lengths[ends].argsort(kind="stable")[:most]]
        least_so_far = least_so_far[ends]
        least_in_all = least_so_far + self._still_to_go[ends]
        return sorted(zip(least_in_all.tolist(), repeat(source), ends.tolist(), least_so_far.tolist()), reverse=True)
