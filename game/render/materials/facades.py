"""The fronts of whole buildings. Their windows and doors are fitted to each wall, and are only painted on."""

from typing import NamedTuple

import numpy as np

from game.render.materials import walls
from game.render.materials.noise import cloud, lot
from game.render.materials.patch import Paint, Patch, fraction, mixed, ramp
from game.render.mesh import Color
from game.render.raster import Singles

DARK_GLASS = (26, 40, 62)
SKY_IN_GLASS = (96, 140, 184)
LAMP = (255, 206, 120)
TRIM = (206, 200, 188)
CORNICE = 0.22  # inches at the top of a wall that have no window


class Bays(NamedTuple):
    """A wall cut into bays and storeys. `right` and `up` are inches from the middle of a point's own bay."""

    column: Singles
    storey: Singles
    right: Singles
    up: Singles
    usable: Singles

    def inside(self, width: float, height: float, lift: float = 0) -> Singles:
        """How far within a rectangle in the middle of its bay each point is."""
        inside = np.minimum(width / 2 - np.abs(self.right), height / 2 - np.abs(self.up - lift))
        return np.where(self.usable > 0, inside, np.float32(-1))


def _bays(patch: Patch, width: float, height: float) -> Bays:
    bay_width = patch.width / np.maximum(np.rint(patch.width / width), 1)
    glazed = np.maximum(patch.height - CORNICE, 0.1)
    bay_height = glazed / np.maximum(np.rint(glazed / height), 1)
    column = patch.u / bay_width
    storey = patch.v / bay_height
    usable = (patch.v < glazed) & (patch.width > width * 0.7)
    right = (fraction(column) - 0.5) * bay_width
    up = (fraction(storey) - 0.5) * bay_height
    return Bays(column + patch.seed, storey, right, up, usable.astype(np.float32))


def _glaze(patch: Patch, paint: Paint, bays: Bays, width: float, height: float, lit: float = 0.07) -> None:
    """Windows set into the wall. A few are lit, and a few are blown out."""
    inside = bays.inside(width, height)
    pane = patch.within(inside)
    chance = lot(bays.column, bays.storey)
    sheen = ramp(bays.up / -height + chance * 0.7 + cloud(patch.u, patch.v, 5) * 0.2, -0.1, 1.9)
    glass = mixed(DARK_GLASS, SKY_IN_GLASS, sheen)
    under_the_lintel = patch.within(np.maximum(bays.up - height / 2 + 0.07, -bays.right - width / 2 + 0.04))
    bar = patch.line(np.abs(bays.right), 0.025)
    clear = (1 - under_the_lintel * 0.7) * (1 - bar * 0.7)
    blown_out = chance > 0.93
    glass *= np.where(blown_out, np.float32(0.06), clear)
    paint.shade(ramp(inside + np.maximum(bays.up, 0) * 0.3, -0.2, 0) * blown_out * -0.7)
    paint.coat(glass * 0.6, pane)
    paint.shine(glass, pane * 0.4)
    paint.shine(LAMP, pane * (chance < lit) * clear * 0.6)


def _door(patch: Patch, paint: Paint, width: float, height: float, color: Color) -> Singles:
    """One in the middle of each wall that has room. Returns where it is."""
    inside = np.minimum(width / 2 - np.abs(patch.u - patch.width / 2), height - patch.v)
    inside = np.where((patch.width > width + 1.2) & (patch.height > height + 0.3), inside, np.float32(-1))
    framed = patch.within(inside + 0.06)
    paint.coat(TRIM, framed * 0.7)
    paint.coat(color, patch.within(inside))
    paint.shade(patch.within(inside) * (patch.lines(patch.v, 0.11, 0.03) * -0.35 - ramp(inside, 0.08, 0) * 0.45))
    if paint.glow is not None:
        paint.glow *= 1 - framed
    return framed


def _plinth(patch: Patch, paint: Paint) -> None:
    paint.coat((104, 102, 100), patch.within(0.14 - patch.v) * 0.85)


def office(patch: Patch) -> Paint:
    paint = walls.concrete(patch)
    bays = _bays(patch, 0.85, 0.85)
    paint.shade(patch.within(bays.inside(0.56, 2)) * -0.2)
    _glaze(patch, paint, bays, 0.56, 0.46)
    _plinth(patch, paint)
    return paint


def tenement(patch: Patch) -> Paint:
    paint = walls.brick(patch)
    bays = _bays(patch, 0.9, 0.9)
    sills_and_lintels = np.maximum(bays.inside(0.54, 0.07, -0.28), bays.inside(0.5, 0.08, 0.29))
    paint.coat(TRIM, patch.within(sills_and_lintels) * 0.85)
    _glaze(patch, paint, bays, 0.4, 0.5, lit=0.12)
    _plinth(patch, paint)
    return paint


def glass(patch: Patch) -> Paint:
    paint = patch.paint()
    _glaze(patch, paint, _bays(patch, 0.7, 0.8), 0.62, 0.62, lit=0.05)
    _plinth(patch, paint)
    return paint


def shed(patch: Patch) -> Paint:
    paint = walls.corrugated(patch, 0.16)
    paint.coat((132, 128, 122), patch.within(0.45 - patch.v))
    bays = _bays(patch, 0.9, 0.8)
    top_storey = bays.usable * (patch.v > patch.height - 1.0)
    _glaze(patch, paint, bays._replace(usable=top_storey), 0.7, 0.28)
    _door(patch, paint, 1.5, 1.25, (150, 132, 84))
    return paint


def barn(patch: Patch) -> Paint:
    paint = walls.timber(patch)
    bays = _bays(patch, 1.4, 1.2)
    paint.coat(TRIM, patch.within(bays.inside(0.5, 0.5)) * 0.8)
    _glaze(patch, paint, bays, 0.38, 0.38)
    _door(patch, paint, 1.3, 1.2, (84, 58, 42))
    _plinth(patch, paint)
    return paint


def keep(patch: Patch) -> Paint:
    paint = walls.stone(patch)
    _glaze(patch, paint, _bays(patch, 1.25, 1.15), 0.22, 0.5, lit=0.1)
    return paint
