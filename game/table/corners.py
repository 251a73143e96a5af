"""The only places where a cheapest route ever bends."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.table.figure import EPSILON, Figure, Mover, snap
from game.table.layout import Point
from game.table.plan import Piece, corners, polygons
from game.table.walking import GRAZE

if TYPE_CHECKING:
    from game.table.table import Table

Floats = NDArray[np.float64]
ARC = math.pi / 8  # a corner is rounded in steps of at most this
MARGIN = 0.003  # survives rounding to 0.001"
EDGE_SPACING = 1.1


class Corner(NamedTuple):
    """A bend. A taut route passes it only with |heading · normal| <= slack; a zero normal allows any heading."""

    x: float
    y: float
    nx: float = 0.0
    ny: float = 0.0
    slack: float = 1.0


def _rounded(at: Point, first: float, sweep: float, clearance: float) -> list[Corner]:
    steps = max(1, math.ceil(sweep / ARC - EPSILON))
    half = sweep / steps / 2
    out = (clearance + MARGIN) / math.cos(half)
    normals = [(math.cos(first + (2 * i + 1) * half), math.sin(first + (2 * i + 1) * half)) for i in range(steps)]
    return [Corner(*snap((at[0] + nx * out, at[1] + ny * out)), nx, ny, math.sin(half) + 0.03) for nx, ny in normals]


def around_bases(avoid: Sequence[Figure], clearance: float) -> list[Corner]:
    return [corner for other in avoid for corner in _rounded(other.at, 0, math.tau, other.base / 2 + clearance)]


def _around_piece(piece: Piece, clearance: float) -> list[Corner]:
    ring = corners(piece.polygon)
    found = []
    for a, b, c in zip(ring[-1:] + ring[:-1], ring, ring[1:] + ring[:1], strict=True):
        before, after = math.atan2(b[1] - a[1], b[0] - a[0]), math.atan2(c[1] - b[1], c[0] - b[0])
        if EPSILON < (sweep := (after - before) % math.tau) < math.pi:
            found += _rounded(b, before - math.pi / 2, sweep, clearance)
    return found


def _along_edges(area: BaseGeometry) -> list[Corner]:
    edges = shapely.segmentize(area.simplify(0.04), EDGE_SPACING)
    return [Corner(*snap((x, y))) for x, y in shapely.get_coordinates(edges).tolist()]


def terrain_corners(table: "Table", mover: Mover, clearance: float) -> Floats:
    """Bends round obstacles, at the edge of difficult ground, and on tops that spare a climb."""
    pieces = [piece for piece in table.pieces if piece.kind not in mover.ignores]
    step = table.rules.step + EPSILON
    found: list[Corner] = []
    cliffs = []
    for piece in pieces:
        if piece.impassable or (piece.solid and piece.height > step):
            bends = _around_piece(piece, clearance)
            bends = [c for c in bends if piece.impassable or piece.height > table.floor((c.x, c.y)) + step]
            found += bends
            if bends and piece.stand:
                cliffs.append(piece)
    if rough := [piece.polygon for piece in pieces if piece.difficult]:
        roads = shapely.union_all([piece.polygon for piece in pieces if piece.road])
        found += _along_edges(shapely.union_all(rough).difference(roads).buffer(0.045, join_style="mitre"))
    tops = [piece for piece in pieces if piece.stand]
    for whole in polygons(shapely.union_all([top.polygon for top in tops])) if cliffs else ():
        if any(whole.intersects(cliff.polygon) for cliff in cliffs):
            members = [top for top in tops if whole.intersects(top.polygon)]
            heights = sorted({top.height for top in members})
            for height in heights:
                level = shapely.union_all([top.polygon for top in members if top.height >= height])
                if height < heights[-1] or level.convex_hull.area > level.area + 0.01:
                    found += _along_edges(level.buffer(-0.045, join_style="mitre"))
    return np.array([c for c in dict.fromkeys(found) if passable(table, (c.x, c.y), mover)], dtype=float).reshape(-1, 5)


def passable(table: "Table", point: Point, mover: Mover) -> bool:
    """Whether a route may bend here. Unlike a stop, that may be astride a low wall."""
    near = [(p, gap) for p, gap in table.plan.around(point, mover.base / 2 - GRAZE) if p.kind not in mover.ignores]
    limit = max((p.height for p, gap in near if gap <= 0 and p.stand), default=0.0) + table.rules.step + EPSILON
    return table.on_table(point, mover.base) and not any(
        p.impassable or (p.solid and p.height > limit) for p, _ in near
    )
