"""A rim, which is a line on which a route may bend anywhere, and the shapes that rims are made from."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.arrays import Floats
from game.table.merging import union
from game.table.plan import Piece, polygons

MARGIN = 0.003  # how far a bend is from what it keeps clear of; this survives rounding to 0.001″
DENT = 0.01  # square inches by which an outline must fall short of its hull to count as concave


class Rim(NamedTuple):
    """A `line`, and the least that it costs to `climb` up to it from the table.

    The search needs it only `within` that ground, or all along if that is None. A deck's has its `floor`.
    On a `brink`, a route may change level and turn back.
    """

    line: BaseGeometry
    within: BaseGeometry | None = None
    climb: float = 0.0
    floor: float = math.inf
    brink: bool = False

    def points(self, spacing: float = math.inf) -> Floats:
        """Rows of x and y, to 0.001″: its vertices, and enough points between them to be `spacing` apart at most."""
        line = self.line.simplify(MARGIN / 10)
        if math.isfinite(spacing):
            line = shapely.segmentize(line, spacing)
        return np.asarray(shapely.get_coordinates(line).round(3))


def outline(area: BaseGeometry) -> BaseGeometry:
    """The lines round an area."""
    return shapely.MultiPolygon(polygons(area)).boundary if area.area else shapely.MultiLineString()


def inside(area: BaseGeometry) -> BaseGeometry:
    """An area less a margin, so that a bend on its outline is surely within it."""
    return area.buffer(-MARGIN, join_style="mitre")


def is_concave(area: BaseGeometry) -> bool:
    """Whether a straight line between two places in an area may leave it."""
    return area.convex_hull.area > area.area + DENT


def berth(piece: Piece, inches: float, sides: int = 8) -> BaseGeometry:
    """A piece with a margin that is nowhere narrower than asked, rounded with so many sides to a quarter turn."""
    return piece.sealed.buffer(inches / math.cos(math.pi / 4 / sides), quad_segs=sides)


def grown(pieces: Iterable[Piece], inches: float) -> BaseGeometry:
    """Some pieces with a margin, whose corners are cut off."""
    return union([piece.sealed.buffer(inches, join_style="mitre", mitre_limit=1.1) for piece in pieces])
