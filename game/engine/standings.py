"""How a battle is won, and who is winning it by its mission's own measure."""

from typing import NamedTuple

from game.engine import victory
from game.engine.components import BATTLE, SIDES, Clock, Score, Unit
from game.engine.result import Ending, Result
from game.engine.schemas import MISSIONS, Mission
from game.engine.victory import ANTAGONIST, PROTAGONIST
from game.engine.views import percent
from game.engine.world import World

MOST_ROUNDS_SHOWN = 50  # a higher limit is as good as none
UNEVEN = ("breakthrough", "last-stand")  # the missions in which the sides have different aims


class Standing(NamedTuple):
    """`scores` are by side, and count the `measure`. Where the sides' aims differ there are none, only words.

    The `leader` would win if the last round ended with this score, and `verdict` says so.
    """

    scores: tuple[int, ...]
    measure: str
    leader: int | None
    verdict: str


def _measure(world: World) -> tuple[tuple[int, ...], str]:
    match world.setup.mission.victory:
        case "objectives":
            return world.get(BATTLE, Score).sides, "objectives"
        case "breakthrough":
            share = percent(victory.broken_through(world))
            return (), f"{share} through, of {percent(victory.BREAKTHROUGH)} needed"
        case "last-stand":
            force = sum(unit.side == PROTAGONIST for _, unit in world.each(Unit))
            lost = sum(unit.side == PROTAGONIST for unit in victory.fallen(world))
            return (), f"{force - lost} of {force} still standing"
        case _:
            return tuple(victory.points_destroyed(world, side) for side in world.sides), "points destroyed"


def standing(world: World) -> Standing:
    scores, measure = _measure(world)
    if result := world.maybe(BATTLE, Result):
        return Standing(
            scores, measure, result.winner, "drawn" if result.winner is None else f"{SIDES[result.winner]} won"
        )
    if not world.get(BATTLE, Clock).round:
        return Standing(scores, measure, None, "")
    leader, ending, _ = victory.result_at_the_limit(world)
    if leader is None:
        return Standing(scores, measure, None, "level")
    by_tie_break = ending is Ending.POINTS_DESTROYED and world.setup.mission.victory == "objectives"
    return Standing(scores, measure, leader, f"{SIDES[leader]} leads{' on kills' if by_tie_break else ''}")


def how_to_win(mission: Mission) -> str:
    """The mission's aim, and what happens if time runs out."""
    aim = MISSIONS[mission.victory]
    if mission.rounds > MOST_ROUNDS_SHOWN:
        return aim
    if mission.victory in UNEVEN:
        survivor = SIDES[ANTAGONIST if mission.victory == "breakthrough" else PROTAGONIST]
        return f"{aim} {survivor} has to hold out to the end of round {mission.rounds}."
    if mission.victory == "objectives":
        return f"{aim} After round {mission.rounds} the higher score wins, and points destroyed break a tie."
    return f"{aim} Failing that, the side that has destroyed more points after round {mission.rounds} wins."
