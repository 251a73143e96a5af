"""The ranks and files in which a large force deploys."""

import math
from itertools import product

import shapely

from game.engine import deployment
from game.engine.components import Unit
from game.engine.floors import settled
from game.engine.world import World
from game.table.figure import Mover, ahead, snap
from game.table.layout import Position
from game.table.table import Table, Zone

GAP = 0.9  # inches between bases
FILES_TO_A_RANK = 4  # a place one rank further forward is as good as one this many files nearer the middle


def _ranks(table: Table, zone: Zone, heading: float, base: float, height: float) -> list[Position]:
    """Every place in a zone that is on the ground, the best first."""
    middle = zone.polygon.centroid
    step = base + GAP
    west, south, east, north = zone.polygon.bounds
    across = min(math.hypot(east - west, north - south), sum(table.size))
    half = math.ceil(across / step / 2)
    lines = range(-half, half + 1)
    inner = table.derived(deployment.inset, zone, base)
    places: dict[Position, int] = {}
    for rank, file in product(lines, lines):
        rank_middle = ahead((middle.x, middle.y), heading, rank * step)
        point = snap(ahead(rank_middle, heading + 90, file * step))
        if shapely.contains_xy(inner, *point):
            place = settled(table, point, 0)
            feet, fault = table.footing(place, Mover(base, height))
            if not fault and feet <= table.rules.step:
                places[place] = abs(file) - rank * FILES_TO_A_RANK
    return sorted(places, key=places.__getitem__)


def free_places(world: World, side: int) -> list[Position]:
    """The empty places of a formation in a side's zone, from the middle of its front rank outward."""
    force = [unit for _, unit in world.each(Unit) if unit.side == side]
    base = max(unit.base for unit in force)
    height = max(unit.height for unit in force)
    figures = [figure for _, figure in world.figures()]

    def is_free(point: Position) -> bool:
        return all(math.dist(point[:2], figure.at) >= (base + figure.base) / 2 for figure in figures)

    heading = deployment.facing_the_enemy(world, side)
    ranks = world.table.derived(_ranks, world.setup.zone(side), heading, base, height)
    return [point for point in ranks if is_free(point)]
