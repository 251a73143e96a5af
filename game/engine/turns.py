"""Sides taking turns, to deploy or to act. Teams take turns round the table, and allies share their team's."""

from collections.abc import Callable, Sequence, Sized

from game.engine.components import Escaped, Reserve, Unit, Withdrawn, Wreck
from game.engine.victory import roll_off
from game.engine.world import World
from game.table.figure import Figure

Due = Callable[[World, int], Sized]
"""Gives the units that a side has still to deploy, or to act with."""


def undeployed(world: World, side: int | None = None) -> list[str]:
    """The units that are still to deploy, of one side or of all. Reinforcements are not among them."""
    deployed = {uid for kind in (Figure, Wreck, Withdrawn, Reserve, Escaped) for uid, _ in world.each(kind)}
    return [uid for uid, unit in world.each(Unit) if uid not in deployed and side in (None, unit.side)]


def side_for(world: World, team: Sequence[int], due: Due) -> int | None:
    """Who takes a team's turn: the side with the most due, or the first of those. None if none has anything."""
    if len(team) == 1:
        return team[0] if due(world, team[0]) else None
    counts = [len(due(world, side)) for side in team]
    return team[counts.index(max(counts))] if any(counts) else None


def _side_from_team(world: World, first: int, due: Due) -> int | None:
    teams = world.lineup.members
    for team in teams[first:] + teams[:first]:
        if (side := side_for(world, team, due)) is not None:
            return side
    return None


def side_from(world: World, first: int, due: Due) -> int | None:
    """`first` if it has anything due, or else an ally or the next team round the table. None if no side has."""
    return first if due(world, first) else _side_from_team(world, world.lineup.teams[first], due)


def side_after(world: World, last: int, due: Due) -> int | None:
    """A side of the next team that has anything due, which may be the same team again. None if no side has."""
    return _side_from_team(world, world.lineup.teams[last] + 1, due)


def first_to_deploy(world: World, due: Due = undeployed) -> int | None:
    """A roll-off decides, if more than one team has units to deploy. None if no side has."""
    waiting = [side for team in world.lineup.members if (side := side_for(world, team, due)) is not None]
    if len(waiting) > 1:
        return side_from(world, roll_off(world, "deploy first", waiting), due)
    return waiting[0] if waiting else None
