"""The table's own surface and the tops of hills: grass, sand, snow and ash."""

import numpy as np

from game.render.light import linear
from game.render.materials.flats import lay_covers
from game.render.materials.noise import cloud, from_crack, from_spot, speck
from game.render.materials.patch import Paint, Patch, mixed, ramp
from game.render.materials.space import starfield
from game.render.raster import Bytes, Singles

GRID = 6  # inches between the faint lines that help to judge distance


def _lit_slope(x: Singles, y: Singles, here: Singles, inches: float, variant: int) -> Singles:
    """How much a cloud, read as heights, leans toward the sun."""
    return here - cloud(x - inches * 0.05, y - inches * 0.03, inches, variant)


def _grass(patch: Patch, paint: Paint, x: Singles, y: Singles, worn: Singles) -> None:
    tussocks = cloud(x, y, 0.8, 3)
    blades = patch.grit(patch.x, patch.y * 0.55, 0.04)
    paint.coat(patch.setting.palette.bare, ramp(worn + tussocks * 0.22 + blades * 0.1, 1.1, 2.0) * 0.85)
    paint.shade(tussocks * 0.06 + _lit_slope(x, y, tussocks, 0.8, 3) * 0.16 + blades * 0.13)


def _sand(patch: Patch, paint: Paint, x: Singles, y: Singles, worn: Singles) -> None:
    dunes = cloud(x, y, 4.1, 3)
    hardpan = ramp(worn, 0.5, 1.7)
    paint.coat(patch.setting.palette.bare, hardpan * 0.8)
    ripples = np.sin(patch.x * 15 + patch.y * 9 + dunes * 3.5) * min(0.07 / patch.spacing, 1)
    cracks = patch.line(from_crack(x, y, 0.55), 0.03)
    grains = patch.grit(patch.x, patch.y, 0.035)
    paint.shade(ripples * 0.1 * (1 - hardpan) - cracks * hardpan * 0.4 + grains * 0.055)
    paint.shade(_lit_slope(x, y, dunes, 4.1, 3) * 0.11)


def _snow(patch: Patch, paint: Paint, x: Singles, y: Singles, worn: Singles) -> None:
    drifts = cloud(x * 0.6, y, 2.4, 3)
    crystals = patch.grit(patch.x, patch.y, 0.035)
    paint.coat(patch.setting.palette.bare, ramp(worn + speck(x, y, 0.11) * 0.22, 1.7, 2.5) * 0.8)
    paint.shade(_lit_slope(x * 0.6, y, drifts, 2.4, 3) * 0.13 + crystals * 0.035)


def _ash(patch: Patch, paint: Paint, x: Singles, y: Singles, worn: Singles) -> None:
    clinker = cloud(x, y, 1.1, 3)
    burnt = ramp(worn + clinker * 0.2, 0.7, 1.5)
    paint.coat(patch.setting.palette.bare, burnt * 0.8)
    cracks = patch.line(from_crack(x, y, 0.9), 0.035) * burnt
    cinders = ramp(from_spot(patch.x, patch.y, 0.4), 0.13, 0.06) * ramp(clinker, 0, 1)
    grains = patch.grit(patch.x, patch.y, 0.04)
    paint.shade(_lit_slope(x, y, clinker, 1.1, 3) * 0.12 + grains * 0.08 - cracks * 0.55 - cinders * 0.4)
    paint.shine((255, 96, 24), cracks * ramp(worn, 1.9, 2.6) * 0.7)


SOILS = {"grass": _grass, "desert": _sand, "snow": _snow, "ash": _ash}


def _soil(patch: Patch) -> Paint:
    palette = patch.setting.palette
    x = patch.x + speck(patch.x, patch.y, 0.12, 1) * 0.025  # which hides the pixels of the broadest clouds
    y = patch.y + speck(patch.x, patch.y, 0.12, 2) * 0.025
    blotches = cloud(x, y, 2.7, 1)
    uplands = np.minimum(patch.z, 3) * 0.55  # lighter with height, so that hills read from above
    paint = Paint(mixed(palette.ground, palette.mottle, ramp(cloud(x, y, 9) + blotches * 0.55 + uplands, -1.4, 2)))
    SOILS[palette.name](patch, paint, x, y, cloud(x, y, 7.3, 2) + blotches * 0.25)
    paint.shade(uplands * (0.35 if palette.name == "ash" else 0.1))
    return paint


def _pictured(patch: Patch, picture: Bytes) -> Singles:
    rows, columns, _ = picture.shape
    width, depth = patch.setting.size
    column = (patch.x * (columns / width)).astype(np.int64).clip(0, columns - 1)
    row = ((depth - patch.y) * (rows / depth)).astype(np.int64).clip(0, rows - 1)
    return linear(picture[row, column]) * np.float32(0.85)


def ground(patch: Patch) -> Paint:
    setting = patch.setting
    grid = np.maximum(patch.lines(patch.x, GRID, 0.04), patch.lines(patch.y, GRID, 0.04))
    if setting.palette.name == "space":
        paint = starfield(patch)
        paint.shine((70, 90, 140), grid * 0.16)
    else:
        paint = _soil(patch)
        paint.shade(grid * -0.09)
    if setting.picture is not None:
        on_the_table = (patch.z < 0.05).astype(np.float32)
        paint.coat(_pictured(patch, setting.picture), on_the_table)
        if paint.glow is not None:
            paint.glow *= 1 - on_the_table
    lay_covers(patch, paint)
    return paint


def brow(patch: Patch) -> Paint:
    """The worn rim of a hill's top, which shows its edge even from behind. `v` is inches in from that edge."""
    paint = ground(patch)
    frayed = patch.v + cloud(patch.x, patch.y, 0.5) * 0.045
    paint.coat(patch.setting.palette.bank, ramp(frayed, 0.19, 0.03) * 0.75)
    return paint
