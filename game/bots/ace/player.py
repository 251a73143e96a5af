"""`ace` at the table."""

from collections.abc import Iterator

from game.bots.ace.ranking import ranked
from game.bots.ace.search import search
from game.bots.ace.weights import Terms
from game.bots.bot import Bot
from game.engine.advice import Advice, advisor_of
from game.engine.battle import Battle

EFFORT = 130
BREADTH = 3  # the most orders that are played forward


class Ace(Bot):
    """Its `effort` is the orders that it may play forward for one decision. With 0 it trusts its first values.

    Effort is never counted in seconds, so a seed gives the same battle on any machine.
    """

    def __init__(self, seed: int, effort: int = EFFORT, weights: Terms | None = None) -> None:
        super().__init__(seed)
        self.effort = effort
        self._weights = weights

    def think(self, battle: Battle) -> Iterator[Advice | None]:
        breadth = BREADTH if self._looks_ahead(battle) else 1
        candidates = ranked(battle, breadth, seed=int(self.rng.random() * 2**40), weights=self._weights)
        value, order, why, _ = yield from search(battle, candidates, self.effort, self.rng)
        yield Advice(value, order, why)

    def _looks_ahead(self, battle: Battle) -> bool:
        """Only in picking the unit to act. For a move or an attack, exact odds say more than a few futures could."""
        with battle.world() as world:
            return self.effort > 0 and len(advisor_of(battle.ruleset).activations(battle, world)) > 1
