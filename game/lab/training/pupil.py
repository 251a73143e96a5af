"""`ace` while it learns: it picks at random, the better orders the more often, and keeps notes of what it picked."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from game.bots.ace.judge import Judge
from game.bots.ace.networks import Columns, Facts, Networks
from game.bots.ace.ranking import ranked
from game.bots.bot import Bot
from game.engine.advice import Advice
from game.engine.battle import Battle
from game.table.arrays import Floats, Ints

KEPT = 8  # candidates in a note
FOREGONE = 0.98  # a pick that is likelier than this teaches nothing


class Note(NamedTuple):
    """One pick. Its `terms` are by name and candidate, and the first candidate is the one that was picked.

    Each stands for a `share` of all the candidates. Where those are many, a sample of them is kept.
    """

    question: str
    names: tuple[str, ...]
    terms: Floats
    about: Facts
    shares: Floats
    log_chances: Floats


class Moment(NamedTuple):
    """A decision that was made after that `step`."""

    step: int
    overview: Facts
    notes: list[Note]


def _kept(chances: Floats, picked: int, dice: np.random.Generator) -> tuple[Ints, Floats]:
    """The candidates for a note, and the share of each."""
    possible = np.flatnonzero(chances)
    if len(possible) > KEPT:
        sample = dice.choice(len(chances), KEPT - 1, p=chances / chances.sum())
        return np.append(picked, sample), np.full(KEPT, 1 / KEPT)
    rows = np.append(picked, possible[possible != picked])
    padding = (0, KEPT - len(rows))
    return np.pad(rows, padding, constant_values=picked), np.pad(chances[rows], padding)


class Explorer(Judge):
    """A pupil's judge, for the decision after that `step`."""

    def __init__(self, pupil: "Pupil", step: int, rng: Random, guesses: Facts, overview: Callable[[], Facts]) -> None:
        super().__init__(pupil.networks, rng, guesses, overview)
        self._pupil = pupil
        self._step = step

    def likings(self, question: str, terms: Columns, about: Facts, values: Floats) -> Floats:
        """With Gumbel's noise added, the best is a draw from the softmax of the values."""
        dice = self._pupil.dice
        moments = self._pupil.moments
        if not moments or moments[-1].step != self._step:
            moments.append(Moment(self._step, self.overview(), []))
        likings: Floats = values + dice.gumbel(size=len(values))
        log_chances = values - np.logaddexp.reduce(values)
        chances = np.exp(log_chances)
        if chances.max() < FOREGONE:
            rows, shares = _kept(chances, int(likings.argmax()), dice)
            kept = np.array([column.take(rows) for column in terms.values()], np.float32)
            moments[-1].notes.append(Note(question, tuple(terms), kept, about, shares, log_chances[rows]))
        return likings


class Pupil(Bot):
    """It plays one battle, and its `moments` are the decisions in which it had any choice."""

    def __init__(self, seed: int, networks: Networks) -> None:
        super().__init__(seed)
        self.networks = networks
        self.dice = np.random.default_rng(seed)
        self.moments: list[Moment] = []

    def think(self, battle: Battle) -> Iterator[Advice | None]:
        judging = partial(Explorer, self, len(battle.steps) - 1)
        value, order, why, _ = ranked(battle, seed=int(self.rng.random() * 2**40), judging=judging)[0]
        yield Advice(value, order, why)
