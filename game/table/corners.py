"""The only places where a cheapest route ever bends."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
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
INSIDE = 0.02  # how far from an edge its bends are


class Corner(NamedTuple):
    """A bend. A taut route passes it only with |heading · normal| <= slack; a zero normal allows any heading.

    `climb` is the least that it costs to get up to it from the ground.
    """

    x: float
    y: float
    nx: float = 0.0
    ny: float = 0.0
    slack: float = 1.0
    climb: float = 0.0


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


def _along_edges(area: BaseGeometry, where: BaseGeometry | None = None, climb: float = 0.0) -> list[Corner]:
    points = shapely.get_coordinates(shapely.segmentize(area.simplify(INSIDE * 0.9), EDGE_SPACING))
    points = points if where is None else points[shapely.intersects_xy(where, *points.T)]
    return [Corner(*snap((x, y)), climb=climb) for x, y in points.tolist()]


def _grown(pieces: Iterable[Piece], by: float) -> BaseGeometry:
    return shapely.union_all([piece.polygon.buffer(by, join_style="mitre", mitre_limit=1.1) for piece in pieces])


def _hemmed(table: "Table", cliffs: Sequence[Piece], base: float) -> BaseGeometry:
    """The ground about cliffs that other terrain comes close to, where it matters from which side they are climbed."""
    others = [piece for piece in table.pieces if not piece.road]
    tree, found = shapely.STRtree([piece.polygon for piece in others]), []
    for cliff in cliffs:
        near = [others[index] for index in tree.query(cliff.polygon, "dwithin", base) if others[index] is not cliff]
        concave = cliff.polygon.convex_hull.area > cliff.polygon.area + 0.01
        if near or concave:
            found.append(_grown([cliff], base).intersection(_grown([*near, *[cliff] * concave], 2 * base)))
    return shapely.union_all(found)


def _on_cliffs(table: "Table", pieces: Sequence[Piece], blocks: Sequence[Piece], base: float) -> list[Corner]:
    """Round the rim of each level that could spare a climb, and at the top and foot of any climb that is hemmed in."""
    tops, clearance = [piece for piece in pieces if piece.stand], base / 2 + INSIDE
    # A mere step counts too beside an obstacle, which may bar the way from below it and not from on it.
    obstacles = shapely.STRtree([block.polygon for block in blocks if not block.stand])
    cliffs = [top for top in tops if top in blocks or len(obstacles.query(top.polygon, "dwithin", clearance))]
    if not cliffs:
        return []
    hemmed = _hemmed(table, cliffs, base)
    found = _along_edges(_grown(blocks, clearance), hemmed)
    for whole in polygons(shapely.union_all([top.polygon for top in tops])):
        if shapely.intersects(whole, [cliff.polygon for cliff in cliffs]).any():
            members = [top for top in tops if whole.intersects(top.polygon)]
            near = [block for block in blocks if whole.dwithin(block.polygon, clearance)]
            heights, climb = sorted({top.height for top in members}), 0.0
            for below, height in pairwise([0.0, *heights]):
                climb += height - below if height - below > table.rules.step + EPSILON else 0.0
                level = shapely.union_all([top.polygon for top in members if top.height >= height])
                spares = height < heights[-1] or level.convex_hull.area > level.area + 0.01
                over = _grown([b for b in near if b.impassable or b.height > height + table.rules.step], clearance)
                room = level.buffer(-INSIDE, join_style="mitre").difference(over)
                found += _along_edges(room, None if spares else hemmed, climb)
    return found


def terrain_corners(table: "Table", mover: Mover, clearance: float) -> Floats:
    """Bends round obstacles, at the edge of difficult ground, and at the top and foot of climbs."""
    pieces = [piece for piece in table.pieces if piece.kind not in mover.ignores]
    step = table.rules.step + EPSILON
    found: list[Corner] = []
    blocks = []
    for piece in pieces:
        if piece.impassable or (piece.solid and piece.height > step):
            bends = _around_piece(piece, clearance)
            bends = [c for c in bends if not piece.stand or piece.height > table.floor((c.x, c.y)) + step]
            found += bends
            blocks += [piece] * bool(bends)
    if rough := [piece.polygon for piece in pieces if piece.difficult]:
        roads = shapely.union_all([piece.polygon for piece in pieces if piece.road])
        found += _along_edges(shapely.union_all(rough).difference(roads).buffer(INSIDE, join_style="mitre"))
    found += _on_cliffs(table, pieces, blocks, mover.base)
    return np.array([c for c in dict.fromkeys(found) if passable(table, (c.x, c.y), mover)], dtype=float).reshape(-1, 6)


def passable(table: "Table", point: Point, mover: Mover) -> bool:
    """Whether a route may bend here. Unlike a stop, that may be astride a low wall."""
    near = [(p, gap) for p, gap in table.plan.around(point, mover.base / 2 - GRAZE) if p.kind not in mover.ignores]
    limit = max((p.height for p, gap in near if gap <= 0 and p.stand), default=0.0) + table.rules.step + EPSILON
    return table.on_table(point, mover.base) and not any(
        p.impassable or (p.solid and p.height > limit) for p, _ in near
    )
