"""Water, roads, craters and the floors of woods and ruins, painted over whatever they lie on.

Each is given `inside`, the inches by which a point is within the outline that the rules use.
"""

import numpy as np

from game.render.covers import Cover
from game.render.light import SUN
from game.render.materials.noise import cloud, from_crack, from_spot, lot
from game.render.materials.patch import Paint, Patch, mixed, ramp
from game.render.raster import Singles

FRINGE = 0.9  # inches outside its outline that a cover leaves any trace
CURB = 0.2
CURBSTONE = (164, 160, 152)
SLABS = (136, 134, 130)
FOAM = (214, 232, 236)
SOOT = (30, 27, 27)


def _woods(patch: Patch, paint: Paint, inside: Singles) -> None:
    palette = patch.setting.palette
    litter = patch.grit(patch.x, patch.y, 0.07, 5)
    floor = mixed(palette.leaves[0], palette.earth, ramp(cloud(patch.x, patch.y, 0.9, 5), -1, 1.5))
    thickness = 0.45 if palette.name == "snow" else 0.85
    paint.coat(floor * (0.42 + litter * 0.09), ramp(inside + litter * 0.025, -0.05, 0.07) * thickness)


def _rubble(patch: Patch, paint: Paint, inside: Singles) -> None:
    palette = patch.setting.palette
    gravel = patch.grit(patch.x, patch.y, 0.08, 6)
    chips = ramp(from_spot(patch.x, patch.y, 0.22), 0.6, 0.15)
    dust = mixed(palette.rock, palette.earth, ramp(cloud(patch.x, patch.y, 1.2, 6), -0.5, 2.5))
    paint.coat(dust * (0.42 + chips * 0.5 + gravel * 0.08), ramp(inside + gravel * 0.035, -0.08, 0.08) * 0.92)


def _water(patch: Patch, paint: Paint, inside: Singles) -> None:
    palette = patch.setting.palette
    swirl = cloud(patch.x * 0.6, patch.y, 1.3, 7)
    paint.coat(palette.bank, ramp(inside + swirl * 0.11, -0.6, -0.28) * 0.9)
    paint.shade(ramp(inside, -0.2, 0) * -0.38)
    water = Paint(mixed(palette.shallows, palette.deeps, ramp(inside + swirl * 0.14, 0, 1.3)))
    ripples = cloud(patch.x * 0.4 + swirl * 0.03, patch.y + swirl * 0.06, 0.3, 8)
    water.shade(ripples * 0.075)
    glints = ramp(ripples + swirl * 0.25, 1.95, 2.4) * 0.55
    lapping = ramp(inside + ripples * 0.03, 0.11, 0.02) * 0.5
    water.coat(FOAM, np.maximum(glints, lapping))
    wet = patch.within(inside + ripples * 0.012)
    paint.coat(water.color * 0.8, wet)
    paint.shine(water.color, wet * 0.22)  # the sky, mirrored even in shadow


def _footprint(patch: Patch, paint: Paint, inside: Singles) -> None:
    x, y = patch.x, patch.y
    stains = cloud(x, y, 1.6, 9)
    slabs = Paint(mixed(SLABS, patch.setting.palette.earth, ramp(stains, 0.4, 4)))
    cracks = patch.line(from_crack(x + stains * 0.04, y, 1.3), 0.025) * ramp(stains, -0.3, 0.6)
    slabs.shade(np.maximum(patch.lines(x, 1, 0.025), patch.lines(y, 1, 0.025)) * -0.3)
    slabs.shade(stains * -0.05 + patch.grit(x, y, 0.04) * 0.05 - cracks * 0.4 - ramp(inside, 0.09, 0.05) * 0.3)
    paint.coat(slabs.color, patch.within(inside))


def tarmac(patch: Patch) -> Paint:
    """Patched and cracked."""
    x, y = patch.x, patch.y
    wear = cloud(x, y, 3.1, 10)
    wobble = cloud(x, y, 0.5, 11) * 0.035
    paint = Paint(mixed(patch.setting.palette.road, CURBSTONE, ramp(wear, -0.5, 14)))
    cracks = patch.line(from_crack(x + wobble, y - wobble, 1.0), 0.025) * ramp(wear, 0.1, 1.0)
    mended = lot(x / 1.7, y / 1.1) > 0.955
    paint.shade(wear * 0.035 + wobble + patch.grit(x, y, 0.035) * 0.075 - cracks * 0.6 - mended * np.float32(0.2))
    return paint


def _road(patch: Patch, paint: Paint, inside: Singles) -> None:
    palette = patch.setting.palette
    x, y = patch.x, patch.y
    dirt = cloud(x, y, 1.1, 12)
    paint.shade(ramp(inside + dirt * 0.08, -0.3, 0) * -0.35)
    road = tarmac(patch)
    road.shade(ramp(inside, CURB + 0.3, CURB) * -0.3)
    joints = patch.lines(x + y, 0.9, 0.035)
    stones = mixed(CURBSTONE, palette.bare, ramp(dirt, -0.3, 3)) * (1 - joints * 0.5 - ramp(inside, 0.05, 0) * 0.4)
    road.coat(stones, patch.within(CURB - inside))
    if palette.name != "grass":  # it drifts in from the sides
        road.coat(palette.mottle, ramp(dirt * 0.3 + cloud(x, y, 4, 13) * 0.3 - inside, -0.35, 0.35) * 0.6)
    paint.coat(road.color, patch.within(inside))


def _crater(patch: Patch, paint: Paint, inside: Singles) -> None:
    palette = patch.setting.palette
    covers = patch.setting.covers
    sun_x, sun_y, _ = SUN
    sunward = covers.grid.cells(patch.x + sun_x * 0.3, patch.y + sun_y * 0.3)
    deepens_sunward = (sunward.smooth(covers.spreads[Cover.CRATER].inside) - inside) * 5
    clods = cloud(patch.x, patch.y, 0.5, 14)
    rough = inside + clods * 0.03
    paint.coat(palette.earth, ramp(inside + clods * 0.14, -0.62, -0.15) * 0.85)
    paint.shade(ramp(inside, -0.5, -0.1) * ramp(rough, 0.02, -0.04) * deepens_sunward * -0.4)
    bowl = Paint(mixed(palette.earth, SOOT, ramp(rough, -0.5, 1.15)))
    bowl.shade(deepens_sunward.clip(-1, 1) * 0.62 + clods * 0.07 + patch.lines(rough, 0.27, 0.06) * -0.16)
    paint.coat(bowl.color * 0.8, patch.within(rough))


def _haze(patch: Patch, paint: Paint, inside: Singles, cover: Cover) -> None:
    """In space every cover is a thin cloud with a rim."""
    palette = patch.setting.palette
    colors = {Cover.WOODS: palette.leaves[0], Cover.WATER: palette.shallows, Cover.CRATER: (150, 52, 40)}
    density = patch.within(inside) * (0.1 + 0.3 * ramp(inside, 0.25, 0)) * (1 + cloud(patch.x, patch.y, 1, 5) * 0.3)
    paint.shine(colors.get(cover, (104, 106, 124)), density)


PAINTERS = {
    Cover.WOODS: _woods,
    Cover.RUBBLE: _rubble,
    Cover.WATER: _water,
    Cover.FOOTPRINT: _footprint,
    Cover.ROAD: _road,
    Cover.CRATER: _crater,
}


def lay_covers(patch: Patch, paint: Paint, only: tuple[Cover, ...] = tuple(Cover)) -> None:
    covers = patch.setting.covers
    cells = covers.grid.cells(patch.x, patch.y)
    for cover, spread in covers.spreads.items():
        near = spread.inside.reshape(-1).take(cells.number) > -FRINGE
        if cover not in only or not near.any():
            continue
        chosen = np.flatnonzero(near & (patch.z < spread.top.reshape(-1).take(cells.number) + 0.05))
        part = patch.part(chosen)
        inside = covers.grid.cells(part.x, part.y).smooth(spread.inside)
        painted = Paint(paint.color.take(chosen, axis=1))
        if patch.setting.palette.name == "space":
            _haze(part, painted, inside, cover)
        else:
            PAINTERS[cover](part, painted, inside)
            if paint.glow is not None:
                paint.glow[:, chosen] *= part.within(-inside)
        paint.replace(chosen, painted)
