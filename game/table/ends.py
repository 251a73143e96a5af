"""Corners that one route needs because of exactly where it starts or ends."""

import math
from collections.abc import Sequence

import shapely

from game.table.bends import along
from game.table.corners import ARC, LEEWAY, Corner, Corners, arc, radians
from game.table.figure import Figure, Mover
from game.table.layout import Position
from game.table.rims import Rims
from game.table.terrain import Terrain

BULGE = 0.025  # the share of its radius by which a rounded corner stands out from its circle
WAY_OUT_SPACING = 0.25  # inches between the places where difficult ground may be left
LONGEST_WAY_OUT = 1.2  # from deeper in than this, the usual corners do
WAY_OUT_CHOICE = 0.35  # how much longer than the shortest way out the others may be


def out_of_contact(terrain: Terrain, mover: Mover, avoid: Sequence[Figure], position: Position) -> Corners:
    """A corner to either side of a base that touches something, since the usual ones may be hidden round the curve."""
    point = position[:2]
    radius = mover.base / 2
    touched = [(other.at, other.base / 2 + radius) for other in avoid]
    for piece, gap in terrain.plan.around(point, radius + LEEWAY):
        if gap > radius - LEEWAY and (piece.solid or piece.impassable):
            x, y = shapely.shortest_line(piece.polygon, shapely.Point(point)).coords[0]
            touched.append(((x, y), radius))
    found: list[Corner] = []
    for center, clearance in touched:
        if abs(math.dist(center, point) - clearance) < clearance * BULGE:
            found += arc(center, radians(center, point) - ARC, 2 * ARC, clearance)
    return _on_surfaces(terrain, Corners(found), position)


def out_of_rough(terrain: Terrain, mover: Mover, position: Position) -> Corners:
    """For a point in difficult ground, the nearest places on its edge, which the usual corners are too sparse for."""
    if not any(piece.difficult for piece in terrain.over(position[:2])):
        return Corners([])
    edge = terrain.derived(_rough_edge, mover)
    distances = edge.distances(position)
    nearest = edge.where(distances < min(distances.min(initial=math.inf) + WAY_OUT_CHOICE, LONGEST_WAY_OUT))
    return _on_surfaces(terrain, nearest, position)


def _on_surfaces(terrain: Terrain, corners: Corners, position: Position) -> Corners:
    """Some corners, each on the surface nearest to a position's own, if there is a choice."""
    if len(position) == 2:
        return corners
    each = [corners[index] for index in range(len(corners))]
    return Corners([corner._replace(floor=terrain.floor((*corner.at, position[2]))) for corner in each])


def _rough_edge(terrain: Terrain, mover: Mover) -> Corners:
    return Corners(along(terrain.derived(Rims, mover).rough, WAY_OUT_SPACING))
