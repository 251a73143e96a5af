"""What the chances of winning weigh in a mission of goals.

The weights are in `assets/story_chances.json`, and `python -m game.lab.fitting.stories` fits them.
"""

import json
import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from game.engine.components import BATTLE, Clock, Escaped, Health, Reserve, Snapshot, Unit
from game.engine.setup import Setup
from game.engine.story.components import Member, Plot
from game.engine.story.progress import Parts, Progress, has_fallen, progress, story_of, units_of
from game.engine.story_parts import Goal
from game.files.folders import SHIPPED
from game.table.figure import Figure

WEIGHTS_FILE = SHIPPED / "assets" / "story_chances.json"
A_ROUND = 11  # inches that a unit makes good, more or less
NOT_YET = 0.8  # the most that a step counts for until it is really taken


class StorySigns(NamedTuple):
    """What the model weighs between two teams. Each is the better for the first the higher it is."""

    fighting: float  # the log odds of the same battle with no story
    attrition: float  # each against what it began with, since a mission is seldom between equal forces
    attrition_early: float
    nearness: float  # to a goal that wins
    nearness_squared: float
    holding_out: float
    holding_out_late: float
    points: float
    points_late: float


class Outlook(NamedTuple):
    """One team's. Each is from 0 to 1."""

    nearness: float
    holds_out: bool
    points: float


@cache
def weights() -> StorySigns:
    return StorySigns(**json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")))


def _health(parts: Parts) -> float:
    return 0.0 if has_fallen(parts) else float(parts[Health].left / parts[Health].full)


class Outlooks:
    """Every team's outlook in one state of a battle that goals decide."""

    def __init__(self, setup: Setup, state: Snapshot) -> None:
        self._setup = setup
        self._state = state
        self._rounds_left = setup.mission.rounds - max(state[BATTLE][Clock].round, 1) + 1
        goals = [(each, self._share(each)) for each in progress(setup, state)]
        most_points = max(sum(each.goal.points * each.needed for each, _ in goals) / len(setup.lineup.members), 1)
        self.teams = []
        for team in setup.lineup.members:
            own = [(each, share) for each, share in goals if each.goal.side in team]
            winning = [(each.goal.kind, share) for each, share in own if each.goal.wins and not each.failed]
            nearness = max((share for kind, share in winning if kind not in ("protect", "stop")), default=0)
            holds_out = any(kind in ("protect", "stop") for kind, _ in winning)
            points = sum(each.goal.points * each.needed * share for each, share in own) / most_points
            self.teams.append(Outlook(nearness, holds_out, points))

    def _closeness(self, inches: float) -> float:
        """1 for no way to go, falling to 0 for more than the rounds that are left allow."""
        return max(1 - inches / (A_ROUND * (self._rounds_left + 0.5)), 0)

    def _gap(self, parts: Parts, ground: BaseGeometry) -> float:
        """A unit that is not on the table yet is taken to be in the middle of where it will come on."""
        if Figure in parts:
            return float(ground.distance(shapely.Point(parts[Figure].at)))
        area = story_of(self._setup).group(parts[Member].group).area if Member in parts else None
        return float(ground.distance((area or self._setup.zone(parts[Unit].side)).polygon.centroid))

    def _on_its_way(self, parts: Parts, goal: Goal) -> float:
        return self._closeness(self._gap(parts, goal.area.polygon)) * math.sqrt(_health(parts)) if goal.area else 0

    def _friends(self, goal: Goal) -> list[Parts]:
        team = self._setup.lineup.friends(goal.side)
        units = [parts for side in team for parts in units_of(self._state, side).values()]
        return [parts for parts in units if not has_fallen(parts) and parts.keys().isdisjoint((Escaped, Reserve))]

    def _carrying(self, goal: Goal) -> Iterator[float]:
        friends = self._friends(goal)
        for item, now in zip(story_of(self._setup).items, self._state[BATTLE][Plot].items, strict=True):
            if item.name != goal.subject or now.delivered is not None:
                continue
            if not now.carrier:
                gap = min((self._gap(parts, shapely.Point(now.at[:2])) for parts in friends), default=math.inf)
                yield self._closeness(gap) / 4
            elif (carrier := self._state[now.carrier]) in friends:
                yield (1 + 3 * self._on_its_way(carrier, goal)) / 4

    def _steps_to_come(self, goal: Goal) -> list[float]:
        """How near each step that is still open is to being taken."""
        if goal.kind == "carry":
            return list(self._carrying(goal))
        if goal.kind == "hold":
            return [max((self._on_its_way(parts, goal) for parts in self._friends(goal)), default=0)]
        units = units_of(self._state, goal.subject).values()
        in_play = [parts for parts in units if not has_fallen(parts) and Escaped not in parts]
        if goal.kind == "escape":
            return [self._on_its_way(parts, goal) for parts in in_play]
        return [1 - _health(parts) for parts in in_play] if goal.kind == "destroy" else []

    def _share(self, each: Progress) -> float:
        """How much of a goal is done, counting steps that are under way in part."""
        done = min(each.done, each.needed)
        under_way = sorted(self._steps_to_come(each.goal), reverse=True)[: each.needed - done]
        return (done + NOT_YET * sum(under_way)) / max(each.needed, 1)

    def signs(self, fighting: float, attrition: float, team: int, rival: int) -> StorySigns:
        ours, theirs = self.teams[team], self.teams[rival]
        late = 1 / self._rounds_left
        holding_out = ours.holds_out * (1 - theirs.nearness) - theirs.holds_out * (1 - ours.nearness)
        return StorySigns(
            fighting,
            attrition,
            attrition * (1 - late),
            ours.nearness - theirs.nearness,
            ours.nearness**2 - theirs.nearness**2,
            holding_out,
            holding_out * late,
            ours.points - theirs.points,
            (ours.points - theirs.points) * late,
        )
