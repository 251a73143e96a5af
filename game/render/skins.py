"""Light and materials do not depend on the view, so they are baked: every panel's colors, in one texture."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely

from game.render.materials.flats import FRINGE
from game.render.mesh import Material
from game.render.panels import Panels
from game.render.pausing import Pause, unpaused
from game.render.pixels import NO_SURFACE, Pixels
from game.render.raster import TEXTURE_SIDE, Flags, Floats, Ints, Singles, counted
from game.render.scenery import Scenery
from game.render.shadows import SHADOW_LENGTH, WIDE
from game.table.plan import Piece

DENSITIES = (32, 26, 20, 16, 12, 10, 8, 6, 4, 3, 2, 1, 0.5, 0.25, 0.1)  # texels to the inch
FOLIAGE = 0.22  # of that; leaves are many and small, and a few texels speckle them well
BORDER = 0.5  # texels round a panel, so that rounding never reads its neighbor's
TEXELS_AT_ONCE = 60_000
NEARBY = 2 * WIDE + FRINGE  # inches from a piece that it changes the ground's color, apart from its shadow


class Grade(NamedTuple):
    """How fine a skin is: the most texels to the inch, and the most in all."""

    density: float
    texels: int


COARSE = Grade(10, 700_000)
FINE = Grade(32, 6_500_000)


class Patchwork:
    """Where each panel lies in a texture: a rectangle of `size` texels from `corner`, at `scale` to the inch."""

    def __init__(self, panels: Panels, grade: Grade) -> None:
        self.panels = panels
        fineness = np.where(np.isin(panels.material, (Material.LEAF.value, Material.CROWN.value)), FOLIAGE, 1)[:, None]
        for self.density in (density for density in DENSITIES if density <= grade.density):
            self.scale = self.density * fineness
            self.size = np.ceil((panels.high - panels.low) * self.scale + 2 * BORDER).astype(np.int64)
            beyond_the_least = self.size.prod(axis=1).sum() - 4 * panels.count
            if beyond_the_least <= grade.texels and self.size.max() <= TEXTURE_SIDE / 2:
                break
        self.corner, self.rows = _shelved(self.size)

    def places(self) -> Floats:
        """Of every face's corners."""
        panel = self.panels.of_face
        start = self.corner + BORDER - self.panels.low * self.scale
        return np.asarray(self.panels.in_plane * self.scale[panel, None] + start[panel, None])

    def texels(self, chosen: Ints) -> Iterator[tuple[Ints, Ints, Ints]]:
        """Those of some panels, a batch at a time: each one's panel, and its column and row in that panel."""
        widths, heights = self.size[chosen].T
        owner, rows = counted(heights)
        ends = widths[owner].cumsum()
        cuts = np.searchsorted(ends, np.arange(TEXELS_AT_ONCE, ends.max(initial=0), TEXELS_AT_ONCE))
        for owners, their_rows in zip(np.split(owner, cuts), np.split(rows, cuts), strict=True):
            line, column = counted(widths[owners])
            yield chosen[owners][line], column, their_rows[line]

    def index(self, panel: Ints, column: Ints, row: Ints) -> Ints:
        """In the flattened texture."""
        first = self.corner[:, 1] * TEXTURE_SIDE + self.corner[:, 0]
        return first.take(panel) + row * TEXTURE_SIDE + column


def _shelved(sizes: Ints) -> tuple[Ints, int]:
    """Pack rectangles in shelves, the tallest first, and return their corners and the rows used. Row 0 is kept."""
    widths, heights = sizes.T
    order = np.argsort(-heights, kind="stable")
    rights = widths[order].cumsum()
    lefts = rights - widths[order]
    corners = np.empty_like(sizes)
    first = 0
    top = 1
    while first < len(order):
        last = int(np.searchsorted(rights, lefts[first] + TEXTURE_SIDE, "right"))
        corners[order[first:last], 0] = lefts[first:last] - lefts[first]
        corners[order[first:last], 1] = top
        top += int(heights[order[first]])
        first = last
    return corners, top


class Skin:
    """A scenery's baked `texture`, and the `places` of its faces in it. `bake` makes one."""

    def __init__(self, scenery: Scenery, patchwork: Patchwork, texture: Pixels) -> None:
        self.scenery = scenery
        self.patchwork = patchwork
        self.texture = texture
        self.places = patchwork.places()


def _plane_points(patchwork: Patchwork) -> tuple[Singles, Singles, Singles]:
    """For each panel: the middle of its first texel on the table, and the steps to the next column and row."""
    panels = patchwork.panels
    inches = (1 / patchwork.scale).T.astype(np.float32)
    low_u, low_v = panels.low.T.astype(np.float32) + (0.5 - BORDER) * inches
    first = panels.normal * panels.offset + panels.along * low_u + panels.across * low_v
    return first, panels.along * inches, panels.across * inches


def _looks(piece: Piece) -> tuple[object, ...]:
    return piece.polygon, piece.bottom, piece.height, piece.kind, piece.name, piece.look


def _near_changes(scenery: Scenery, earlier: Scenery) -> Flags:
    """Which panels may be colored differently, because of a piece that only one of two tables has."""
    now, before = ({_looks(piece): piece for piece in each.table.pieces} for each in (scenery, earlier))
    panels = scenery.panels
    near = np.zeros(panels.count, bool)
    for changed in now.keys() ^ before.keys():
        piece = now.get(changed) or before[changed]
        low, high = np.reshape(shapely.bounds(piece.polygon), (2, 2))
        shadow = SHADOW_LENGTH * piece.height
        reaches = panels.plan_low <= high + shadow.clip(min=0) + NEARBY
        near |= (reaches & (panels.plan_high >= low + shadow.clip(max=0) - NEARBY)).all(axis=1)
    return near


def _twins(scenery: Scenery, patchwork: Patchwork, earlier: Skin | None) -> Ints:
    """For each panel, the number of the one in an earlier skin that has just its colors, or −1."""
    nothing = np.full(scenery.panels.count, -1)
    if earlier is None or earlier.patchwork.density != patchwork.density:
        return nothing
    now, before = scenery.table, earlier.scenery.table
    if (scenery.setting.palette, now.size, now.layout.image, now.rules) != (
        earlier.scenery.setting.palette,
        before.size,
        before.layout.image,
        before.rules,
    ):
        return nothing
    wanted = scenery.panels.fingerprints()
    had = earlier.scenery.panels.fingerprints()
    order = had.argsort()
    twins = order[np.searchsorted(had, wanted, sorter=order).clip(max=len(had) - 1)]
    return np.where((had[twins] == wanted) & ~_near_changes(scenery, earlier.scenery), twins, nothing)


def bake(scenery: Scenery, grade: Grade, earlier: Skin | None = None, pause: Pause = unpaused) -> Skin:
    """With the skin of an `earlier` version of the table, only what is near the changes is lit again."""
    patchwork = Patchwork(scenery.panels, grade)
    texture = np.zeros(patchwork.rows * TEXTURE_SIDE, np.uint32)
    texture[0] = NO_SURFACE
    pause()
    twins = _twins(scenery, patchwork, earlier)
    if earlier:
        for panel, column, row in patchwork.texels(np.flatnonzero(twins >= 0)):
            pause()
            kept = earlier.texture.take(earlier.patchwork.index(twins[panel], column, row))
            texture[patchwork.index(panel, column, row)] = kept
    first, next_column, next_row = _plane_points(patchwork)
    unlit = np.flatnonzero(twins < 0)
    by_material = unlit[np.argsort(scenery.panels.material[unlit], kind="stable")]
    for panel, column, row in patchwork.texels(by_material):
        points = first.take(panel, axis=1)
        points += next_column.take(panel, axis=1) * column.astype(np.float32)
        points += next_row.take(panel, axis=1) * row.astype(np.float32)
        texture[patchwork.index(panel, column, row)] = scenery.colors(panel, points, 1 / patchwork.density, pause)
    return Skin(scenery, patchwork, texture)
