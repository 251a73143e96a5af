"""The bare table, and its edge."""

import math
from itertools import pairwise

import numpy as np

from game.render.mesh import Finish, Material, Mesh, Role, at_height, faces, joined, sides
from game.render.palettes import Palette
from game.render.shapes.forms import SQUARE

TILE = 6  # inches; the ground is cut up, so that an edit relights only the tiles near it
MOST_TILES = 16  # across
RIM_WIDTH = 0.7
RIM_HEIGHT = 0.1
THICKNESS = 1.1
WOOD = (84, 58, 42)
GUNMETAL = (58, 64, 80)


def board(size: tuple[float, float], palette: Palette) -> Mesh:
    across, up = (np.linspace(0, side, min(math.ceil(side / TILE), MOST_TILES) + 1) for side in size)
    tiles = [
        [(west, south, 0), (east, south, 0), (east, north, 0), (west, north, 0)]
        for south, north in pairwise(up)
        for west, east in pairwise(across)
    ]
    ground = faces(tiles, Finish(Material.GROUND, 0, Role.LEVEL))

    finish = Finish(Material.TABLE_EDGE, GUNMETAL if palette.name == "space" else WOOD)
    inner = (SQUARE + 0.5) * size
    outer = inner + SQUARE * 2 * RIM_WIDTH
    top = faces(sides(at_height(outer, RIM_HEIGHT), at_height(inner, RIM_HEIGHT)), finish)
    width, depth = size
    corner_of_each = [(0, -RIM_WIDTH), (0, -width - RIM_WIDTH), (0, -depth - RIM_WIDTH), (0, -RIM_WIDTH)]
    top.patterned(origin=corner_of_each, size=(0, RIM_WIDTH))
    lip = faces(sides(at_height(inner[::-1], 0), at_height(inner[::-1], RIM_HEIGHT)), finish)
    apron = faces(sides(at_height(outer, -THICKNESS), at_height(outer, RIM_HEIGHT)), finish)
    return joined([ground, top, lip, apron])
