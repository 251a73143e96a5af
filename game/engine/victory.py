"""Rounds, objectives and who has won."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import cast

import shapely

from game.engine.components import BATTLE, Clock, Disabled, Escaped, Felled, Fixed, Score, Unit, Wreck
from game.engine.dice import Call
from game.engine.events import ROLL_OFF_DIE, BattleEnded, RolledOff, RoundBegan, Scored
from game.engine.leaving import leave, sides_out, teams_left, units_left
from game.engine.orders import Refusal
from game.engine.result import Ending, Result
from game.engine.rule import Aftermath, Rule
from game.engine.story import arrivals, plot, progress
from game.engine.world import Conditions, World
from game.table.figure import EPSILON, Figure
from game.table.layout import Objective
from game.table.merging import union
from game.table.table import Table, Zone

# In a breakthrough and a last stand the two teams have different aims. Without allies, a team is a side.
PROTAGONIST = 0  # breaks through, or makes the stand
ANTAGONIST = 1
BREAKTHROUGH = 0.5  # the share of its points that must get through


def finish(world: World, winner: int | None, ending: Ending, tally: tuple[int, ...] = ()) -> None:
    """End the battle. The `winner` of a team is its first side. With no `winner` it is a draw."""
    world.set(BATTLE, Result(winner, ending, tally, world.lineup))
    world.emit(BattleEnded(winner, ending, tally))


def defeat(world: World, loser: int, ending: Ending) -> None:
    """End the battle with a win for the side that is left."""
    (winner,) = world.rivals(loser)
    finish(world, winner, ending)


def concede(world: World, side: int) -> None:
    """That side has lost, which ends the battle unless two teams are left. Raises Refusal if it is not in it."""
    if side not in world.sides:
        raise Refusal("There is no such side")
    if side in sides_out(world):
        raise Refusal(f"{world.lineup.names[side]} is out of the battle already")
    if len(world.sides) == 2:
        defeat(world, side, Ending.CONCEDED)
    else:
        leave(world, side, Ending.CONCEDED)
        _finish_if_one_team_is_left(world)


def _first_of(world: World, team: int) -> int:
    return world.lineup.members[team][0]


def _finish_if_one_team_is_left(world: World) -> None:
    match teams_left(world):
        case []:
            finish(world, None, Ending.FELL_TOGETHER)
        case [(side, *_)]:
            finish(world, world.lineup.friends(side)[0], Ending.LAST_STANDING)


def is_over(world: World) -> bool:
    return world.has(BATTLE, Result)


def fallen(world: World) -> list[Unit]:
    """The units that are destroyed or out of the fight."""
    return [world.get(uid, Unit) for uid in dict(world.each(Wreck)) | dict(world.each(Disabled))]


def fighting(world: World, side: int | None = None) -> list[tuple[str, Figure]]:
    """The units on the table that are still in the fight, of one side or of all."""
    figures = world.figures(side)
    idle = dict([*world.each(Disabled), *world.each(Fixed)])
    return [(uid, figure) for uid, figure in figures if uid not in idle] if idle else figures


def fighting_friends(world: World, side: int) -> list[tuple[str, Figure]]:
    """As `fighting`, of a side and its allies."""
    return [found for friend in world.lineup.friends(side) for found in fighting(world, friend)]


def _awaits_help(world: World, side: int) -> bool:
    """Reinforcements that are on their way keep a team in the battle, so long as anyone at all is on the table."""
    return any(arrivals.on_their_way(world, friend) for friend in world.lineup.friends(side)) and bool(fighting(world))


def _holds_on(world: World, side: int) -> bool:
    return bool(fighting_friends(world, side)) or _awaits_help(world, side)


def _got_away(world: World, side: int) -> bool:
    """Whether a unit of that side's team has left by an exit."""
    return any(not world.lineup.hostile(side, world.side(uid)) for uid, _ in world.each(Escaped))


def _finish_by_goals(world: World) -> None:
    """End the battle if a goal that wins is met, or if the fighting has stopped because a team has left by an exit."""
    wins = progress.wins_by_team(world.setup, progress.progress(world.setup, world.snapshot()))
    if any(wins[world.lineup.teams[team[0]]] for team in teams_left(world)):
        _finish_as(world, _by_counting(world, at_the_end=False))
    elif world.each(Escaped):
        gone = [team[0] for team in world.lineup.members if not _holds_on(world, team[0])]
        if len(gone) >= len(world.lineup.members) - 1 and any(_got_away(world, side) for side in gone):
            _finish_as(world, result_at_the_limit(world))


def _finish_as(world: World, result: Result) -> None:
    finish(world, result.winner, result.ending, result.tally)


def _put_out_the_beaten(world: World, leaderless: set[int]) -> None:
    """A side with only ambushers left stays in while an ally holds the table for it."""
    for side in sorted(leaderless.difference(sides_out(world))):
        leave(world, side, Ending.LEADER_FELL)
    for side in world.sides:
        fights_on = units_left(world, side) and _holds_on(world, side)
        if not (fights_on or side in sides_out(world) or _got_away(world, side)):
            leave(world, side, Ending.WIPED_OUT)


def decided(world: World) -> bool:
    """End the battle if one team at most still has a leader and something on the table. Say if it is over."""
    if is_over(world):
        return True
    if world.setup.mission.story:
        plot.follow(world)
        _finish_by_goals(world)
        if is_over(world):
            return True
    leaderless = {unit.side for unit in fallen(world) if unit.leader}
    if len(world.sides) > 2:
        _put_out_the_beaten(world, leaderless)
        _finish_if_one_team_is_left(world)
        return is_over(world)
    wiped_out = {side for side in world.sides if not (fighting(world, side) or _awaits_help(world, side))}
    unbeaten = [side for side in world.sides if side not in wiped_out | leaderless]
    if not unbeaten:
        finish(world, None, Ending.FELL_TOGETHER)
    elif len(unbeaten) == 1:
        finish(world, unbeaten[0], Ending.WIPED_OUT if wiped_out else Ending.LEADER_FELL)
    return is_over(world)


class Victory(Rule[Aftermath]):
    """A battle that is decided ends at once, unless the sides are still deploying."""

    subject = Aftermath

    def apply(self, world: World, aftermath: Aftermath) -> None:
        if world.get(BATTLE, Clock).round:
            decided(world)


def stands_on(figure: Figure, objective: Objective) -> bool:
    """Whether a figure's center is within an objective's radius, and on its floor if it names one."""
    return math.dist(figure.at, objective.at) <= objective.radius + EPSILON and objective.holds_level(figure.feet)


def holder(world: World, objective: Objective) -> int | None:
    """The side that holds an objective, with no enemy standing on it. Of allies, it is the one with most there."""
    present = [world.side(uid) for uid, figure in fighting(world) if stands_on(figure, objective)]
    teams = world.lineup.teams
    return max(present, key=present.count) if len({teams[side] for side in present}) == 1 else None


def kills_by_team(world: World) -> tuple[int, ...]:
    """The points destroyed: all that the other team has lost or, among several, what each has itself destroyed."""
    teams = world.lineup.teams
    kills = [0] * (max(teams) + 1)
    if len(kills) == 2:
        for unit in fallen(world):
            kills[1 - teams[unit.side]] += unit.points
        return tuple(kills)
    for uid, (by,) in world.each(Felled):
        unit = world.get(uid, Unit)
        if teams[unit.side] != teams[by]:
            kills[teams[by]] += unit.points
    return tuple(kills)


def scores_by_team(world: World) -> tuple[int, ...]:
    return world.lineup.by_team(world.get(BATTLE, Score).sides)


def far_zone(setup: Conditions) -> Zone:
    """Where a breakthrough must get to: wherever its enemies deploy."""
    return setup.table.derived(_joined, *dict.fromkeys(map(setup.zone, setup.lineup.members[ANTAGONIST])))


def _joined(table: Table, first: Zone, *others: Zone) -> Zone:
    ground = union([zone.polygon for zone in (first, *others)]) if others else first.polygon
    return Zone(first.name, cast(shapely.Polygon, ground))


def broken_through(world: World) -> float:
    """The share of Blue's points that stands in Orange's zone, each with its allies."""
    zone = far_zone(world.setup).polygon
    runners = world.lineup.members[PROTAGONIST]
    there = [uid for uid, figure in fighting_friends(world, PROTAGONIST) if shapely.intersects_xy(zone, *figure.at)]
    points = {uid: max(unit.points, 1) for uid, unit in world.each(Unit) if unit.side in runners}
    return sum(points[uid] for uid in there) / sum(points.values())


def leading(counts: Sequence[float]) -> int | None:
    """The side that alone has the highest of these counts, which are in side order."""
    best = max(counts)
    return counts.index(best) if counts.count(best) == 1 else None


def _score_objectives(world: World) -> None:
    for objective in world.table.objectives:
        side = holder(world, objective)
        if side is not None:
            scores = list(world.get(BATTLE, Score).sides)
            scores[side] += 1
            world.set(BATTLE, Score(tuple(scores)))
            world.emit(Scored(side, objective.name))


def result_at_the_limit(world: World) -> Result:
    """How the battle would end if this were the end of its last round, and all scoring had been done."""
    victory = world.setup.mission.victory
    lineup = world.lineup
    if victory == "breakthrough" and broken_through(world) >= BREAKTHROUGH:
        return Result(PROTAGONIST, Ending.BROKE_THROUGH, (), lineup)
    if victory in ("breakthrough", "last-stand"):
        holding_out = ANTAGONIST if victory == "breakthrough" else PROTAGONIST
        return Result(_first_of(world, holding_out), Ending.HELD_OUT, (), lineup)
    return _by_counting(world, at_the_end=True)


def _measures(world: World, at_the_end: bool) -> Iterator[tuple[Ending, tuple[int, ...]]]:
    """What tells the teams apart, with each team's count. The first that does so decides."""
    if goals := progress.progress(world.setup, world.snapshot(), at_the_end):
        yield Ending.GOAL_MET, progress.wins_by_team(world.setup, goals)
        yield Ending.GOAL_POINTS, progress.points_by_team(world.setup, goals)
    yield Ending.OBJECTIVES, scores_by_team(world)
    yield Ending.POINTS_DESTROYED, kills_by_team(world)


def _by_counting(world: World, at_the_end: bool) -> Result:
    lineup = world.lineup
    level = [lineup.teams[team[0]] for team in teams_left(world)]
    for ending, counts in _measures(world, at_the_end):
        tally = tuple(sorted((counts[team] for team in level), reverse=True))
        level = [team for team in level if counts[team] == tally[0]]
        if len(level) == 1:
            return Result(_first_of(world, level[0]), ending, () if ending is Ending.GOAL_MET else tally, lineup)
    return Result(None, Ending.LEVEL, (), lineup)


def next_round(world: World) -> bool:
    """Close the round (or deployment) and open the next. False if the battle is over instead."""
    mission = world.setup.mission
    ended = world.get(BATTLE, Clock).round
    if ended and mission.victory == "objectives":
        _score_objectives(world)
    if ended and mission.victory == "goals":
        plot.close_round(world)
        if ended < mission.rounds and decided(world):
            return False
    if ended and mission.victory == "breakthrough" and broken_through(world) >= BREAKTHROUGH:
        finish(world, PROTAGONIST, Ending.BROKE_THROUGH)
    elif ended >= mission.rounds:
        _finish_as(world, result_at_the_limit(world))
    else:
        world.set(BATTLE, Clock(ended + 1))
        world.emit(RoundBegan(ended + 1))
        if mission.story:
            decided(world)
    return not is_over(world)


def roll_off(world: World, purpose: str, tied: Sequence[int] = ()) -> int:
    """Which of the `tied` sides wins, or of all. The highest roll again until one is alone.

    A set-up that names a first side settles ties before round 2 without dice: for it, or the next round the table.
    """
    tied = sorted(tied or world.sides)
    first = world.setup.first
    if first is not None and world.get(BATTLE, Clock).round <= 1:
        if not set(tied).isdisjoint(world.lineup.friends(first)) and first not in sides_out(world):
            return first
        return next((side for side in tied if side > first), tied[0])
    while len(tied) > 1:
        call = partial(Call, "", f"to {purpose}", "the highest wins")
        faces = tuple(world.roll(ROLL_OFF_DIE, partial(call, side)) if side in tied else 0 for side in world.sides)
        world.emit(RolledOff(purpose, faces))
        tied = [side for side in tied if faces[side] == max(faces)]
    return tied[0]
