"""The places that a grid would miss: objectives, small roofs, corners, alleys and doorways."""

import math
from collections.abc import Iterator
from itertools import pairwise

import shapely

from game.table.figure import Mover, ahead, bearing, snap
from game.table.layout import Point
from game.table.plan import Piece
from game.table.table import Table

BERTH = 0.02  # inches between a base and the obstacle that it stands by


def landmarks(table: Table, mover: Mover, spacing: float) -> list[Point]:
    """Points worth standing on besides a grid of that spacing. Some may have no room for the base."""
    points = [objective.at for objective in table.objectives]
    for piece in table.pieces:
        if piece.stand:
            middle = piece.polygon.centroid
            points.append((middle.x, middle.y))
        if _is_obstacle(table, piece, mover):
            points += _round_about(table, piece, mover, spacing)
    for doorway in table.walker(mover).doorways:
        way = doorway.way()
        points += way
        for start, end in pairwise(way):
            points += _between(start, end, spacing)
    return [snap(point) for point in points]


def _is_obstacle(table: Table, piece: Piece, mover: Mover) -> bool:
    if piece.kind in mover.ignores:
        return False
    return piece.impassable or (piece.solid and piece.height > table.rules.step)


def _round_about(table: Table, piece: Piece, mover: Mover, spacing: float) -> Iterator[Point]:
    """Just off each corner of an obstacle, and along its sides wherever they line an alley too narrow for the grid."""
    shape = piece.polygon.simplify(spacing / 4)
    outline = shapely.orient_polygons(shape.buffer(mover.base / 2 + BERTH, join_style="mitre"))
    corners: list[Point] = [(x, y) for x, y in shapely.get_coordinates(outline).tolist()]
    for start, end in pairwise(corners):
        yield start
        outward = bearing(start, end) - 90
        for point in _between(start, end, 2 * spacing):
            if table.clear_walk(point, ahead(point, outward, spacing), mover) is None:
                yield point


def _between(start: Point, end: Point, spacing: float) -> list[Point]:
    """The fewest points that part a line into lengths of at most that spacing."""
    length = math.dist(start, end)
    parts = math.ceil(length / spacing)
    heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return [ahead(start, heading, length * part / parts) for part in range(1, parts)]
