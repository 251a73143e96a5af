"""The weights that best explain some trials, without straying far from those that were held before.

A side's chance is taken to fall with the square of each weight's distance from its best. What a trial gains is then in
proportion to those distances, and a ridge regression finds them.
"""

from collections.abc import Sequence

import numpy as np

from game.bots.ace.weights import BY_ROLE, Terms, guess_at
from game.lab.training.trials import Trial

AMISS = 0.003  # the chance of winning that a usual weight costs, when it is one doubt from its best
NEAR = 0.5  # doubts; about how far the best is from a weight that was held before


def _slopes(trial: Trial) -> dict[str, float]:
    """By weight, what the trial should gain for each 1 by which the best exceeds the one that it held."""
    slopes = {}
    for name, stray in trial.strays.items():
        slope = 4 * AMISS * stray / guess_at(name).doubt
        slopes[name] = slope * len(trial.roles)
        if name in BY_ROLE:
            slopes |= {f"{role}:{name}": slope * trial.roles.count(role) for role in trial.roles}
    return slopes


def refit(before: Terms, trials: Sequence[Trial]) -> dict[str, float]:
    rows = [_slopes(trial) for trial in trials]
    names = sorted({name for row in rows for name in row} | set(before))

    def listed(weights: Terms) -> list[float]:
        return [weights.get(name, guess_at(name).weight) for name in names]

    slopes = np.array([[row.get(name, 0) for name in names] for row in rows])
    gains = np.array([trial.gained for trial in trials])
    moved = np.array([listed(trial.weights) for trial in trials]) - listed(before)
    restraint = np.diag([np.mean(gains**2) / (guess_at(name).doubt * NEAR) ** 2 + 1e-9 for name in names])
    change = np.linalg.solve(slopes.T @ slopes + restraint, slopes.T @ (gains + (slopes * moved).sum(axis=1)))
    return dict(zip(names, (listed(before) + change).round(3).tolist(), strict=True))
