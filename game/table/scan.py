"""Sight between thousands of places at once.

Each of a sheaf of lines is cast across the table once, through the same parts as exact sight. A pair of places then
borrows the crossings of the lines that run nearest to it, and numpy does the heights. The answers are close, not
exact: they guide bots and draw heat maps, and never decide a shot.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from game.table.arrays import Flags, Floats, Ints
from game.table.levels import tree_of
from game.table.sheaf import DIRECTIONS, NOTHING_HIDDEN, Crossed, Pairs, Sheaf
from game.table.sight import groves
from game.table.terrain import Terrain

UNSEEN, IN_COVER, IN_THE_OPEN = range(3)
SPACING = 0.4  # inches between parallel lines, on a table of ordinary size
BLOCK = 40_000  # pairs at a time, to stay in the processor's cache
TRACE = 1e-3  # the share that is seen of a target which is visible only because sight is mutual
SLICES = 16  # into which a target is cut, where raised pieces may hide any part of it; a set of them is a number's bits


class Veiled(NamedTuple):
    """Whether each viewer and each target is in each obscuring piece, and the `numbers` of some of their pairs."""

    viewers: Flags
    targets: Flags
    numbers: Ints

    def some(self, kept: Ints) -> "Veiled":
        """The same for fewer pairs."""
        return self._replace(numbers=self.numbers[kept])

    def entered(self, pairs: Ints, veils: Ints) -> tuple[Flags, Flags]:
        """For some pairs with one such piece each, whether the viewer is in it, and whether the target is."""
        viewer, target = np.divmod(self.numbers[pairs], len(self.targets))
        return self.viewers[viewer, veils], self.targets[target, veils]


class ScanLines:
    """Approximate sight over one terrain. Making one takes a moment, so get it by `table.derived(ScanLines)`."""

    def __init__(self, terrain: Terrain) -> None:
        self._size = size = terrain.size
        self._rules = terrain.rules
        self._spacing = spacing = SPACING * max(1.0, math.hypot(*size) / 100)
        pieces = terrain.masses
        self._solids = Sheaf([piece for piece in pieces if piece.solid and not piece.raised], size, spacing)
        self._raised = Sheaf([piece for piece in pieces if piece.raised], size, spacing)
        self._screens = Sheaf([piece for piece in pieces if piece.screen and not piece.obscures], size, spacing)

        veils = [piece for piece in pieces if piece.obscures]
        grove_of = groves(veils)
        numbers = {first: number for number, first in enumerate(dict.fromkeys(grove_of.values()))}
        self._veils = Sheaf(veils, size, spacing, {veil: numbers[grove_of[veil]] for veil in veils})
        self._veil_tree = tree_of(veils)
        self._veil_numbers = np.array([numbers[grove_of[veil]] for veil in veils], dtype=int)
        self._veil_screens = np.array([first.screen for first in numbers], dtype=bool)

    def sight(self, viewers: Floats, targets: Floats, base: float = 1.5, height: float = 2.0) -> NDArray[np.int8]:
        """For rows of (x, y, feet), a matrix by viewer and target of UNSEEN, IN_COVER or IN_THE_OPEN."""
        viewers_in = self._in_veils(viewers)
        targets_in = self._in_veils(targets)
        middle = np.array([*self._size, 0]) / 2
        viewers = (viewers - middle).astype(np.float32)
        targets = (targets - middle).astype(np.float32)
        sights = np.zeros((len(viewers), len(targets)), np.int8)
        rows = max(1, BLOCK // max(len(targets), 1))
        for first in range(0, len(viewers), rows):
            block = slice(first, first + rows)
            pairs = self._pairs(*_each_with_each(viewers[block], targets), height)
            veiled = Veiled(viewers_in[block], targets_in, np.arange(len(pairs.run)))
            sights[block] = self._sights(pairs, veiled, base, height).reshape(sights[block].shape)
        return sights

    def sight_of_some(
        self, viewers: Floats, targets: Floats, numbers: Ints, base: float, height: float
    ) -> NDArray[np.int8]:
        """What `sight(...).flat[numbers]` gives, without the work for the other pairs."""
        veiled = Veiled(self._in_veils(viewers), self._in_veils(targets), numbers)
        viewer, target = np.divmod(numbers, len(targets))
        middle = np.array([*self._size, 0]) / 2
        ends = (viewers[viewer] - middle).astype(np.float32), (targets[target] - middle).astype(np.float32)
        return self._sights(self._pairs(*ends, height), veiled, base, height)

    def _in_veils(self, places: Floats) -> Flags:
        inside = np.zeros((len(places), len(self._veil_screens)), dtype=bool)
        if inside.size:
            place, veil = self._veil_tree.query(shapely.points(places[:, :2]), "intersects")
            inside[place, self._veil_numbers[veil]] = True
        return inside

    def _pairs(self, viewers: Floats, targets: Floats, height: float) -> Pairs:
        viewer_x, viewer_y, viewer_feet = viewers.T.copy()
        target_x, target_y, target_feet = targets.T.copy()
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

    def _sights(self, pairs: Pairs, veiled: Veiled, base: float, height: float) -> NDArray[np.int8]:
        aside = base / 2 * self._rules.eye_spread / self._spacing
        center, left, right = (self._shares(pairs, offset, veiled, height) for offset in (0, aside, -aside))
        # The best eye sees down its own side, so the middle line and the better flank count for most.
        exposure = (center + 1.3 * np.maximum(left, right) + 0.7 * np.minimum(left, right)) / 3
        if len(self._raised):
            # The slanting lines of exact sight often find a window that these three miss.
            for offset in (aside / 2, -aside / 2):
                unseen = np.flatnonzero(exposure <= 0)
                exposure[unseen] = self._shares(pairs.some(unseen), offset, veiled.some(unseen), height) / 3
        sights = np.full(len(exposure), IN_THE_OPEN, np.int8)
        sights[self._screened(pairs, veiled, height) | (exposure < self._rules.cover_below)] = IN_COVER
        sights[exposure <= 0] = UNSEEN
        return sights

    def _shares(self, pairs: Pairs, offset: float, veiled: Veiled, height: float) -> Floats:
        """The share of each target that is seen along the line at an offset."""
        lines = self._solids.lines(pairs, offset)
        hidden_to = self._solids.hidden(pairs, lines)
        for crossed, has_target in self._veils_ahead(pairs, lines, veiled):
            heights = np.where(has_target, NOTHING_HIDDEN, self._veils.shadow_top(pairs, crossed))
            hidden_to[crossed.pairs] = np.maximum(hidden_to[crossed.pairs], heights)
        shares = np.asarray((pairs.feet + height - hidden_to) / height).clip(0, 1)
        if len(self._raised):
            self._through_openings(pairs, lines, height, shares)
        return shares

    def _screened(self, pairs: Pairs, veiled: Veiled, height: float) -> Flags:
        lines = self._solids.lines(pairs, 0)
        middles = pairs.feet + height / 2
        screened = self._screens.hidden(pairs, lines, from_outside=True) >= middles
        for crossed, _ in self._veils_ahead(pairs, lines, veiled):
            high_enough = self._veils.shadow_top(pairs, crossed) >= middles[crossed.pairs]
            screened[crossed.pairs] |= high_enough & self._veil_screens[self._veils.group[crossed.cuts]]
        return screened

    def _veils_ahead(self, pairs: Pairs, lines: Ints, veiled: Veiled) -> Iterator[tuple[Crossed, Flags]]:
        """The cuts through obscuring pieces that the viewer is not in, and whether the target is."""
        for crossed in self._veils.crossed(pairs, lines):
            has_viewer, has_target = veiled.entered(crossed.pairs, self._veils.group[crossed.cuts])
            # A borrowed line may clip a piece that a figure only stands beside, so most of the cut must be between.
            middle = (crossed.near + crossed.far) / 2
            ahead = ~has_viewer & (has_target | ((middle > 0) & (middle < 1)))
            yield Crossed._make(field[ahead] for field in crossed), has_target[ahead]

    def _through_openings(self, pairs: Pairs, lines: Ints, height: float, shares: Floats) -> None:
        """Take what raised pieces hide from the `shares`. A target that sees its viewer keeps a trace."""
        open_so_far = np.flatnonzero(shares > 0)
        pairs = pairs.some(open_so_far)
        lines = lines[open_so_far]
        shaded = self._shaded_slices(pairs, lines, height)
        changed = np.flatnonzero(shaded)
        left = _left_by(shaded[changed], shares[open_so_far[changed]])
        shares[open_so_far[changed]] = left

        blind = changed[left == 0]
        back = pairs.some(blind).reversed(height)
        over_solids = ((back.feet + height - self._solids.hidden(back, lines[blind])) / height).clip(0, 1)
        seen_back = _left_by(self._shaded_slices(back, lines[blind], height), over_solids) > 0
        shares[open_so_far[blind[seen_back]]] = TRACE

    def _shaded_slices(self, pairs: Pairs, lines: Ints, height: float) -> Ints:
        shaded = np.zeros(len(lines), np.int32)
        for crossed in self._raised.crossed(pairs, lines):
            feet = pairs.feet[crossed.pairs]
            low = (self._raised.shadow_bottom(pairs, crossed) - feet) / height
            high = (self._raised.shadow_top(pairs, crossed) - feet) / height
            shaded[crossed.pairs] |= _slices_under(high) & ~_slices_under(low)
        return shaded


def _each_with_each(viewers: Floats, targets: Floats) -> tuple[Floats, Floats]:
    return np.repeat(viewers, len(targets), axis=0), np.tile(targets, (len(viewers), 1))


def _slices_under(share: Floats) -> Ints:
    """The slices of a target that are under some share of its height."""
    return np.asarray((1 << np.rint(share.clip(0, 1) * SLICES).astype(np.int32)) - 1)


def _left_by(shaded: Ints, upper_share: Floats) -> Floats:
    """The share of each target that is seen, if its upper part would be but for some shaded slices."""
    return np.asarray(1 - np.bitwise_count(shaded | _slices_under(1 - upper_share)) / SLICES)
