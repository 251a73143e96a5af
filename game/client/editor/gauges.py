"""Measuring in the editor: the ruler, and a selection's distances to the edges and to its neighbors."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import shapely

from game.client.editor.entries import Thing, area_of, bounds_of, ground_of, is_solid
from game.client.view.points import Vertex
from game.table.figure import TOLERANCE, Mover
from game.table.layout import Entry, Layout, Point, TableRules
from game.table.merging import union

NEIGHBORS = 3
FARTHEST_NEIGHBOR = 12  # inches
MOST_MEASURED = 60  # things, beyond which only the edges are measured to


class Gauge(NamedTuple):
    """A distance in plan. It is `tight` if it is between solids, and a suit's base would not pass."""

    start: Point
    end: Point
    tight: bool = False

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)


@dataclass
class Ruler:
    """Laid by a drag, or by two clicks. Until it is `fixed`, its end follows the mouse."""

    start: Vertex
    end: Vertex
    fixed: bool = False

    @property
    def gauge(self) -> Gauge:
        return Gauge(self.start[:2], self.end[:2])


def to_edges(things: Sequence[Thing], size: Point) -> list[Gauge]:
    """To the nearer of the west and east edges, and the nearer of the south and north."""
    width, depth = size
    corners = [corner for thing in things for corner in thing.outline()]
    west, south, east, north = bounds_of(things)

    def midway(axis: int, limit: float) -> float:
        """Along the side that reaches a limit, which may be a single corner."""
        along = [corner[1 - axis] for corner in corners if abs(corner[axis] - limit) < 1e-4]
        return (min(along) + max(along)) / 2

    x, edge_x, room_x = (west, 0, west) if west <= width - east else (east, width, width - east)
    y, edge_y, room_y = (south, 0, south) if south <= depth - north else (north, depth, depth - north)
    gauges = []
    if room_x > TOLERANCE:
        gauges.append(Gauge((x, midway(0, x)), (edge_x, midway(0, x))))
    if room_y > TOLERANCE:
        gauges.append(Gauge((midway(1, y), y), (midway(1, y), edge_y)))
    return gauges


def to_neighbors(things: Sequence[Thing], layout: Layout, rules: TableRules, own: Collection[int]) -> list[Gauge]:
    """The shortest lines to the nearest pieces, but for roads and those that it touches. `own` are its numbers."""
    if len(things) > MOST_MEASURED:
        return []
    ground = union([ground_of(thing) for thing in things])
    blocks = any(isinstance(thing, Entry) and is_solid(thing, rules) for thing in things)
    others = [entry for number, entry in enumerate(layout.terrain) if number not in own]
    rough_gaps = shapely.distance(ground.envelope, [area_of(entry) for entry in others]).tolist()
    gauges = []
    for entry, rough_gap in zip(others, rough_gaps, strict=True):
        if rough_gap <= FARTHEST_NEIGHBOR and not all(rules.kinds[piece.kind].road for piece in entry.flattened()):
            line = shapely.shortest_line(ground, ground_of(entry))
            (start_x, start_y), (end_x, end_y) = line.coords
            tight = blocks and is_solid(entry, rules) and line.length < Mover().base - TOLERANCE
            if TOLERANCE < line.length <= FARTHEST_NEIGHBOR:
                gauges.append((Gauge((start_x, start_y), (end_x, end_y), tight), ground_of(entry)))
    return list(_unobstructed(sorted(gauges, key=lambda pair: pair[0].length)))[:NEIGHBORS]


def _unobstructed(gauges: Sequence[tuple[Gauge, shapely.Geometry]]) -> Iterator[Gauge]:
    """Without those that cross a nearer piece, as one to a hill's upper step does."""
    for count, (gauge, _) in enumerate(gauges):
        line = shapely.LineString([gauge.start, gauge.end])
        if not any(line.intersects(nearer) for _, nearer in gauges[:count]):
            yield gauge


def nearest_feature(point: Point, layout: Layout, reach: float) -> Point | None:
    """A corner within reach of a point, or else a spot on an edge: a piece's, or the table's. Objectives count too."""
    spot = shapely.Point(point)
    areas = [shapely.box(0, 0, *layout.size), *map(ground_of, layout.terrain)]
    outlines = [area.boundary for area in areas if area.dwithin(spot, reach)]
    corners = [(x, y) for x, y in shapely.get_coordinates(outlines).tolist()]
    corners += [objective.at for objective in layout.objectives]
    on_edges = [(x, y) for outline in outlines for x, y in shapely.shortest_line(outline, spot).coords[:1]]
    for features in (corners, on_edges):
        nearest = min(features, key=lambda feature: math.dist(feature, point), default=None)
        if nearest and math.dist(nearest, point) <= reach:
            return nearest
    return None
