"""Putting units on the table, one by one or in formation. Nothing starts on a roof or an upper floor."""

import math

from shapely.geometry.base import BaseGeometry

from game.engine import deployment, turns
from game.engine.components import BATTLE, Unit
from game.engine.floors import positions_over
from game.engine.options import Kind, Option
from game.engine.orders import NumberOrder, Order, PickOrder, PlaceOrder, Refusal
from game.engine.world import World
from game.rulesets.one_year_war import altitude, formation
from game.rulesets.one_year_war.components import Phase
from game.rulesets.one_year_war.numbers import Space
from game.rulesets.one_year_war.units import name
from game.schema import InputError
from game.table.figure import Figure, Mover, snap
from game.table.layout import Position
from game.table.merging import union
from game.table.table import Table

STAGGER = (0, 1, -1)  # levels, for a formation in space


def check_fit(world: World) -> None:
    """Raise InputError if the table could never hold all the units."""
    units = [unit for uid, unit in world.each(Unit) if not world.has(uid, Figure)]
    if sum((unit.base + formation.GAP) ** 2 for unit in units) > math.prod(world.table.size):
        raise InputError(f"{world.table.name} is too small to deploy {len(units)} units on")


def _roofs(table: Table) -> BaseGeometry:
    tops = [piece for piece in table.masses if piece.stand and not piece.raised]
    high = [piece.polygon for piece in tops if piece.height > table.rules.step]
    return union(high).buffer(0.01)


def room(world: World, uid: str) -> BaseGeometry:
    """Where a unit may have its center. Roofs and upper floors will do only when there is nowhere else."""
    low = low_room(world, uid)
    return low if low.area >= deployment.CROWDED else deployment.zone_room(world, uid)


def low_room(world: World, uid: str) -> BaseGeometry:
    """The free part of a unit's zone that is on the ground."""
    low = deployment.zone_room(world, uid).difference(world.table.derived(_roofs))
    return low.intersection(deployment.open_level(world, uid, 0.0)) if world.table.storeyed else low


def must_start_low(world: World, uid: str) -> bool:
    return low_room(world, uid).area >= deployment.CROWDED


def _level_option(space: Space, label: str, level: int) -> Option:
    order = NumberOrder("deploy-level", value=level)
    return Option(Kind.PICK, order, label, f"at level {level}", refusal=altitude.no_such_level(space, level))


def options(world: World, space: Space) -> list[Option]:
    phase = world.get(BATTLE, Phase)
    found = []
    if world.table.space:
        found.append(_level_option(space, "Deploy higher", phase.level + 1))
        found.append(_level_option(space, "Deploy lower", phase.level - 1))
    for uid in turns.undeployed(world, phase.side):
        found.append(Option(Kind.PLACE, PlaceOrder("deploy", uid), name(world, uid)))
    return [*found, Option(Kind.PICK, PickOrder("formation"), "Deploy the rest in formation", role="end")]


def _place(world: World, space: Space, order: PlaceOrder, level: int) -> None:
    deployment.place(world, order)
    if world.table.space:
        altitude.lift(world, space, order.unit, min(max(level, 0), space.levels - 1))


def _squeeze_in(world: World, uid: str, rooms: dict[float, BaseGeometry]) -> Position:
    """Any gap, for a unit that the ranks have no place for. `rooms` keeps the gaps by base: they are slow to find."""
    base = world.get(uid, Unit).base
    if base not in rooms or rooms[base].area < deployment.CROWDED:
        rooms[base] = room(world, uid).buffer(-0.005)
    spot = rooms[base].representative_point()
    if spot.is_empty:
        raise Refusal(f"There is no room on the table for {name(world, uid)}")
    for size, area in rooms.items():
        rooms[size] = area.difference(spot.buffer((size + base) / 2 + 0.025))
    over_it = positions_over(world.table, snap((spot.x, spot.y)))
    mover = Mover(base, world.get(uid, Unit).height)
    return next((place for place in over_it if not world.table.footing(place, mover).fault), over_it[0])


def _form_up(world: World, space: Space, phase: Phase) -> None:
    places = formation.free_places(world, phase.side)
    rooms: dict[float, BaseGeometry] = {}
    for index, uid in enumerate(turns.undeployed(world, phase.side)):
        at = places[index] if index < len(places) else _squeeze_in(world, uid, rooms)
        _place(world, space, PlaceOrder("deploy", uid, at), phase.level + STAGGER[index % len(STAGGER)])


def _deploy_one(world: World, space: Space, phase: Phase, order: PlaceOrder) -> None:
    if order.unit not in turns.undeployed(world, phase.side):
        raise Refusal("It is not that unit's turn to deploy")
    deployment.check_zone(world, order.unit, order.at)
    figure = deployment.standing(world, order.unit, order.at)
    if figure.feet > world.table.rules.step and must_start_low(world, order.unit):
        raise Refusal("That is too high to stand on in this game")
    _place(world, space, order, phase.level)


def apply(world: World, space: Space, order: Order) -> None:
    phase = world.get(BATTLE, Phase)
    if isinstance(order, PlaceOrder):
        _deploy_one(world, space, phase, order)
    elif isinstance(order, NumberOrder) and world.table.space:
        if fault := altitude.no_such_level(space, order.value):
            raise Refusal(fault)
        world.set(BATTLE, phase._replace(level=order.value))
    elif order.action == "formation":
        _form_up(world, space, phase)
    else:
        raise Refusal("Deploy every unit first")
