"""Hills, rocks and asteroids, whose sides are rough."""

from itertools import pairwise

import numpy as np
import shapely
from numpy.random import Generator
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.render.mesh import Finish, Material, Mesh, at_height, faces, facets, joined, level, sides
from game.render.palettes import Palette
from game.render.raster import Floats
from game.render.shapes.forms import ring_of, scatter
from game.render.shapes.styles import Block

MOST_FACETS = 120  # round one piece, apart from its own corners
MOST_TIERS = 6
BROW = 0.3  # inches


def _rim(polygon: Polygon, spacing: float) -> tuple[Floats, Floats]:
    """Points round an outline, and the way outward from each."""
    ring = ring_of(polygon.simplify(0.03).segmentize(max(spacing, polygon.length / MOST_FACETS)))
    east, north = (np.roll(ring, -1, axis=0) - np.roll(ring, 1, axis=0)).T
    return ring, np.column_stack([north, -east]) / np.hypot(east, north).clip(1e-9)[:, None]


def _tiers(block: Block, rim: tuple[Floats, Floats], flare: float, bumps: float, rng: Generator) -> list[Floats]:
    """Rings from the bottom to just below the top. They spread by `flare` toward the foot."""
    ring, outward = rim
    rise = block.height - block.bottom
    count = min(max(round(rise / 0.75), 2), MOST_TIERS)
    tiers = []
    for tier in range(count):
        bulge = flare * (1 - tier / count) + rng.uniform(-bumps, bumps, (len(ring), 1))
        steps_up = tier + rng.uniform(-0.25, 0.25, len(ring)) * (tier > 0)
        tiers.append(at_height(ring + outward * bulge, block.bottom + rise * steps_up / count))
    return tiers


def _cliffs(tiers: list[Floats], finish: Finish) -> Mesh:
    return faces([facets(lower, upper) for lower, upper in pairwise(tiers)], finish)


def _brow(ring: Floats, outward: Floats, block: Block, covered: BaseGeometry) -> Mesh:
    z = block.height + 0.012
    strips = sides(at_height(ring, z), at_height(ring - outward * BROW, z))
    strips = strips[~shapely.intersects_xy(covered, strips[:, 0, 0], strips[:, 0, 1])]
    start = strips[:, 0, :2]
    east, north = (strips[:, 1, :2] - start).T
    inward = np.column_stack([-north, east]) / np.hypot(east, north)[:, None]
    origin = np.column_stack([np.zeros(len(start)), (start * inward).sum(axis=1)])
    return faces(strips, Finish(Material.BROW, 0, block.top_role, detail=True)).patterned(origin=origin)


def hill(block: Block, covered: BaseGeometry, palette: Palette, lavish: bool) -> Mesh:
    """Its top is exactly the rules' outline, since figures stand on it."""
    rim = ring, outward = _rim(block.polygon, 0.6 if lavish else 2)
    tiers = _tiers(block, rim, 0.2, 0.07, np.random.default_rng(block.seed))
    banks = _cliffs([*tiers, at_height(ring, block.height)], Finish(Material.EARTH, palette.earth))
    turf = level(Polygon(ring).buffer(0).difference(covered), block.height, Finish(Material.GROUND, 0, block.top_role))
    parts = [banks.patterned(size=(0, block.height)), turf.patterned(axis=(1, 0, 0))]
    if block.polygon.area > block.polygon.length * BROW:
        parts.append(_brow(ring, outward, block, covered))
    return joined(parts)


def _crown(brow: Floats, height: float, spacing: float, rng: Generator) -> Floats:
    """Uneven triangles that close a ring."""
    outline = Polygon(brow[:, :2]).buffer(0)
    inner = scatter(outline.buffer(-0.3), spacing, rng, most=MOST_FACETS)
    points = np.concatenate([brow, at_height(inner, height + rng.uniform(-0.06, 0.2, len(inner)))])
    triangles = shapely.get_parts(shapely.delaunay_triangles(shapely.multipoints(points)))
    kept = shapely.orient_polygons(triangles[shapely.contains(outline, shapely.centroid(triangles))])
    return shapely.get_coordinates(kept, include_z=True).reshape(-1, 4, 3)[:, :3]


def rock(block: Block, covered: BaseGeometry, palette: Palette, lavish: bool) -> Mesh:
    rng = np.random.default_rng(block.seed)
    spacing = 0.8 if lavish else 2
    in_space = palette.name == "space"
    finish = Finish(Material.ASTEROID if in_space else Material.ROCK, palette.rock)
    rim = ring, outward = _rim(block.polygon, spacing)
    rough = min(block.polygon.area / block.polygon.length * 0.3, 0.17)  # a thin piece is not dented through
    tiers = _tiers(block, rim, 0 if in_space else 0.1, rough, rng)
    sag = min((block.height - block.bottom) * 0.15, 0.25)
    brow = at_height(ring - outward * rough, block.height - rng.uniform(0.2, 1, len(ring)) * sag)
    plug = level(block.polygon.buffer(-rough - 0.02).difference(covered), block.height - sag, finish)
    crown = faces(_crown(brow, block.height, spacing, rng), finish._replace(role=block.top_role))
    return joined([_cliffs([*tiers, brow], finish), plug, crown])
