"""Commands to several units at once. A staff turns each into ordinary orders, so a record holds nothing else."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from typing import Literal, NamedTuple

from game.engine.battle import Battle
from game.engine.orders import Order
from game.engine.views import Odds, percent


class Command(NamedTuple):
    """To `advance` is for each unit to engage the enemy that suits it."""

    verb: Literal["advance", "engage", "hold"]
    units: tuple[str, ...]
    target: str = ""


class Combined(NamedTuple):
    """The odds of several attacks on one target. `destroy` is None where it cannot be worked out exactly."""

    attacks: int
    hit: float
    destroy: float | None = None
    verb: str = ""

    @classmethod
    def of(cls, odds: Sequence[Odds]) -> "Combined":
        """Nothing changes until the first hit, so the chance of one is exact."""
        if len(odds) == 1:
            return cls(1, odds[0].hit, odds[0].destroy, odds[0].verb)
        return cls(len(odds), 1 - math.prod(1 - each.hit for each in odds))

    @property
    def words(self) -> str:
        if not self.attacks:
            return "no attack in range"
        words = ["1 attack" if self.attacks == 1 else f"{self.attacks} attacks", f"{percent(self.hit)} hit"]
        if self.destroy is not None:
            words.append(f"{percent(self.destroy)} {self.verb}")
        return " · ".join(words)


class Footing(NamedTuple):
    """How a side stands for commands. A command lapses when the `stage` is another.

    `ready` are the units that can still act in it, and `group` those that the rules have in hand together.
    Where the rules say who acts next, that unit is `acting`, and the others' commands wait for their turn.
    """

    stage: Hashable
    ready: tuple[str, ...]
    moving: bool = False
    attacks_follow: bool = False
    group: tuple[str, ...] = ()
    acting: str = ""


class Staff(ABC):
    """`gather` and `moves` are asked for only in a stage in which a side is `moving` all its units."""

    @abstractmethod
    def footing(self, battle: Battle) -> Footing | None:
        """None while no command can be given or carried out, as in deployment or the middle of an attack."""

    def gather(self, units: Sequence[str]) -> Order:
        """The order that takes units in hand, to move together."""
        raise NotImplementedError

    def moves(self, fork: Battle, command: Command) -> Iterator[Order]:
        """The orders for a command while units move. Each is played in the `fork` before it is yielded."""
        raise NotImplementedError

    @abstractmethod
    def next_order(self, battle: Battle, command: Command) -> Order | None:
        """The next order for a command in any other stage, or None once it is carried out."""

    @abstractmethod
    def combined(self, battle: Battle, command: Command) -> Combined:
        """The attacks that the units could make on the target from where they stand: now, or once they have moved."""
