"""Sight between thousands of places at once.

Each of a sheaf of lines is cast across the table once, through the same plan as exact sight. A pair of places then
borrows the crossings of the lines that run nearest to it, and numpy does the heights. The answers are close, not
exact: they guide bots and draw heat maps, and never decide a shot.
"""

import math
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from game.table.plan import Piece, Plan, span
from game.table.sight import shadow

if TYPE_CHECKING:
    from game.table.table import Table

Floats = NDArray[Any]
Ints = NDArray[np.integer]
Flags = NDArray[np.bool_]
DIRECTIONS = 72
SPACING = 0.4
BLOCK = 40_000  # pairs at a time, to stay in the processor's cache


class Sheaf:
    """Crossings by line: `entry[k]`, `leave[k]` and `top[k]` are each line's kth, in inches from the table's middle."""

    def __init__(self, pieces: list[Piece], size: tuple[float, float], spacing: float) -> None:
        radius = math.hypot(*size) / 2 + 2
        self.half = math.ceil(radius / spacing)
        self.width = 2 * self.half + 1
        plan, (cx, cy) = Plan(pieces), (size[0] / 2, size[1] / 2)
        rows: list[tuple[int, float, float, float]] = []
        for direction in range(DIRECTIONS if pieces else 0):
            ux, uy = math.cos(math.pi * direction / DIRECTIONS), math.sin(math.pi * direction / DIRECTIONS)
            across = min(self.half, math.ceil((abs(uy) * cx + abs(ux) * cy) / spacing))
            for offset in range(-across, across + 1):
                x, y = cx - uy * offset * spacing, cy + ux * offset * spacing
                start, end = (x - ux * radius, y - uy * radius), (x + ux * radius, y + uy * radius)
                line = direction * self.width + offset + self.half
                spans = [(p.piece.height, *s) for p, _ in plan.along(start, end) if (s := span(p, start, end))]
                for top, entry, leave in sorted(spans):
                    if rows and rows[-1][:2] == (line, top) and entry <= rows[-1][3]:
                        rows[-1] = (line, top, rows[-1][2], max(leave, rows[-1][3]))
                    else:
                        rows.append((line, top, entry, leave))
        found = np.array(rows).reshape(-1, 4)
        lines = found[:, 0].astype(int)
        self.count = np.bincount(lines, minlength=DIRECTIONS * self.width)
        rank = np.arange(len(lines)) - (np.cumsum(self.count) - self.count)[lines]
        self.top, self.entry, self.leave = np.zeros((3, self.count.max(), len(self.count)), np.float32)
        self.top[rank, lines] = found[:, 1]
        self.entry[rank, lines], self.leave[rank, lines] = (found[:, 2:].T * 2 - 1) * radius

    def hidden(self, line: Ints, start: Floats, run: Floats, eye: Floats, outside: bool = False) -> Floats:
        """How high each target is hidden. With `outside`, a crossing that holds the eye does not count."""
        level = np.full(len(line), -1e6, np.float32)
        count = self.count[line]
        for k in range(len(self.top)):
            which = np.flatnonzero(count > k)
            rows, origin, length = line[which], start[which], run[which]
            a, b = (self.entry[k][rows] - origin) / length, (self.leave[k][rows] - origin) / length
            near, far = np.minimum(a, b), np.maximum(a, b)
            crossed = np.flatnonzero((near < 1) & ((near if outside else far) > 0))
            which, top = which[crossed], self.top[k][rows[crossed]]
            share = np.where(top >= eye[which], near[crossed], far[crossed]).clip(1e-4, 1)
            level[which] = np.maximum(level[which], shadow(eye[which], top, share))
        return level


class ScanLines:
    def __init__(self, table: "Table") -> None:
        self.table = table
        self.spacing = SPACING * max(1.0, math.hypot(*table.size) / 100)
        self.solids = Sheaf([p for p in table.pieces if p.solid], table.size, self.spacing)
        self.screens = Sheaf([p for p in table.pieces if p.screen], table.size, self.spacing)

    def sight(self, viewers: Floats, targets: Floats, base: float = 1.5, height: float = 2.0) -> NDArray[np.int8]:
        """For rows of (x, y, feet), a matrix by viewer and target: 0 unseen, 1 in cover, 2 in the open."""
        middle = np.array([*self.table.size, 0]) / 2
        viewers, targets = (viewers - middle).astype(np.float32), (targets - middle).astype(np.float32)
        rows = max(1, BLOCK // max(len(targets), 1))
        blocks = [self._block(viewers[i : i + rows], targets, base, height) for i in range(0, len(viewers), rows)]
        return np.concatenate(blocks) if blocks else np.zeros((0, len(targets)), np.int8)

    def _block(self, viewers: Floats, targets: Floats, base: float, height: float) -> NDArray[np.int8]:
        vx, vy, eye = np.repeat(viewers, len(targets), axis=0).T.copy()
        tx, ty, feet = np.tile(targets, (len(viewers), 1)).T.copy()
        eye += height
        direction = np.rint(np.arctan2(ty - vy, tx - vx) * (DIRECTIONS / math.pi)).astype(np.int32) % DIRECTIONS
        angles = np.arange(DIRECTIONS, dtype=np.float32) * (math.pi / DIRECTIONS)
        ux, uy = np.cos(angles)[direction], np.sin(angles)[direction]
        start = vx * ux + vy * uy
        run = tx * ux + ty * uy - start
        run[run == 0] = 1e-3
        offset = ((vy + ty) * ux - (vx + tx) * uy) / (2 * self.spacing)
        side = base / 2 * self.table.rules.eye_spread / self.spacing
        half, width = self.solids.half, self.solids.width
        lines = [
            direction * width + np.rint(offset + s).astype(np.int32).clip(-half, half) + half for s in (0, side, -side)
        ]
        shares = [((feet + height - self.solids.hidden(line, start, run, eye)) / height).clip(0, 1) for line in lines]
        # The best eye sees down its own side, so the middle line and the better flank count for most.
        exposure = (shares[0] + 1.3 * np.maximum(*shares[1:]) + 0.7 * np.minimum(*shares[1:])) / 3
        screened = self.screens.hidden(lines[0], start, run, eye, outside=True) >= feet + height / 2
        seen = (exposure > 0).astype(np.int8)
        clear = (exposure >= self.table.rules.cover_below) & ~screened
        return np.asarray(seen + (seen & clear), np.int8).reshape(len(viewers), len(targets))
