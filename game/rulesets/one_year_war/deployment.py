"""The side that will move first deploys all its units, and then the other. Nothing starts on a roof."""

import math
from typing import TYPE_CHECKING

from game.engine import deployment
from game.engine.components import BATTLE, Unit, Wreck
from game.engine.orders import Kind, Option, Order, Refusal
from game.engine.world import World
from game.rulesets.one_year_war import altitude
from game.rulesets.one_year_war.components import Phase
from game.rulesets.one_year_war.hexes import name
from game.rulesets.one_year_war.numbers import Space
from game.schema import InputError
from game.table.figure import Figure, Mover, ahead, snap
from game.table.layout import Point

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

    from game.table.table import Table, Zone

GAP = 0.9  # inches between the bases of a formation
STAGGER = (0, 1, -1)  # levels, for a formation in space


def due(world: World, side: int) -> list[str]:
    waiting = (uid for uid, unit in world.each(Unit) if unit.side == side)
    return [uid for uid in waiting if not (world.has(uid, Figure) or world.has(uid, Wreck))]


def check_fit(world: World) -> None:
    units = [unit for uid, unit in world.each(Unit) if not world.has(uid, Figure)]
    if sum((unit.base + GAP) ** 2 for unit in units) > math.prod(world.table.size):
        raise InputError(f"{world.table.name} is too small to deploy {len(units)} units on")


def _roofs(table: "Table") -> "BaseGeometry":
    import shapely

    return shapely.union_all([p.polygon for p in table.pieces if p.stand and p.height > table.rules.step]).buffer(0.01)


def room(world: World, uid: str) -> "BaseGeometry":
    """Roofs will do only when there is nowhere else."""
    anywhere = deployment.zone_room(world, uid)
    low = anywhere.difference(world.table.derived(_roofs))
    return low if low.area >= deployment.CROWDED else anywhere


def _ranks(table: "Table", zone: "Zone", heading: float, base: float) -> list[Point]:
    import shapely

    middle, step = zone.polygon.centroid, base + GAP
    west, south, east, north = zone.polygon.bounds
    count = math.ceil(min(math.hypot(east - west, north - south), sum(table.size)) / step / 2)
    cells = [(rank, file) for rank in range(-count, count + 1) for file in range(-count, count + 1)]
    cells.sort(key=lambda cell: abs(cell[1]) - cell[0] * 4)
    points = [snap(ahead(ahead((middle.x, middle.y), heading, r * step), heading + 90, f * step)) for r, f in cells]
    inner = table.derived(deployment.inset, zone, base)
    footings = ((point, table.footing(point, Mover(base))) for point in points if shapely.contains_xy(inner, *point))
    return [point for point, (feet, fault) in footings if not fault and feet <= table.rules.step]


def free_places(world: World, side: int) -> list[Point]:
    """The empty places of a formation in a side's zone, from the middle of its front rank outward."""
    base = max(unit.base for _, unit in world.each(Unit) if unit.side == side)
    ranks = world.table.derived(_ranks, world.setup.zone(side), deployment.facing_the_enemy(world, side), base)
    taken = [figure for _, figure in world.figures()]
    return [point for point in ranks if all(math.dist(point, f.at) >= (base + f.base) / 2 for f in taken)]


def _level_option(space: Space, label: str, level: int) -> Option:
    order = Order("deploy-level", count=level)
    return Option(Kind.PICK, order, label, f"at level {level}", refusal=altitude.no_such_level(space, level))


def options(world: World, space: Space) -> list[Option]:
    phase = world.get(BATTLE, Phase)
    units = due(world, phase.side)
    found = [Option(Kind.PLACE, Order("deploy", uid), name(world, uid)) for uid in units]
    if world.table.space:
        changes = (("Deploy higher", 1), ("Deploy lower", -1))
        found = [*(_level_option(space, label, phase.level + by) for label, by in changes), *found]
    return [*found, Option(Kind.PICK, Order("formation"), "Deploy the rest in formation", role="end")]


def _place(world: World, space: Space, order: Order, level: int) -> None:
    deployment.place(world, order)
    if world.table.space:
        altitude.lift(world, space, order.unit, min(max(level, 0), space.levels - 1))


def _squeeze_in(world: World, uid: str, rooms: dict[float, "BaseGeometry"]) -> Point:
    """Any gap, for a unit that the ranks have no place for. `rooms` keeps the gaps by base: they are slow to find."""
    base = world.get(uid, Unit).base
    if base not in rooms or rooms[base].area < deployment.CROWDED:
        rooms[base] = room(world, uid).buffer(-0.005)
    spot = rooms[base].representative_point()
    if spot.is_empty:
        raise Refusal(f"There is no room on the table for {name(world, uid)}")
    rooms.update({size: area.difference(spot.buffer((size + base) / 2 + 0.025)) for size, area in rooms.items()})
    return spot.x, spot.y


def _form_up(world: World, space: Space, phase: Phase) -> None:
    places, rooms = free_places(world, phase.side), dict[float, "BaseGeometry"]()
    for index, uid in enumerate(due(world, phase.side)):
        at = places[index] if index < len(places) else _squeeze_in(world, uid, rooms)
        _place(world, space, Order("deploy", uid, at=at), phase.level + STAGGER[index % len(STAGGER)])


def apply(world: World, space: Space, order: Order) -> None:
    phase = world.get(BATTLE, Phase)
    if order.action == "formation":
        _form_up(world, space, phase)
    elif order.action == "deploy-level" and world.table.space:
        if fault := altitude.no_such_level(space, order.count):
            raise Refusal(fault)
        world.set(BATTLE, phase._replace(level=order.count))
    elif order.action != "deploy":
        raise Refusal("Deploy every unit first")
    elif order.unit not in due(world, phase.side):
        raise Refusal("It is not that unit's turn to deploy")
    else:
        import shapely

        deployment.check_zone(world, order.unit, order.at)
        figure = deployment.standing(world, order.unit, order.at)
        if figure.feet > world.table.rules.step and not shapely.intersects_xy(room(world, order.unit), *figure.at):
            raise Refusal("That is too high to stand on in this game")
        _place(world, space, order, phase.level)
