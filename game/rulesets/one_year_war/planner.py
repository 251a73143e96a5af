"""Routes on a unit's own level, for one unit or for a group."""

import math
from collections.abc import Generator, Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.engine.battle import Battle
from game.engine.components import BATTLE, other
from game.engine.orders import Order
from game.engine.planning import MovePlan, Planner
from game.engine.views import inches
from game.rulesets.one_year_war import group_move
from game.rulesets.one_year_war.components import Phase
from game.rulesets.one_year_war.movement import Movement
from game.table.figure import Figure
from game.table.layout import Point

if TYPE_CHECKING:
    from game.rulesets.one_year_war.wargame import Wargame

GRAIN = 0.25


class HexPlanner(Planner):
    def __init__(self, game: "Wargame", battle: Battle, order: Order) -> None:
        self._planned = lru_cache(64)(super().plan)
        with battle.world() as world:
            self.group = world.get(BATTLE, Phase).group if order.action == "march" else ()
            self.game, self.fires = game, world.get(BATTLE, Phase).name == "move"
            own = Movement(game, world, order.unit, (order.unit, *self.group))
            budget = group_move.pace(game, world, self.group) if self.group else own.left
            super().__init__(battle, order, own.figure, own.mover, budget)
            self.table = own.layer.table
            self.others = [figure for _, figure in own.layer.figures()]
            self.avoid = [figure for _, figure in own.layer.figures(other(world.side(order.unit)))]

    def merged(self, fans: Iterable[Polygon]) -> Generator[None, None, BaseGeometry]:
        """A ridge can be crossed, but not stopped on."""
        crests = [p.polygon for p in self.table.pieces if p.kind in self.mover.ignores and p.solid and not p.stand]
        area = yield from super().merged(fans)
        return area.difference(shapely.union_all(crests))

    def plan(self, goal: Point, via: Sequence[Point] = (), facing: float | None = None, gait: str = "walk") -> MovePlan:
        """A large group is slow to plan, so its moves go by quarter inches, and each is planned once."""
        if len(self.group) <= group_move.LARGE:
            return super().plan(goal, via, facing, gait)
        x, y = (start + int((end - start) / GRAIN) * GRAIN for start, end in zip(self.figure.at, goal, strict=True))
        return self._planned((x, y), tuple(via), facing, gait)

    def _in_range(self, after: Battle) -> tuple[str, ...]:
        with after.world() as world:
            attacks = self.game.bearing(world, self.order.unit) if self.fires else []
        return (f"in range: {', '.join(attacks)}",) if attacks else ()

    def trial(self, order: Order) -> MovePlan:
        plan = super().trial(order)
        if not plan.after:
            return plan
        if not self.group:
            return plan._replace(reasons=plan.reasons + self._in_range(plan.after))
        start, end = self.battle.state, plan.after.state
        x, y = order.legs[-1][:2] if order.legs else self.figure.at
        dx, dy = x - self.figure.x, y - self.figure.y
        pairs = ((start[uid][Figure], end[uid][Figure]) for uid in self.group)
        short = sum(math.dist((was.x + dx, was.y + dy), now.at) > 0.01 for was, now in pairs)
        summary = f"{len(self.group)} units, up to {inches(self.budget)}"
        return plan._replace(summary=summary, reasons=(f"{short} cannot keep formation",) if short else ())
