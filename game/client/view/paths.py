"""The path that a figure's feet take over the terrain."""

from collections.abc import Sequence
from itertools import pairwise

from game.client.view.mesh import Vertex, between
from game.engine.orders import Leg
from game.table.figure import Figure, Mover
from game.table.table import Table

JUMP_POINTS = 12


def over_terrain(table: Table, figure: Figure, legs: Sequence[Leg]) -> list[Vertex]:
    """The path of a figure's feet along the legs of a move, as it rises and falls."""
    path = [(figure.x, figure.y, figure.feet)]
    flying = table.space and figure.feet > table.floor(figure.at) + 0.2
    start = figure.at
    for leg in legs:
        goal = (leg.x, leg.y)
        setting_out = path[-1]
        arrival = (leg.x, leg.y, figure.feet if flying else table.floor(goal))
        if leg.gait == "jump":
            peak = table.jump(start, goal).climb + 1
            path += [between(setting_out, arrival, point / JUMP_POINTS, peak) for point in range(1, JUMP_POINTS)]
        elif not flying:
            crossing = table.walk(start, goal, Mover(figure.base, figure.height))
            for before, after in pairwise(crossing.stretches):
                if before.floor != after.floor:
                    x, y, _ = between(setting_out, arrival, after.start / crossing.length)
                    path += [(x, y, before.floor), (x, y, after.floor)]
        path.append(arrival)
        start = goal
    return path
