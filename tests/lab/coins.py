"""Surveys of imaginary tables, on which a battle is a coin flip."""

from collections import Counter
from random import Random

from game.lab.survey.sequential import Trial


def flipped(rates, most_battles, rng, draws=0.0):
    """A finished trial. `rates` are the first zone's true win rates, and `draws` is one share or one for each case."""
    draws = draws if isinstance(draws, list) else [draws] * len(rates)
    trial = Trial(len(rates))
    while cases := trial.next_round(most_battles):
        for case in cases:
            drawn = rng.random() < draws[case]
            trial.series[case].add(None if drawn else rng.random() < rates[case])
    return trial


def surveys(rates, most_battles, count, draws=0.0):
    rng = Random(0)
    return [flipped(rates, most_battles, rng, draws) for _ in range(count)]


def verdict_shares(trials):
    counts = Counter(trial.verdict for trial in trials)
    return Counter({verdict: count / len(trials) for verdict, count in counts.items()})
