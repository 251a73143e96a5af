"""What the mission means to a bot, under any rule system."""

from functools import reduce
from typing import NamedTuple

import numpy as np
import shapely

from game.bots.places import Places
from game.bots.ways import FAR, Ways
from game.engine.components import BATTLE, Clock, Unit
from game.engine.victory import PROTAGONIST, far_zone, fighting_friends, scores_by_team, stands_on
from game.engine.world import World
from game.table.arrays import Flags, Floats
from game.table.figure import Figure
from game.table.layout import Objective
from game.table.table import Table, Zone

HOLDING = 0.5  # for standing on an objective, or in the zone that is to be reached
SHARING = 0.05  # for standing on an objective that a friend already holds
TAKEN = 0.35  # how much less such an objective draws
TOWARD_OBJECTIVE = 0.025  # for each inch nearer
TOWARD_ZONE = 0.05


class Goal(NamedTuple):
    """What each place is worth to the mission, if any is, and how much the unit should still chase the enemy.

    A spot off the grid borrows the pull of a place, but none for holding unless it is on one of any `objectives`.
    """

    pull: Floats | None
    chase: float
    objectives: tuple[Objective, ...] = ()
    to_go: Floats | None = None  # by place, the inches to a zone that is to be reached


def _walks_into(ways: Ways, outside: Floats) -> Floats:
    """How far each place is from an area, given how far `outside` it each lies. The nearest will do if none is in."""
    inside = np.flatnonzero(outside <= max(outside.min(), 0))
    return np.asarray(np.min([ways.approach(place) for place in inside.tolist()], axis=0))


class Draw(NamedTuple):
    """By place, an objective's pull while it is `free` and once a friend has it, and whether a way leads there."""

    free: Floats
    held: Floats
    in_reach: Flags


def _objective_draws(table: Table, places: Places, ways: Ways) -> list[Draw]:
    draws = []
    for objective in table.objectives:
        on_its_floor = [objective.holds_level(feet) for feet in places.feet.tolist()]
        walk = _walks_into(ways, np.where(on_its_floor, places.apart(objective.at) - objective.radius, FAR))
        trek = walk * TOWARD_OBJECTIVE
        in_reach = np.asarray((ways.cost[:, walk == 0] < FAR).any(axis=1) & any(on_its_floor))
        draws.append(Draw(np.where(walk == 0, HOLDING, -trek), np.where(walk == 0, SHARING, -trek) - TAKEN, in_reach))
    return draws


def _walks_to_zone(table: Table, places: Places, ways: Ways, zone: Zone) -> Floats:
    return _walks_into(ways, np.asarray(shapely.distance(zone.polygon, shapely.points(places.x, places.y))))


def _to_take(world: World, uid: str) -> list[Objective]:
    """The enemy's objectives, if a unit must go for one because holding the rest would lose. It is the side's best."""
    side = world.side(uid)
    objectives = world.table.objectives
    units = [key for key, _ in fighting_friends(world, side)]
    if not 0 < len(units) < len(objectives) or uid != max(units, key=lambda key: world.get(key, Unit).points):
        return []  # with more, one is spare and goes anyway
    by_team = scores_by_team(world)
    scores = [by_team[team] for team in world.lineup.teams]
    rival = max(world.rivals(side), key=scores.__getitem__)
    enemies = [figure for _, figure in fighting_friends(world, rival)]
    theirs = [objective for objective in objectives if any(stands_on(enemy, objective) for enemy in enemies)]
    rounds_left = world.setup.mission.rounds - world.get(BATTLE, Clock).round + 1
    gained_a_round = min(len(units), len(objectives) - len(theirs)) - len(theirs)
    return theirs if scores[side] + gained_a_round * rounds_left < scores[rival] else []


def _objectives(world: World, uid: str, places: Places, ways: Ways) -> Floats | None:
    """The pull of the best objective. A unit does not wait under one on a floor that it has no way up to."""
    table = world.table
    own = world.maybe(uid, Figure)
    friends = [figure for key, figure in fighting_friends(world, world.side(uid)) if key != uid]
    to_take = _to_take(world, uid)
    pulls = []
    for objective, draw in zip(table.objectives, table.derived(_objective_draws, places, ways), strict=True):
        if to_take and objective not in to_take:
            continue
        if own and objective.z is not None and not draw.in_reach[places.nearest(own)]:
            continue
        is_held = any(stands_on(friend, objective) for friend in friends)
        pulls.append(draw.held if is_held else draw.free)
    return reduce(np.maximum, pulls) if pulls else None


def goal_of(world: World, uid: str, places: Places, ways: Ways) -> Goal:
    """What the mission asks of one unit."""
    victory = world.setup.mission.victory
    unit = world.get(uid, Unit)
    team = world.lineup.teams[unit.side]
    if victory == "objectives" and (pull := _objectives(world, uid, places, ways)) is not None:
        return Goal(pull, chase=0.3, objectives=world.table.objectives)
    if victory == "breakthrough" and team == PROTAGONIST:
        walk = world.table.derived(_walks_to_zone, places, ways, far_zone(world.setup))
        pull = np.where(walk == 0, HOLDING, -walk * TOWARD_ZONE)
        return Goal(pull * (unit.points + 15) / 50, chase=0.0, to_go=walk)
    if victory == "last-stand" and team == PROTAGONIST:
        return Goal(None, chase=-0.5)
    return Goal(None, chase=0.5 if unit.leader else 1.0)
