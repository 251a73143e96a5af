"""What the mission means to a bot, under any rule system."""

import math

import numpy as np
import shapely

from game.engine.advice import Temperament
from game.engine.components import BATTLE, Clock, Score, Unit
from game.engine.victory import fighting, points_destroyed
from game.engine.world import World
from game.table.ground import Ground
from game.table.scan import Floats
from game.table.table import Table, Zone


def _walks(ground: Ground, inside: Floats) -> Floats:
    """How far each place is from the nearest place with the least `inside`, counting those at 0 or less as there."""
    goals = np.flatnonzero(inside <= max(inside.min(), 0))
    return np.asarray(ground.approach[goals].min(axis=0))


def _to_objectives(table: Table, ground: Ground) -> list[Floats]:
    return [_walks(ground, ground.apart(objective.at) - objective.radius) for objective in table.objectives]


def _to_zone(table: Table, ground: Ground, zone: Zone) -> Floats:
    return _walks(ground, np.asarray(shapely.distance(zone.polygon, shapely.points(ground.x, ground.y))))


def mission_pull(world: World, uid: str, ground: Ground) -> tuple[Floats | None, float]:
    """What each place is worth to the mission, and how much the unit should still chase the enemy."""
    victory, table, unit = world.setup.mission.victory, world.table, world.get(uid, Unit)
    if victory == "objectives" and table.objectives:
        friends = [figure.at for key, figure in fighting(world, unit.side) if key != uid]
        pulls = []
        for objective, walk in zip(table.objectives, table.derived(_to_objectives, ground), strict=True):
            taken = any(math.dist(at, objective.at) <= objective.radius for at in friends)
            pulls.append((walk == 0) * (0.05 if taken else 0.5) - walk * 0.025 - 0.35 * taken)
        return np.max(pulls, axis=0), 0.3
    if victory == "breakthrough" and unit.side == 0:
        walk = table.derived(_to_zone, ground, world.setup.zone(1))
        return ((walk == 0) * 0.5 - walk * 0.05) * (unit.points + 15) / 50, 0.0
    if (victory == "last-stand" and unit.side == 0) or unit.leader:
        return None, -0.5 if victory == "last-stand" else 0.5
    return None, 1.0


def nerve(world: World, side: int, temperament: Temperament) -> Temperament:
    """As the limit nears, a side that is ahead takes care and one that is not takes risks."""
    mission = world.setup.mission
    late = world.get(BATTLE, Clock).round / mission.rounds
    scores = world.get(BATTLE, Score).sides
    if mission.victory in ("last-stand", "breakthrough"):
        ahead = side == (mission.victory == "breakthrough")
    else:
        ahead = (scores[side], points_destroyed(world, side)) > (scores[1 - side], points_destroyed(world, 1 - side))
    caution, drive = temperament
    if ahead:
        return Temperament(caution * (1 + 0.5 * late), drive)
    return Temperament(caution * (1 - 0.7 * late), drive * (1 + 1.5 * late))
