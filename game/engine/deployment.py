"""Putting a unit on the table, and where its side may do so."""

from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from game.engine.components import Facing, Unit
from game.engine.events import Placed
from game.engine.floors import position_of
from game.engine.orders import PlaceOrder, Refusal
from game.engine.story.arrivals import zone_of
from game.engine.world import World
from game.table.figure import Figure, Mover, bearing, snap
from game.table.layout import Point, Position
from game.table.merging import union
from game.table.region import is_level_with, standing_room
from game.table.table import Table, Zone

CROWDED = 0.05  # square inches of room, under which a zone counts as full


def _heading(table: Table, own: Zone, *theirs: Zone) -> float:
    here = own.polygon.centroid
    there = shapely.MultiPoint([zone.polygon.centroid for zone in theirs]).centroid
    return bearing((here.x, here.y), (there.x, there.y))


def facing_the_enemy(world: World, side: int) -> float:
    """The bearing from a side's zone to the middle of its enemies'."""
    return world.table.derived(_heading, *map(world.setup.zone, (side, *world.rivals(side))))


def standing(world: World, uid: str, at: Position | None) -> Figure:
    """The unit's figure at a position, or a Refusal if it cannot stand there."""
    if at is None or len(at) not in (2, 3):
        raise Refusal("Say where the unit is to stand")
    unit = world.get(uid, Unit)
    at = snap(at)
    feet, _ = world.table.footing(at, Mover(unit.base, unit.height))
    figure = Figure(*at[:2], feet, unit.base, unit.height)
    if fault := world.table.obstruction(figure, [other for key, other in world.figures() if key != uid]):
        raise Refusal(fault)
    return figure


def put(world: World, uid: str, at: Position | None, facing: float) -> None:
    """Stand the unit at a position, or raise Refusal."""
    world.set(uid, standing(world, uid, at))
    world.set(uid, Facing(round(facing, 3) % 360))


@lru_cache(2000)
def disc(center: Point, radius: float) -> BaseGeometry:
    """The ground within a radius of a point."""
    return shapely.Point(center).buffer(radius)


def open_level(world: World, uid: str, level: float) -> BaseGeometry:
    """Everywhere on one of the table's levels that the unit's center could be put."""
    table = world.table
    unit = world.get(uid, Unit)
    mover = Mover(unit.base, unit.height)
    others = [other for key, other in world.figures() if key != uid and is_level_with(table, other, level, mover)]
    taken = [disc(other.at, (other.base + unit.base) / 2 + 0.02) for other in others]
    room = table.derived(standing_room, mover, False, level)
    return room.difference(union(taken))


def open_ground(world: World, uid: str) -> BaseGeometry:
    """Everywhere in plan that the unit's center could be put, on one level or another."""
    rooms = [open_level(world, uid, level) for level in world.table.levels]
    return union(rooms) if len(rooms) > 1 else rooms[0]


def inset(table: Table, zone: Zone, base: float) -> BaseGeometry:
    """Where a base lies wholly inside a zone."""
    inner = zone.polygon.buffer(-base / 2 + 1e-6)
    shapely.prepare(inner)
    return inner


def zone_room(world: World, uid: str) -> BaseGeometry:
    """The free part of the unit's zone. A full zone grows until the unit fits, so that no battle is stuck."""
    unit = world.get(uid, Unit)
    ground = open_ground(world, uid)
    zone = zone_of(world, uid)
    room = ground.intersection(world.table.derived(inset, zone, unit.base))
    grown = 0
    while room.area < CROWDED and grown < 2 * sum(world.table.size):
        room = ground.intersection(zone.polygon.buffer(grown))
        grown += 2
    return room


def check_zone(world: World, uid: str, at: Position | None) -> None:
    """Raise Refusal unless the unit may be deployed there."""
    figure = standing(world, uid, at)
    zone = zone_of(world, uid)
    inner = world.table.derived(inset, zone, figure.base)
    if not (shapely.intersects_xy(inner, *figure.at) or shapely.intersects_xy(zone_room(world, uid), *figure.at)):
        raise Refusal(f"The whole base must be in the {zone.name} zone")


def place(world: World, order: PlaceOrder) -> None:
    """Carry out a PLACE order whose area has been checked."""
    facing = facing_the_enemy(world, world.side(order.unit)) if order.facing is None else order.facing
    put(world, order.unit, order.at, facing)
    world.emit(Placed(order.unit, position_of(world.table, world.get(order.unit, Figure))))
