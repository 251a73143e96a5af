"""What the mission means to a bot, under any rule system."""

from functools import reduce
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.bots.places import Places
from game.bots.story_goals import Errand, errand_of
from game.bots.ways import FAR, Ways
from game.engine.components import BATTLE, Clock, Unit
from game.engine.story.stakes import stake
from game.engine.victory import PROTAGONIST, far_zone, fighting_friends, scores_by_team, stands_on
from game.engine.world import World
from game.table.arrays import Flags, Floats
from game.table.figure import Figure
from game.table.layout import OBJECTIVE_REACH, Objective
from game.table.table import Table, Zone

HOLDING = 0.5  # for standing on an objective, or in the zone that is to be reached
SHARING = 0.05  # for standing on an objective that a friend already holds
TAKEN = 0.35  # how much less such an objective draws
HOME = 0.5  # an objective is a side's own if it is under this share of the distance from any enemy's zone
TOWARD_OBJECTIVE = 0.025  # for each inch nearer
TOWARD_ZONE = 0.05
WITHIN = {"hunt": 6, "guard": 7}  # inches from a unit of the story, nearer than which there is nothing to gain
TOWARD = {"run": TOWARD_ZONE, "fetch": TOWARD_ZONE, "hold": TOWARD_OBJECTIVE, "hunt": 0.025, "guard": 0.012}
CHASE = {"run": 0.0, "fetch": 0.0, "hold": 0.3, "hunt": 0.3, "guard": 0.6, "hide": -0.5}


class Goal(NamedTuple):
    """What each place is worth to the mission, if any is, and how much the unit should still chase the enemy.

    A spot off the grid borrows the pull of a place, but none for holding unless it is on one of any `objectives`.
    """

    pull: Floats | None
    chase: float
    objectives: tuple[Objective, ...] = ()
    to_go: Floats | None = None  # by place, the inches to a zone that is to be reached
    ground: BaseGeometry | None = None  # as `objectives`, for a story
    words: str = ""  # for what a story draws it to

    def is_held_from(self, there: Figure) -> bool:
        if self.ground is not None:
            return bool(shapely.intersects_xy(self.ground, *there.at))
        return any(stands_on(there, objective) for objective in self.objectives)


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


def _at_home(table: Table, zone: Zone, enemy_zones: tuple[Zone, ...]) -> list[Objective]:
    def is_at_home(spot: shapely.Point) -> bool:
        return all(zone.polygon.distance(spot) < other.polygon.distance(spot) * HOME for other in enemy_zones)

    return [objective for objective in table.objectives if is_at_home(shapely.Point(objective.at))]


def _to_keep(world: World, side: int) -> list[Objective]:
    """A side's own objectives, if they are most of all and it is not behind. Units sent on would be lost one by one."""
    setup = world.setup
    enemy_zones = tuple(setup.zone(rival) for rival in world.rivals(side))
    at_home = world.table.derived(_at_home, setup.zone(side), enemy_zones)
    if len(at_home) * 2 <= len(world.table.objectives):
        return []
    scores = scores_by_team(world)
    return at_home if scores[world.lineup.teams[side]] == max(scores) else []


def _objectives(world: World, uid: str, places: Places, ways: Ways) -> Floats | None:
    """The pull of the best objective. A unit does not wait under one on a floor that it has no way up to."""
    table = world.table
    own = world.maybe(uid, Figure)
    friends = [figure for key, figure in fighting_friends(world, world.side(uid)) if key != uid]
    wanted = _to_take(world, uid) or _to_keep(world, world.side(uid))
    pulls = []
    for objective, draw in zip(table.objectives, table.derived(_objective_draws, places, ways), strict=True):
        if wanted and objective not in wanted:
            continue
        if own and objective.z is not None and not draw.in_reach[places.nearest(own)]:
            continue
        is_held = any(stands_on(friend, objective) for friend in friends)
        pulls.append(draw.held if is_held else draw.free)
    return reduce(np.maximum, pulls) if pulls else None


def _walks_to_ground(table: Table, places: Places, ways: Ways, ground: BaseGeometry, height: float | None) -> Floats:
    outside = np.asarray(shapely.distance(ground, shapely.points(places.x, places.y)))
    if height is not None:
        outside = np.where(np.abs(places.feet - height) <= OBJECTIVE_REACH, outside, FAR)
    return _walks_into(ways, outside)


def _on_an_errand(errand: Errand, worth: float, places: Places, ways: Ways) -> Goal:
    """The more a unit has to lose, the harder it must be pulled."""
    duty = errand.duty
    if errand.near:
        walk = np.maximum(ways.approach(places.nearest(errand.near)) - WITHIN[duty], 0)
        return Goal(-walk * TOWARD[duty], CHASE[duty], words=errand.words)
    if errand.ground is None:
        return Goal(None, CHASE[duty])
    walk = places.table.derived(_walks_to_ground, places, ways, errand.ground, errand.height)
    pull = np.where(walk == 0, HOLDING, -walk * TOWARD[duty])
    if duty == "hold":
        return Goal(pull, CHASE[duty], ground=errand.ground, words=errand.words)
    return Goal(pull * worth, CHASE[duty], to_go=walk, ground=errand.ground, words=errand.words)


def goal_of(world: World, uid: str, places: Places, ways: Ways) -> Goal:
    """What the mission asks of one unit."""
    victory = world.setup.mission.victory
    unit = world.get(uid, Unit)
    team = world.lineup.teams[unit.side]
    if victory == "goals" and (errand := errand_of(world, uid)):
        return _on_an_errand(errand, max((unit.points + 15) / 50, 1) + stake(world, uid), places, ways)
    if victory == "objectives" and (pull := _objectives(world, uid, places, ways)) is not None:
        return Goal(pull, chase=0.3, objectives=world.table.objectives)
    if victory == "breakthrough" and team == PROTAGONIST:
        walk = world.table.derived(_walks_to_zone, places, ways, far_zone(world.setup))
        pull = np.where(walk == 0, HOLDING, -walk * TOWARD_ZONE)
        return Goal(pull * (unit.points + 15) / 50, chase=0.0, to_go=walk)
    if victory == "last-stand" and team == PROTAGONIST:
        return Goal(None, chase=-0.5)
    return Goal(None, chase=0.5 if unit.leader else 1.0)
