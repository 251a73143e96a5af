"""What things are built of, with no windows."""

import numpy as np

from game.render.materials.flats import SOOT
from game.render.materials.nature import snow_on
from game.render.materials.noise import cloud, from_crack, from_spot, lot, speck
from game.render.materials.patch import Paint, Patch, fraction, ramp

MORTAR = (178, 170, 156)
RUST = (112, 62, 36)


def _weather(patch: Patch, paint: Paint) -> None:
    """Rain streaks, scorches and shot marks."""
    u, v = patch.unwrapped
    damage = cloud(u, v, 3.4, 6)
    streaks = cloud(patch.u, patch.v * 0.13, 0.4, 7)
    pocks = ramp(from_spot(patch.u, patch.v, 0.33), 0.16, 0.08) * ramp(damage, 0.7, 1.3)
    paint.shade(streaks * 0.04 + damage * -0.04 + patch.grit(patch.u, patch.v, 0.04) * 0.04 - pocks * 0.6)
    paint.coat(SOOT, ramp(damage + streaks * 0.15, 1.5, 2.6) * 0.75)
    snow_on(patch, paint)


def _courses(patch: Patch, length: float, height: float, joint: float, variety: float) -> Paint:
    paint = patch.paint()
    row = patch.v / height
    along = patch.u + np.floor(row) * (length * 0.5)
    paint.shade((lot(along / length, row) - 0.5) * variety * min(height / patch.spacing / 2, 1))
    paint.coat(MORTAR, np.maximum(patch.lines(patch.v, height, joint), patch.lines(along, length, joint)) * 0.55)
    return paint


def _rust(patch: Patch, paint: Paint, amount: float) -> None:
    blooms = cloud(patch.u + patch.seed, patch.v * 0.6, 1.2, 8) + speck(patch.u, patch.v, 0.06) * 0.15
    paint.coat(RUST, ramp(blooms + amount, 1.3, 1.9) * 0.8)


def plain(patch: Patch) -> Paint:
    paint = patch.paint()
    paint.shade(cloud(*patch.unwrapped, 0.7) * 0.07)
    snow_on(patch, paint)
    return paint


def brick(patch: Patch) -> Paint:
    paint = _courses(patch, length=0.36, height=0.15, joint=0.024, variety=0.55)
    _weather(patch, paint)
    return paint


def stone(patch: Patch) -> Paint:
    paint = _courses(patch, length=0.62, height=0.3, joint=0.02, variety=0.5)
    paint.shade(patch.lines(patch.v - 0.03, 0.3, 0.04) * -0.4 + cloud(patch.u, patch.v, 0.4) * 0.06)
    _weather(patch, paint)
    return paint


def concrete(patch: Patch) -> Paint:
    paint = patch.paint()
    stains = cloud(patch.u, patch.v, 1.3, 9)
    seams = np.maximum(patch.lines(patch.u, 1.5, 0.025), patch.lines(patch.v + 0.5, 1.0, 0.02))
    cracks = patch.line(from_crack(patch.u + stains * 0.04, patch.v, 1.2), 0.02) * ramp(stains, 0.2, 1)
    paint.shade(stains * 0.055 - seams * 0.25 - cracks * 0.5)
    _weather(patch, paint)
    return paint


def steel(patch: Patch) -> Paint:
    """Riveted plates."""
    paint = patch.paint()
    seams = np.maximum(patch.lines(patch.u, 1.2, 0.025), patch.lines(patch.v, 0.75, 0.03))
    rivets = patch.lines(patch.u, 0.15, 0.04) * patch.lines(patch.v - 0.08, 0.75, 0.04)
    paint.shade((lot(patch.u / 1.2, patch.v / 0.75) - 0.5) * 0.16 - seams * 0.4 - rivets * 0.4)
    _rust(patch, paint, 0)
    _weather(patch, paint)
    return paint


def corrugated(patch: Patch, period: float) -> Paint:
    paint = patch.paint()
    _rust(patch, paint, 0.1)
    paint.shade(patch.lines(patch.u, period, period * 0.35) * -0.36 + 0.1)
    return paint


def container(patch: Patch) -> Paint:
    paint = corrugated(patch, 0.19)
    from_the_ends = np.minimum(patch.u, patch.width - patch.u)
    from_the_rails = np.minimum(patch.v, patch.height - patch.v)
    frame = patch.paint()
    frame.shade(-0.25)
    paint.coat(frame.color, patch.within(0.08 - np.minimum(from_the_ends, from_the_rails)))
    snow_on(patch, paint)
    return paint


def truss(patch: Patch) -> Paint:
    """Girders in a zigzag over a dark web. The web is solid, as it is in the rules."""
    paint = patch.paint()
    _rust(patch, paint, 0)
    zigzag = np.abs(fraction(patch.u / (patch.height * 1.8)) * 2 - 1) * patch.height
    from_a_girder = np.minimum(np.abs(patch.v - zigzag) * 0.7, np.minimum(patch.v, patch.height - patch.v) - 0.04)
    paint.shade(patch.within(from_a_girder - 0.05) * -0.8)
    return paint


def timber(patch: Patch) -> Paint:
    paint = patch.paint()
    plank = patch.u / 0.24
    grain = patch.grit(patch.u, patch.v * 0.08 + np.floor(plank), 0.035)
    paint.shade((lot(plank, plank) - 0.5) * 0.36 + grain * 0.08 - patch.lines(patch.u, 0.24, 0.03) * 0.55)
    _weather(patch, paint)
    return paint


def table_edge(patch: Patch) -> Paint:
    """Dark wood, with a brass stud every six inches."""
    paint = patch.paint()
    paint.shade(cloud(patch.u * 0.04, patch.v, 0.22) * 0.13 + patch.grit(patch.u * 0.05, patch.v, 0.03) * 0.06)
    studs = patch.lines(patch.u, 6, 0.14) * patch.line(np.abs(patch.v - patch.height / 2), 0.3)
    paint.coat((196, 160, 88), studs * (patch.height > 0))
    return paint
