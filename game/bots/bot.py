"""What a bot is."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from random import Random

from game.engine.advice import Advice
from game.engine.battle import Battle
from game.engine.orders import Order


class Bot(ABC):
    """Its choices follow from its own seed and what it has seen, never from the battle's dice to come."""

    def __init__(self, seed: int) -> None:
        self.rng = Random(f"bot {seed}")

    @abstractmethod
    def think(self, battle: Battle) -> Iterator[Advice | None]:
        """Yield None between small pieces of work, so that a window can stay live, and then the choice."""

    def advise(self, battle: Battle) -> Advice:
        """Its order for the present decision, with its reason."""
        return next(filter(None, self.think(battle)))

    def choose(self, battle: Battle) -> Order:
        """Its order for the present decision."""
        return self.advise(battle).order
