"""The things on a table that could be moved: stacks of pieces, and objectives."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from game.lab.mending.changes import Change, Part
from game.lab.placer import OBJECTIVE_ROOM
from game.lab.rearranging import staying_put
from game.table import shapes
from game.table.merging import union
from game.table.table import Table

TALL = 4  # inches; more height than this hides no more
SOFT_BULK = 0.4  # what woods or rubble count for, beside as much of a building


class Thing(NamedTuple):
    """What would be lifted at once. An objective's `ground` is the room that it needs at its center.

    It is `fixed` if it is locked, or part of a road, a river or a bridge, or if an objective is on a floor of it.
    """

    name: str
    label: str
    part: Part
    numbers: tuple[int, ...]
    ground: BaseGeometry
    is_obstacle: bool = False
    bulk: float = 0.0
    fixed: bool = False

    def __hash__(self) -> int:
        """Its ground would take long to hash."""
        return hash((self.part, self.numbers))

    def moved(self, east: float, north: float) -> Change:
        return Change(self.name, self.label, self.part, self.numbers, east, north)


def _stacks(table: Table) -> Iterator[Thing]:
    layout = table.layout
    staying = staying_put(layout, table.rules)
    for numbers in shapes.stacks(layout.terrain, lambda piece: table.rules.kinds[piece.kind].solid):
        pieces = [piece for piece in table.pieces if piece.entry in numbers]
        ground = union([piece.polygon for piece in pieces])
        name = max(pieces, key=lambda piece: piece.polygon.area).name
        is_obstacle = any(piece.solid or piece.impassable for piece in pieces)
        height = min(max(piece.height for piece in pieces), TALL) / TALL
        bulk = ground.convex_hull.area * (max(height, SOFT_BULK) if is_obstacle else SOFT_BULK)
        holds_an_objective = is_obstacle and any(ground.intersects(shapely.Point(it.at)) for it in layout.objectives)
        fixed = holds_an_objective or not staying.isdisjoint(numbers)
        is_road = all(piece.road for piece in pieces)
        yield Thing(name, name, "terrain", tuple(numbers), ground, is_obstacle, 0 if is_road else bulk, fixed)


def things_on(table: Table) -> list[Thing]:
    """The stacks of pieces, and then the objectives. Those that share a name are labelled by where they are."""
    things = list(_stacks(table))
    for number, objective in enumerate(table.objectives):
        room = shapely.Point(objective.at).buffer(OBJECTIVE_ROOM)
        fixed = objective.locked or bool(objective.z)
        things.append(Thing(objective.name, objective.name, "objectives", (number,), room, fixed=fixed))
    namesakes = Counter(thing.name for thing in things)
    return [thing._replace(label=_placed(thing)) if namesakes[thing.name] > 1 else thing for thing in things]


def _placed(thing: Thing) -> str:
    west, south, east, north = thing.ground.bounds
    return f"the {thing.name} at ({(west + east) / 2:.0f}, {(south + north) / 2:.0f})"
