"""The landmarks of a table with floors: the corners on each storey, and the foot and head of each climb."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from game.bots.landmarks import BERTH, doorway_points, outline_points, points_between
from game.engine.floors import positions_over
from game.table.figure import EPSILON, TOLERANCE, Mover, ahead, bearing, snap
from game.table.layout import Point, Position
from game.table.merging import union
from game.table.plan import Piece, polygons
from game.table.table import Table

RUN_UP = 4  # inches of a turn's movement that go on getting to a cliff and onto its top, where only a grid guides it
INSIDE = 0.6  # inches from a top's edge to the head of a climb
PROBES = 0.5  # inches between the tries for a way up an edge
CLIMBS_APART = 1.5  # grid spacings


def run_up(table: Table, mover: Mover) -> float:
    """The inches in plan that a turn must have to spare, for a unit to count on making a climb."""
    return mover.base / 2 + 2 * INSIDE if table.storeyed else RUN_UP


def storey_landmarks(table: Table, mover: Mover, spacing: float) -> list[Position]:
    """Positions worth standing on besides a grid of that spacing. Some may have no room for the base."""
    found: list[Position] = []
    for point in (*(objective.at for objective in table.objectives), *doorway_points(table, mover, spacing)):
        found += positions_over(table, snap(point))
    for height, top in _tops(table):
        middle = top.representative_point()
        found.append(table.position(snap((middle.x, middle.y)), height))
        found += _climbs(table, mover, top, height, spacing * CLIMBS_APART)
    for level in table.levels:
        found += _corners(table, mover, level, spacing)
    return found


def _joined(pieces: Iterable[Piece]) -> list[shapely.Polygon]:
    return polygons(union([piece.sealed for piece in pieces]))


def _tops(table: Table) -> Iterator[tuple[float, shapely.Polygon]]:
    """Each stretch of ground of one height that can be stood on."""
    by_height = defaultdict(list)
    for piece in table.masses:
        if piece.stand:
            by_height[piece.height].append(piece)
    for height, pieces in by_height.items():
        for top in _joined(pieces):
            yield height, top


def _sides(area: BaseGeometry) -> Iterator[tuple[Point, Point]]:
    """Each side of an area and of its holes, with the area to its left."""
    for ring in shapely.get_rings(shapely.orient_polygons(area.simplify(TOLERANCE))):
        yield from pairwise((x, y) for x, y in ring.coords)


def _climbs(table: Table, mover: Mover, top: BaseGeometry, height: float, apart: float) -> Iterator[Position]:
    """The foot and the head of each way onto a top, at least that far apart from each surface below."""
    last_foot: dict[float, Point] = {}
    for start, end in _sides(top):
        outward = bearing(start, end) - 90
        for edge in points_between(start, end, min(PROBES, math.dist(start, end) * 0.6)):
            foot = snap(ahead(edge, outward, mover.base / 2 + BERTH))
            head = table.position(snap(ahead(edge, outward, -INSIDE)), height)
            for surface in table.surfaces(foot):
                is_new = surface not in last_foot or math.dist(last_foot[surface], foot) >= apart
                if surface < height and is_new and _joins(table, mover, table.position(foot, surface), head):
                    last_foot[surface] = foot
                    yield from (table.position(foot, surface), head)


def _joins(table: Table, mover: Mover, foot: Position, head: Position) -> bool:
    if table.footing(foot, mover).fault or table.footing(head, mover).fault:
        return False
    return table.walker(mover).clear_walk(foot, head) is not None


def _corners(table: Table, mover: Mover, level: float, spacing: float) -> Iterator[Position]:
    """Round whatever stands in the way on one level. The parts of a wall are one obstacle."""
    lowest = level + table.rules.step + EPSILON
    pieces = table.walker(mover).pieces
    obstacles = [piece for piece in pieces if piece.barrier > lowest and piece.bottom < level + mover.height]
    floor = union([piece.sealed for piece in pieces if piece.stand and piece.height == level])
    shapely.prepare(floor)
    for obstacle in _joined(obstacles):
        if level and not floor.dwithin(obstacle, mover.base):
            continue
        for point in map(snap, outline_points(table, obstacle, mover, spacing, level)):
            if not level or shapely.contains_xy(floor, *point):
                yield table.position(point, table.floor((*point, level)))
