"""`quick` gives the order that looks best now, with no look ahead."""

from collections.abc import Iterator

from game.bots.bot import Bot
from game.bots.tactics import rank
from game.bots.temperaments import STEADY
from game.engine.advice import Advice, Temperament
from game.engine.battle import Battle


class Quick(Bot):
    """In other temperaments it is `cautious` and `aggressive`."""

    def __init__(self, seed: int, temperament: Temperament = STEADY) -> None:
        super().__init__(seed)
        self.temperament = temperament

    def advise(self, battle: Battle) -> Advice:
        return rank(battle, self.temperament, self.rng)[0]

    def think(self, battle: Battle) -> Iterator[Advice | None]:
        yield self.advise(battle)
