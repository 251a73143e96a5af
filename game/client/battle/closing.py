"""Closing in: the shortest move after which an enemy could be attacked."""

import math
from itertools import product

from game.client.battle.aims import Wishes, best_aim
from game.client.jobs import Progress
from game.engine.planning import MovePlan, Planner
from game.table.figure import Figure, ahead, bearing, distance
from game.table.layout import Point

HEADINGS = range(0, 360, 20)
BESIDE = 0.1  # inches between two bases


def _places(planner: Planner, target: Figure) -> list[Point]:
    """Where the unit stands, rings round that, and a ring beside the target: nearest first."""
    own = planner.figure
    toward = bearing(own.at, target.at)
    stride = max(planner.budget / 16, 0.5)
    rings = [(own.at, stride * ring) for ring in range(1, int(planner.budget / stride) + 1)]
    rings.append((target.at, (own.base + target.base) / 2 + BESIDE))
    places = [ahead(middle, toward + heading, radius) for (middle, radius), heading in product(rings, HEADINGS)]
    near = [place for place in places if math.dist(own.at, place) <= planner.budget]

    def effort(place: Point) -> tuple[float, float]:
        rise = max(planner.table.floor(place) - own.feet, 0)
        return round(math.dist(own.at, place) + rise, 2), math.dist(place, target.at)

    return [own.at, *sorted(near, key=effort)]


def close_in(planner: Planner, uid: str, wishes: Wishes, progress: Progress) -> MovePlan | None:
    """The move that would let the planner's unit attack the unit `uid` as wished, or None if there is none."""
    battle = planner.battle
    showing = battle.ruleset.showing
    target = battle.state[uid][Figure]
    usable = [option.order for option in battle.options if not option.refusal]
    any_weapon = wishes.weapon not in usable
    too_far = math.inf
    for place in _places(planner, target):
        there = planner.table.place(*place, planner.figure.base, planner.figure.height)
        gap = distance(there, target)
        if gap >= too_far or (showing.sight_lines and not planner.table.sight(there, target).visible):
            continue
        plan = planner.plan(place, facing=bearing(place, target.at) if showing.arcs else None)
        if after := plan.continued:
            aim = best_aim(after, uid, wishes)
            if aim and not aim.preview.refusal and (any_weapon or aim.option.order == wishes.weapon):
                return plan
            too_far = gap - 0.01
        progress()
    return None
