"""What the dice did: the chances after a roll, less the chances over all the ways in which it could have fallen."""

from collections.abc import Callable
from functools import cache
from random import Random

import numpy as np

from game.bots.ground import Oddsmaker
from game.bots.tactics import STEADY, rank
from game.engine.battle import Battle
from game.engine.components import BATTLE, Dice, Snapshot
from game.engine.orders import Order, Refusal
from game.engine.referee_events import TookBack
from game.engine.steps import Step
from game.lab.review.findings import BySide, Split
from game.table.arrays import Floats

BATCH = 60  # rerolls, among which a die of 4, 6, 10, 12 or 20 sides can show each face equally often
MOST_BATCHES = 3
CLOSE_ENOUGH = 0.006  # a standard error, as if the dice were not spread evenly; the true one is smaller


@cache
def _shuffled(batch: int, drawn: int) -> list[int]:
    lots = Random(f"rerolls {batch} {drawn}")
    return sorted(range(BATCH), key=lambda _: lots.random())


def _evenly(seed: int, drawn: int, sides: int) -> int:
    """A source of dice. Over a batch of seeds, each die that is drawn shows all its faces equally often."""
    batch, reroll = divmod(~seed, BATCH)
    return int((_shuffled(batch, drawn)[reroll] + 0.5) * sides / BATCH) + 1


class Rerolls:
    """What comes of a moment once any attack that is under way has been settled, with bots answering its prompts."""

    def __init__(self, oddsmaker: Oddsmaker, battle: Battle, order: Order | None = None) -> None:
        """With an `order`, that is given first."""
        self._oddsmaker = oddsmaker
        self._start = battle
        self._order = order
        self._known: list[tuple[Snapshot, BySide]] = []  # most rolls have only a few outcomes

    def mean(self) -> Floats:
        """Raises Refusal if the rules forbid the order."""
        found: list[BySide] = []
        for batch in range(MOST_BATCHES):
            found += [self._chances(self._settled(seed)) for seed in range(batch * BATCH, (batch + 1) * BATCH)]
            if np.std(found, axis=0).max() / len(found) ** 0.5 < CLOSE_ENOUGH:
                break
        return np.asarray(np.mean(found, axis=0))

    def _settled(self, seed: int) -> Battle:
        battle = Battle(self._start.setup, _evenly, self._start.fork(seed).steps)
        if self._order:
            battle.apply(self._order)
        while _is_unsettled(battle):
            battle.apply(rank(battle, STEADY, Random(seed))[0].order)
        return battle

    def _chances(self, battle: Battle) -> BySide:
        outcome = battle.state | {BATTLE: battle.state[BATTLE] | {Dice: None}}
        found = next((chances for known, chances in self._known if known == outcome), None)
        if found is None:
            found = self._oddsmaker.chances(battle)
            self._known.append((outcome, found))
        return found


def _is_unsettled(battle: Battle) -> bool:
    return battle.decision is not None and battle.decision.reaction


class Course:
    """A battle's `chances` and `splits`, by step. `refused` counts the rolls that today's rules would not make."""

    def __init__(self, battle: Battle, progress: Callable[[float], object]) -> None:
        self.refused = 0
        self._oddsmaker = Oddsmaker(battle)
        before = Battle(battle.setup, steps=battle.steps[:1])
        chances = [self._chances_at(before)]
        splits = [np.zeros((len(Split._fields), len(battle.setup.forces)))]
        for index, step in enumerate(battle.steps[1:], start=1):
            progress(index / len(battle.steps))
            after = Battle(battle.setup, steps=[step])
            chances.append(self._chances_at(after))
            match step.events:
                case [TookBack(step=first_cancelled), *_]:
                    splits.append(splits[first_cancelled - 1])
                case _:
                    splits.append(splits[-1] + self._split(before, step, chances[-2], chances[-1]))
            before = after
        self.chances: list[BySide] = [tuple(each.tolist()) for each in chances]
        self.splits = [Split(*map(tuple, each.tolist())) for each in splits]

    def _chances_at(self, battle: Battle) -> Floats:
        if _is_unsettled(battle):
            return Rerolls(self._oddsmaker, battle).mean()
        return np.array(self._oddsmaker.chances(battle))

    def _split(self, before: Battle, step: Step, then: Floats, now: Floats) -> Floats:
        """One step's change, as the rows of a `Split`."""
        nothing = np.zeros_like(now)
        if step.side is None:
            return np.array([nothing, nothing, now - then])
        try:
            expected = Rerolls(self._oddsmaker, before, step.order).mean() if step.dice else now
        except Refusal:
            self.refused += 1
            expected = then
        return np.array([now - expected, expected - then, nothing])
