"""The components of a MechaStellar battle, under any edition."""

from typing import NamedTuple

from game.engine.components import component
from game.table.figure import Figure

Trail = tuple[tuple[float, float], ...]
"""The facings that can still be one side of a sharp turn, oldest first, each with the inches walked since."""


@component("suit")
class Suit(NamedTuple):
    """What every edition knows of a suit. It is `printed` if a published profile replaces any of its stats."""

    frame: int
    performance: int
    pilot: int
    role: str
    type: str
    weapons: tuple[str, ...]
    equipment: tuple[str, ...]
    traits: tuple[str, ...]
    move: int
    sensors: int
    ap: int
    printed: bool


@component("acted")
class Acted(NamedTuple):
    """The last round in which a unit was activated, or in which an ambusher chose to go on waiting."""

    round: int


@component("waiting")
class Waiting(NamedTuple):
    """An ambusher that has yet to arrive."""


@component("turn")
class Turn(NamedTuple):
    """The side that is deploying, picking a unit or acting."""

    side: int


@component("activation")
class Activation(NamedTuple):
    """The unit that is acting, and what its activation has to remember."""

    unit: str
    start: Figure
    ap: int
    move: float
    paid: bool = False  # the movement penalty
    trail: Trail = ()
    hop: float = 0.0  # inches in the air
    last: str = ""  # "move" or "attack"
    ambush: bool = False
    left_melee: bool = False
    surprised: tuple[str, ...] = ()  # directly attacked, and could not see it at the start
    turned: tuple[str, ...] = ()  # have turned to face it
    fought: tuple[str, ...] = ()  # attacked in base contact
