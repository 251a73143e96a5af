"""Routes on a unit's own level, for one unit or for a group."""

import math
from collections.abc import Generator, Iterable, Sequence
from functools import lru_cache

from game.engine.battle import Battle
from game.engine.components import BATTLE
from game.engine.orders import MoveOrder
from game.engine.planning import Levels, MovePlan, Planner
from game.engine.views import inches
from game.rulesets.one_year_war import group_move
from game.rulesets.one_year_war.components import Phase
from game.rulesets.one_year_war.movement import Movement
from game.rulesets.one_year_war.wargame import Wargame
from game.table.fans import Fan
from game.table.figure import TOLERANCE, Figure
from game.table.layout import Position
from game.table.merging import union
from game.table.pausing import Pause, unpaused

GRAIN = 0.25  # inches
IN_PLACE = 0.01  # inches that a member may be from its place in the formation


def _coarse(start: float, end: float) -> float:
    return start + int((end - start) / GRAIN) * GRAIN


class HexPlanner(Planner):
    def __init__(self, game: Wargame, battle: Battle, order: MoveOrder) -> None:
        self.game = game
        self._planned = lru_cache(64)(super().plan)
        with battle.world() as world:
            phase = world.get(BATTLE, Phase)
            self.group = phase.group if order.action == "march" else ()
            self.attacks_after = phase.name == "move"
            own = Movement(game, world, order.unit, without=(order.unit, *self.group))
            budget = group_move.pace(game, world, self.group) if self.group else own.left
            super().__init__(battle, order, own.figure, own.mover, budget)
            self.table = own.layer.table
            self.others = [figure for _, figure in own.layer.figures()]
            self.avoid = [figure for _, figure in own.layer.enemies(world.side(order.unit))]

    def merged(self, fans: Iterable[Fan]) -> Generator[None, None, Levels]:
        """A ridge can be crossed, but not stopped on."""
        crossed = [piece for piece in self.table.pieces if piece.kind in self.mover.ignores]
        ridges = [piece for piece in crossed if piece.solid and not piece.stand]
        levels = yield from super().merged(fans)
        for level, area in levels.items():
            crests = [ridge.polygon for ridge in ridges if ridge.bottom <= level + TOLERANCE and level <= ridge.height]
            levels[level] = area.difference(union(crests))
        return levels

    def plan(
        self,
        goal: Position,
        via: Sequence[Position] = (),
        facing: float | None = None,
        gait: str = "walk",
        pause: Pause = unpaused,
    ) -> MovePlan:
        """A large group is slow to plan, so its moves go by quarter inches, and each is planned once."""
        if len(self.group) <= group_move.LARGE:
            return super().plan(goal, via, facing, gait, pause)
        point = (_coarse(self.figure.x, goal[0]), _coarse(self.figure.y, goal[1]))
        coarse = point if len(goal) == 2 else (*point, goal[2])
        return self._planned(coarse, tuple(via), facing, gait)

    def _in_range(self, after: Battle) -> tuple[str, ...]:
        if not self.attacks_after:
            return ()
        with after.world() as world:
            attacks = self.game.in_range(world, self.order.unit)
        return (f"in range: {', '.join(attacks)}",) if attacks else ()

    def _stragglers(self, order: MoveOrder, after: Battle) -> int:
        """How many members do not end at their place in the formation."""
        goal = order.legs[-1] if order.legs else self.figure
        east = goal.x - self.figure.x
        north = goal.y - self.figure.y
        count = 0
        for uid in self.group:
            start = self.battle.state[uid][Figure]
            if math.dist((start.x + east, start.y + north), after.state[uid][Figure].at) > IN_PLACE:
                count += 1
        return count

    def trial(self, order: MoveOrder) -> MovePlan:
        plan = super().trial(order)
        if not plan.after:
            return plan
        if not self.group:
            return plan._replace(reasons=plan.reasons + self._in_range(plan.after))
        stragglers = self._stragglers(order, plan.after)
        reasons = (f"{stragglers} cannot keep formation",) if stragglers else ()
        return plan._replace(summary=f"{len(self.group)} units, up to {inches(self.budget)}", reasons=reasons)
