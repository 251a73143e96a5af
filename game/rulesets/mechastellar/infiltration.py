"""Scouts and ambushers, and the Sensors that keep them away."""

import shapely
from shapely.geometry.base import BaseGeometry

from game.engine import deployment
from game.engine.components import BATTLE, Clock, Unit
from game.engine.orders import Refusal
from game.engine.views import inches
from game.engine.world import World
from game.rulesets.mechastellar.components import Suit, Waiting
from game.rulesets.mechastellar.events import WaitedInAmbush
from game.table.figure import EPSILON, distance
from game.table.layout import Position
from game.table.merging import union


def cannot_wait(world: World, uid: str) -> str:
    """Why a unit may not wait in ambush, or nothing."""
    if "ambush" not in world.get(uid, Suit).traits:
        return "That unit has no ambush equipment"
    force = [key for key, unit in world.each(Unit) if unit.side == world.side(uid)]
    waiting = [key for key in force if world.has(key, Waiting)]
    return "At most half a force may wait" if len(waiting) + 1 > len(force) / 2 else ""


def wait(world: World, uid: str) -> None:
    """Hold a unit in ambush, or raise Refusal."""
    if reason := cannot_wait(world, uid):
        raise Refusal(reason)
    world.set(uid, Waiting())
    world.emit(WaitedInAmbush(uid))


def _barred_zones(world: World, side: int) -> list[BaseGeometry]:
    """The enemy's zone bars a scout, but not an ambusher, which comes on once the battle has begun."""
    if world.get(BATTLE, Clock).round:
        return []
    return [world.setup.zone(rival).polygon for rival in world.rivals(side)]


def _beyond_sensors(world: World, uid: str) -> BaseGeometry:
    unit = world.get(uid, Unit)
    watched = []
    for enemy, figure in world.enemies(unit.side):
        radius = world.get(enemy, Suit).sensors + (figure.base + unit.base) / 2
        # A little wide, so that the drawn circle's chords stay outside the true one.
        watched.append(deployment.disc(figure.at, radius * 1.002 + 0.01))
    watched += [zone.buffer(unit.base / 2 + 0.01) for zone in _barred_zones(world, unit.side)]
    return deployment.open_ground(world, uid).difference(union(watched))


def room(world: World, uid: str) -> BaseGeometry:
    """Where a scout or an ambusher may set up. With Sensors everywhere, that is its own zone."""
    free = _beyond_sensors(world, uid)
    return free if free.area >= deployment.CROWDED else deployment.zone_room(world, uid)


def too_near(world: World, uid: str, at: Position | None) -> str:
    """Why a spot is too near the enemy to set up on, or nothing."""
    figure = deployment.standing(world, uid, at)
    side = world.side(uid)
    if any(zone.distance(shapely.Point(figure.at)) < figure.base / 2 for zone in _barred_zones(world, side)):
        return "A scout deploys outside the enemy's zone"
    for enemy, watcher in world.enemies(side):
        sensors = world.get(enemy, Suit).sensors
        if distance(figure, watcher) <= sensors + EPSILON:
            return f"That is within {world.get(enemy, Unit).name}'s Sensors ({inches(sensors)})"
    return ""


def check(world: World, uid: str, at: Position | None) -> None:
    """Raise Refusal unless the spot is in the unit's `room`."""
    if fault := too_near(world, uid, at):
        if _beyond_sensors(world, uid).area >= deployment.CROWDED:
            raise Refusal(fault)
        deployment.check_zone(world, uid, at)
