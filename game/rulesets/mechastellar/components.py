"""The components of a MechaStellar battle, under any edition."""

from typing import NamedTuple

from game.engine.components import Side, component
from game.table.figure import Figure


@component("suit")
class Suit(NamedTuple):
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
    side: Side


@component("activation")
class Activation(NamedTuple):
    """The unit that is acting, and what its activation has to remember."""

    unit: str
    start: Figure
    ap: int
    move: float
    paid: bool = False  # the movement penalty
    trail: tuple[tuple[float, float], ...] = ()  # recent facings, each with the inches walked since
    hop: float = 0.0
    last: str = ""  # "move" or "attack"
    ambush: bool = False
    left_melee: bool = False
    surprised: tuple[str, ...] = ()  # directly attacked, and could not see it at the start
    turned: tuple[str, ...] = ()  # have turned to face it
    fought: tuple[str, ...] = ()  # attacked in base contact
