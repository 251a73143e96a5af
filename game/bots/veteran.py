"""`veteran` plays each promising order forward through the enemy's reply, with dice of its own.

Its effort is counted in orders played, never in seconds, so a seed gives the same battle on any machine.
"""

from collections.abc import Iterator
from random import Random

from game.bots.bot import Bot
from game.engine.advice import TEMPERAMENTS, Advice
from game.engine.battle import Battle

BREADTH = 8
EFFORT = 1100  # orders played for each decision, about
HANDOVERS = 4  # changes of the acting side that a look-ahead runs through
LONGEST = 60  # orders in one look-ahead
PRIOR = 0.1  # how much the advisor's own score still counts
STEADY = TEMPERAMENTS["steady"]


class Veteran(Bot):
    def _look_ahead(self, battle: Battle, advice: Advice, side: int, seed: int) -> tuple[float, int]:
        """The value after one possible future, and how many orders that took."""
        advisor, fork, rng = battle.ruleset.advisor, battle.fork(seed), Random(seed)
        fork.apply(advice.order)
        acting, handovers = side, 0
        while (decision := fork.decision) and len(fork.steps) < LONGEST:
            if not decision.reaction and decision.side != acting:
                acting, handovers = decision.side, handovers + 1
                if handovers == HANDOVERS:
                    break
            fork.apply(advisor.advise(fork, STEADY, rng)[0].order)
        return advisor.value(fork, side), len(fork.steps)

    def think(self, battle: Battle) -> Iterator[Advice | None]:
        decision = battle.decision
        assert decision
        options = battle.ruleset.advisor.advise(battle, STEADY, self.rng, BREADTH)
        totals, samples = [0.0] * len(options), 0
        running = list(range(len(options) if battle.round else 1))
        # Successive halving. Every order meets the same futures, so that luck cancels between them.
        share = (
            EFFORT * len(options) / BREADTH / max((len(options) - 1).bit_length(), 1) / max(len(battle.state) / 12, 1)
        )
        while len(running) > 1:
            spent = 0
            while spent < share:
                seed, samples = int(self.rng.random() * 2**40), samples + 1
                for index in running:
                    value, steps = self._look_ahead(battle, options[index], decision.side, seed)
                    totals[index] += value + PRIOR * options[index].score
                    spent += steps
                    yield None
            running = sorted(running, key=lambda index: -totals[index])[: (len(running) + 1) // 2]
        best = options[running[0]]
        tried = f"the best of {len(options)} choices, once the enemy has replied"
        yield best._replace(why=f"{best.why or 'it comes out ahead'} ({tried})") if samples else best
