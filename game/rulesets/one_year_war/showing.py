"""A unit's line in the force list, and the rings on the table."""

from typing import TYPE_CHECKING

from game.engine.components import BATTLE, Wreck
from game.engine.views import Marker, Status, inches
from game.engine.world import World
from game.rulesets.one_year_war import group_move, movement, turn
from game.rulesets.one_year_war.components import Altitude, Moved, Phase
from game.table.figure import Figure

if TYPE_CHECKING:
    from game.rulesets.one_year_war.wargame import Wargame


def status(game: "Wargame", world: World, uid: str) -> Status:
    if not world.has(uid, Figure):
        return Status(game.fallen, True, rank=1) if world.has(uid, Wreck) else Status("to deploy")
    phase, high = world.get(BATTLE, Phase), world.maybe(uid, Altitude)
    badge = f"{game.badge(world, uid)} L{high.level}".strip() if high else game.badge(world, uid)
    if phase.name == "deploy" or world.side(uid) != phase.side:
        return Status(badge=badge)
    if not turn.ready(game, world, uid):
        return Status("moved" if world.has(uid, Moved) else "", True, badge)
    if uid in phase.group:
        return Status("in the group", False, badge)
    if world.has(uid, Moved):
        return Status(f"{inches(movement.left(game, world, uid))} left", uid != phase.unit, badge)
    return Status("ready", bool(phase.group), badge)


def markers(game: "Wargame", world: World) -> list[Marker]:
    phase = world.get(BATTLE, Phase)
    if 0 < len(phase.group) <= group_move.LARGE:
        members = [world.get(uid, Figure) for uid in phase.group]
        return [Marker(figure[:3], radius=figure.base / 2 + 0.25, side=phase.side) for figure in members]
    if turn.moving(game, world) or not world.has(phase.unit, Figure) or game.interruption(world):
        return []
    here = world.get(phase.unit, Figure)[:3]
    return [Marker(here, radius=radius, side=phase.side) for radius in sorted(game.ranges(world, phase.unit))]
