"""Rounds, objectives and who has won."""

import math

from game.engine.components import BATTLE, Clock, Disabled, Result, Score, Side, Unit, Wreck, other
from game.engine.world import World
from game.table.figure import EPSILON, Figure
from game.table.layout import Objective


def finish(world: World, winner: Side | None, reason: str) -> None:
    world.set(BATTLE, Result(winner, reason))
    world.emit("result", winner=winner, reason=reason)


def fallen(world: World) -> list[Unit]:
    return [world.get(uid, Unit) for uid in dict(world.each(Wreck)) | dict(world.each(Disabled))]


def fighting(world: World, side: int | None = None) -> list[tuple[str, Figure]]:
    return [(uid, figure) for uid, figure in world.figures(side) if Disabled not in world.state[uid]]


def decided(world: World) -> bool:
    """End the battle if a side has nothing left on the table, or has lost its leader."""
    if world.has(BATTLE, Result):
        return True
    leaderless = {unit.side for unit in fallen(world) if unit.leader}
    wiped = {0, 1} - {world.side(uid) for uid, _ in fighting(world)}
    beaten = wiped | leaderless
    if len(beaten) == 2:
        finish(world, None, "both sides fell together")
    elif beaten:
        finish(world, other(beaten.pop()), "the enemy was wiped out" if wiped else "the enemy's leader fell")
    return world.has(BATTLE, Result)


def holder(world: World, objective: Objective) -> int | None:
    """The side that alone has units with their centers within the radius."""
    reach = objective.radius + EPSILON
    present = {world.side(uid) for uid, figure in fighting(world) if math.dist(figure.at, objective.at) <= reach}
    return present.pop() if len(present) == 1 else None


def points_destroyed(world: World, side: int) -> int:
    return sum(unit.points for unit in fallen(world) if unit.side != side)


def broken_through(world: World) -> float:
    """The share of Blue's points that stands in Orange's zone."""
    import shapely

    zone = world.setup.zone(1).polygon
    there = [uid for uid, figure in fighting(world, 0) if shapely.intersects_xy(zone, figure.x, figure.y)]
    points = {uid: max(unit.points, 1) for uid, unit in world.each(Unit) if unit.side == 0}
    return sum(points[uid] for uid in there) / sum(points.values())


def _score_objectives(world: World) -> None:
    for objective in world.table.objectives:
        if (side := holder(world, objective)) is not None:
            blue, orange = world.get(BATTLE, Score).sides
            world.set(BATTLE, Score((blue + (side == 0), orange + (side == 1))))
            world.emit("score", side=side, objective=objective.name)


def _at_the_limit(world: World) -> None:
    victory = world.setup.mission.victory
    if victory in ("breakthrough", "last-stand"):
        finish(world, 1 if victory == "breakthrough" else 0, "it held out to the last round")
        return
    destroyed = (points_destroyed(world, 0), points_destroyed(world, 1))
    for (blue, orange), measure in ((world.get(BATTLE, Score).sides, "objectives"), (destroyed, "points destroyed")):
        if blue != orange:
            finish(world, 0 if blue > orange else 1, f"{max(blue, orange)} to {min(blue, orange)} on {measure}")
            return
    finish(world, None, "the sides were level at the round limit")


def next_round(world: World) -> bool:
    """Close the round (or deployment) and open the next. False if the battle is over instead."""
    mission, ended = world.setup.mission, world.get(BATTLE, Clock).round
    if ended and mission.victory == "objectives":
        _score_objectives(world)
    if ended and mission.victory == "breakthrough" and broken_through(world) >= 0.5:
        finish(world, 0, "it broke through")
    elif ended >= mission.rounds:
        _at_the_limit(world)
    else:
        world.set(BATTLE, Clock(ended + 1))
        world.emit("round", round=ended + 1)
    return not world.has(BATTLE, Result)


def roll_off(world: World, purpose: str) -> Side:
    """Who wins a tie. A set-up that names a first side settles those before round 2 without dice."""
    if world.setup.first is not None and world.get(BATTLE, Clock).round <= 1:
        return 1 if world.setup.first else 0
    while True:
        blue, orange = world.roll(20), world.roll(20)
        world.emit("roll-off", purpose=purpose, dice=[blue, orange])
        if blue != orange:
            return 0 if blue > orange else 1
