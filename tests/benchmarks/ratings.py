"""Ratings: `ratings coverage` on imaginary battles; `predict [RULES]` and `even [RULES]` on real ones."""

import math
import sys
import time
from collections import deque
from dataclasses import replace
from itertools import combinations
from random import Random
from statistics import fmean

from game.files.scenarios import load_scenario
from game.lab.crew import Crew
from game.lab.rating.changes import change_words
from game.lab.rating.evening import evenings
from game.lab.rating.field import Field
from game.lab.rating.forecast import forecasts
from game.lab.rating.rater import Rater
from tests.benchmarks.measure import show
from tests.lab import thresholds

TRIALS = 200
FORCES = 8
BATTLES_TO_RATE = 100
BATTLES_TO_A_PAIR = 24


def coverage():
    worlds = {name: (curve, {}) for name, curve in thresholds.CURVES.items()}
    worlds["a fifth drawn"] = (thresholds.CURVES["as assumed"], {"draws": 0.2})
    worlds["luck taken away"] = (thresholds.CURVES["as assumed"], {"luck": 0.3})
    for name, (curve, noise) in worlds.items():
        for battles in (4, 40, 300):
            held, width = thresholds.coverage(curve, battles, TRIALS, **noise)
            show(f"{name}, {battles} battles: ±{width:.0%}, and holds the truth in", 100 * held, "%")


def _last(steps):
    return deque(steps, maxlen=1)[0]


def _themed_forces(field, count, seed):
    """Of one or two designs each, so that they are unlike the field, and within a fifth of the usual points."""
    rng = Random(seed)
    usual = fmean(map(field.size, field.forces))
    found = {}
    while len(found) < count:
        designs = rng.sample(list(field.prices), 2)
        entries = tuple(entry for design in designs for entry in field.squad(design).entries[: rng.randint(0, 6)])
        force = field.forces[0]._replace(name=f"Force {len(found)}", entries=entries)
        if 0.8 * usual <= field.size(force) <= 1.2 * usual and len(entries) <= 8:
            found.setdefault(entries, force)
    return list(found.values())


def predict(rules="mechastellar-d20"):
    """Each force is rated against the field alone, and then every pair meets for the first time."""
    field = Field(load_scenario(None, rules))
    forces = _themed_forces(field, FORCES, "predict")
    ratings = {}
    for seed, force in enumerate(forces):
        rater = Rater(field, force, seed)
        _last(rater.playing(Crew(), BATTLES_TO_RATE))
        ratings[force] = rater.rating
        print(rater.rating.words, flush=True)
    slope = fmean(rating.slope for rating in ratings.values())
    misses = {"ratings": [], "points": [], "a coin": []}
    called = {"ratings": [], "points": []}
    for seed, pair in enumerate(combinations(forces, 2), start=100):
        halves = [replace(field.setup, forces=order) for order in (pair, pair[::-1])]
        ahead, behind = (_last(forecasts(half, Crew(), BATTLES_TO_A_PAIR // 2, seed)) for half in halves)
        share = (ahead.wins[0] + behind.wins[1] + (ahead.draws + behind.draws) / 2) / BATTLES_TO_A_PAIR
        one, other = (ratings[force] for force in pair)
        leads = {"ratings": one.rating / other.rating, "points": one.points / other.points, "a coin": 1}
        for name, lead in leads.items():
            misses[name].append(abs(thresholds.logistic(slope * math.log(lead)) - share))
            if name in called and abs(share - 0.5) > 0.2:
                called[name].append((lead - 1) * (share - 0.5) > 0)
    for name, gaps in misses.items():
        show(f"{rules}: mean miss of a pair's win rate, by {name}", 100 * fmean(gaps), "pts")
    for name, right in called.items():
        show(f"{rules}: winners named by {name}, of {len(right)} pairs beyond 70 to 30", sum(right))


def even(rules="mechastellar-d20", pairs="4"):
    """The figure after is from battles that the search never saw."""
    field = Field(load_scenario(None, rules))
    forces = _themed_forces(field, 2 * int(pairs), "even")
    for pair in zip(forces[::2], forces[1::2], strict=True):
        setup = replace(field.setup, forces=pair)
        before = _last(forecasts(setup, Crew(), 40))
        began = time.process_time()
        found = _last(evenings(setup, Crew()))
        spent = time.process_time() - began
        after = _last(forecasts(replace(setup, forces=found.forces), Crew()))
        print(f"{before.words}. {change_words(pair, found.forces) or 'No change.'} {after.words}.")
        show(f"the search took {found.battles} battles", spent, "s")


if __name__ == "__main__":
    name, *arguments = sys.argv[1:] or ["coverage"]
    {"coverage": coverage, "predict": predict, "even": even}[name](*arguments)
