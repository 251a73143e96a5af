"""The path that a figure's feet take over the terrain."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.client.view.points import Vertex, between
from game.engine.floors import landed, position_of
from game.engine.orders import Leg
from game.table.figure import Figure, Mover
from game.table.table import Table

JUMP_POINTS = 12


class Climb(NamedTuple):
    """A rise that is paid for, straight up from its `foot`."""

    foot: Vertex
    inches: float

    @property
    def head(self) -> Vertex:
        x, y, z = self.foot
        return x, y, z + self.inches


class Track(NamedTuple):
    """The `path` of the feet, and the climbs along it."""

    path: list[Vertex]
    climbs: list[Climb]


def track(table: Table, figure: Figure, legs: Sequence[Leg], mover: Mover | None = None) -> Track:
    """How a figure's feet rise and fall along the legs of a move."""
    mover = mover or Mover(figure.base, figure.height)
    path = [(figure.x, figure.y, figure.feet)]
    climbs = []
    grounded = landed(table, figure)
    flying = table.space and figure.feet > grounded.feet + 0.2
    start = position_of(table, grounded)
    for leg in legs:
        setting_out = path[-1]
        arrival = (leg.x, leg.y, figure.feet if flying else table.floor(leg.end))
        if leg.gait == "jump":
            peak = table.jump(start, leg.end).climb + 1
            path += [between(setting_out, arrival, point / JUMP_POINTS, peak) for point in range(1, JUMP_POINTS)]
        elif not flying:
            crossing = table.walk(start, leg.end, mover)
            for before, after in pairwise(crossing.stretches):
                if before.floor != after.floor:
                    x, y, _ = between(setting_out, arrival, after.start / crossing.length)
                    path += [(x, y, before.floor), (x, y, after.floor)]
                    if after.rise:
                        climbs.append(Climb((x, y, before.floor), after.rise))
        path.append(arrival)
        start = leg.end
    return Track(path, climbs)


def over_terrain(table: Table, figure: Figure, legs: Sequence[Leg]) -> list[Vertex]:
    """The path of a figure's feet along the legs of a move."""
    return track(table, figure, legs).path
