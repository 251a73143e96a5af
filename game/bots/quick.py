"""`quick` takes its rule system's best advice."""

from collections.abc import Iterator

from game.bots.bot import Bot
from game.engine.advice import TEMPERAMENTS, Advice
from game.engine.battle import Battle


class Quick(Bot):
    def __init__(self, seed: int, temperament: str = "steady") -> None:
        super().__init__(seed)
        self.temperament = TEMPERAMENTS[temperament]

    def advise(self, battle: Battle) -> Advice:
        return battle.ruleset.advisor.advise(battle, self.temperament, self.rng)[0]

    def think(self, battle: Battle) -> Iterator[Advice | None]:
        yield self.advise(battle)
