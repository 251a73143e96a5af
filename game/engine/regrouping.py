"""Changing a set-up's sides before a battle: adding, removing, naming and allying them."""

from dataclasses import replace

from game.engine.schemas import Force
from game.engine.setup import Setup
from game.engine.sides import COLORS, LONGEST_NAME, MOST_SIDES, numbered
from game.schema import InputError, one_line


def _own_names(setup: Setup) -> list[str]:
    """A side that goes by its color has none, so that it follows a change of color."""
    return ["" if name == color else name for name, color in zip(setup.lineup.names, COLORS, strict=False)]


def with_another_side(setup: Setup, force: Force) -> Setup:
    """It is for itself."""
    teams = numbered((*setup.lineup.teams, MOST_SIDES))
    return replace(setup, forces=(*setup.forces, force), teams=teams)


def without_side(setup: Setup, gone: int) -> Setup:
    """The later sides move up. If only allies are left, each is for itself."""
    kept = [side for side in setup.sides if side != gone]
    names = _own_names(setup)
    teams = numbered(setup.lineup.teams[side] for side in kept)
    return replace(
        setup,
        forces=tuple(setup.forces[side] for side in kept),
        names=tuple(names[side] for side in kept),
        teams=teams if any(teams) else (),
        first=kept.index(setup.first) if setup.first in kept else None,
        bots=tuple(place for place, side in enumerate(kept) if side in setup.bots),
    )


def with_ally(setup: Setup, side: int, ally: int | None) -> Setup:
    """A side joins another's team, or with None is for itself."""
    teams = list(setup.lineup.teams)
    teams[side] = MOST_SIDES if ally is None else teams[ally]
    return replace(setup, teams=numbered(teams))


def with_name(setup: Setup, side: int, typed: str) -> Setup:
    """With no name a side goes by its color. Raises InputError for one that is too long, or is another side's."""
    names = _own_names(setup)
    names[side] = one_line(typed)
    if len(names[side]) > LONGEST_NAME:
        raise InputError(f"A side's name has {LONGEST_NAME} characters at most")
    named = replace(setup, names=tuple(names))
    if len({name.casefold() for name in named.lineup.names}) < len(names):
        raise InputError(f"Another side is called {named.lineup.names[side]}")
    return named
