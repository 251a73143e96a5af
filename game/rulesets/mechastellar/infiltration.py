"""Scouts and ambushers, and the Sensors that keep them away."""

from typing import TYPE_CHECKING

from game.engine import deployment
from game.engine.components import BATTLE, Clock, Unit, other
from game.engine.orders import Refusal
from game.engine.views import inches
from game.engine.world import World
from game.rulesets.mechastellar.components import Suit, Waiting
from game.table.figure import EPSILON, distance
from game.table.layout import Point

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry


def cannot_wait(world: World, uid: str) -> str:
    if "ambush" not in world.get(uid, Suit).traits:
        return "That unit has no ambush equipment"
    force = [key for key, unit in world.each(Unit) if unit.side == world.side(uid)]
    return "At most half a force may wait" if 2 * (1 + sum(world.has(u, Waiting) for u in force)) > len(force) else ""


def wait(world: World, uid: str) -> None:
    if reason := cannot_wait(world, uid):
        raise Refusal(reason)
    world.set(uid, Waiting())
    world.emit("wait", unit=uid)


def _beyond_sensors(world: World, uid: str) -> "BaseGeometry":
    import shapely

    unit = world.get(uid, Unit)
    watched = [
        # A little wide, so that the drawn circle's chords stay outside the true one.
        shapely.Point(figure.at).buffer((world.get(enemy, Suit).sensors + (figure.base + unit.base) / 2) * 1.002 + 0.01)
        for enemy, figure in world.figures(other(unit.side))
    ]
    if world.get(BATTLE, Clock).round == 0:
        watched.append(world.setup.zone(other(unit.side)).polygon.buffer(unit.base / 2 + 0.01))
    return deployment.open_ground(world, uid).difference(shapely.union_all(watched))


def room(world: World, uid: str) -> "BaseGeometry":
    """Where it may set up. With Sensors everywhere, that is its own zone."""
    free = _beyond_sensors(world, uid)
    return free if free.area >= deployment.CROWDED else deployment.zone_room(world, uid)


def too_near(world: World, uid: str, at: Point | None) -> str:
    import shapely

    figure, enemy = deployment.standing(world, uid, at), other(world.side(uid))
    zone = world.setup.zone(enemy).polygon
    if world.get(BATTLE, Clock).round == 0 and zone.distance(shapely.Point(figure.at)) < figure.base / 2:
        return "A scout deploys outside the enemy's zone"
    for key, watcher in world.figures(enemy):
        if distance(figure, watcher) <= (sensors := world.get(key, Suit).sensors) + EPSILON:
            return f"That is within {world.get(key, Unit).name}'s Sensors ({inches(sensors)})"
    return ""


def check(world: World, uid: str, at: Point | None) -> None:
    if fault := too_near(world, uid, at):
        if _beyond_sensors(world, uid).area >= deployment.CROWDED:
            raise Refusal(fault)
        deployment.check_zone(world, uid, at)
