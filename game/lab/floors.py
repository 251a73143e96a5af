"""A table's surfaces as a person sees them: the ground with its hills and roofs, and the storeys above it."""

from collections import defaultdict
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from game.table.figure import EPSILON, Mover
from game.table.levels import tree_of
from game.table.merging import union
from game.table.plan import Piece
from game.table.table import Table

SUIT = Mover()


class Surface(NamedTuple):
    """All the tops at one height that are raised, or all those that are not. The table itself is one, at 0."""

    height: float
    raised: bool

    @property
    def level(self) -> float:
        """Which of `Table.levels` it belongs to."""
        return self.height if self.raised else 0.0


def pieces_at(table: Table, area: BaseGeometry) -> list[Piece]:
    """The pieces that touch an area, with the stacked ones fused."""
    return [table.masses[index] for index in sorted(table.derived(_tree).query(area, "intersects").tolist())]


def _tree(table: Table) -> shapely.STRtree:
    return tree_of(table.masses)


def upper_floors(table: Table) -> list[Piece]:
    """The raised pieces that can be stood on, lowest first."""
    return sorted((piece for piece in table.masses if piece.raised and piece.stand), key=lambda piece: piece.height)


def storeys(table: Table) -> dict[Piece, int]:
    """Each upper floor's storey: one more than that of anything with a suit's height between the two.

    So a low bridge, or a crate on a crate, belongs to the ground, whose storey is 0.
    """
    found: dict[Piece, int] = {}
    for piece in upper_floors(table):
        below = [(other.height, found[other]) for other in pieces_at(table, piece.polygon) if other in found]
        found[piece] = max(
            storey + (piece.bottom - height >= SUIT.height - EPSILON) for height, storey in [(0.0, 0), *below]
        )
    return found


def open_part(table: Table, area: BaseGeometry, height: float, headroom: float = SUIT.height) -> BaseGeometry:
    """The part of an area at some height that is on the table, and has no solid within `headroom` above it."""
    covers = [
        piece.polygon
        for piece in pieces_at(table, area)
        if piece.barrier > height and piece.bottom < height + headroom - EPSILON
    ]
    return area.intersection(shapely.box(0, 0, *table.size)).difference(union(covers))


def surfaces(table: Table) -> dict[Surface, BaseGeometry]:
    """The area of each surface that is open to a suit's center."""
    tops: dict[Surface, list[BaseGeometry]] = defaultdict(list)
    tops[Surface(0.0, False)].append(shapely.box(0, 0, *table.size))
    for piece in table.masses:
        if piece.stand:
            tops[Surface(piece.height, piece.raised)].append(piece.polygon)
    return {surface: open_part(table, union(areas), surface.height) for surface, areas in tops.items()}
