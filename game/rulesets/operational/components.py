"""The components of an operational battle. A counter's Health is 2 when whole and 1 when halved."""

from typing import NamedTuple

from game.engine.components import component
from game.rulesets.operational.numbers import NONE

WHOLE = 2
HALVED = 1


@component("operational-rating")
class Rating(NamedTuple):
    arm: str
    attack: str
    artillery: str
    armor: int
    morale: str
    move: float

    @property
    def text(self) -> str:
        """As the source writes it: `eC-2-Y`."""
        artillery = "" if self.artillery == NONE else self.artillery
        return f"{artillery}{self.attack.upper()}-{self.armor}-{self.morale.upper()}"

    @property
    def modes(self) -> tuple[str, ...]:
        return ("attack",) if self.artillery == NONE else ("artillery", "attack")

    def letter(self, mode: str) -> str:
        return self.artillery if mode == "artillery" else self.attack


@component("operational-fought")
class Fought(NamedTuple):
    """In this turn: the phases in which a counter has attacked, and how often it has been attacked."""

    modes: tuple[str, ...] = ()
    attacked: int = 0
