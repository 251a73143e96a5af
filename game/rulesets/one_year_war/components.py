"""The components that both games have."""

from typing import NamedTuple

from game.engine.components import component

DEPLOYING = "deploy"  # the name of the phase before the first turn


@component("oyw-phase")
class Phase(NamedTuple):
    """Whose turn it is, how far it has come, and what the player has in hand."""

    side: int
    name: str
    first: int
    unit: str = ""
    group: tuple[str, ...] = ()
    picking: bool = False  # the members of a group
    level: int = 0  # at which units now deploy, in space


@component("oyw-moved")
class Moved(NamedTuple):
    """The movement that a unit has spent in this phase."""

    inches: float


@component("oyw-active")
class Active(NamedTuple):
    """The last round in which a unit did anything."""

    round: int


@component("oyw-altitude")
class Altitude(NamedTuple):
    level: int
