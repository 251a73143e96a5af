"""Fire lanes, hidden approaches, walks to objectives, and terrain density."""

import math
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
import rustworkx
import shapely

from game.bots.places import Places, places_of
from game.engine.deployment import inset
from game.engine.floors import figure_at, positions_over
from game.lab.floors import SUIT
from game.table.arrays import Floats, Ints
from game.table.figure import snap
from game.table.layout import Objective, Point
from game.table.merging import union
from game.table.scan import IN_THE_OPEN, UNSEEN
from game.table.table import Table

MOST_LANES = 4
LANES_TRIED = 400
LANES_APART = 9  # inches between the ends of two lanes, for them to be two
WATCHED = 0.25  # the share of the enemy's zone that must see a spot for it to count as exposed
SHYNESS = 8  # inches of hidden walking that are worth one in full view
STARTS_TRIED = 3
SLACK = 6  # inches by which a true route may cost more than the grid's estimate
LONGEST_WALK = 1000


class Lane(NamedTuple):
    """A clear shot at ground level."""

    start: Point
    end: Point
    length: float


class Approach(NamedTuple):
    """A way from one zone to the other, of which `exposed` inches are watched."""

    points: tuple[Point, ...]
    length: float
    exposed: float
    heights: tuple[float, ...]  # of the surface under each point

    @property
    def words(self) -> str:
        return f"{self.exposed:g}″ of {self.length:g}″ exposed"


def other_zones(table: Table, zone: int) -> list[int]:
    return [other for other in range(len(table.zones)) if other != zone]


def zone_places(table: Table, zone: int) -> Ints:
    """The places in a zone where a suit can stand."""
    places = places_of(table, SUIT)
    return np.flatnonzero(shapely.contains_xy(table.zones[zone].polygon, places.x, places.y))


def longest_lanes(table: Table) -> list[Lane]:
    """The longest lanes anywhere on the table, longest first."""
    places = places_of(table, SUIT)
    everywhere = np.arange(len(places.points))
    return _lanes(places, everywhere, everywhere)


def zone_lanes(table: Table) -> list[Lane]:
    """The longest lanes from one zone into another, longest first."""
    homes = [zone_places(table, zone) for zone in range(len(table.zones))]
    lanes = [lane for pair in combinations(homes, 2) for lane in _lanes(places_of(table, SUIT), *pair)]
    return sorted(lanes, key=lambda lane: -lane.length)[:MOST_LANES]


def _lanes(places: Places, starts: Ints, ends: Ints) -> list[Lane]:
    """The grid's sight proposes each lane, and exact sight checks it."""
    starts = starts[places.feet[starts] == 0]
    ends = ends[places.feet[ends] == 0]
    pairs = np.ix_(starts, ends)
    untried = np.where(places.sight[pairs] == IN_THE_OPEN, places.gap[pairs], 0)
    found: list[Lane] = []
    for _ in range(LANES_TRIED):
        if len(found) == MOST_LANES or not untried.any():
            break
        row, column = np.unravel_index(untried.argmax(), untried.shape)
        untried[row, column] = 0
        start = int(starts[row])
        end = int(ends[column])
        sight = places.table.sight(places.figure(start), places.figure(end))
        if sight.visible and not sight.cover:
            found.append(Lane(places.points[start], places.points[end], round(float(places.gap[start, end]), 1)))
            near_start = places.gap[start] < LANES_APART
            near_end = places.gap[end] < LANES_APART
            untried[np.ix_(near_start[starts], near_end[ends])] = 0
            untried[np.ix_(near_end[starts], near_start[ends])] = 0
    return found


def hidden_approach(table: Table, zone: int) -> Approach | None:
    """The way from a zone to another that the others see least of, or None if there is no way."""
    places = places_of(table, SUIT)
    home = zone_places(table, zone)
    away = np.concatenate([zone_places(table, other) for other in other_zones(table, zone)])
    if not len(home) or not len(away):
        return None
    seen = (places.sight[away] > UNSEEN).mean(axis=0)
    way = _least_seen_way(places, seen, home, away)
    if not way:
        return None
    length = 0.0
    exposed = 0.0
    for start, end in pairwise(way):
        leg = math.dist(places.points[start], places.points[end])
        length += leg
        exposed += leg * float((seen[[start, end]] >= WATCHED).mean())
    points = tuple(places.points[place] for place in way)
    return Approach(points, round(length, 1), round(exposed, 1), tuple(places.feet[way].tolist()))


def _least_seen_way(places: Places, seen: Floats, home: Ints, away: Ints) -> list[int]:
    """The places on it, from any at `home` to any `away`. It is empty if there is none."""
    graph: rustworkx.PyDiGraph[int, float] = rustworkx.PyDiGraph()
    graph.add_nodes_from(range(len(places.points)))
    for link in places.links:
        exposure = float(seen[link.start] + seen[link.end]) / 2
        graph.add_edge(link.start, link.end, link.cost * (1 + SHYNESS * exposure))
    source, sink = graph.add_nodes_from([-1, -1])
    graph.add_edges_from([(source, place, 0.0) for place in home.tolist()])
    graph.add_edges_from([(place, sink, 0.0) for place in away.tolist()])
    paths = rustworkx.digraph_dijkstra_shortest_paths(graph, source, sink, float)
    return list(paths[sink])[1:-1] if sink in paths else []


def _goal_place(places: Places, objective: Objective) -> int | None:
    """The place that holds an objective nearest to its center. If any floor will do, it is not one overhead."""
    apart = places.apart(objective.at)
    within = np.flatnonzero(apart <= objective.radius).tolist()
    holding: list[int] = [place for place in within if objective.holds_level(places.feet[place])]

    def is_upstairs(place: int) -> bool:
        return objective.z is None and places.table.level(places.positions[place]) > SUIT.height

    return min(holding, key=lambda place: (is_upstairs(place), apart[place]), default=None)


def walk_to(table: Table, zone: int, objective: Objective) -> float | None:
    """The cost of the cheapest route from the zone to the place nearest the objective's center, if there is one."""
    places = places_of(table, SUIT)
    goal = _goal_place(places, objective)
    room = table.derived(inset, table.zones[zone], SUIT.base)
    if room.is_empty or goal is None:
        return None

    # The best start is the point of the zone nearest to the goal, or to the first bend of a good way there.
    home = zone_places(table, zone)
    good_starts = home[np.argsort(places.cost[home, goal], kind="stable")][:STARTS_TRIED].tolist()
    first_bends = [places.path(places.figure(start), goal)[0][:2] for start in good_starts if start != goal]
    costs = []
    for toward in (places.points[goal], *first_bends, *(places.points[start] for start in good_starts)):
        x, y = shapely.shortest_line(room, shapely.Point(toward)).coords[0]
        for position in positions_over(table, snap((x, y))):
            start = figure_at(table, position, places.figure(goal))
            budget = float(places.cost[places.nearest(start), goal]) + SLACK
            if budget >= LONGEST_WALK or table.obstruction(start):
                continue
            if route := table.route(start, places.positions[goal], budget=budget):
                costs.append(route.cost)
    return round(min(costs), 1) if costs else None


def walks_from(table: Table, zone: int) -> list[float | None]:
    """The walk to each objective."""
    return [walk_to(table, zone, objective) for objective in table.objectives]


def walk_words(walk: float | None) -> str:
    return "no way" if walk is None else f"{walk:g}″"


def density(table: Table) -> dict[str, dict[str, float]]:
    """For each quarter of the table, the share that is under `solid` terrain, and under `any` but roads."""
    width, depth = table.size
    solid = union([piece.polygon for piece in table.pieces if piece.solid])
    terrain = union([piece.polygon for piece in table.pieces if not piece.road])
    quarters = {
        "North-west": shapely.box(0, depth / 2, width / 2, depth),
        "North-east": shapely.box(width / 2, depth / 2, width, depth),
        "South-west": shapely.box(0, 0, width / 2, depth / 2),
        "South-east": shapely.box(width / 2, 0, width, depth / 2),
    }
    return {
        name: {
            "solid": round(quarter.intersection(solid).area / quarter.area, 3),
            "any": round(quarter.intersection(terrain).area / quarter.area, 3),
        }
        for name, quarter in quarters.items()
    }
