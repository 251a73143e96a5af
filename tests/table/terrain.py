"""Seeded tables for property tests."""

import math
from functools import cache
from random import Random

import rustworkx

from game.files.catalog import table_rules
from game.table.figure import Mover
from game.table.layout import Layout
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


def standing(table, rng, whole=False):
    while True:
        x, y = (rng.randrange(1, int(side)) if whole else round(rng.uniform(1, side - 1), 3) for side in table.size)
        if not table.obstruction(figure := table.place(x, y)):
            return figure


def lattice_ratios(seed):
    """Routes' costs over those of an exhaustive search on a half-inch lattice, among overlapping pieces."""
    table, rng = whole_inch_table(seed, 14, 6), Random(seed)
    points = [
        (x / 2, y / 2) for x in range(2, 27) for y in range(2, 27) if not table.obstruction(table.place(x / 2, y / 2))
    ]
    graph = rustworkx.PyDiGraph()
    graph.add_nodes_from(points)
    for i, a in enumerate(points):
        for j, b in enumerate(points):
            if 0 < math.dist(a, b) < 1.9 and not (leg := table.walk(a, b, Mover())).blocker:
                graph.add_edge(i, j, leg.cost)
    ratios = []
    for start in rng.sample(range(len(points)), 10):
        lengths = rustworkx.dijkstra_shortest_path_lengths(graph, start, float)
        for goal in rng.sample(sorted(lengths), min(8, len(lengths))):
            route = table.route(table.place(*points[start]), points[goal])
            ratios.append(route.cost / lengths[goal] if route else math.inf)
    return ratios
