"""Fitting by generations. Each plays with the weights that the ones before it found."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from game.bots.ace.weights import Terms
from game.engine.ruleset import Ruleset
from game.lab.training.grounds import grounds
from game.lab.training.regression import refit
from game.lab.training.trials import Trial, try_out

ON_A_TABLE = 30  # set-ups
IN_A_GENERATION = 15  # set-ups
# The trials of each set-up, by the sides that `ace` plays. Against itself alone it would learn to wait for ever.
PUPILS = ((0, 1), (0,), (0, 1), (1,))


class Generation(NamedTuple):
    """The weights that it leaves, all the trials so far, and its share of wins against `quick` while it strayed."""

    weights: dict[str, float]
    trials: Sequence[Trial]
    wins: float


def generations(ruleset: Ruleset, start: Terms, seed: int) -> Iterator[Generation]:
    """Without end."""
    setups = grounds(ruleset, seed, ON_A_TABLE)
    trials: list[Trial] = []
    weights = dict(start)
    while True:
        latest = []
        for setup in islice(setups, IN_A_GENERATION):
            for number, pupils in enumerate(PUPILS):
                latest.append(try_out(replace(setup, seed=setup.seed + number * len(setup.sides)), weights, pupils))
        trials += latest
        weights = refit(start, trials)
        yield Generation(weights, trials, fmean(trial.wins for trial in latest if len(trial.roles) == 1))
