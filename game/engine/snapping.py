"""Giving a pointer the move that it must have meant: to contact, to a range, or as far as the unit can go."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from game.engine.components import Unit
from game.engine.danger import enemies_of, turns_of
from game.engine.floors import figure_at, settled
from game.engine.menacing import EnemyTurn
from game.engine.orders import Leg
from game.engine.planning import OVERREACH, MovePlan, Planner
from game.table.figure import Figure, ahead, apart, bearing, distance, snap
from game.table.layout import Position
from game.table.pausing import Pause, unpaused

HAIR = 0.003  # inches, so that a rounded position is on the right side of an edge
BACK_OFF = 0.25  # inches by which a move that is refused is shortened, again and again
TRIES = 24
DETOUR = 1.5  # how many times its distance a way to a far goal may cost


def _noted(plan: MovePlan, words: str) -> MovePlan:
    return plan._replace(reasons=(words, *plan.reasons))


class Snapper:
    """Plans as a planner does, but a goal within `grip` inches of an edge that matters is moved onto that edge."""

    def __init__(self, planner: Planner) -> None:
        self.planner = planner
        self.table = planner.table

    def plan(
        self,
        goal: Position,
        via: Sequence[Position],
        facing: float | None,
        gait: str,
        grip: float,
        pause: Pause = unpaused,
    ) -> MovePlan:
        planner = self.planner
        if goal == planner.start:
            return planner.plan(goal, via, facing, gait)
        for _, edge, words in sorted(self._edges(goal, grip)):
            plan = planner.plan(edge, via, facing, gait, pause)
            if not plan.refusal:
                return _noted(plan, words)
        plan = planner.plan(goal, via, facing, gait, pause)
        if plan.refusal:
            return self._as_far_as_it_can(goal, via, facing, gait, pause) or plan
        if abs(plan.cost - planner.free) < grip and len(planner.group) < 2:
            return self._to_the_free_edge(plan) or plan
        return plan

    # Contact and ranges

    @cached_property
    def _own_turn(self) -> EnemyTurn | None:
        """The unit's weapons, as its enemies see them."""
        battle = self.planner.battle
        uid = self.planner.order.unit
        enemies = enemies_of(battle.state, uid)
        turns = turns_of(battle.setup, battle.state, uid, enemies[0]) if enemies else []
        return turns[0] if turns and not turns[0].later else None

    def _radii(self, there: Figure, enemy: Figure) -> Iterator[tuple[float, str]]:
        """How far from an enemy's center, in plan, a figure is at the edge of each of its ranges."""
        turn = self._own_turn
        if turn is None:
            return
        if turn.from_centers:
            rise = abs(there.feet - enemy.feet) * self.table.space
            bases = 0.0
        else:
            rise = distance(there._replace(x=enemy.x, y=enemy.y), enemy)
            bases = (there.base + enemy.base) / 2
        for arm in turn.arms:
            edges = {arm.reach: "range"} | dict.fromkeys(arm.near, "close range")
            for inches, what in edges.items():
                if inches > rise and (arm.sighted and not (turn.from_centers and arm.rooted)):
                    yield math.sqrt(inches**2 - rise**2) + bases - HAIR, f"at {arm.name}'s {what}"

    def _edges(self, goal: Position, grip: float) -> Iterator[tuple[float, Position, str]]:
        """The edges near a goal, each after how near it is and before its name."""
        planner = self.planner
        battle = planner.battle
        if not grip or len(planner.group) > 1:
            return
        there = figure_at(self.table, goal, planner.figure)
        if battle.table.space and self._own_turn and self._own_turn.level is not None:
            there = there._replace(feet=self._own_turn.level)
        for uid in enemies_of(battle.state, planner.order.unit):
            enemy = battle.state[uid][Figure]
            away = apart(goal, enemy.at)
            touching = (there.base + enemy.base) / 2 + HAIR
            radii = [(abs(away - radius), radius, words) for radius, words in self._radii(there, enemy)]
            if there.feet < enemy.head and enemy.feet < there.head:
                radii.append((away - touching, touching, f"in contact with {battle.state[uid][Unit].name}"))
            for miss, radius, words in radii:
                if miss < grip and self._sees(there, enemy):
                    point = snap(ahead(enemy.at, bearing(enemy.at, goal[:2]), radius))
                    yield miss, settled(self.table, point, there.feet), words

    def _sees(self, there: Figure, enemy: Figure) -> bool:
        battle = self.planner.battle
        return not battle.ruleset.showing.sight_lines or battle.table.sight(there, enemy).visible

    # Going so far and no farther

    def _cut(self, legs: Sequence[Leg], inches: float) -> tuple[Leg, ...]:
        """As much of a route as so many inches pay for."""
        planner = self.planner
        here = planner.start
        for number, leg in enumerate(legs):
            crossing, _ = self.table.leg(here, leg.end, planner.mover, jump=leg.gait == "jump")
            if crossing.cost > inches:
                along = crossing.extent(inches) - HAIR
                if along <= 0:
                    return tuple(legs[:number])
                point = snap(ahead(here[:2], bearing(here[:2], leg[:2]), along))
                feet = next(stretch.floor for stretch in crossing.stretches if stretch.end >= along)
                end = point if leg.gait == "jump" else self.table.position(point, feet)
                return (*legs[:number], Leg.to(end, leg.gait))
            inches -= crossing.cost
            here = leg.end
        return tuple(legs)

    def _to_the_free_edge(self, plan: MovePlan) -> MovePlan | None:
        """The move with its last leg made longer or shorter, so that it uses up exactly the free movement."""
        planner = self.planner
        if not plan.order.legs:
            return None
        *first, last = plan.order.legs
        before = first[-1].end if first else planner.start
        length = apart(before, last.end) + planner.free - plan.cost - HAIR
        point = snap(ahead(before[:2], bearing(before[:2], last[:2]), length))
        end = Leg.to(settled(self.table, point, self.table.floor(last.end)), last.gait)
        snapped = planner.trial(replace(plan.order, legs=(*first, end)))
        on_the_edge = length > 0 and not snapped.refusal and 0 <= planner.free - snapped.cost < 10 * HAIR
        return _noted(snapped, "all its free movement") if on_the_edge else None

    def _with_room(self, goal: Position, toward: Position) -> Position | None:
        """A far goal, or else the first place on the way back from it where the unit could stand."""
        planner = self.planner
        heading = bearing(goal[:2], toward[:2])
        for step in range(int(apart(goal, toward) - planner.budget) * 2 + 1):
            place = snap(ahead(goal[:2], heading, step / 2)) if step else goal
            if not self.table.obstruction(figure_at(self.table, place, planner.figure), planner.avoid, planner.mover):
                return place
        return None

    def _route(self, goal: Position, via: Sequence[Position], gait: str, pause: Pause) -> list[Leg]:
        """The whole way to a goal that is out of reach, or nothing."""
        planner = self.planner
        stops = [planner.start, *via]
        there = figure_at(self.table, goal, planner.figure)
        if self.table.obstruction(there, planner.avoid, planner.mover):
            if apart(planner.start, goal) <= planner.budget:
                return []
            heading = bearing(stops[-1][:2], goal[:2])
            goal = self._with_room(goal, stops[-1]) or snap(ahead(stops[-1][:2], heading, planner.budget))
        legs: list[Leg] = []
        for start, end in zip(stops, [*via, goal], strict=True):
            most = DETOUR * apart(start, end) + planner.budget + OVERREACH
            onward = planner.between(start, end, gait, most, pause)
            if onward is None:
                return []
            legs += onward
        return legs

    def _as_far_as_it_can(
        self, goal: Position, via: Sequence[Position], facing: float | None, gait: str, pause: Pause
    ) -> MovePlan | None:
        planner = self.planner
        legs = self._route(goal, via, gait, pause)
        tried: set[tuple[Leg, ...]] = {()}
        if legs and legs[-1][:2] == snap(goal)[:2]:
            tried.add(tuple(legs))  # the whole way has been refused
        for step in range(TRIES if legs else 0):
            part = self._cut(legs, max(planner.budget - step * BACK_OFF, 0))
            if part not in tried:
                pause()
                tried.add(part)
                order = replace(planner.order, legs=part, facing=facing)
                plan = planner.trial(order)
                if not plan.refusal:
                    return _noted(plan, "as far as it can go")
        return None
