"""Trees and tufts. Each function takes rows of (x, y, z), the places where they grow."""

import numpy as np
from numpy.random import Generator

from game.render.mesh import Finish, Material, Mesh, Role, at_height, faces, joined, sides
from game.render.palettes import Palette
from game.render.raster import Floats
from game.render.shapes.forms import circle, icosahedron, lumps, shades

BARK = (92, 68, 50)
LEAVES = Finish(Material.LEAF, 0, Role.LOOSE)
FINE_LEAVES = LEAVES._replace(detail=True)
CROWNS = LEAVES._replace(material=Material.CROWN)
CLUMPS = 28  # round the heart of a broad tree
BOUGHS = 5  # tiers of a conifer


def _trunks(roots: Floats, tall: Floats) -> Mesh:
    foot = at_height(circle(4) * 0.12, 0) + roots[:, None]
    fork = at_height(circle(4) * 0.07, 0) + roots[:, None]
    fork[..., 2] += tall[:, None] * 0.55
    return faces(sides(foot, fork), Finish(Material.PLAIN, BARK, Role.LOOSE, detail=True))


def _broad(roots: Floats, tall: Floats, colors: Floats, lavish: bool, rng: Generator) -> Mesh:
    count = len(roots)
    spread = np.minimum(tall * 0.36, 0.85) * rng.uniform(0.85, 1.1, count)
    radii = np.column_stack([spread, spread, tall * 0.29])
    hearts = roots + np.outer(tall, (0, 0, 0.66))
    crowns = lumps(icosahedron(), hearts, radii * 1.22, colors * 0.9, CROWNS if lavish else LEAVES, rng)
    if not lavish:
        return crowns
    cores = lumps(icosahedron(), hearts, radii * 0.9, colors * 0.8, FINE_LEAVES, rng)
    rise = np.linspace(-0.5, 0.97, CLUMPS)
    turn = np.arange(CLUMPS) * 2.4 + rng.uniform(0, 7, (count, 1))
    outward = at_height(np.stack([np.cos(turn), np.sin(turn)], axis=2) * np.sqrt(1 - rise**2)[:, None], rise)
    centers = hearts[:, None] + outward * radii[:, None] * rng.uniform(0.74, 1.04, (count, CLUMPS, 1))
    sizes = spread[:, None, None] * rng.uniform(0.24, 0.38, (count, CLUMPS, 1)) * (1, 1, 0.8)
    tones = colors[:, None] * (0.98 + 0.24 * rise[:, None] + rng.uniform(-0.09, 0.09, (count, CLUMPS, 1)))
    rows = [values.reshape(-1, 3) for values in (centers, sizes, tones)]
    return joined([crowns, cores, lumps(icosahedron(), rows[0], rows[1], rows[2], FINE_LEAVES, rng)])


def _cones(roots: Floats, skirt: Floats, radius: Floats, tip: Floats, points: int, rng: Generator) -> Floats:
    """Triangles for each tree, from a jagged skirt at one height up to a tip at another."""
    jagged = rng.uniform(0.88, 1.12, (len(roots), points, 1)) * np.resize([[1.0], [0.72]], (points, 1))
    hem = at_height(circle(points) * jagged * radius[:, None, None], skirt[:, None] - jagged[..., 0] * 0.2 + 0.15)
    tips = np.broadcast_to(np.outer(tip, (0, 0, 1))[:, None], hem.shape)
    return np.asarray(np.stack([hem, np.roll(hem, -1, axis=1), tips], axis=2) + roots[:, None, None])


def _conifers(roots: Floats, tall: Floats, colors: Floats, lavish: bool, rng: Generator) -> Mesh:
    radius = np.minimum(tall * 0.33, 0.82) * rng.uniform(0.85, 1.1, len(roots))
    heart = _cones(roots, tall * 0.2, radius * 1.1, tall * 0.96, 6, rng)
    parts = [faces(heart, (CROWNS if lavish else LEAVES)._replace(color=colors.repeat(6, axis=0)))]
    for bough in range(BOUGHS if lavish else 0):
        share = bough / BOUGHS
        skirt = tall * (0.17 + 0.76 * share)
        tier = _cones(roots, skirt, radius * (1.08 - 0.85 * share), skirt + tall * (0.32 - 0.1 * share), 14, rng)
        parts.append(faces(tier, FINE_LEAVES._replace(color=colors.repeat(14, axis=0) * (0.9 + 0.35 * share))))
    return joined(parts)


def trees(roots: Floats, top: float, palette: Palette, lavish: bool, rng: Generator) -> Mesh:
    """They reach about the height `top`."""
    count = len(roots)
    tall = (top - roots[:, 2]) * rng.uniform(0.84, 1.04, count)
    colors = shades(rng.choice(np.array(palette.leaves, float), count), count, 0.08, rng)
    needled = rng.random(count) < palette.conifers
    needles = shades(palette.leaves[2], count, 0.1, rng)
    broad = _broad(roots[~needled], tall[~needled], colors[~needled], lavish, rng)
    return joined(
        [_trunks(roots, tall), broad, _conifers(roots[needled], tall[needled], needles[needled], lavish, rng)]
    )


def tufts(roots: Floats, colors: Floats, chances: Floats) -> Mesh:
    """Too low to be taken for terrain. `chances`, from 0 to 1, vary their size and turn."""
    size = (0.07 + 0.07 * chances)[:, None, None]
    blades = []
    for blade in range(3):
        turn = chances * 40 + blade * 2.1
        lean = np.column_stack([np.cos(turn), np.sin(turn), np.zeros_like(turn)])[:, None]
        foot = at_height(circle(3) * 0.55, 0) + lean * 0.6
        tip = np.broadcast_to(lean * 1.1 + (0, 0, 1.7), foot.shape)
        triangles = np.stack([foot, np.roll(foot, -1, axis=1), tip], axis=2) * size[..., None] + roots[:, None, None]
        blades.append(faces(triangles, FINE_LEAVES._replace(color=colors.repeat(3, axis=0) * (0.9 + 0.1 * blade))))
    return joined(blades)
