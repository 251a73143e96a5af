"""The table: one immutable battlefield, and the questions that can be asked of it."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from shapely import Polygon

from game.table.figure import Figure, Mover, distance, snap
from game.table.layout import Layout, Position, TableRules
from game.table.routes import Route, cheapest
from game.table.sight import Optics, Sight
from game.table.terrain import REMEMBERED, Terrain


class Zone(NamedTuple):
    """Where one side deploys."""

    name: str
    polygon: Polygon


class Table(Terrain):
    """A map laid out under some table rules: its terrain, zones and objectives, with sight and routes across it.

    `sight(viewer, target)` is that of `optics`, remembered.
    """

    def __init__(self, layout: Layout, rules: TableRules) -> None:
        super().__init__(layout, rules)
        self.name = layout.name
        self.objectives = layout.objectives
        self.zones = tuple(
            Zone(zone.name or f"Zone {number}", Polygon(zone.outline()))
            for number, zone in enumerate(layout.deployment(rules), 1)
        )
        self.optics = Optics(self.masses, rules)
        self.sight: Callable[[Figure, Figure], Sight] = lru_cache(REMEMBERED)(self.optics.sight)

    def distance(self, a: Figure, b: Figure) -> float:
        """Inches between the nearest points of two figures' cylinders."""
        return distance(a, b)

    def route(
        self,
        figure: Figure,
        goal: Position,
        avoid: Sequence[Figure] = (),
        mover: Mover | None = None,
        budget: float = math.inf,
    ) -> Route | None:
        """A figure's cheapest route to a goal, round the figures that it must `avoid`.

        None if it may not stand at the goal, or cannot get there within the budget.
        """
        mover = mover or Mover(figure.base, figure.height)
        goal = snap(goal)
        if self.obstruction(Figure(*goal[:2], self.floor(goal), mover.base, mover.height), avoid, mover):
            return None
        return cheapest(self, figure.position, goal, mover, avoid, budget)
