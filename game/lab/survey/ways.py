"""Fire lanes, hidden approaches, walks to objectives, and terrain density."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import rustworkx
import shapely

from game.engine.deployment import inset
from game.lab.survey.sightmaps import SUIT
from game.table.figure import snap
from game.table.ground import Ground, ground_of
from game.table.layout import Objective, Point
from game.table.scan import Ints
from game.table.table import Table

APART = 9  # inches between the ends of two lanes, for them to be two
WATCHED = 0.25  # the share of the enemy's zone that must see a spot for it to count as exposed
SHYNESS = 8


class Lane(NamedTuple):
    start: Point
    end: Point
    length: float


class Approach(NamedTuple):
    points: tuple[Point, ...]
    length: float
    exposed: float  # inches

    @property
    def words(self) -> str:
        return f"{self.exposed:g}″ of {self.length:g}″ exposed"


def label_spot(points: Sequence[Point]) -> Point:
    """A third of the way along a line, clear of the labels of others that cross it in the middle."""
    spot = shapely.LineString(points).interpolate(0.3, normalized=True)
    return spot.x, spot.y


def far_zone(zone: int) -> int:
    """The zone that this one faces. A table has two."""
    return 0 if zone else 1


def zone_places(table: Table, zone: int) -> Ints:
    ground = ground_of(table, SUIT)
    return np.flatnonzero(shapely.contains_xy(table.zones[zone].polygon, ground.x, ground.y))


def _lanes(ground: Ground, starts: Ints, ends: Ints, most: int) -> list[Lane]:
    """The longest clear shots between places on the ground, each checked by exact sight."""
    starts, ends = starts[ground.feet[starts] == 0], ends[ground.feet[ends] == 0]
    gaps = np.where(ground.sight[np.ix_(starts, ends)] == 2, ground.gap[np.ix_(starts, ends)], 0)
    found: list[Lane] = []
    for _ in range(400):
        if len(found) == most or not gaps.size or gaps.max() <= 0:
            break
        row, column = np.unravel_index(gaps.argmax(), gaps.shape)
        a, b = int(starts[row]), int(ends[column])
        sight, gaps[row, column] = ground.table.sight(ground.figure(a), ground.figure(b)), 0
        if sight.visible and not sight.cover:
            found.append(Lane(ground.points[a], ground.points[b], round(float(ground.gap[a, b]), 1)))
            for one, two in ((a, b), (b, a)):
                gaps[np.ix_(ground.gap[one, starts] < APART, ground.gap[two, ends] < APART)] = 0
    return found


def longest_lanes(table: Table, most: int = 4) -> list[Lane]:
    ground = ground_of(table, SUIT)
    return _lanes(ground, np.arange(len(ground.points)), np.arange(len(ground.points)), most)


def zone_lanes(table: Table, most: int = 4) -> list[Lane]:
    return _lanes(ground_of(table, SUIT), zone_places(table, 0), zone_places(table, 1), most)


def hidden_approach(table: Table, zone: int) -> Approach | None:
    """The way from a zone to the other that the other sees least of."""
    ground, home, away = ground_of(table, SUIT), zone_places(table, zone), zone_places(table, 1 - zone)
    if not len(home) or not len(away):
        return None
    seen = (ground.sight[away] > 0).mean(axis=0)
    graph: rustworkx.PyDiGraph[int, float] = rustworkx.PyDiGraph()
    graph.add_nodes_from(range(len(seen) + 2))
    source, sink = len(seen), len(seen) + 1
    edges = [(a, b, cost * (1 + SHYNESS * float(seen[a] + seen[b]) / 2)) for a, b, cost in ground.legs]
    graph.add_edges_from([*edges, *[(source, a, 0.0) for a in home.tolist()], *[(b, sink, 0.0) for b in away.tolist()]])
    paths = rustworkx.digraph_dijkstra_shortest_paths(graph, source, sink, float)
    if sink not in paths:
        return None
    places = list(paths[sink])[1:-1]
    legs = [
        (math.dist(ground.points[a], ground.points[b]), (seen[[a, b]] >= WATCHED).mean()) for a, b in pairwise(places)
    ]
    exposed = float(sum(length * share for length, share in legs))
    return Approach(
        tuple(ground.points[p] for p in places), round(sum(length for length, _ in legs), 1), round(exposed, 1)
    )


def walk_to(table: Table, zone: int, objective: Objective) -> float | None:
    """The cheapest route from the zone to the objective's center, or the nearest place on it that can be stood on."""
    ground, home = ground_of(table, SUIT), zone_places(table, zone)
    place = int(ground.apart(objective.at).argmin())
    goal, inner = ground.points[place], table.derived(inset, table.zones[zone], SUIT.base)
    if inner.is_empty or math.dist(goal, objective.at) > objective.radius:
        return None
    best = [ground.points[p] for p in home[np.argsort(ground.cost[home, place], kind="stable")[:3]].tolist()]
    costs = []
    for toward in (goal, *[ground.path(table.place(*point), place)[0] for point in best if point != goal], *best):
        x, y = shapely.shortest_line(inner, shapely.Point(toward)).coords[0]
        start = table.place(*snap((x, y)))
        limit = float(ground.cost[ground.nearest(start), place]) + 6
        if limit < 1e3 and not table.obstruction(start) and (route := table.route(start, goal, budget=limit)):
            costs.append(route.cost)
    return round(min(costs), 1) if costs else None


def walks_from(table: Table, zone: int) -> list[float | None]:
    return [walk_to(table, zone, objective) for objective in table.objectives]


def walk_words(walk: float | None) -> str:
    return "no way" if walk is None else f"{walk:g}″"


def density(table: Table) -> dict[str, dict[str, float]]:
    """By quarter, the share of the table under solids, and under any terrain but roads."""
    width, height = table.size
    layers = {
        "solid": shapely.union_all([piece.polygon for piece in table.pieces if piece.solid]),
        "any": shapely.union_all([piece.polygon for piece in table.pieces if not piece.road]),
    }
    quarters = {
        f"{row}-{column}": shapely.box(i * width / 2, j * height / 2, (i + 1) * width / 2, (j + 1) * height / 2)
        for j, row in ((1, "North"), (0, "South"))
        for i, column in enumerate(("west", "east"))
    }
    return {
        name: {key: round(box.intersection(area).area / box.area, 3) for key, area in layers.items()}
        for name, box in quarters.items()
    }
