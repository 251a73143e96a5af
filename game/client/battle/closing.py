"""Closing in: the shortest move after which an enemy could be attacked."""

import math
from itertools import product

from game.client.battle.aims import Wishes, best_aim
from game.client.jobs import Progress
from game.engine.floors import figure_at, floor_between, positions_over
from game.engine.planning import MovePlan, Planner
from game.table.figure import Figure, ahead, bearing, distance
from game.table.layout import Position

HEADINGS = range(0, 360, 20)
BESIDE = 0.1  # inches between two bases


def _places(planner: Planner, target: Figure) -> list[Position]:
    """Where the unit stands, rings round that, and a ring beside the target, on every floor: nearest first."""
    own = planner.figure
    toward = bearing(own.at, target.at)
    stride = max(planner.budget / 16, 0.5)
    rings = [(own.at, stride * ring) for ring in range(1, int(planner.budget / stride) + 1)]
    rings.append((target.at, (own.base + target.base) / 2 + BESIDE))
    points = [ahead(middle, toward + heading, radius) for (middle, radius), heading in product(rings, HEADINGS)]
    near: list[Position] = []
    for point in points:
        if math.dist(own.at, point) <= planner.budget:
            near += positions_over(planner.table, point)

    def effort(place: Position) -> tuple[float, float]:
        rise = max(planner.table.floor(place) - own.feet, 0)
        return round(math.dist(own.at, place[:2]) + rise, 2), math.dist(place[:2], target.at)

    return [planner.start, *sorted(near, key=effort)]


def close_in(planner: Planner, uid: str, wishes: Wishes, progress: Progress) -> MovePlan | None:
    """The move that would let the planner's unit attack the unit `uid` as wished, or None if there is none."""
    battle = planner.battle
    showing = battle.ruleset.showing
    target = battle.state[uid][Figure]
    usable = [option.order for option in battle.options if not option.refusal]
    any_weapon = wishes.weapon not in usable
    too_far = math.inf
    for place in _places(planner, target):
        there = figure_at(planner.table, place, planner.figure)
        gap = distance(there, target)
        if gap >= too_far or (showing.sight_lines and not planner.table.sight(there, target).visible):
            continue
        plan = planner.plan(place, facing=bearing(there.at, target.at) if showing.arcs else None)
        if after := plan.continued:
            aim = best_aim(after, uid, wishes)
            if aim and not aim.preview.refusal and (any_weapon or aim.option.order == wishes.weapon):
                return plan
            if not floor_between(planner.table, there, target):  # or a farther place on its own floor might do
                too_far = gap - 0.01
        progress()
    return None
