"""Lines across a table in every direction, each with its cuts through some pieces. Pairs of places borrow them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from game.table.arrays import Floats, Ints
from game.table.layout import Point
from game.table.plan import Piece, Plan, span
from game.table.shadows import shadow

DIRECTIONS = 72  # in half a turn
NOTHING_HIDDEN = -1e6  # a height
NEAREST = 1e-4  # the least share of the way to a target at which anything is taken to stand


class Cut(NamedTuple):
    """Where a line enters and leaves pieces of one height and `group`, as shares of the line's length."""

    top: float
    bottom: float
    group: int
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

    def some(self, kept: Ints) -> "Pairs":
        """Those with these numbers."""
        return Pairs._make(field[kept] for field in self)

    def reversed(self, height: float) -> "Pairs":
        """The same pairs with each target as the viewer, if all the figures are of this height."""
        return self._replace(start=self.start + self.run, run=-self.run, eye=self.feet + height, feet=self.eye - height)


class Crossed(NamedTuple):
    """Some `pairs` by number, each with one of the `cuts`, which lies from `near` to `far` of the way to the target."""

    pairs: Ints
    cuts: Ints
    near: Floats
    far: Floats


class Sheaf:
    """The cuts of every line. Each field of `Cut` is an array, with `entry` and `leave` in inches from the middle.

    `groups` numbers the pieces, for those who must tell them apart.
    """

    def __init__(
        self, pieces: Sequence[Piece], size: tuple[float, float], spacing: float, groups: Mapping[Piece, int] = {}
    ) -> None:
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
                found = _cuts(plan, start, end, groups)
                line_of_cut += [direction * self._width + offset + self._most_offset] * len(found)
                cuts += found
        self._count = np.bincount(np.array(line_of_cut, dtype=int), minlength=DIRECTIONS * self._width)
        self._first = np.cumsum(self._count) - self._count
        tops, bottoms, numbers, entries, leaves = np.reshape(cuts, (-1, len(Cut._fields))).T
        self.top = tops.astype(np.float32)
        self.bottom = bottoms.astype(np.float32)
        self.group = numbers.astype(np.int32)
        self.entry = ((entries * 2 - 1) * self._radius).astype(np.float32)
        self.leave = ((leaves * 2 - 1) * self._radius).astype(np.float32)

    def __len__(self) -> int:
        return len(self.top)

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

    def crossed(self, pairs: Pairs, lines: Ints) -> Iterator[Crossed]:
        """The cuts that lie between the pairs, on these lines. No pair comes twice in one batch."""
        if not len(self):
            return
        count = self._count[lines]
        first = self._first[lines]
        remaining = np.flatnonzero(count)
        rank = 0
        while len(remaining):
            cuts = first[remaining] + rank
            start = pairs.start[remaining]
            run = pairs.run[remaining]
            entry = (self.entry[cuts] - start) / run
            leave = (self.leave[cuts] - start) / run
            near = np.minimum(entry, leave)
            far = np.maximum(entry, leave)
            between = np.flatnonzero((far > 0) & (near < 1))
            yield Crossed(remaining[between], cuts[between], near[between], far[between])
            rank += 1
            remaining = remaining[count[remaining] > rank]

    def shadow_top(self, pairs: Pairs, crossed: Crossed) -> Floats:
        """How high each of some cuts hides its pair's target."""
        top = self.top[crossed.cuts]
        eye = pairs.eye[crossed.pairs]
        return np.asarray(shadow(eye, top, np.where(top >= eye, crossed.near, crossed.far).clip(NEAREST, 1)))

    def shadow_bottom(self, pairs: Pairs, crossed: Crossed) -> Floats:
        """From how high."""
        bottom = self.bottom[crossed.cuts]
        eye = pairs.eye[crossed.pairs]
        return np.asarray(shadow(eye, bottom, np.where(bottom < eye, crossed.near, crossed.far).clip(NEAREST, 1)))

    def hidden(self, pairs: Pairs, lines: Ints, from_outside: bool = False) -> Floats:
        """How high each target is hidden. With `from_outside`, a cut that holds the eye does not count."""
        hidden_to = np.full(len(lines), NOTHING_HIDDEN, np.float32)
        for crossed in self.crossed(pairs, lines):
            heights = self.shadow_top(pairs, crossed)
            if from_outside:
                heights[crossed.near <= 0] = NOTHING_HIDDEN
            hidden_to[crossed.pairs] = np.maximum(hidden_to[crossed.pairs], heights)
        return hidden_to


def _cuts(plan: Plan, start: Point, end: Point, groups: Mapping[Piece, int]) -> list[Cut]:
    """A line's cuts, with those that are alike and run into each other joined."""
    found = []
    for hit in plan.along(start, end):
        piece = hit.shape.piece
        if inside := span(hit.shape, start, end):
            found.append(Cut(piece.height, piece.bottom, groups.get(piece, 0), *inside))
    cuts: list[Cut] = []
    for cut in sorted(found):
        if cuts and cuts[-1][:3] == cut[:3] and cut.entry <= cuts[-1].leave:
            cuts[-1] = cuts[-1]._replace(leave=max(cut.leave, cuts[-1].leave))
        else:
            cuts.append(cut)
    return cuts
