"""What a base meets at one spot: where it would stand, at a bend, and at the edge of a floor."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.table.arrays import Flags, Floats
from game.table.clearance import Body
from game.table.doorways import find_doorways
from game.table.figure import EPSILON, TOLERANCE, Mover, bearing
from game.table.layout import Point, Position
from game.table.plan import Piece, Plan
from game.table.section import across_the_upright
from game.table.surfaces import Surface, named, surfaces_among

BRINK = TOLERANCE + 0.005  # a bend this near to a raised top's edge is at it, and a route may change level there
REMEMBERED_BRINKS = 2000


class Footing(NamedTuple):
    """The height of the feet at a point, and why the terrain forbids stopping there, if it does."""

    feet: float
    fault: str


def on_table(point: Point, base: float, size: tuple[float, float]) -> bool:
    """Whether a base of this width, centered on a point, is wholly on a table of this size."""
    x, y = point
    width, depth = size
    margin = base / 2 - EPSILON
    return margin <= x <= width - margin and margin <= y <= depth - margin


def each_on_table(x: Floats, y: Floats, base: float, size: tuple[float, float]) -> Flags:
    """`on_table`, for many points."""
    width, depth = size
    return np.asarray(np.minimum(np.minimum(x, width - x), np.minimum(y, depth - y)) >= base / 2 - EPSILON)


class Stander(Body):
    """The terrain as one kind of mover meets it, at one spot at a time."""

    def __init__(
        self, plan: Plan, pieces: Sequence[Piece], size: tuple[float, float], step: float, mover: Mover
    ) -> None:
        super().__init__(mover, step)
        self.pieces = [piece for piece in pieces if piece.kind not in mover.ignores]
        self.obstacles = [piece for piece in self.pieces if piece.barrier > self.stride]
        self.doorways = find_doorways(self.obstacles, size, mover.base, mover.height - step)
        self.squeeze_through(self.doorways)
        self._storeyed = any(piece.raised for piece in pieces)
        self._plan = plan
        self._size = size
        self._shafts = lru_cache(REMEMBERED_BRINKS)(self._shafts_beside)

    def footing(self, position: Position) -> Footing:
        """What it would stand on at a position."""
        point = position[:2]
        near = self._plan.around(point, self.radius)
        under = [piece for piece, gap in near if gap <= 0 and piece.solid]
        surface = named(surfaces_among(under), position)
        if len(position) == 3:
            under = [piece for piece in under if piece.bottom <= surface.height + TOLERANCE + EPSILON]
        top = max(under, key=lambda piece: (piece.height, piece.stand), default=None)
        feet = top.height if top else 0.0
        if not on_table(point, self.mover.base, self._size):
            return Footing(feet, "The base would overhang the table's edge")
        if top and not top.stand:
            return Footing(feet, f"Nothing can stand on the {top.name}")
        piece = self._overlapped(near, surface) or next(iter(self._astride(near, surface)), None)
        if piece and piece.bottom > feet + TOLERANCE:
            return Footing(feet, f"There is no headroom under the {piece.name}")
        if piece:
            return Footing(feet, f"The base would overlap the {piece.name}")
        return Footing(feet, "")

    def surfaces_at_bend(self, point: Point) -> list[Surface]:
        """The surfaces on which a route may bend at a point. Unlike a stop, a bend may be astride a low wall."""
        if not on_table(point, self.mover.base, self._size):
            return []
        near = [hit for hit in self._plan.around(point, self.radius) if hit[0].kind not in self.mover.ignores]
        surfaces = surfaces_among(piece for piece, gap in near if gap <= 0)
        return [surface for surface in surfaces if self._may_bend(near, surface)]

    def _may_bend(self, near: Sequence[tuple[Piece, float]], surface: Surface) -> bool:
        if surface.ceiling < surface.height + self.stature or self._overlapped(near, surface):
            return False
        for wall in self._astride(near, surface) if self._storeyed else ():
            if any(self.meets(piece, wall.height) and not self.meets(piece, surface.height) for piece, _ in near):
                return False
        return True

    def _overlapped(self, near: Sequence[tuple[Piece, float]], surface: Surface) -> Piece | None:
        for piece, gap in near:
            barred = self.bars(piece, surface.height, surface.aloft) and piece.kind not in self.mover.ignores
            if barred and gap < self.radius - self.give(piece):
                return piece
        return None

    def _astride(self, near: Sequence[tuple[Piece, float]], surface: Surface) -> list[Piece]:
        """The solids that the center's own line is in, from the feet to the head."""
        over = [piece for piece, gap in near if gap <= 0 and piece.kind not in self.mover.ignores]
        return [piece for piece in over if self.meets(piece, surface.height)]

    def at_a_brink(self, position: Position, before: float, after: float) -> bool:
        """Whether a position is at an edge by which it can go from one surface there to another, and fit."""
        shafts, roomy = self._shafts(position[:2])
        if all(surface.height != after for surface in roomy):
            return False
        return any(not across_the_upright(self, shaft, before, after) for shaft in shafts)

    def way_off(self, point: Point) -> float | None:
        """The heading straight off the raised top whose edge a point is at, if it is at one."""
        for piece, outside in self._plan.just_outside(point, BRINK):
            if piece.stand and piece.raised and all(other is not piece for other, _ in self._plan.around(outside)):
                return bearing(point, outside)
        return None

    def _shafts_beside(self, point: Point) -> tuple[list[list[Piece]], list[Surface]]:
        """The pieces over each place just beyond a raised top's edge, and the surfaces to bend on at the point."""
        shafts = []
        for piece, outside in self._plan.just_outside(point, BRINK):
            if piece.stand and piece.raised:
                over = self._plan.around(outside)
                shafts.append([other for other, _ in over if other.kind not in self.mover.ignores])
        return shafts, self.surfaces_at_bend(point) if shafts else []
