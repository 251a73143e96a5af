"""Roofs, floors and decks. Each pattern is fitted to the rectangle round its piece."""

import numpy as np

from game.render.covers import Cover
from game.render.materials import walls
from game.render.materials.flats import SOOT, lay_covers, tarmac
from game.render.materials.nature import snow_on
from game.render.materials.noise import cloud, from_crack, lot
from game.render.materials.patch import Paint, Patch, ramp
from game.render.raster import Singles

YELLOW = (216, 178, 60)
WHITE = (214, 210, 196)
ON_ROOFS = (Cover.WOODS, Cover.RUBBLE, Cover.WATER, Cover.ROAD, Cover.CRATER)


def _from_the_edge(patch: Patch) -> Singles:
    return np.minimum(np.minimum(patch.u, patch.width - patch.u), np.minimum(patch.v, patch.height - patch.v))


def _wear(patch: Patch, paint: Paint) -> None:
    """Stains, and a cracked scorch here and there."""
    stains = cloud(patch.x, patch.y, 1.5, 4)
    damage = cloud(patch.x, patch.y, 4.2, 5) + stains * 0.2
    cracks = patch.line(from_crack(patch.x + stains * 0.04, patch.y, 0.8), 0.022) * ramp(damage, 0.5, 1.3)
    paint.shade(stains * 0.06 + patch.grit(patch.x, patch.y, 0.04) * 0.05 - cracks * 0.55)
    paint.coat(SOOT, ramp(damage, 1.3, 2.6) * 0.7)


def roofing(patch: Patch) -> Paint:
    """Strips of felt under gravel."""
    paint = patch.paint()
    strip = patch.v / 0.8
    sheet = patch.u + lot(strip, strip) * 2.2
    seams = np.maximum(patch.lines(patch.v, 0.8, 0.03), patch.lines(sheet, 2.2, 0.03))
    paint.shade((lot(sheet / 2.2, strip) - 0.5) * 0.16 - seams * 0.25 - ramp(_from_the_edge(patch), 0.5, 0.1) * 0.22)
    _wear(patch, paint)
    snow_on(patch, paint, 0.72)
    lay_covers(patch, paint, ON_ROOFS)
    return paint


def ribbed_roof(patch: Patch) -> Paint:
    paint = walls.corrugated(patch, 0.3)
    paint.shade((lot(patch.u / 0.9, patch.v / patch.height * 2) - 0.5) * 0.2)
    paint.shade(patch.line(np.abs(patch.v - patch.height / 2), 0.1) * -0.35)
    _wear(patch, paint)
    snow_on(patch, paint, 0.68)
    lay_covers(patch, paint, ON_ROOFS)
    return paint


def paving(patch: Patch) -> Paint:
    paint = patch.paint()
    joints = np.maximum(patch.lines(patch.u, 1, 0.028), patch.lines(patch.v, 1, 0.028))
    paint.shade((lot(patch.u, patch.v) - 0.5) * 0.16 - joints * 0.34)
    _wear(patch, paint)
    snow_on(patch, paint, 0.6)
    lay_covers(patch, paint, ON_ROOFS)
    return paint


def _hazard_stripes(patch: Patch, paint: Paint, width: float) -> None:
    border = patch.within(width - _from_the_edge(patch))
    paint.coat(YELLOW, border)
    paint.coat(SOOT, border * patch.lines(patch.u + patch.v, 0.44, 0.22))


def grating(patch: Patch) -> Paint:
    paint = walls.steel(patch)
    paint.shade(patch.lines(patch.u, 0.14, 0.07) * patch.lines(patch.v, 0.14, 0.07) * -0.65)
    _hazard_stripes(patch, paint, 0.13)
    return paint


def deck(patch: Patch) -> Paint:
    """A bridge's roadway."""
    paint = tarmac(patch)
    paint.coat(WHITE, patch.line(np.abs(patch.v - patch.height / 2), 0.11) * patch.lines(patch.u, 2.4, 1.0) * 0.7)
    paint.coat(WHITE, patch.within(0.2 - np.minimum(patch.v, patch.height - patch.v)) * 0.6)
    return paint


def pad(patch: Patch) -> Paint:
    """A ring round a cross."""
    paint = patch.paint()
    right = np.abs(patch.u - patch.width / 2)
    up = np.abs(patch.v - patch.height / 2)
    radius = np.minimum(patch.width, patch.height) * 0.36
    paint.coat(YELLOW, patch.line(np.abs(np.sqrt(right**2 + up**2) - radius), 0.18) * 0.9)
    paint.coat(WHITE, patch.line(np.minimum(right, up), 0.28) * patch.within(radius * 0.55 - np.maximum(right, up)))
    _hazard_stripes(patch, paint, 0.2)
    _wear(patch, paint)
    return paint


def road_paint(patch: Patch) -> Paint:
    paint = tarmac(patch)
    paint.coat(patch.paint().color, ramp(cloud(patch.x, patch.y, 0.5, 3), -1.9, -0.4) * 0.85)
    return paint
