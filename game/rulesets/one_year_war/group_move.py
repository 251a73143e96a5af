"""Several units move with one order, in formation and at the pace of the slowest. Each makes its own legal move."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.components import BATTLE, Unit
from game.engine.options import Choice, Kind, Option
from game.engine.orders import Leg, MoveOrder, PickOrder, Refusal, SeveralOrder
from game.engine.views import Preview, inches
from game.engine.world import World
from game.rulesets.one_year_war import movement, turn
from game.rulesets.one_year_war.components import Moved, Phase
from game.rulesets.one_year_war.hexes import enemies_within, range_between
from game.rulesets.one_year_war.movement import HexMove, Movement
from game.rulesets.one_year_war.units import name
from game.rulesets.one_year_war.wargame import Wargame
from game.table.figure import Figure, ahead, bearing
from game.table.layout import Position

NEARBY = 2  # hexes
LARGE = 8  # units; a larger group is planned more coarsely, and its members are not ringed
CROWD = 3  # enemies; routes among more are slow to find, and a shorter step does as well there
# What a member settles for when its own place is barred: a share of the way, and degrees to one side.
SECOND_BEST = ((0.85, 0), (0.85, 20), (0.85, -20), (0.65, 0), (0.65, 40), (0.65, -40), (0.45, 0), (0.25, 0))


def pace(game: Wargame, world: World, group: Sequence[str]) -> float:
    """The inches that every member can still move."""
    return min(movement.left(game, world, uid) for uid in group)


# Forming a group


def _check(game: Wargame, world: World, picks: Sequence[str]) -> None:
    if len(picks) < 2 or len(set(picks)) < len(picks):
        raise Refusal("Pick two or more different units")
    if not set(picks) <= set(turn.ready_units(game, world)):
        raise Refusal("Pick only units of yours that can still move")


def preview(game: Wargame, world: World, picks: Sequence[str]) -> Preview:
    """Raises Refusal if those units cannot be a group."""
    _check(game, world, picks)
    return Preview(lines=(f"{len(picks)} units, moving up to {inches(pace(game, world, picks))}",))


def form(game: Wargame, world: World, picks: Sequence[str]) -> None:
    """The member nearest the middle leads."""
    _check(game, world, picks)
    places = [world.get(uid, Figure).at for uid in picks]
    middle = [math.fsum(axis) / len(picks) for axis in zip(*places, strict=True)]
    leader = min(picks, key=lambda uid: round(math.dist(world.get(uid, Figure).at, middle), 3))
    world.set(BATTLE, world.get(BATTLE, Phase)._replace(unit=leader, group=tuple(picks), picking=False))


def begin_picking(game: Wargame, world: World) -> None:
    if len(turn.ready_units(game, world)) < 2:
        raise Refusal("A group needs two units that can still move")
    world.set(BATTLE, world.get(BATTLE, Phase)._replace(group=(), picking=True))


def picking_options(game: Wargame, world: World) -> list[Option]:
    ready = set(turn.ready_units(game, world))
    units = [uid for uid, _ in world.figures() if uid in ready]
    choices = tuple(Choice(uid, name(world, uid), inches(movement.left(game, world, uid))) for uid in units)
    return [
        Option(Kind.PICK, PickOrder("select", world.get(BATTLE, Phase).unit or units[0]), "Back"),
        Option(Kind.SEVERAL, SeveralOrder("group"), "Form the group", choices=choices, least=2, most=len(units)),
    ]


def _ready_made(game: Wargame, world: World, ready: Sequence[str]) -> dict[tuple[str, ...], str]:
    """The groups that one button forms, each under the first label that fits it."""
    unmoved = tuple(uid for uid in ready if not world.has(uid, Moved))
    groups = {unmoved: "Group all unmoved"}
    held = world.get(BATTLE, Phase).unit
    if held in unmoved:
        look = world.get(held, Unit).look
        alike = tuple(uid for uid in unmoved if world.get(uid, Unit).look == look)
        near = tuple(uid for uid in unmoved if range_between(world, held, uid) <= NEARBY * game.scale.hex)
        groups.setdefault(alike, "Group its kind")
        groups.setdefault(near, "Group those near it")
    return groups


def options(game: Wargame, world: World, ready: Sequence[str]) -> list[Option]:
    """The ways to form a group from the units that are `ready`."""
    if len(ready) < 2:
        return []
    found = [Option(Kind.PICK, PickOrder("pick-group"), "Pick a group", "to move together")]
    for group, label in _ready_made(game, world, ready).items():
        if len(group) > 1:
            detail = f"{len(group)} units, {inches(pace(game, world, group))}"
            found.append(Option(Kind.PICK, SeveralOrder("group", picks=group), label, detail))
    return found


# Moving it


class Offset(NamedTuple):
    """How far a leg of the leader's route ends from its start."""

    east: float
    north: float
    rise: float


def _as_near_as_it_can(own: Movement, goal: Position) -> HexMove | None:
    here = own.figure.at
    heading = bearing(here, goal[:2])
    far = math.dist(here, goal[:2])
    crowded = len(enemies_within(own.world, own.uid, far + own.game.scale.hex)) > CROWD
    if move := own.to(goal, search=not crowded):
        return move
    for share, aside in SECOND_BEST:
        if move := own.to(own.on_its_floor(ahead(here, heading + aside, far * share)), search=False):
            return move
    return None


def _follow(own: Movement, offsets: Sequence[Offset], facing: float | None) -> bool:
    """Take the leader's route from the member's own place. Says whether it got anywhere."""
    ends = [own.on_its_floor((own.figure.x + east, own.figure.y + north), rise) for east, north, rise in offsets]
    legs = [Leg.to(end) for end in ends]
    in_formation = own.assess(legs, facing)
    move = _as_near_as_it_can(own, ends[-1]) if in_formation.refusal else in_formation
    if move:
        movement.make(own.world, move)
    return move is not None


def march(game: Wargame, world: World, order: MoveOrder) -> None:
    """The order's route is the leader's. A member that can get nowhere stays, and keeps its movement."""
    phase = world.get(BATTLE, Phase)
    if not phase.group or order.unit != phase.unit:
        raise Refusal("Pick a group first")
    leader = Movement(game, world, phase.unit, without=phase.group)
    lead = leader.assess(order.legs, budget=pace(game, world, phase.group))
    if lead.refusal:
        raise Refusal(lead.refusal)
    start = lead.start
    floor = leader.layer.table.floor
    offsets = [Offset(leg.x - start.x, leg.y - start.y, floor(leg.end) - start.feet) for leg in lead.path[1:]]
    east, north, _ = offsets[-1] if offsets else (0, 0, 0)

    def advance(uid: str) -> float:
        figure = world.get(uid, Figure)
        return figure.x * east + figure.y * north

    foremost_first = sorted(phase.group, key=advance, reverse=True)  # so that each makes room for those behind
    moved = [_follow(Movement(game, world, uid), offsets, order.facing) for uid in foremost_first]
    if not any(moved):
        raise Refusal("None of the group can go that way")
