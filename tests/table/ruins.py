"""Seeded tables with raised pieces."""

import math
from functools import cache
from itertools import pairwise, product
from random import Random

import numpy as np
import rustworkx
import shapely

from game.files.kit import kit_piece
from game.table import shapes
from game.table.figure import Mover
from game.table.layout import Layout
from game.table.plan import corners, polygons
from game.table.table import Table
from tests.table.terrain import RULES, table_of, untidy_table, whole_inch_table


def ruined_layout(seed, footprints=True):
    """Twelve two-storey ruins on 60 by 44 inches, each turned at random in a cell of its own."""
    rng = Random(seed)
    ruins = []
    for column in range(4):
        for row in range(3):
            ruin = kit_piece(rng.choice(["l-ruin-2", "u-ruin-2"]))
            ruin = ruin.model_copy(update={"ruin": ruin.ruin.model_copy(update={"footprint": footprints})})
            ruin = shapes.turned(ruin, rng.uniform(0, 360), (0, 0))
            ruins.append(
                shapes.shifted(ruin, 8 + column * 14.7 + rng.uniform(-1, 1), 8 + row * 14 + rng.uniform(-1, 1))
            )
    return Layout(name="Ruins", size=(60, 44), terrain=tuple(ruins))


def slab(x, y, width, depth, bottom=3, height=3.25, kind="floor"):
    return {"kind": kind, "bottom": bottom, "height": height, "rect": {"at": [x, y], "size": [width, depth]}}


@cache
def storeyed_table(seed, size=24, pieces=12, tidy=False):
    """Floors, beams and smoke at many heights, over and through ordinary terrain."""
    rng = Random(seed)
    terrain = []
    for piece in (whole_inch_table if tidy else untidy_table)(seed, size, pieces).pieces:
        spec = {"kind": piece.kind, "height": piece.height}
        chance = rng.random()
        bottom = rng.choice([0.5, 1.5, 2, 2.75, 2.75, 4, 5.75])
        if chance < 0.45:
            spec = {"kind": "floor", "bottom": bottom, "height": bottom + 0.25}
        elif chance < 0.55:
            spec = {"kind": "wall", "bottom": bottom, "height": bottom + rng.choice([0.5, 2])}
        elif chance < 0.6:
            spec = {"kind": "smoke"}
        terrain.append(spec | {"polygon": list(piece.polygon.exterior.coords)})
    return table_of(*terrain, size=(size, size))


def on_any_surface(table, rng, base=1.5, height=2):
    """A figure that fits where it is. Every square inch of every surface is as likely as any other."""
    while True:
        x, y = (round(rng.uniform(1, side - 1), 3) for side in table.size)
        for z in table.surfaces((x, y))[rng.randrange(3) :][:1]:
            if not table.obstruction(figure := table.place(x, y, base, height, z)):
                return figure


def _halves(polygon, aside):
    x = polygon.centroid.x + aside
    west, east = shapely.intersection(polygon, [shapely.box(-99, -99, x, 99), shapely.box(x, -99, 99, 99)])
    return polygons(west) + polygons(east)


def without(table, *kinds):
    layout = table.layout
    return Table(
        layout.model_copy(update={"terrain": [spec for spec in layout.terrain if spec.kind not in kinds]}), RULES
    )


def cut(table, how):
    """A table with every piece cut in two: `upright`, `level`, or `both`, in which no two halves have one outline."""
    terrain = []
    for piece in table.pieces:
        spans = [(piece.bottom, piece.height)]
        if how != "upright" and piece.solid:
            middle = (piece.bottom + piece.height) / 2
            spans = [(piece.bottom, middle), (middle, piece.height)]
        for number, (bottom, height) in enumerate(spans):
            halves = [piece.polygon] if how == "level" else _halves(piece.polygon, 0.3 * number)
            for outline in map(corners, halves):
                terrain.append({"kind": piece.kind, "bottom": bottom, "height": height, "polygon": outline})
    return table_of(*terrain, size=table.size)


@cache
def kit_table(seed, size=16):
    """One raised piece of the kit at any angle, and a wood."""
    rng = Random(seed)
    names = ["l-ruin-2", "u-ruin-2", "l-ruin-3", "u-ruin-3", "footbridge", "gantry", "gatehouse", "container-arch"]
    piece = shapes.turned(kit_piece(names[seed % len(names)]), rng.uniform(0, 360), (0, 0))
    wood = {"kind": "woods", "circle": {"at": [rng.uniform(0, size), rng.uniform(0, size)], "radius": 3}}
    terrain = [shapes.shifted(piece, size / 2, size / 2).plain(), wood]
    return Table(Layout.model_validate({"size": [size, size], "terrain": terrain}), RULES)


def small_storeyed_table(seed):
    return storeyed_table(seed, 14, 6)


def storeyed_ratios(seed, make_table):
    """Routes' costs over those of an exhaustive search of a half-inch lattice on every surface."""
    table = make_table(seed)
    rng = Random(seed)
    grid = product(*(np.arange(1, side - 0.5, 0.5).tolist() for side in table.size))
    spots = [(*point, z) for point in grid for z in table.surfaces(point) if not table.footing((*point, z), Mover())[1]]
    graph = rustworkx.PyDiGraph()
    graph.add_nodes_from(spots)
    points = shapely.points([spot[:2] for spot in spots])
    walker = table.walker(Mover())
    for one, other in shapely.STRtree(points).query(points, "dwithin", 1.6).T.tolist():
        if one != other and (leg := walker.clear_walk(spots[one], spots[other])):
            graph.add_edge(one, other, leg.cost)
    raised = [number for number, spot in enumerate(spots) if table.level(spot)]
    ratios = []
    for start in rng.sample(range(len(spots)), 5) + rng.sample(raised, min(5, len(raised))):
        costs = rustworkx.dijkstra_shortest_path_lengths(graph, start, float)
        aloft = [goal for goal in raised if goal in costs]
        for goal in rng.sample(sorted(costs), min(5, len(costs))) + rng.sample(aloft, min(3, len(aloft))):
            route = table.route(table.place(*spots[start][:2], z=spots[start][2]), spots[goal])
            ratios.append(route.cost / costs[goal] if route else math.inf)
    return ratios


def track(table, route, mover):
    """The center's way along a route, as rows of x, y and feet that are at most 0.05″ apart, up and down too."""
    bends = []
    for start, end in pairwise(route.points):
        crossing, fault = table.leg(start, end, mover)
        assert not fault
        line = shapely.LineString([start[:2], end[:2]])
        for stretch in crossing.stretches:
            bends += [(*line.interpolate(inches).coords[0], stretch.floor) for inches in (stretch.start, stretch.end)]
    return np.concatenate([np.linspace(a, b, int(math.dist(a, b) / 0.05) + 2) for a, b in pairwise(bends)])
