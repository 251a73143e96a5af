"""Rounds, objectives and who has won."""

import math
from collections.abc import Sequence
from functools import partial

import shapely

from game.engine.components import BATTLE, Clock, Disabled, Score, Unit, Wreck
from game.engine.dice import Call
from game.engine.events import ROLL_OFF_DIE, BattleEnded, RolledOff, RoundBegan, Scored
from game.engine.orders import Refusal
from game.engine.result import Ending, Result
from game.engine.rule import Aftermath, Rule
from game.engine.world import World
from game.table.figure import EPSILON, Figure
from game.table.layout import Objective

# In a breakthrough and a last stand the sides have different aims.
PROTAGONIST = 0  # breaks through, or makes the stand
ANTAGONIST = 1
BREAKTHROUGH = 0.5  # the share of its points that must get through


def finish(world: World, winner: int | None, ending: Ending, tally: tuple[int, ...] = ()) -> None:
    """End the battle. With no `winner` it is a draw."""
    world.set(BATTLE, Result(winner, ending, tally))
    world.emit(BattleEnded(winner, ending, tally))


def defeat(world: World, loser: int, ending: Ending) -> None:
    """End the battle with a win for the side that is left."""
    (winner,) = world.rivals(loser)
    finish(world, winner, ending)


def concede(world: World, side: int) -> None:
    """End the battle as that side's loss. Raises Refusal if there is no such side."""
    if side not in world.sides:
        raise Refusal("There is no such side")
    defeat(world, side, Ending.CONCEDED)


def is_over(world: World) -> bool:
    return world.has(BATTLE, Result)


def fallen(world: World) -> list[Unit]:
    """The units that are destroyed or out of the fight."""
    return [world.get(uid, Unit) for uid in dict(world.each(Wreck)) | dict(world.each(Disabled))]


def fighting(world: World, side: int | None = None) -> list[tuple[str, Figure]]:
    """The units on the table that are still in the fight, of one side or of all."""
    figures = world.figures(side)
    disabled = dict(world.each(Disabled))
    return [(uid, figure) for uid, figure in figures if uid not in disabled] if disabled else figures


def decided(world: World) -> bool:
    """End the battle if one side at most still has its leader and something on the table. Say if it is over."""
    if is_over(world):
        return True
    leaderless = {unit.side for unit in fallen(world) if unit.leader}
    wiped_out = {side for side in world.sides if not fighting(world, side)}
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
    """The side that alone has units standing on an objective."""
    present = {world.side(uid) for uid, figure in fighting(world) if stands_on(figure, objective)}
    return present.pop() if len(present) == 1 else None


def points_destroyed(world: World, side: int) -> int:
    """The points that a side's enemies have lost."""
    return sum(unit.points for unit in fallen(world) if unit.side != side)


def broken_through(world: World) -> float:
    """The share of Blue's points that stands in Orange's zone."""
    zone = world.setup.zone(ANTAGONIST).polygon
    there = [uid for uid, figure in fighting(world, PROTAGONIST) if shapely.intersects_xy(zone, figure.x, figure.y)]
    points = {uid: max(unit.points, 1) for uid, unit in world.each(Unit) if unit.side == PROTAGONIST}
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
    if victory == "breakthrough" and broken_through(world) >= BREAKTHROUGH:
        return Result(PROTAGONIST, Ending.BROKE_THROUGH)
    if victory in ("breakthrough", "last-stand"):
        return Result(ANTAGONIST if victory == "breakthrough" else PROTAGONIST, Ending.HELD_OUT)
    tie_breaks = {
        Ending.OBJECTIVES: world.get(BATTLE, Score).sides,
        Ending.POINTS_DESTROYED: tuple(points_destroyed(world, side) for side in world.sides),
    }
    for ending, counts in tie_breaks.items():
        winner = leading(counts)
        if winner is not None:
            return Result(winner, ending, tuple(sorted(counts, reverse=True)))
    return Result(None, Ending.LEVEL)


def next_round(world: World) -> bool:
    """Close the round (or deployment) and open the next. False if the battle is over instead."""
    mission = world.setup.mission
    ended = world.get(BATTLE, Clock).round
    if ended and mission.victory == "objectives":
        _score_objectives(world)
    if ended and mission.victory == "breakthrough" and broken_through(world) >= BREAKTHROUGH:
        finish(world, PROTAGONIST, Ending.BROKE_THROUGH)
    elif ended >= mission.rounds:
        finish(world, *result_at_the_limit(world))
    else:
        world.set(BATTLE, Clock(ended + 1))
        world.emit(RoundBegan(ended + 1))
    return not is_over(world)


def roll_off(world: World, purpose: str) -> int:
    """The side that wins a tie. A set-up that names a first side settles those before round 2 without dice."""
    if world.setup.first is not None and world.get(BATTLE, Clock).round <= 1:
        return world.setup.first
    while True:
        calls = [partial(Call, "", f"to {purpose}", "the highest wins", side) for side in world.sides]
        faces = tuple(world.roll(ROLL_OFF_DIE, call) for call in calls)
        world.emit(RolledOff(purpose, faces))
        winner = leading(faces)
        if winner is not None:
            return winner
