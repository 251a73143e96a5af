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
from game.table.arrays import Floats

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


class _Explorer(Judge):
    def __init__(self, pupil: "Pupil", step: int, rng: Random, guesses: Facts, overview: Callable[[], Facts]) -> None:
        super().__init__(pupil.networks, rng, guesses, overview)
        self._pupil = pupil
        self._step = step

    def likings(self, question: str, terms: Columns, about: Facts, values: Floats) -> Floats:
        """With Gumbel's noise added, the best is a draw from the softmax of the values."""
        dice = self._pupil.dice
        scores = values - values.max()
        log_chances = scores - np.log(np.exp(scores).sum())
        chances = np.exp(log_chances)
        likings = scores + dice.gumbel(size=len(scores))
        picked = int(likings.argmax())
        rows = np.full(KEPT, picked)
        shares = np.zeros(KEPT)
        if len(others := np.flatnonzero(chances)) > KEPT:
            rows[1:] = chances.cumsum().searchsorted(dice.random(KEPT - 1) * chances.sum() * (1 - 1e-6))
            shares[:] = 1 / KEPT
        else:
            rows[1 : len(others)] = others[others != picked][: KEPT - 1]
            shares[: len(others)] = chances[rows[: len(others)]]
        moments = self._pupil.moments
        if not moments or moments[-1].step != self._step:
            moments.append(Moment(self._step, self.overview(), []))
        if chances.max() < FOREGONE:
            kept = np.array([column.take(rows) for column in terms.values()], np.float32)
            moments[-1].notes.append(Note(question, tuple(terms), kept, about, shares, log_chances[rows]))
        return np.asarray(likings)


class Pupil(Bot):
    """It plays one battle, and its `moments` are the decisions in which it had any choice."""

    def __init__(self, seed: int, networks: Networks) -> None:
        super().__init__(seed)
        self.networks = networks
        self.dice = np.random.default_rng(seed)
        self.moments: list[Moment] = []

    def think(self, battle: Battle) -> Iterator[Advice | None]:
        judging = partial(_Explorer, self, len(battle.steps) - 1)
        value, order, why, _ = ranked(battle, seed=int(self.rng.random() * 2**40), judging=judging)[0]
        yield Advice(value, order, why)
