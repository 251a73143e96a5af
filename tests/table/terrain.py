"""Seeded tables for property tests."""

import math
from functools import cache
from itertools import permutations, product
from random import Random

import numpy as np
import rustworkx
import shapely
from shapely import affinity

from game.files.catalog import table_rules
from game.table.figure import Mover, snap
from game.table.layout import Layout
from game.table.plan import corners
from game.table.table import Table

RULES = table_rules()
KINDS = ["building", "building", "hill", "rock", "wall", "woods", "crater", "rubble", "road"]


def table_of(*terrain, size=(48, 48), **more):
    return Table(Layout.model_validate({"size": size, "terrain": terrain, **more}), RULES)


@cache
def whole_inch_table(seed, size=24, pieces=12):
    """Touching, overlapping and concave pieces on whole inches, where corners and seams are met exactly."""
    rng, terrain = Random(seed), []
    for _ in range(pieces):
        x, y, w, d = rng.randrange(size - 3), rng.randrange(size - 3), rng.randint(2, 5), rng.randint(2, 5)
        notch = [(x + w, y + 1), (x + 1, y + 1), (x + 1, y + d)] if rng.random() < 0.4 else [(x + w, y + d)]
        terrain.append(
            {
                "kind": rng.choice(KINDS),
                "height": rng.randint(1, 4),
                "polygon": [(x, y), (x + w, y), *notch, (x, y + d)],
            }
        )
    return table_of(*terrain, size=(size, size))


@cache
def untidy_table(seed, size=24, pieces=12):
    """The pieces of a whole-inch table, each stretched, turned and shifted, so that nothing lies on a lattice."""
    rng = Random(seed)
    terrain = []
    for piece in whole_inch_table(seed, size, pieces).pieces:
        outline = affinity.scale(piece.polygon, rng.uniform(0.8, 1.2), rng.uniform(0.8, 1.2))
        outline = affinity.rotate(outline, rng.choice([0, rng.uniform(0, 360)]))
        outline = affinity.translate(outline, rng.random(), rng.random())
        terrain.append({"kind": piece.kind, "height": piece.height, "polygon": corners(outline)})
    return table_of(*terrain, size=(size, size))


def standing(table, rng, whole=False):
    while True:
        x, y = (rng.randrange(1, int(side)) if whole else round(rng.uniform(1, side - 1), 3) for side in table.size)
        if not table.obstruction(figure := table.place(x, y)):
            return figure


def turned(terrain, degrees, about=(12, 12)):
    """Pieces as polygons, turned about a point."""
    pieces = table_of(*terrain).pieces
    outlines = [corners(affinity.rotate(piece.polygon, degrees, about)) for piece in pieces]
    return [
        {"kind": piece.kind, "height": piece.height, "polygon": outline}
        for piece, outline in zip(pieces, outlines, strict=True)
    ]


def turned_point(point, degrees, about=(12, 12)):
    spot = affinity.rotate(shapely.Point(point), degrees, about)
    return snap((spot.x, spot.y))


def lattice(table):
    """A graph of the half-inch points where a suit may stand, joined by every clear leg under 1.9 inches long."""
    width, depth = table.size
    grid = product(np.arange(1, width - 0.5, 0.5).tolist(), np.arange(1, depth - 0.5, 0.5).tolist())
    points = [point for point in grid if not table.obstruction(table.place(*point))]
    graph = rustworkx.PyDiGraph()
    graph.add_nodes_from(points)
    for (one, start), (other, end) in permutations(enumerate(points), 2):
        if math.dist(start, end) < 1.9 and not (leg := table.walk(start, end, Mover())).blocker:
            graph.add_edge(one, other, leg.cost)
    return graph


def lattice_ratios(seed, make_table=whole_inch_table):
    """Routes' costs over those of an exhaustive search of the lattice, among overlapping pieces."""
    table = make_table(seed, 14, 6)
    rng = Random(seed)
    graph = lattice(table)
    ratios = []
    for start in rng.sample(range(len(graph)), 10):
        costs = rustworkx.dijkstra_shortest_path_lengths(graph, start, float)
        for goal in rng.sample(sorted(costs), min(8, len(costs))):
            route = table.route(table.place(*graph[start]), graph[goal])
            ratios.append(route.cost / costs[goal] if route else math.inf)
    return ratios
