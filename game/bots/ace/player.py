"""`ace` at the table."""

from collections.abc import Iterator

from game.bots.ace.ranking import EFFORT, Thought
from game.bots.bot import Bot
from game.bots.deliberation import Deliberation
from game.bots.temperaments import STEADY
from game.engine.advice import Advice
from game.engine.battle import Battle


class Ace(Bot):
    """Its `effort` is counted in plans, never in seconds, so a seed gives the same battle on any machine."""

    def __init__(self, seed: int, effort: int = EFFORT) -> None:
        super().__init__(seed)
        self.effort = effort

    def think(self, battle: Battle) -> Iterator[Advice | None]:
        with battle.world() as world:
            thought = Thought(Deliberation(battle, world, STEADY, self.rng), self.effort)
            value, order, why, _ = next(thought.study().candidates(thought.weights))
        yield Advice(value, order, why)
