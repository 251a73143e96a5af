"""The ranks and files in which a large force deploys."""

import math
from itertools import product

import shapely

from game.engine import deployment
from game.engine.components import Unit
from game.engine.world import World
from game.table.figure import Mover, ahead, snap
from game.table.layout import Point
from game.table.table import Table, Zone

GAP = 0.9  # inches between bases
FILES_TO_A_RANK = 4  # a place one rank further forward is as good as one this many files nearer the middle


def _ranks(table: Table, zone: Zone, heading: float, base: float) -> list[Point]:
    """Every place in a zone that is on the ground, the best first."""
    middle = zone.polygon.centroid
    step = base + GAP
    west, south, east, north = zone.polygon.bounds
    across = min(math.hypot(east - west, north - south), sum(table.size))
    half = math.ceil(across / step / 2)
    lines = range(-half, half + 1)
    inner = table.derived(deployment.inset, zone, base)
    places: dict[Point, int] = {}
    for rank, file in product(lines, lines):
        rank_middle = ahead((middle.x, middle.y), heading, rank * step)
        point = snap(ahead(rank_middle, heading + 90, file * step))
        if shapely.contains_xy(inner, *point):
            feet, fault = table.footing(point, Mover(base))
            if not fault and feet <= table.rules.step:
                places[point] = abs(file) - rank * FILES_TO_A_RANK
    return sorted(places, key=places.__getitem__)


def free_places(world: World, side: int) -> list[Point]:
    """The empty places of a formation in a side's zone, from the middle of its front rank outward."""
    base = max(unit.base for _, unit in world.each(Unit) if unit.side == side)
    figures = [figure for _, figure in world.figures()]

    def is_free(point: Point) -> bool:
        return all(math.dist(point, figure.at) >= (base + figure.base) / 2 for figure in figures)

    ranks = world.table.derived(_ranks, world.setup.zone(side), deployment.facing_the_enemy(world, side), base)
    return [point for point in ranks if is_free(point)]
