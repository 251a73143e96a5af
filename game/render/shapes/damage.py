"""What makes a ruin look ruined: broken wall tops, bent rods and fallen chips."""

import numpy as np
import shapely

from game.render.mesh import Finish, Material, Mesh, Role, at_height, faces, joined, sides
from game.render.raster import Floats
from game.render.shapes.forms import along_edge, circle, lumps, octahedron, prism, rectangle, scatter, shades
from game.render.shapes.styles import GRAY, Block

RUST = (104, 56, 36)
CHIPS = Finish(Material.PLAIN, GRAY, Role.LOOSE, detail=True)
STUMP = 0.28  # inches along a wall, and the most that it rises


def _dice_for(block: Block) -> np.random.Generator:
    return np.random.default_rng([block.seed, round(block.polygon.area * 50), round(block.height * 10)])


def broken_top(block: Block, along: Floats, finish: Finish) -> Mesh:
    """Stumps that step down along the top of a wall."""
    rng = _dice_for(block)
    east, north = along
    length, thickness = np.ptp(shapely.get_coordinates(block.polygon) @ np.array([[east, -north], [north, east]]), 0)
    count = min(max(round(length / STUMP), 2), 8)
    middle = shapely.get_coordinates(block.polygon.centroid)[0]
    rises = np.sort(rng.uniform(-0.05, STUMP, count))[:: rng.choice((-1, 1))]
    stumps = []
    for number, rise in enumerate(rises.tolist()):
        outline = rectangle(
            middle + along * length * ((number + 0.5) / count - 0.5), (length / count, thickness), along
        )
        if rise > 0.03:
            stumps.append(prism(outline, block.height, block.height + rise, finish._replace(detail=True), CHIPS))
    return joined(stumps)


def debris(block: Block) -> Mesh:
    """Rods that stick out of a broken floor's edge, and chips that lie on it."""
    rng = _dice_for(block)
    roots = along_edge(block.polygon, 0.55, 0, rng)
    outward = roots - shapely.get_coordinates(block.polygon.centroid)
    outward /= np.linalg.norm(outward, axis=1, keepdims=True).clip(1e-9)
    tips = roots + outward * 0.2 + rng.uniform(-0.05, 0.05, roots.shape)
    middle = (block.bottom + block.height) / 2
    section = circle(3) * 0.028
    rods = sides(at_height(tips[:, None] + section, middle - 0.2), at_height(roots[:, None] + section, middle))

    places = at_height(rng.permutation(scatter(block.polygon.buffer(-0.2), 0.45, rng, most=80))[:18], block.height)
    radii = rng.uniform(0.04, 0.13, (len(places), 3))
    chips = lumps(octahedron(), places, radii, shades(GRAY, len(places), 0.2, rng), CHIPS, rng)
    return joined([faces(rods, CHIPS._replace(color=RUST)), chips])
