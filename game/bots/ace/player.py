"""`ace` at the table."""

from collections.abc import Iterator

from game.bots.ace.ranking import ranked
from game.bots.ace.search import search
from game.bots.bot import Bot
from game.engine.advice import Advice
from game.engine.battle import Battle

EFFORT = 1200
BREADTH = 4  # the most orders that are played forward
SKIRMISH = 13  # entities; a larger battle gets less effort in proportion, since each order costs more
TOO_LITTLE = 150  # effort that would not pay for one future of each order


class Ace(Bot):
    """Its `effort` is the orders that it may play forward for one decision. With 0 it trusts its first values.

    Effort is never counted in seconds, so a seed gives the same battle on any machine.
    """

    def __init__(self, seed: int, effort: int = EFFORT) -> None:
        super().__init__(seed)
        self.effort = effort

    def think(self, battle: Battle) -> Iterator[Advice | None]:
        assert battle.decision
        effort = self.effort / max(len(battle.state) / SKIRMISH, 1)
        looks_ahead = effort >= TOO_LITTLE and battle.round and not battle.decision.reaction
        candidates = ranked(battle, BREADTH if looks_ahead else 1, seed=int(self.rng.random() * 2**40))
        value, order, why, _ = yield from search(battle, candidates, effort, self.rng)
        yield Advice(value, order, why)
