"""Finding room for a suit next to another."""

from collections.abc import Iterator

from game.engine.deployment import standing
from game.engine.floors import settled
from game.engine.orders import Refusal
from game.engine.world import World
from game.table.figure import Figure, ahead

RINGS = 20


def around(world: World, uid: str, center: Figure, gap: float, heading: float = 0) -> Iterator[Figure]:
    """Free places at that gap from a figure's base, from a heading outward: on its floor, or below that."""
    for turn in (0, 45, -45, 90, -90, 135, -135, 180):
        point = ahead(center.at, heading + turn, center.base + gap)
        try:
            yield standing(world, uid, settled(world.table, point, center.feet))
        except Refusal:
            continue


def beside(world: World, uid: str, center: Figure) -> Figure:
    """The nearest free place, or failing all else the figure's own."""
    for ring in range(RINGS):
        if spot := next(around(world, uid, center, 0.1 + ring), None):
            return spot
    return center
