"""How far each goal has come. It is read from a snapshot, so it needs no open world."""

from typing import Any, NamedTuple

from game.engine.components import BATTLE, Clock, Disabled, Escaped, Fixed, Snapshot, Unit, Wreck
from game.engine.result import Result
from game.engine.story.components import Member, Plot
from game.engine.story_parts import Goal, Story, Who
from game.engine.world import Conditions

Parts = dict[type, Any]
MET_AT_THE_END = ("protect", "stop")


class Progress(NamedTuple):
    """A goal is `done` so many times of those `needed`, and could be at `most`. One to protect counts survivors."""

    goal: Goal
    done: int
    needed: int
    most: int
    met: bool

    @property
    def failed(self) -> bool:
        return self.most < self.needed

    @property
    def points(self) -> int:
        """What it would score if the battle ended now."""
        if self.goal.kind == "protect" and self.failed:
            return 0
        return self.goal.points * min(self.done, self.needed)


def story_of(setup: Conditions) -> Story:
    """For code that runs only if there is one."""
    story = setup.mission.story
    assert story
    return story


def is_among(parts: Parts, who: Who) -> bool:
    if isinstance(who, str):
        return parts.get(Member) == (who,)
    return Unit in parts and parts[Unit].side == who and Fixed not in parts


def units_of(state: Snapshot, who: Who) -> dict[str, Parts]:
    return {uid: parts for uid, parts in state.items() if is_among(parts, who)}


def has_fallen(parts: Parts) -> bool:
    return Wreck in parts or Disabled in parts


def _of_units(goal: Goal, state: Snapshot) -> tuple[int, int, int]:
    units = units_of(state, goal.subject).values()
    fallen = sum(map(has_fallen, units))
    exits = [parts[Escaped].by for parts in units if Escaped in parts]
    in_play = len(units) - fallen - len(exits)
    if goal.kind == "destroy":
        done = fallen
    elif goal.kind == "escape":
        done = sum(goal.area is not None and name == goal.area.name for name in exits)
    else:
        done, in_play = len(units) - fallen, 0
    return done, min(goal.times or len(units), len(units)), done + in_play


def _counts(setup: Conditions, state: Snapshot, number: int) -> tuple[int, int, int]:
    """Done, needed and most, for any goal but one to stop a side."""
    story = story_of(setup)
    goal = story.goals[number]
    plot: Plot = state[BATTLE][Plot]
    if goal.kind == "hold":
        rounds_left = setup.mission.rounds - max(state[BATTLE][Clock].round, 1) + 1
        return plot.held[number], goal.times or 1, plot.held[number] + rounds_left
    if goal.kind == "carry":
        fates = [now.delivered for item, now in zip(story.items, plot.items, strict=True) if item.name == goal.subject]
        return fates.count(number), goal.times or len(fates), fates.count(number) + fates.count(None)
    return _of_units(goal, state)


def _stopping(setup: Conditions, goal: Goal, others: list[Progress], at_the_end: bool) -> Progress:
    """A side is stopped once it can meet none of its winning goals, or time has run out."""
    stopped = setup.lineup.friends(int(goal.subject))
    theirs = [other for other in others if other.goal.wins and other.goal.side in stopped]
    holds = not any(other.met for other in theirs)
    met = holds and (at_the_end or all(other.failed for other in theirs))
    return Progress(goal, int(met), 1, int(holds), met)


def progress(setup: Conditions, state: Snapshot, at_the_end: bool = False) -> list[Progress]:
    """Of each goal in order, as it stands or as it would `at_the_end`. There is none unless goals decide the battle."""
    if setup.mission.victory != "goals":
        return []
    at_the_end = at_the_end or Result in state[BATTLE]
    goals = story_of(setup).goals
    found = {}
    for number, goal in enumerate(goals):
        if goal.kind != "stop":
            done, needed, most = _counts(setup, state, number)
            met = done >= needed and (at_the_end or goal.kind != "protect")
            found[number] = Progress(goal, done, needed, most, met)
    others = list(found.values())
    return [found.get(number) or _stopping(setup, goal, others, at_the_end) for number, goal in enumerate(goals)]


def wins_by_team(setup: Conditions, goals: list[Progress]) -> tuple[int, ...]:
    """1 for each team that has met a goal that wins, and 0 for the rest."""
    winners = {each.goal.side for each in goals if each.met and each.goal.wins}
    return tuple(int(not winners.isdisjoint(team)) for team in setup.lineup.members)


def points_by_team(setup: Conditions, goals: list[Progress]) -> tuple[int, ...]:
    return tuple(sum(each.points for each in goals if each.goal.side in team) for team in setup.lineup.members)
