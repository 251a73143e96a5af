"""The components of an Ogresuit battle."""

from typing import NamedTuple

from game.engine.components import component


@component("ogresuit-machine")
class Machine(NamedTuple):
    chassis: str
    weapons: tuple[str, ...]
    lost: tuple[str, ...] = ()  # shot off a tracked unit


@component("ogresuit-amended")
class Amended(NamedTuple):
    """The referee's numbers for one unit, in place of its chassis's."""

    move: float
    second_move: float
    defense: int


@component("ogresuit-ammo")
class Ammo(NamedTuple):
    """The shots left in each weapon that can run out."""

    shots: tuple[tuple[str, int], ...]


@component("ogresuit-spent")
class Spent(NamedTuple):
    """What a unit has done in this turn."""

    fired: tuple[str, ...] = ()
    rams: int = 0


@component("ogresuit-shield")
class Shield(NamedTuple):
    """A shield that has not been used."""


@component("ogresuit-disabled")
class Disabled(NamedTuple):
    missed: bool = False  # the turn that it must miss has begun


@component("ogresuit-aiming")
class Aiming(NamedTuple):
    """A target is chosen. With a `weapon`, the part to hit is still to be picked; without, the attacks to combine."""

    target: str
    unit: str
    weapon: str = ""


@component("ogresuit-blow")
class Blow(NamedTuple):
    """A hit that waits on its target's shield, and the rolls that its weapon has still to make."""

    unit: str
    weapon: str
    target: str
    damage: int
    rolls: int
