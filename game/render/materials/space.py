"""Space: stars, a planet, asteroids and the hulls of wrecks."""

import numpy as np

from game.render.light import SUN
from game.render.materials.noise import cloud, from_spot, lot, speck
from game.render.materials.patch import Paint, Patch, fraction, mixed, ramp
from game.render.raster import Singles

OCEAN = (22, 62, 124)
LAND = (84, 104, 70)
CLOUD = (206, 214, 228)
AIR = (70, 140, 255)


def _stars(patch: Patch, apart: float, radius: float, variant: int) -> Singles:
    """One in each square, at a chance place and of a chance brightness."""
    column = patch.x / apart
    row = patch.y / apart
    east = fraction(column) - 0.15 - lot(column, row, variant) * 0.7
    north = fraction(row) - 0.15 - lot(column, row, variant + 1) * 0.7
    drawn = max(radius, patch.spacing * 0.6)
    closeness = 1 / (1 + (east**2 + north**2) * (apart / drawn) ** 2)
    return np.asarray(closeness**3 * lot(column, row, variant + 2) ** 4 * (radius / drawn) ** 2)


def _planet(patch: Patch, paint: Paint, x: Singles, y: Singles) -> Singles:
    """Paint a world under the north-east of the table, and return the share of each point that it hides."""
    width, depth = patch.setting.size
    radius = min(width, depth) * 0.3
    east = (patch.x - width * 0.87) / radius
    north = (patch.y - depth * 0.86) / radius
    out = np.sqrt(east**2 + north**2)
    up = np.sqrt(np.maximum(1 - out**2, 0))
    sun_x, sun_y, _ = SUN
    day = ramp((east * sun_x + north * sun_y) * 1.4 + up * 0.3, -0.12, 0.9)
    curl = radius * 0.2 * (1 - up)
    u = x + east * curl * 3
    v = y + north * curl * 3
    world = Paint(mixed(OCEAN, LAND, ramp(cloud(u, v, radius * 0.7, 4), 0.45, 0.6)))
    world.coat(CLOUD, ramp(cloud(u * 0.55 + v * 0.2, v, radius * 0.25, 5), 0.2, 2) * 0.8)
    hidden = patch.within((1 - out) * radius)
    paint.shine(world.color, hidden * (day * 0.55 + 0.012))
    air = np.where(out < 1, ramp(out, 0.8, 1) ** 3, ramp(out, 1.07, 1) ** 3)
    paint.shine(AIR, air * (day * 0.6 + 0.03))
    return hidden


def starfield(patch: Patch) -> Paint:
    """It gives its own light, so no shadow falls on it."""
    palette = patch.setting.palette
    paint = Paint(np.zeros_like(patch.points))
    x = patch.x + speck(patch.x, patch.y, 0.1, 1) * 0.04
    y = patch.y + speck(patch.x, patch.y, 0.1, 2) * 0.04
    sky = 1 - _planet(patch, paint, x, y)
    wisps = cloud(x, y, 6, 1) * 0.35
    paint.shine(palette.ground, sky)
    paint.shine(palette.mottle, ramp(cloud(x, y, 40) + wisps, -0.8, 2.8) ** 2 * sky)
    paint.shine(palette.bare, ramp(cloud(x, y, 34, 2) - wisps, -0.5, 3.2) ** 2 * sky)
    paint.shine((220, 228, 255), _stars(patch, 0.6, 0.05, 1) * sky * 0.6)
    paint.shine((255, 236, 208), _stars(patch, 2.3, 0.11, 4) * sky * 3)
    return paint


def asteroid(patch: Patch) -> Paint:
    u, v = patch.unwrapped
    paint = patch.paint()
    paint.shade(cloud(u, v, 1.5) * 0.13 + patch.grit(u, v, 0.06) * 0.07)
    for apart, variant in ((1.9, 0), (0.7, 1)):
        out = from_spot(u, v, apart, variant)
        lean = (out - from_spot(u - apart * 0.07, v + apart * 0.05, apart, variant)) * 11
        pit = ramp(out, 0.27, 0.23)
        rim = ramp(out, 0.38, 0.27) - pit
        paint.shade(pit * (lean * 0.5 - 0.25) + rim * (0.1 - lean * 0.3))
    return paint


def hull(patch: Patch) -> Paint:
    """Armor plates, with portholes still lit and breaches still burning."""
    u, v = patch.u, patch.v
    paint = patch.paint()
    row = v / 0.5
    along = u + lot(row, row) * 1.1
    seams = np.maximum(patch.lines(v, 0.5, 0.03), patch.lines(along, 1.1, 0.03))
    paint.shade((lot(along / 1.1, row) - 0.5) * 0.35 - seams * 0.55)
    paint.coat((160, 60, 44), (lot(along / 1.1, row, 1) > 0.92) * np.float32(0.8))
    breach = cloud(*patch.unwrapped, 5, 3)
    frames = np.maximum(patch.lines(u, 0.3, 0.06), patch.lines(v, 0.5, 0.05))
    paint.shade(ramp(breach, 0.2, 1.1) * -0.88)
    paint.shine((255, 96, 24), ramp(breach, 1.1, 2.2) * (1 - frames) * 1.3)
    portholes = patch.lines(u, 0.28, 0.12) * patch.lines(v - 0.25, 1.0, 0.08) * (lot(u / 0.84, v + 0.25, 2) > 0.4)
    paint.shine((150, 220, 255), portholes * (breach < 0.7) * (1 - np.abs(patch.normal[2])) * 1.8)
    return paint


def flame(patch: Patch) -> Paint:
    """An engine or a beacon that is still alight."""
    paint = patch.paint()
    paint.shine(paint.color, 2.2 + cloud(*patch.unwrapped, 0.3) * 0.4)
    return paint
