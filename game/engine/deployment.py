"""Putting a unit on the table, and where its side may do so."""

from typing import TYPE_CHECKING

from game.engine.components import Facing, Unit
from game.engine.orders import Order, Refusal
from game.engine.world import World
from game.table.figure import Figure, Mover, bearing, snap
from game.table.layout import Point

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

    from game.table.table import Table, Zone

CROWDED = 0.05  # square inches of room, under which a zone counts as full


def _heading(table: "Table", zone: int) -> float:
    here, there = table.zones[zone].polygon.centroid, table.zones[1 - zone].polygon.centroid
    return bearing((here.x, here.y), (there.x, there.y))


def facing_the_enemy(world: World, side: int) -> float:
    return world.table.derived(_heading, side ^ world.setup.swap_zones)


def standing(world: World, uid: str, at: Point | None) -> Figure:
    """The unit's figure at a point, or a Refusal if it cannot stand there."""
    if at is None:
        raise Refusal("Say where the unit is to stand")
    unit, at = world.get(uid, Unit), snap(at)
    figure = Figure(*at, world.table.footing(at, Mover(unit.base, unit.height))[0], unit.base, unit.height)
    if fault := world.table.obstruction(figure, [other for key, other in world.figures() if key != uid]):
        raise Refusal(fault)
    return figure


def put(world: World, uid: str, at: Point | None, facing: float) -> None:
    world.set(uid, standing(world, uid, at))
    world.set(uid, Facing(round(facing, 3) % 360))


def open_ground(world: World, uid: str) -> "BaseGeometry":
    """Everywhere that the unit's center could be put."""
    import shapely

    from game.table.region import standing_room

    unit = world.get(uid, Unit)
    taken = [shapely.Point(f.at).buffer((f.base + unit.base) / 2 + 0.02) for key, f in world.figures() if key != uid]
    return world.table.derived(standing_room, Mover(unit.base, unit.height)).difference(shapely.union_all(taken))


def inset(table: "Table", zone: "Zone", base: float) -> "BaseGeometry":
    """Where a base lies wholly inside a zone."""
    import shapely

    inner = zone.polygon.buffer(-base / 2 + 1e-6)
    shapely.prepare(inner)
    return inner


def zone_room(world: World, uid: str) -> "BaseGeometry":
    """The free part of the unit's zone. A full zone grows until the unit fits, so that no battle is stuck."""
    unit, ground = world.get(uid, Unit), open_ground(world, uid)
    zone = world.setup.zone(unit.side)
    room, grown = ground.intersection(world.table.derived(inset, zone, unit.base)), 0
    while room.area < CROWDED and grown < 2 * sum(world.table.size):
        room, grown = ground.intersection(zone.polygon.buffer(grown)), grown + 2
    return room


def check_zone(world: World, uid: str, at: Point | None) -> None:
    import shapely

    figure = standing(world, uid, at)
    zone = world.setup.zone(world.side(uid))
    inner = world.table.derived(inset, zone, figure.base)
    if not (shapely.intersects_xy(inner, *figure.at) or shapely.intersects_xy(zone_room(world, uid), *figure.at)):
        raise Refusal(f"The whole base must be in the {zone.name} zone")


def place(world: World, order: Order) -> None:
    """Carry out a PLACE order whose area has been checked."""
    facing = facing_the_enemy(world, world.side(order.unit)) if order.facing is None else order.facing
    put(world, order.unit, order.at, facing)
    world.emit("place", unit=order.unit, at=list(world.get(order.unit, Figure).at))
