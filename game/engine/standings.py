"""How a battle is won, and who is winning it by its mission's own measure."""

import re
from typing import NamedTuple

from game.engine import victory
from game.engine.components import BATTLE, Clock, Unit
from game.engine.result import Ending, Result
from game.engine.schemas import MISSIONS, UNEVEN, Mission
from game.engine.sides import PAIR, Lineup
from game.engine.story import progress
from game.engine.victory import ANTAGONIST, PROTAGONIST
from game.engine.views import percent
from game.engine.world import World

MOST_ROUNDS_SHOWN = 50  # a higher limit is as good as none


class Standing(NamedTuple):
    """`scores` are by team, and count the `measure`. Where the sides' aims differ there are none, only words.

    The `leader` is a side, whose team would win if the last round ended with this score. `verdict` says so.
    """

    scores: tuple[int, ...]
    measure: str
    leader: int | None
    verdict: str


def _measure(world: World) -> tuple[tuple[int, ...], str]:
    match world.setup.mission.victory:
        case "objectives":
            return victory.scores_by_team(world), "objectives"
        case "goals":
            goals = progress.progress(world.setup, world.snapshot(), at_the_end=True)
            if any(each.goal.points for each in goals):
                return progress.points_by_team(world.setup, goals), "goal points"
            return (), "goals"
        case "breakthrough":
            share = percent(victory.broken_through(world))
            return (), f"{share} through, of {percent(victory.BREAKTHROUGH)} needed"
        case "last-stand":
            standers = world.lineup.members[PROTAGONIST]
            force = sum(unit.side in standers for _, unit in world.each(Unit))
            lost = sum(unit.side in standers for unit in victory.fallen(world))
            return (), f"{force - lost} of {force} still standing"
        case _:
            return victory.kills_by_team(world), "points destroyed"


def standing(world: World) -> Standing:
    scores, measure = _measure(world)
    if result := world.maybe(BATTLE, Result):
        verdict = "drawn" if result.winner is None else f"{world.lineup.team_name(result.winner)} won"
        return Standing(scores, measure, result.winner, verdict)
    if not world.get(BATTLE, Clock).round:
        return Standing(scores, measure, None, "")
    leader, ending, *_ = victory.result_at_the_limit(world)
    if leader is None:
        return Standing(scores, measure, None, "level")
    by_tie_break = ending is Ending.POINTS_DESTROYED and world.setup.mission.victory in ("objectives", "goals")
    return Standing(
        scores, measure, leader, world.lineup.team_does(leader, "lead") + (" on kills" if by_tie_break else "")
    )


def aim_of(mission: Mission, lineup: Lineup = PAIR) -> str:
    """What the sides are trying to do."""
    if mission.victory not in UNEVEN:
        return MISSIONS[mission.victory]
    first, second = (lineup.names[team[0]] + ("'s team" if len(team) > 1 else "") for team in lineup.members[:2])
    names = dict(zip(PAIR.names, (first, second), strict=True))
    return re.sub("|".join(names), lambda color: names[color[0]], MISSIONS[mission.victory])


def _by_goals(mission: Mission) -> str:
    goals = mission.story.goals if mission.story else ()
    winning = [goal.kind for goal in goals if goal.wins]
    limit = f"after round {mission.rounds}"
    if not winning:
        return f"Have the most goal points {limit}, or wipe out the enemy. Points destroyed break a tie."
    aim = "Meet a goal that wins, or wipe out the enemy."
    if "stop" in winning:
        return aim
    scored = any(goal.points for goal in goals)
    measure = "goal points decide, and then points destroyed" if scored else "points destroyed decide"
    return f"{aim} Failing that, {limit} {measure}."


def how_to_win(mission: Mission, lineup: Lineup = PAIR) -> str:
    """The mission's aim, and what happens if time runs out."""
    aim = aim_of(mission, lineup)
    if mission.rounds > MOST_ROUNDS_SHOWN:
        return aim
    if mission.victory == "goals":
        return _by_goals(mission)
    if mission.victory in UNEVEN:
        survivors = lineup.members[ANTAGONIST if mission.victory == "breakthrough" else PROTAGONIST]
        has = "has" if len(survivors) == 1 else "have"
        return f"{aim} {lineup.team_name(survivors[0])} {has} to hold out to the end of round {mission.rounds}."
    if mission.victory == "objectives":
        return f"{aim} After round {mission.rounds} the higher score wins, and points destroyed break a tie."
    who = "team" if lineup.has_allies else "side"
    more = "more" if len(lineup.members) == 2 else "the most"
    return f"{aim} Failing that, the {who} that has destroyed {more} points after round {mission.rounds} wins."
