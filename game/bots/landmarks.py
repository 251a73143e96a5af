"""The places that a grid would miss: objectives, small roofs, the corners that open narrow ways, and doorways."""

import math
from collections.abc import Iterator

import numpy as np
import shapely

from game.table.figure import Mover, snap
from game.table.layout import Point
from game.table.plan import Piece
from game.table.table import Table

BERTH = 0.08  # inches between a base and the corner that it stands by
TIGHT = 0.05  # inches by which a gap may seem too narrow and still be looked at


def landmarks(table: Table, mover: Mover, spacing: float) -> list[Point]:
    """Points worth standing on besides a grid of that spacing. Some may have no room for the base."""
    obstacles = [piece for piece in table.pieces if _is_obstacle(table, piece, mover)]
    points = [objective.at for objective in table.objectives]
    points += [piece.polygon.centroid.coords[0] for piece in table.pieces if piece.stand]
    for piece in obstacles:
        points += _corners(table, piece, mover, spacing)
    points += _doorways(table, obstacles, mover, spacing)
    return [snap((point[0], point[1])) for point in points]


def _is_obstacle(table: Table, piece: Piece, mover: Mover) -> bool:
    if piece.kind in mover.ignores:
        return False
    return piece.impassable or (piece.solid and piece.height > table.rules.step)


def _corners(table: Table, piece: Piece, mover: Mover, spacing: float) -> list[Point]:
    """Just off each corner that juts out."""
    shape = piece.polygon.simplify(spacing / 4)
    outline = shape.buffer(mover.base / 2 + BERTH, join_style="mitre")
    return [(x, y) for x, y in shapely.get_coordinates(outline)[:-1].tolist()]


def _doorways(table: Table, obstacles: list[Piece], mover: Mover, spacing: float) -> Iterator[Point]:
    """The middle of each gap that a base only just fits through, and a place straight before and behind it."""
    widest = mover.base + 2 * BERTH + TIGHT  # in a wider gap the corners have room
    polygons = np.array([piece.polygon for piece in obstacles], object)
    for first, second in shapely.STRtree(polygons).query(polygons, "dwithin", widest).T.tolist():
        jambs = shapely.shortest_line(polygons[first], polygons[second])
        if first < second and jambs.length >= mover.base - TIGHT:
            (ax, ay), (bx, by) = jambs.coords
            middle = ((ax + bx) / 2, (ay + by) / 2)
            through = ((ay - by) / jambs.length, (bx - ax) / jambs.length)
            yield middle
            for sense in (1, -1):
                yield from _passage(table, mover, middle, (through[0] * sense, through[1] * sense), spacing)


def _passage(table: Table, mover: Mover, start: Point, heading: Point, spacing: float) -> Iterator[Point]:
    """Places along a narrow way, as far as the first with room to turn."""
    roomy = mover._replace(base=mover.base + 1)
    step = min(spacing, mover.base)
    for count in range(1, math.ceil(max(table.size) / step)):
        point = (start[0] + heading[0] * step * count, start[1] + heading[1] * step * count)
        if table.footing(snap(point), mover)[1]:
            return
        yield point
        if not table.footing(snap(point), roomy)[1]:
            return
