"""Earth, rock, leaves and smoke."""

import numpy as np

from game.render.materials.noise import cloud, from_crack, from_spot, lot, speck
from game.render.materials.patch import Paint, Patch, mixed, ramp

SNOW = (186, 196, 218)


def snow_on(patch: Patch, paint: Paint, thickness: float = 1) -> None:
    """On a snowy table it settles on what faces up."""
    if patch.setting.palette.name == "snow":
        drifts = cloud(*patch.unwrapped, 3, 5)
        paint.coat(SNOW, ramp(patch.normal[2] * thickness + drifts * 0.09, 0.42, 0.78) * 0.92)


def earth(patch: Patch) -> Paint:
    """The side of a hill, under a lip of turf. The panel's height is the hill's."""
    palette = patch.setting.palette
    u, v = patch.unwrapped
    paint = patch.paint()
    clods = cloud(u, v, 0.6)
    beds = speck(u * 0.04, patch.z + clods * 0.02, 0.11)
    paint.shade(clods * 0.11 + beds * 0.12 + patch.grit(u, v, 0.04) * 0.09)
    paint.coat(palette.rock, ramp(from_spot(u, v, 0.42), 0.2, 0.14) * ramp(clods, -0.4, 0.4))
    below_the_lip = patch.height - patch.z + speck(u, v * 0.3, 0.09) * 0.035
    paint.shade(ramp(below_the_lip, 0.36, 0.16) * -0.4)
    paint.coat(palette.mottle, patch.within(0.16 - below_the_lip))
    paint.coat(palette.ground, ramp(patch.z + clods * 0.06, 0.16, 0.02) * 0.8)
    return paint


def rock(patch: Patch) -> Paint:
    palette = patch.setting.palette
    u, v = patch.unwrapped
    paint = patch.paint()
    lumps = cloud(u, v, 1.3)
    upright = 1 - patch.normal[2] ** 2
    bed = (patch.z + patch.x * 0.07 + lumps * 0.035) / 0.24
    strata = (lot(bed, bed) - 0.5) * 0.5 - patch.lines(bed * 0.24, 0.24, 0.03) * 0.3
    cracks = patch.line(from_crack(u + lumps * 0.04, v, 1.1), 0.025)
    paint.shade(strata * upright + lumps * 0.08 + patch.grit(u, v, 0.05) * 0.07 - cracks * 0.35)
    if palette.name == "grass":
        moss = mixed(palette.ground, palette.mottle, ramp(lumps, 0, 2))
        paint.coat(moss, ramp(cloud(u, v, 0.9, 2) - upright, 0.3, 1.0) * 0.75)
    snow_on(patch, paint)
    return paint


def leaf(patch: Patch) -> Paint:
    paint = patch.paint()
    paint.shade(speck(*patch.unwrapped, 0.07) * 0.24)
    snow_on(patch, paint, 1.05)
    paint.shine(paint.color, np.full_like(patch.x, 0.06))  # light that comes through
    return paint


def smoke(patch: Patch) -> Paint:
    """Mostly light that it scatters, so that its facets do not show."""
    paint = patch.paint()
    paint.shade(cloud(*patch.unwrapped, 1.2) * 0.09)
    paint.shine(paint.color, 0.4 + 0.16 * patch.normal[2])
    paint.shade(-0.62)
    return paint
