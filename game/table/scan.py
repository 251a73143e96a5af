"""Sight between thousands of places at once.

Each of a sheaf of lines is cast across the table once, through the same plan as exact sight. A pair of places then
borrows the crossings of the lines that run nearest to it, and numpy does the heights. The answers are close, not
exact: they guide bots and draw heat maps, and never decide a shot.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.table.arrays import Floats, Ints
from game.table.layout import Point
from game.table.plan import Piece, Plan, span
from game.table.shadows import shadow
from game.table.terrain import Terrain

UNSEEN, IN_COVER, IN_THE_OPEN = range(3)
DIRECTIONS = 72  # in half a turn
SPACING = 0.4  # inches between parallel lines, on a table of ordinary size
BLOCK = 40_000  # pairs at a time, to stay in the processor's cache


class Cut(NamedTuple):
    """Where a line enters and leaves ground of one height, as shares of the line's length."""

    top: float
    entry: float
    leave: float


class Pairs(NamedTuple):
    """Pairs of viewer and target, as arrays, each laid along the nearest of the sheaf's directions.

    `offset` is how many lines it lies from the table's middle. `start` is the viewer's place along the line and `run`
    the way from there to the target, in inches. `eye` is the viewer's height and `feet` the target's.
    """

    direction: Ints
    offset: Floats
    start: Floats
    run: Floats
    eye: Floats
    feet: Floats


class Sheaf:
    """Lines across a table in every direction, with their cuts through some pieces.

    `entry[k]`, `leave[k]` and `top[k]` hold each line's kth cut, in inches from the table's middle.
    """

    def __init__(self, pieces: Sequence[Piece], size: tuple[float, float], spacing: float) -> None:
        self._size = size
        self._spacing = spacing
        self._radius = math.hypot(*size) / 2 + 2
        self._most_offset = math.ceil(self._radius / spacing)
        self._width = 2 * self._most_offset + 1

        plan = Plan(pieces)
        line_of_cut = []
        cuts = []
        for direction in range(DIRECTIONS if pieces else 0):
            for offset, start, end in self._parallels(direction):
                found = _cuts(plan, start, end)
                line_of_cut += [direction * self._width + offset + self._most_offset] * len(found)
                cuts += found
        lines = np.array(line_of_cut, dtype=int)
        tops, entries, leaves = np.reshape(cuts, (-1, len(Cut._fields))).T

        self.count = np.bincount(lines, minlength=DIRECTIONS * self._width)
        first_cut = np.cumsum(self.count) - self.count
        rank = np.arange(len(lines)) - first_cut[lines]
        self.top, self.entry, self.leave = np.zeros((3, self.count.max(), len(self.count)), np.float32)
        self.top[rank, lines] = tops
        self.entry[rank, lines] = (entries * 2 - 1) * self._radius
        self.leave[rank, lines] = (leaves * 2 - 1) * self._radius

    def _parallels(self, direction: int) -> Iterator[tuple[int, Point, Point]]:
        """The offset and the two ends of each line in one direction that crosses the table."""
        width, depth = self._size
        east = math.cos(math.pi * direction / DIRECTIONS)
        north = math.sin(math.pi * direction / DIRECTIONS)
        half_breadth = (abs(north) * width + abs(east) * depth) / 2
        most = min(self._most_offset, math.ceil(half_breadth / self._spacing))
        for offset in range(-most, most + 1):
            x = width / 2 - north * offset * self._spacing
            y = depth / 2 + east * offset * self._spacing
            start = (x - east * self._radius, y - north * self._radius)
            end = (x + east * self._radius, y + north * self._radius)
            yield offset, start, end

    def lines(self, pairs: Pairs, aside: float) -> Ints:
        """The number of the line nearest to each pair, or to a parallel so many lines aside."""
        offset = np.rint(pairs.offset + aside).astype(np.int32).clip(-self._most_offset, self._most_offset)
        return np.asarray(pairs.direction * self._width + offset + self._most_offset)

    def hidden(self, pairs: Pairs, lines: Ints, from_outside: bool = False) -> Floats:
        """How high each target is hidden. With `from_outside`, a cut that holds the eye does not count."""
        hidden_to = np.full(len(lines), -1e6, np.float32)
        count = self.count[lines]
        for rank in range(len(self.top)):
            cut = np.flatnonzero(count > rank)
            line = lines[cut]
            start = pairs.start[cut]
            run = pairs.run[cut]
            entry = (self.entry[rank][line] - start) / run
            leave = (self.leave[rank][line] - start) / run
            near = np.minimum(entry, leave)
            far = np.maximum(entry, leave)
            past_the_eye = (near if from_outside else far) > 0
            between = np.flatnonzero(past_the_eye & (near < 1))

            shaded = cut[between]
            top = self.top[rank][line[between]]
            eye = pairs.eye[shaded]
            share = np.where(top >= eye, near[between], far[between]).clip(1e-4, 1)
            hidden_to[shaded] = np.maximum(hidden_to[shaded], shadow(eye, top, share))
        return hidden_to


def _cuts(plan: Plan, start: Point, end: Point) -> list[Cut]:
    """A line's cuts, with those of one height that run into each other joined."""
    parts = [hit.shape for hit in plan.along(start, end)]
    cuts: list[Cut] = []
    for cut in sorted(Cut(part.piece.height, *inside) for part in parts if (inside := span(part, start, end))):
        if cuts and cuts[-1].top == cut.top and cut.entry <= cuts[-1].leave:
            cuts[-1] = cuts[-1]._replace(leave=max(cut.leave, cuts[-1].leave))
        else:
            cuts.append(cut)
    return cuts


class ScanLines:
    """Approximate sight over one terrain. Making one takes a moment, so get it by `table.derived(ScanLines)`."""

    def __init__(self, terrain: Terrain) -> None:
        self._size = terrain.size
        self._rules = terrain.rules
        self._spacing = SPACING * max(1.0, math.hypot(*terrain.size) / 100)
        self._solids = Sheaf([piece for piece in terrain.pieces if piece.solid], terrain.size, self._spacing)
        self._screens = Sheaf([piece for piece in terrain.pieces if piece.screen], terrain.size, self._spacing)

    def sight(self, viewers: Floats, targets: Floats, base: float = 1.5, height: float = 2.0) -> NDArray[np.int8]:
        """For rows of (x, y, feet), a matrix by viewer and target of UNSEEN, IN_COVER or IN_THE_OPEN."""
        middle = np.array([*self._size, 0]) / 2
        viewers = (viewers - middle).astype(np.float32)
        targets = (targets - middle).astype(np.float32)
        sights = np.zeros((len(viewers), len(targets)), np.int8)
        rows = max(1, BLOCK // max(len(targets), 1))
        for first in range(0, len(viewers), rows):
            block = viewers[first : first + rows]
            answers = self._sights(self._pairs(block, targets, height), base, height)
            sights[first : first + rows] = answers.reshape(len(block), len(targets))
        return sights

    def _pairs(self, viewers: Floats, targets: Floats, height: float) -> Pairs:
        viewer_x, viewer_y, viewer_feet = np.repeat(viewers, len(targets), axis=0).T.copy()
        target_x, target_y, target_feet = np.tile(targets, (len(viewers), 1)).T.copy()
        angle = np.arctan2(target_y - viewer_y, target_x - viewer_x)
        direction = np.rint(angle * (DIRECTIONS / math.pi)).astype(np.int32) % DIRECTIONS
        angles = np.arange(DIRECTIONS, dtype=np.float32) * (math.pi / DIRECTIONS)
        east = np.cos(angles)[direction]
        north = np.sin(angles)[direction]
        start = viewer_x * east + viewer_y * north
        run = target_x * east + target_y * north - start
        run[run == 0] = 1e-3
        offset = ((viewer_y + target_y) * east - (viewer_x + target_x) * north) / (2 * self._spacing)
        return Pairs(direction, offset, start, run, viewer_feet + height, target_feet)

    def _sights(self, pairs: Pairs, base: float, height: float) -> NDArray[np.int8]:
        def share_seen(lines: Ints) -> Floats:
            return np.asarray((pairs.feet + height - self._solids.hidden(pairs, lines)) / height).clip(0, 1)

        aside = base / 2 * self._rules.eye_spread / self._spacing
        center = self._solids.lines(pairs, 0)
        left = share_seen(self._solids.lines(pairs, aside))
        right = share_seen(self._solids.lines(pairs, -aside))
        # The best eye sees down its own side, so the middle line and the better flank count for most.
        exposure = (share_seen(center) + 1.3 * np.maximum(left, right) + 0.7 * np.minimum(left, right)) / 3
        screened = self._screens.hidden(pairs, center, from_outside=True) >= pairs.feet + height / 2
        sights = np.full(len(exposure), IN_THE_OPEN, np.int8)
        sights[screened | (exposure < self._rules.cover_below)] = IN_COVER
        sights[exposure <= 0] = UNSEEN
        return sights
