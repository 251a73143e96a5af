"""Surveys of imaginary tables, on which a battle is a coin flip."""

from collections import Counter
from random import Random

from game.lab.survey.sequential import Trial

NOISE_LEFT = 0.46
SWING = 0.36  # luck of this size either way leaves about that share of a coin's variance


def lucky_flip(rate, rng):
    """A win or a loss, and its luck: the dice first move the chance up or down, by amounts that average zero."""
    up, down = min(SWING, 1 - rate), min(SWING, rate)
    luck = up if rng.random() < down / (up + down) else -down
    return rng.random() < rate + luck, luck


def flipped(rates, most_battles, rng, draws=0.0):
    """A finished trial. `rates` are the first zone's true win rates, and `draws` is one share or one for each case."""
    draws = draws if isinstance(draws, list) else [draws] * len(rates)
    trial = Trial(len(rates), NOISE_LEFT)
    while cases := trial.next_round(most_battles):
        for case in cases:
            drawn = rng.random() < draws[case]
            won, luck = lucky_flip(rates[case], rng)
            trial.series[case].add(None if drawn else won, luck)
    return trial


def surveys(rates, most_battles, count, draws=0.0):
    rng = Random(0)
    return [flipped(rates, most_battles, rng, draws) for _ in range(count)]


def verdict_shares(trials):
    counts = Counter(trial.verdict for trial in trials)
    return Counter({verdict: count / len(trials) for verdict, count in counts.items()})
