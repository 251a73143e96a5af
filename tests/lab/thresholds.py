"""Imaginary sides whose even size is known, for trying a rating's interval without battles."""

import math
from random import Random
from statistics import NormalDist

from game.lab.rating.belief import Belief
from game.lab.rating.rater import round_length


def logistic(lead):
    return 1 / (1 + math.exp(-max(lead, -50)))


# Each gives the chance to win, from the logarithm of the even size over the size that is fought.
CURVES = {
    "as assumed": lambda lead: logistic(5 * lead),
    "shallow": lambda lead: logistic(1.5 * lead),
    "steep": lambda lead: logistic(15 * lead),
    "with many upsets": lambda lead: 0.1 + 0.8 * NormalDist().cdf(4 * lead),
    "lopsided": lambda lead: 1 - 0.5 ** math.exp(min(4 * lead, 50)),
}


def believed(curve, even, battles, seed, draws=0.0, luck=0.0):
    """The guess is 100. `luck` is the share of each result's surprise that its score has had taken away."""
    rng = Random(seed)
    belief = Belief(100)
    played = 0
    while played < battles:
        sizes = [belief.probe(rng) * rng.uniform(0.94, 1.06) for _ in range(round_length(played, battles))]
        for size in sizes:
            chance = curve(math.log(even / size))
            won = rng.random() < chance
            belief.add(size, 0.5 if rng.random() < draws else won - luck * (won - chance))
        played += len(sizes)
    return belief


def coverage(curve, battles, trials, **noise):
    """How often the interval held the truth, and its median half-width. Truths are a fifth to five times the guess."""
    held = 0
    widths = []
    for seed in range(trials):
        even = 100 * 5 ** Random(f"truth {seed}").uniform(-1, 1)
        low, high = believed(curve, even, battles, seed, **noise).interval
        held += low <= even <= high
        widths.append(math.sqrt(high / low) - 1)
    return held / trials, sorted(widths)[trials // 2]
