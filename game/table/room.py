"""Where the terrain lets a base rest, on each level."""

from collections.abc import Iterable, Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from game.table.figure import Mover
from game.table.levels import tree_of, union_of
from game.table.merging import union
from game.table.plan import Piece
from game.table.terrain import Terrain
from game.table.walking import Walker


def standing_room(terrain: Terrain, mover: Mover, passing: bool = False, level: float = 0.0) -> BaseGeometry:
    """Everywhere on one of the table's `levels` that the mover's center may rest, or with `passing`, go."""
    walker = terrain.walker(mover)
    radius = mover.base / 2
    width, depth = terrain.size
    room: BaseGeometry = shapely.box(radius, radius, width - radius, depth - radius)
    in_the_way = [piece for piece in walker.pieces if piece.solid or piece.impassable]
    if passing:
        in_the_way = [piece for piece in in_the_way if not piece.stand]
    if level:
        room = room.intersection(deck(terrain, level))
        barred = _barred_aloft(walker, in_the_way, level, passing)
    else:
        grounded = [piece for piece in terrain.masses if piece.solid and not piece.raised]
        barred = _barred_on_the_ground(walker, in_the_way, grounded, passing)
    return room.difference(union(list(barred)))


def deck(terrain: Terrain, level: float) -> BaseGeometry:
    """The raised tops of one height."""
    return union_of(piece for piece in terrain.masses if piece.stand and piece.raised and piece.height == level)


def covered(terrain: Terrain, level: float) -> BaseGeometry:
    """Where a raised piece is over one of the table's `levels`."""
    return union_of(piece for piece in terrain.masses if piece.raised and piece.height > level)


def _margin(walker: Walker, piece: Piece) -> BaseGeometry:
    return piece.sealed.buffer(walker.mover.base / 2 - walker.give(piece), quad_segs=6)


def _barred_aloft(walker: Walker, pieces: Iterable[Piece], feet: float, passing: bool) -> Iterator[BaseGeometry]:
    for piece in pieces:
        if walker.bars(piece, feet, aloft=True):
            yield _margin(walker, piece)
        elif walker.meets(piece, feet) and not passing:
            yield piece.sealed


def _barred_on_the_ground(
    walker: Walker, pieces: Iterable[Piece], grounded: Sequence[Piece], passing: bool
) -> Iterator[BaseGeometry]:
    """What is barred depends on the hills and roofs about each piece, which are among the `grounded` solids."""
    tree = tree_of(grounded)
    for piece in pieces:
        margin = _margin(walker, piece)
        near = [grounded[index] for index in tree.query(margin)]
        outline = piece.sealed
        if walker.passes_under(piece):
            too_high = union_of(other for other in near if piece.bottom < other.height + walker.stature)
            margin = margin.intersection(too_high)
            outline = outline.intersection(too_high)
        if piece.barrier > walker.stride:
            high_enough = [other for other in near if piece.barrier <= other.height + walker.stride]
            yield margin.difference(union_of(high_enough))
        if piece.solid and (piece.raised or not piece.stand) and not passing:
            roofs_over_it = [other for other in near if other.stand and other.height >= piece.height]
            yield outline.difference(union_of(roofs_over_it))
