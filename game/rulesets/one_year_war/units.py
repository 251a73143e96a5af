"""Small things that every rule asks of a unit, or does to it."""

from game.engine.components import BATTLE, Clock, Facing, Unit
from game.engine.events import Activated
from game.engine.orders import Refusal
from game.engine.world import World
from game.rulesets.one_year_war.components import Active, Phase
from game.table.figure import Figure, bearing


def name(world: World, uid: str) -> str:
    return world.get(uid, Unit).name


def check_own(world: World, uid: str) -> None:
    """Raise Refusal unless the unit is on the table, and it is its side's turn."""
    if not world.has(uid, Figure) or world.side(uid) != world.get(BATTLE, Phase).side:
        raise Refusal("Pick one of your units on the table")


def check_enemy(world: World, uid: str) -> None:
    """Raise Refusal unless the unit is on the table, and it is another side's turn."""
    if not world.has(uid, Figure) or world.side(uid) == world.get(BATTLE, Phase).side:
        raise Refusal("Pick an enemy on the table")


def act(world: World, uid: str, toward: str = "") -> None:
    """Count a unit's turn once, however many things it does. Facing is only for show."""
    now = Active(world.get(BATTLE, Clock).round)
    if world.maybe(uid, Active) != now:
        world.set(uid, now)
        world.emit(Activated(uid))
    if toward:
        world.set(uid, Facing(bearing(world.get(uid, Figure).at, world.get(toward, Figure).at)))
