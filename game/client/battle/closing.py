"""Closing in: the shortest move after which an enemy could be attacked."""

import math
from collections.abc import Iterator

from game.client.battle.aiming import Aiming
from game.client.pacing import Gradual
from game.engine.planning import MovePlan, Planner
from game.table.figure import Figure, ahead, bearing, distance
from game.table.layout import Point

HEADINGS = range(0, 360, 20)
BESIDE = 0.1  # inches between two bases


class ClosingIn(Gradual):
    def __init__(self, planner: Planner, aiming: Aiming, target: str) -> None:
        super().__init__()
        self.planner, self.aiming, self.target = planner, aiming, target
        usable = [option.order for option in planner.battle.options if not option.refusal]
        self.weapon = aiming.weapon if aiming.weapon in usable else None
        self.plan: MovePlan | None = None

    def _places(self, mark: Figure) -> list[Point]:
        """Where it stands, rings round that, and a ring beside the target: nearest first."""
        own, budget = self.planner.figure, self.planner.budget
        toward, stride = bearing(own.at, mark.at), max(budget / 16, 0.5)
        rings = [(own.at, stride * step) for step in range(1, int(budget / stride) + 1)]
        rings.append((mark.at, (own.base + mark.base) / 2 + BESIDE))
        places = [ahead(middle, toward + heading, radius) for middle, radius in rings for heading in HEADINGS]
        near = [place for place in places if math.dist(own.at, place) <= budget]

        def effort(place: Point) -> tuple[float, float]:
            rise = max(self.planner.table.floor(place) - own.feet, 0)
            return round(math.dist(own.at, place) + rise, 2), math.dist(place, mark.at)

        return [own.at, *sorted(near, key=effort)]

    def _make(self) -> Iterator[None]:
        planner, ruleset = self.planner, self.planner.battle.ruleset
        mark, too_far = planner.battle.state[self.target][Figure], math.inf
        for place in self._places(mark):
            yield
            there = planner.table.place(*place, planner.figure.base, planner.figure.height)
            gap = distance(there, mark)
            if gap >= too_far or (ruleset.sight_lines and not planner.table.sight(there, mark).visible):
                continue
            plan = planner.plan(place, facing=bearing(place, mark.at) if ruleset.arcs else None)
            if after := plan.continued:
                aim = self.aiming.aim(after, self.target)
                if aim and not aim.preview.refusal and self.weapon in (None, aim.option.order):
                    self.plan = plan
                    return
                too_far = gap - 0.01
