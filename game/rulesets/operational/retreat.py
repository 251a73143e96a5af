"""A retreat goes straight toward the side's own edge, swerving no more than it must."""

from typing import TYPE_CHECKING

from game.engine.components import Facing
from game.engine.deployment import facing_the_enemy
from game.engine.movement import Move
from game.engine.orders import Leg
from game.engine.world import World
from game.rulesets.one_year_war.movement import Movement
from game.table.figure import ahead

if TYPE_CHECKING:
    from game.rulesets.operational.ruleset import Operational

STEP = 15  # degrees between the headings tried


def homeward(world: World, side: int) -> int:
    """Square to the table's edge that lies behind the side's zone."""
    return (round(facing_the_enemy(world, side) / 90) * 90 + 180) % 360


def way_back(game: "Operational", world: World, uid: str) -> Move | None:
    """Difficult ground does not shorten a retreat. Enemies, barriers and the table's edge stop it."""
    rules, home = game.numbers, homeward(world, world.side(uid))
    own = Movement(game, world, uid, far=rules.retreat * rules.hex)
    swerves = range(STEP, rules.retreat_swerve + 1, STEP)
    for aside in (0, *[swerve * way for swerve in swerves for way in (1, -1)]):
        goal = ahead(own.figure.at, home + aside, rules.retreat * rules.hex)
        move = own.lay([Leg(*goal)], world.get(uid, Facing).degrees)
        if not move.refusal:
            return move
    return None


def fall_back(world: World, move: Move) -> None:
    world.set(move.unit, move.end)
    world.emit("move", unit=move.unit, path=move.path, cost=round(move.length, 3), reasons=[], retreat=True)
