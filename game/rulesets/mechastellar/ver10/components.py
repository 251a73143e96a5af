"""VER10's components."""

from typing import NamedTuple

from game.engine.components import component
from game.rulesets.mechastellar.pools.exchange import Exchange


@component("ver10-momentum")
class Momentum(NamedTuple):
    """Each field is by side."""

    left: tuple[int, ...]
    killed_in: tuple[int, ...]  # the last round in which it made a kill
    scored: tuple[int, ...]  # the objectives that it has been paid for


@component("ver10-bracing")
class Bracing(NamedTuple):
    """The defending pilot must pick before the dice are rolled."""


@component("ver10-roll")
class Roll(NamedTuple):
    """Both pools lie on the table. The attacker may spend Momentum on them, and then the defender."""

    exchange: Exchange
    attack: tuple[int, ...]
    defense: tuple[int, ...]
    defending: bool = False

    @property
    def totals(self) -> tuple[int, int]:
        """The attacker's hits and the defender's DEF."""
        return self.exchange.attack.total(self.attack), self.exchange.defense.total(self.defense)

    @property
    def hits(self) -> int:
        """The hits that get through as the dice lie."""
        hits, stopped = self.totals
        return max(hits - stopped, 0)

    def passed_on(self) -> "Roll":
        """The same dice, with the defender to spend."""
        return Roll(self.exchange, self.attack, self.defense, defending=True)

    @property
    def buyer(self) -> str:
        """The unit whose side may spend now."""
        return self.exchange.target if self.defending else self.exchange.by
