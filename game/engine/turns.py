"""Sides taking turns, to deploy or to act."""

from collections.abc import Callable, Sized

from game.engine.components import Unit, Wreck
from game.engine.victory import roll_off
from game.engine.world import World
from game.table.figure import Figure

Due = Callable[[World, int], Sized]
"""Gives the units that a side has still to deploy, or to act with."""


def undeployed(world: World, side: int | None = None) -> list[str]:
    """The units that have never been on the table, of one side or of all."""
    deployed = dict(world.each(Figure)) | dict(world.each(Wreck))
    return [uid for uid, unit in world.each(Unit) if uid not in deployed and side in (None, unit.side)]


def side_from(world: World, first: int, due: Due) -> int | None:
    """`first` if it has anything due, or else the next side round the table that has. None if no side has."""
    return next((side for side in (first, *world.rivals(first)) if due(world, side)), None)


def side_after(world: World, last: int, due: Due) -> int | None:
    """The next side round the table that has anything due, which may be `last` again. None if no side has."""
    return next((side for side in (*world.rivals(last), last) if due(world, side)), None)


def first_to_deploy(world: World, due: Due = undeployed) -> int | None:
    """A roll-off decides, if more than one side has units to deploy. None if no side has."""
    waiting = [side for side in world.sides if due(world, side)]
    if len(waiting) > 1:
        return side_from(world, roll_off(world, "deploy first"), due)
    return waiting[0] if waiting else None
