"""Lines across a table in every direction, each with its cuts through some pieces. Pairs of places borrow them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from game.table.arrays import Floats, Ints
from game.table.plan import Piece, Ring, half_planes
from game.table.shadows import shadow

DIRECTIONS = 72  # in half a turn
EAST = np.cos(np.arange(DIRECTIONS) * math.pi / DIRECTIONS)
NORTH = np.sin(np.arange(DIRECTIONS) * math.pi / DIRECTIONS)
ALONGSIDE = 1e-18  # how fast a line is taken to move out through a side that it is parallel to
NOTHING_HIDDEN = -1e6  # a height
NEAREST = 1e-4  # the least share of the way to a target at which anything is taken to stand


class Lines(NamedTuple):
    """Lines by number, as arrays: the point of each that is nearest to the table's middle, and its direction."""

    x: Floats
    y: Floats
    east: Floats
    north: Floats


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
    """The cuts of every line: where it goes through pieces of one `top`, `bottom` and `group`.

    Those are arrays by cut, as are `entry` and `leave`, which are in inches from the middle.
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

        lines = self._all_lines()
        found = [np.empty((6, 0))]
        for piece in pieces:
            for ring in piece.convex_rings:
                cut, entry, leave = _cuts(lines, self._lines_near(ring), ring)
                alike = np.broadcast_arrays(cut, piece.height, piece.bottom, groups.get(piece, 0))
                found.append(np.array([*alike, entry, leave]))
        cuts = _joined(np.concatenate(found, axis=1), 4 * self._radius)
        self._count = np.bincount(cuts[0].astype(int), minlength=DIRECTIONS * self._width)
        self._first = np.cumsum(self._count) - self._count
        self.top, self.bottom, numbers, self.entry, self.leave = cuts[1:].astype(np.float32)
        self.group = numbers.astype(np.int32)

    def __len__(self) -> int:
        return len(self.top)

    def _all_lines(self) -> Lines:
        width, depth = self._size
        direction, offset = np.divmod(np.arange(DIRECTIONS * self._width), self._width)
        aside = (offset - self._most_offset) * self._spacing
        east, north = EAST[direction], NORTH[direction]
        return Lines(width / 2 - north * aside, depth / 2 + east * aside, east, north)

    def _lines_near(self, ring: Ring) -> Ints:
        """The numbers of the lines that cross an outline or only just miss it."""
        x, y = (np.array(ring) - np.array(self._size) / 2).T
        offsets = (np.outer(EAST, y) - np.outer(NORTH, x)) / self._spacing + self._most_offset
        first = np.floor(offsets.min(axis=1)).astype(int).clip(0, self._width)
        counts = (np.ceil(offsets.max(axis=1)).astype(int) + 1).clip(0, self._width) - first
        skipped = np.arange(DIRECTIONS) * self._width + first - (np.cumsum(counts) - counts)
        return np.asarray(np.arange(counts.sum()) + np.repeat(skipped, counts))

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


def _cuts(lines: Lines, tried: Ints, ring: Ring) -> tuple[Ints, Floats, Floats]:
    """Those of the `tried` lines that cross a convex outline, and where each enters and leaves it."""
    x, y, east, north = (field[tried] for field in lines)
    side_east, side_north, limit = np.array(half_planes(ring)).T[:, :, None]
    inside_by = limit - (x * side_east + y * side_north)
    outward = east * side_east + north * side_north
    outward[outward == 0] = ALONGSIDE
    meets = inside_by / outward
    entry = np.where(outward < 0, meets, -np.inf).max(axis=0)
    leave = np.where(outward > 0, meets, np.inf).min(axis=0)
    crosses = entry <= leave
    return tried[crosses], entry[crosses], leave[crosses]


def _joined(cuts: Floats, longest: float) -> Floats:
    """Cuts in order, with those that are alike and run into each other joined.

    The rows are line, top, bottom, group, entry and leave. No two cuts of a line are `longest` inches apart.
    """
    if not cuts.size:
        return cuts
    cuts = cuts[:, np.lexsort(cuts[4::-1])]
    # Laying each run of like cuts well beyond the last lets one pass find every gap.
    laid_at = np.cumsum(np.diff(cuts[:4], prepend=-1).any(axis=0)) * longest
    entry, leave = cuts[4:] + laid_at
    firsts = np.flatnonzero([True, *(entry[1:] > np.maximum.accumulate(leave)[:-1]).tolist()])
    return np.vstack([cuts[:5, firsts], np.maximum.reduceat(cuts[5], firsts)])
