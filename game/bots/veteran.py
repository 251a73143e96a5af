"""`veteran` plays each promising order forward through the enemy's reply, with dice of its own.

Its effort is counted in orders played, never in seconds, so a seed gives the same battle on any machine.
"""

import math
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.bots.bot import Bot
from game.bots.tactics import rank
from game.bots.temperaments import STEADY
from game.engine.advice import Advice, advisor_of
from game.engine.battle import Battle

BREADTH = 8  # the most orders that it weighs
NARROW = 2  # the same, in a battle of more than CROWD entities
CROWD = 26
EFFORT = 1100  # orders played for a decision of full breadth, about
SKIRMISH = 12  # entities; a larger battle gets less effort in proportion, since each order costs more
HANDOVERS = 4  # changes of the acting side that a look-ahead runs through
LONGEST = 60  # orders in one look-ahead
PRIOR = 0.1  # how much an order's score at first sight still counts


@dataclass
class Candidate:
    """An order, with the sum of its values over the futures so far."""

    advice: Advice
    total: float = 0.0


class Future(NamedTuple):
    """How well the side stands after one look-ahead, and how many orders that took."""

    value: float
    orders: int


def look_ahead(battle: Battle, advice: Advice, side: int, seed: int) -> Generator[None, None, Future]:
    """Play an order on a fork with dice from that seed, and let `quick` go on for both sides, pausing after each."""
    fork = battle.fork(seed)
    rng = Random(seed)
    fork.apply(advice.order)
    acting = side
    handovers = 0
    while (decision := fork.decision) and len(fork.steps) < LONGEST:
        if not decision.reaction and decision.side != acting:
            acting = decision.side
            handovers += 1
            if handovers == HANDOVERS:
                break
        yield
        fork.apply(rank(fork, STEADY, rng)[0].order)
    return Future(advisor_of(battle.ruleset).value(fork, side), len(fork.steps))


class Veteran(Bot):
    """It weighs orders by successive halving: each heat tries all that are left, and drops the worse half."""

    def think(self, battle: Battle) -> Iterator[Advice | None]:
        size = len(battle.state)
        ranked = rank(battle, STEADY, self.rng, NARROW if size > CROWD else BREADTH)
        if len(ranked) == 1 or not battle.round:
            yield ranked[0]
            return
        heats = math.ceil(math.log2(len(ranked)))
        effort = EFFORT * len(ranked) / BREADTH / max(size / SKIRMISH, 1)
        running = [Candidate(advice) for advice in ranked]
        while len(running) > 1:
            yield from self._heat(battle, running, effort / heats)
            running.sort(key=lambda candidate: -candidate.total)
            running = running[: math.ceil(len(running) / 2)]
        best = running[0].advice
        reason = best.why or "it comes out ahead"
        yield best._replace(why=f"{reason} (the best of {len(ranked)} choices, once the enemy has replied)")

    def _heat(self, battle: Battle, running: list[Candidate], effort: float) -> Generator[None, None, None]:
        """Add futures until the effort is spent. Every order meets the same ones, so that luck cancels between them."""
        decision = battle.decision
        assert decision
        spent = 0
        while spent < effort:
            seed = int(self.rng.random() * 2**40)
            for candidate in running:
                future = yield from look_ahead(battle, candidate.advice, decision.side, seed)
                candidate.total += future.value + PRIOR * candidate.advice.score
                spent += future.orders
                yield None
