"""With more than two sides, one can be out of the battle while the others play on."""

from game.engine.components import BATTLE, Disabled, Escaped, Out, Unit, Withdrawn, Wreck
from game.engine.events import SideLeft
from game.engine.result import Ending
from game.engine.world import World
from game.table.figure import Figure


def sides_out(world: World) -> tuple[int, ...]:
    """The sides that have left the battle, in the order in which they did."""
    out = world.maybe(BATTLE, Out)
    return out.sides if out else ()


def teams_left(world: World) -> list[tuple[int, ...]]:
    """Each team that is still in the battle, as those of its sides that are."""
    out = sides_out(world)
    teams = (tuple(side for side in team if side not in out) for team in world.lineup.members)
    return [team for team in teams if team]


def units_left(world: World, side: int) -> list[str]:
    """A side's units that have neither fallen nor escaped, whether they are on the table or not."""
    ours = [uid for uid, unit in world.each(Unit) if unit.side == side]
    return [uid for uid in ours if not any(world.has(uid, gone) for gone in (Wreck, Disabled, Escaped))]


def leave(world: World, side: int, why: Ending) -> None:
    """Put a side out of the battle. Its units are taken off the table, and count as fallen."""
    for uid in units_left(world, side):
        world.remove(uid, Figure)
        world.set(uid, Disabled())
        world.set(uid, Withdrawn())
    world.set(BATTLE, Out((*sides_out(world), side)))
    world.emit(SideLeft(side, why))
