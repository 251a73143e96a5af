"""A gap as wide as a base, to within 0.02″, lets it through."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon

from game.table.figure import EPSILON, TOLERANCE, snap
from game.table.layout import Point
from game.table.plan import Piece

ROOMY = 0.06  # a gap this much wider than a base is passed by the ordinary bends round its corners
ROUNDING = 0.002  # room for positions being kept to 0.001″
APPROACH = 0.35  # how far beyond each mouth a route may line itself up


class Jamb(NamedTuple):
    """One side of a gap: a convex part of an obstacle, or with no `piece`, the floor beyond an edge of the table."""

    piece: Piece | None
    area: Polygon


class Doorway(NamedTuple):
    """A gap of this `width`, which a `base` only just passes. Only `other` can be the table's edge."""

    one: Jamb
    other: Jamb
    width: float
    base: float

    @property
    def pieces(self) -> list[Piece]:
        """The pieces beside it."""
        return [jamb.piece for jamb in (self.one, self.other) if jamb.piece]

    @property
    def clearance(self) -> float:
        """How far its center line is from the first jamb. The table's edge gives nothing, so a piece gives it all."""
        if self.other.piece:
            return self.width / 2
        return min(self.width / 2, self.width - self.base / 2 - ROUNDING / 2)

    @property
    def give(self) -> float:
        """How far a base must be allowed to overlap the pieces beside it."""
        return max(0.0, self.base / 2 - self.clearance + ROUNDING)

    def way(self) -> list[Point]:
        """Four points along its center line: the approach, the two mouths, and the far approach."""
        near, far = shapely.get_coordinates(shapely.shortest_line(self.one.area, self.other.area))
        across_x, across_y = across = (far - near) / self.width
        middle = near + across * self.clearance
        along = np.array([-across_y, across_x])
        # Both jambs are convex, so the whole center line clears them. The mouths are where the gap has opened out.
        by_one = self.one.area.buffer(self.clearance + TOLERANCE)
        by_other = self.other.area.buffer(self.width - self.clearance + TOLERANCE)
        throat = (shapely.get_coordinates(by_one.intersection(by_other)) - middle) @ along
        stops = (throat.min() - APPROACH, throat.min(), throat.max(), throat.max() + APPROACH)
        return [snap((middle + along * inches).tolist()) for inches in stops]


def find_doorways(obstacles: Sequence[Piece], size: tuple[float, float], base: float, leeway: float) -> list[Doorway]:
    """Every doorway for a base of this width, among obstacles on a table of this size.

    A piece whose bottom is `leeway` above another's top never bars the same figure, so the two make no doorway.
    """
    jambs = []
    for piece in obstacles:
        jambs += [Jamb(piece, Polygon(ring)) for ring in piece.convex_rings]
    jambs += _edges(size)
    areas = np.array([jamb.area for jamb in jambs])
    near = shapely.STRtree(areas).query(areas, "dwithin", base + ROOMY)
    ones, others = near[:, np.less(*near)]
    widths = shapely.distance(areas[ones], areas[others])
    narrowest = max(base - TOLERANCE - EPSILON, TOLERANCE)
    return [
        Doorway(jambs[one], jambs[other], width, base)
        for one, other, width in zip(ones, others, widths.tolist(), strict=True)
        if width >= narrowest and _level_with(jambs[one].piece, jambs[other].piece, leeway)
    ]


def _level_with(one: Piece | None, other: Piece | None, leeway: float) -> bool:
    if one is None or other is None:
        return one is not None
    lower, upper = sorted((one, other), key=lambda piece: piece.bottom)
    return not upper.raised or upper.bottom < lower.barrier + leeway


def _edges(size: tuple[float, float]) -> list[Jamb]:
    width, depth = size
    strips = [(-1, 0, 0, depth), (width, 0, width + 1, depth), (0, -1, width, 0), (0, depth, width, depth + 1)]
    return [Jamb(None, shapely.box(*strip)) for strip in strips]
