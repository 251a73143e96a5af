"""The places that a grid would miss: objectives, small roofs, corners, alleys and doorways."""

import math
from collections.abc import Iterator
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from game.engine.floors import settled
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
            points += outline_points(table, piece.polygon, mover, spacing)
    points += doorway_points(table, mover, spacing)
    return [snap(point) for point in points]


def doorway_points(table: Table, mover: Mover, spacing: float) -> Iterator[Point]:
    """Along the one line on which the base passes each doorway."""
    for doorway in table.walker(mover).doorways:
        way = doorway.way()
        yield from way
        for start, end in pairwise(way):
            yield from points_between(start, end, spacing)


def _is_obstacle(table: Table, piece: Piece, mover: Mover) -> bool:
    if piece.kind in mover.ignores:
        return False
    return piece.impassable or (piece.solid and piece.height > table.rules.step)


def outline_points(
    table: Table, obstacle: BaseGeometry, mover: Mover, spacing: float, level: float = 0
) -> Iterator[Point]:
    """Just off each corner of an obstacle, and along its sides wherever they line an alley too narrow for the grid."""
    shape = obstacle.simplify(spacing / 4)
    outline = shapely.orient_polygons(shape.buffer(mover.base / 2 + BERTH, join_style="mitre"))
    corners: list[Point] = [(x, y) for x, y in shapely.get_coordinates(outline).tolist()]
    for start, end in pairwise(corners):
        yield start
        outward = bearing(start, end) - 90
        for point in points_between(start, end, 2 * spacing):
            across = settled(table, ahead(point, outward, spacing), level)
            if table.clear_walk(settled(table, point, level), across, mover) is None:
                yield point


def points_between(start: Point, end: Point, spacing: float) -> list[Point]:
    """The fewest points that part a line into lengths of at most that spacing."""
    length = math.dist(start, end)
    parts = math.ceil(length / spacing)
    heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return [ahead(start, heading, length * part / parts) for part in range(1, parts)]
