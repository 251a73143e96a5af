"""What the terrain adds to any route, however it goes: the levels to be climbed, and the difficult ground."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.figure import EPSILON, Mover
from game.table.layout import Point, Position
from game.table.merging import union
from game.table.plan import SKIN, Piece, polygons
from game.table.terrain import Terrain


class Level(NamedTuple):
    """All of a massif that is at `height` or above it. A massif is a group of tops that touch.

    `tops` are the pieces of exactly that height, and `climb` is the least that it costs to get there from the table.
    A `deck` is instead only those tops of that height which are over the head of one who stands on the table.
    """

    area: BaseGeometry
    height: float
    tops: list[Piece]
    climb: float
    highest: bool
    deck: bool = False


def levels_of(terrain: Terrain, mover: Mover) -> list[Level]:
    """The levels of every massif."""
    walker = terrain.walker(mover)
    levels = []
    for massif in _massifs([piece for piece in walker.pieces if piece.stand]):
        heights = sorted({top.height for top in massif})
        climb = 0.0
        for below, height in pairwise([0.0, *heights]):
            if height - below > walker.step + EPSILON:
                climb += height - below
            low = [top for top in massif if not walker.passes_under(top)]
            if tops := [top for top in low if top.height == height]:
                area = union_of(top for top in low if top.height >= height)
                levels.append(Level(area, height, tops, climb, highest=height == heights[-1]))
            if decks := [top for top in massif if top.height == height and walker.passes_under(top)]:
                levels.append(Level(union_of(decks), height, decks, climb, height == heights[-1], deck=True))
    return levels


def _massifs(tops: list[Piece]) -> Iterable[list[Piece]]:
    wholes = polygons(union([top.sealed.buffer(SKIN, quad_segs=1) for top in tops]))
    members: dict[int, list[Piece]] = defaultdict(list)
    for whole, top in tree_of(tops).query(np.array(wholes, dtype=object), "intersects").T.tolist():
        members[whole].append(tops[top])
    return members.values()


def _climbs(terrain: Terrain, mover: Mover) -> dict[Piece, float]:
    climbs: dict[Piece, float] = {}
    for level in terrain.derived(levels_of, mover):
        climbs |= dict.fromkeys(level.tops, level.climb)
    return climbs


def least_climb(terrain: Terrain, mover: Mover, position: Position) -> float:
    """The least that a route from the bare table to a position pays for climbing."""
    climbs = terrain.derived(_climbs, mover)
    feet = terrain.floor(position)
    under = [piece for piece in terrain.over(position[:2]) if piece.height <= feet]
    return max([climbs.get(piece, 0.0) for piece in under], default=0.0)


def rough_ground(terrain: Terrain, mover: Mover) -> BaseGeometry:
    """Where the going is difficult: not under a road, nor under a top that stands clear of it."""
    walker = terrain.walker(mover)
    pieces = [piece for piece in walker.pieces if not walker.passes_under(piece)]
    covers = [piece for piece in pieces if piece.road or piece.stand]
    tree = tree_of(covers)
    patches = []
    for piece in pieces:
        if piece.difficult:
            near = [covers[index] for index in tree.query(piece.sealed, "intersects")]
            over = [cover for cover in near if cover.road or cover.raised or cover.height > piece.height]
            patches.append(piece.sealed.difference(union_of(over)))
    return union(patches)


def _rough_patches(terrain: Terrain, mover: Mover) -> shapely.STRtree:
    rough = terrain.derived(rough_ground, mover)
    if decks := [piece for piece in terrain.walker(mover).pieces if piece.stand and piece.raised]:
        rough = rough.difference(union_of(decks))
    return shapely.STRtree(polygons(rough))


def depth_in_rough(terrain: Terrain, mover: Mover, point: Point) -> float:
    """How far a point is from the nearest easy going."""
    if not any(piece.difficult for piece in terrain.over(point)):
        return 0.0
    patches = terrain.derived(_rough_patches, mover)
    spot = shapely.Point(point)
    holding = patches.geometries[patches.query(spot, "within")]
    return float(max(shapely.distance(shapely.boundary(holding), spot), default=0.0))


def tree_of(pieces: Iterable[Piece]) -> shapely.STRtree:
    """An index of some pieces, which answers with their places in the list."""
    return shapely.STRtree([piece.sealed for piece in pieces])


def union_of(pieces: Iterable[Piece]) -> BaseGeometry:
    """The ground that some pieces cover."""
    return union([piece.sealed for piece in pieces])
