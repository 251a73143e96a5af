"""Several units move with one order, in formation and at the pace of the slowest. Each makes its own legal move."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.engine.components import BATTLE, Unit
from game.engine.orders import Choice, Kind, Leg, Option, Order, Refusal
from game.engine.views import Preview, inches
from game.engine.world import World
from game.rulesets.one_year_war import movement, turn
from game.rulesets.one_year_war.components import Moved, Phase
from game.rulesets.one_year_war.hexes import enemies_within, name, range_between
from game.rulesets.one_year_war.movement import Movement
from game.table.figure import Figure, ahead, bearing

if TYPE_CHECKING:
    from game.rulesets.one_year_war.wargame import Wargame

NEARBY = 2  # hexes
LARGE = 8  # units; a larger group is planned more coarsely, and its members are not ringed
# What a member settles for when its own place is barred: a share of the way, and degrees to one side.
SECOND_BEST = ((0.85, 0), (0.85, 20), (0.85, -20), (0.65, 0), (0.65, 40), (0.65, -40), (0.45, 0), (0.25, 0))


def pace(game: "Wargame", world: World, group: Sequence[str]) -> float:
    return min(movement.left(game, world, uid) for uid in group)


def _fault(game: "Wargame", world: World, picks: Sequence[str]) -> str:
    if len(set(picks)) < max(len(picks), 2):
        return "Pick two or more different units"
    return "" if set(picks) <= set(turn.ready_units(game, world)) else "Pick only units of yours that can still move"


def preview(game: "Wargame", world: World, order: Order) -> Preview:
    if fault := _fault(game, world, order.picks):
        return Preview(fault)
    return Preview(lines=(f"{len(order.picks)} units, moving up to {inches(pace(game, world, order.picks))}",))


def form(game: "Wargame", world: World, picks: Sequence[str]) -> None:
    """The member nearest the middle leads."""
    if fault := _fault(game, world, picks):
        raise Refusal(fault)
    places = [world.get(uid, Figure).at for uid in picks]
    middle = [math.fsum(axis) / len(picks) for axis in zip(*places, strict=True)]
    leader = min(picks, key=lambda uid: round(math.dist(world.get(uid, Figure).at, middle), 3))
    world.set(BATTLE, world.get(BATTLE, Phase)._replace(unit=leader, group=tuple(picks), picking=False))


def picking_options(game: "Wargame", world: World) -> list[Option]:
    ready = set(turn.ready_units(game, world))
    units = [uid for uid, _ in world.figures() if uid in ready]
    choices = tuple(Choice(uid, name(world, uid), inches(movement.left(game, world, uid))) for uid in units)
    return [
        Option(Kind.PICK, Order("select", world.get(BATTLE, Phase).unit or units[0]), "Back"),
        Option(Kind.SEVERAL, Order("group"), "Form the group", choices=choices, least=2, most=len(units)),
    ]


def begin_picking(game: "Wargame", world: World) -> None:
    if len(turn.ready_units(game, world)) < 2:
        raise Refusal("A group needs two units that can still move")
    world.set(BATTLE, world.get(BATTLE, Phase)._replace(group=(), picking=True))


def options(game: "Wargame", world: World, ready: Sequence[str]) -> list[Option]:
    if len(ready) < 2:
        return []
    found = [Option(Kind.PICK, Order("pick-group"), "Pick a group", "to move together")]
    fresh, held = [uid for uid in ready if not world.has(uid, Moved)], world.get(BATTLE, Phase).unit
    groups = {tuple(fresh): "Group all unmoved"}
    if held in fresh:
        look, near = world.get(held, Unit).look, NEARBY * game.scale.hex
        groups.setdefault(tuple(uid for uid in fresh if world.get(uid, Unit).look == look), "Group its kind")
        groups.setdefault(tuple(uid for uid in fresh if range_between(world, held, uid) <= near), "Group those near it")
    return found + [
        Option(Kind.PICK, Order("group", picks=group), label, f"{len(group)} units, {inches(pace(game, world, group))}")
        for group, label in groups.items()
        if len(group) > 1
    ]


def _follow(
    game: "Wargame", world: World, uid: str, steps: Sequence[tuple[float, float]], facing: float | None
) -> None:
    own = Movement(game, world, uid)
    x, y = here = own.figure.at
    move = own.assess([Leg(x + dx, y + dy) for dx, dy in steps], facing)
    if move.refusal:
        goal = (x + steps[-1][0], y + steps[-1][1])
        heading, far = bearing(here, goal), math.dist(here, goal)
        # Routes among many enemy bases are slow to find, and a shorter step does as well there.
        crowded = len(enemies_within(world, uid, far + game.scale.hex)) > 3
        shorter = (own.to(ahead(here, heading + aside, far * share), search=False) for share, aside in SECOND_BEST)
        found = own.to(goal, search=not crowded) or next(filter(None, shorter), None)
        if not found:
            return
        move = found
    movement.make(world, move)


def march(game: "Wargame", world: World, order: Order) -> None:
    """The order's route is the leader's. A member that can get nowhere stays, and keeps its movement."""
    phase = world.get(BATTLE, Phase)
    if not phase.group or order.unit != phase.unit:
        raise Refusal("Pick a group first")
    lead = Movement(game, world, phase.unit, phase.group).assess(order.legs, None, pace(game, world, phase.group))
    if lead.refusal:
        raise Refusal(lead.refusal)
    steps = [(x - lead.start.x, y - lead.start.y) for x, y, _ in movement.legs_in(lead)]
    dx, dy = steps[-1] if steps else (0, 0)
    figures = {uid: world.get(uid, Figure) for uid in phase.group}
    for uid in sorted(figures, key=lambda uid: -(figures[uid].x * dx + figures[uid].y * dy)):  # the foremost makes room
        _follow(game, world, uid, steps, order.facing)
    if not any(event.kind == "move" for event in world.events):
        raise Refusal("None of the group can go that way")
