"""The weights that best explain what trials have found, without straying far from those that were held before."""

from collections.abc import Sequence

import numpy as np

from game.bots.ace.weights import GUESSES, Terms, guess_at
from game.lab.training.trials import Finding

SURE = 0.05  # a side's chance is never taken to be nearer than this to 0 or 1
SWAY = 0.8  # the chance of winning that a whole force's worth would move, at the rate of an even battle
SLIGHT = 0.005  # a role's weight or a habit that is smaller is not kept


def _amounts(finding: Finding) -> dict[str, float]:
    """A term counts toward the common weight and toward the role's."""
    own = {f"{finding.role}:{name}": amount for name, amount in finding.contrast.items() if name in GUESSES}
    return {**finding.contrast, **own}


def refit(before: Terms, findings: Sequence[Finding]) -> dict[str, float]:
    """Ridge regression. An order matters less, and luck does too, the surer the battle's result already is."""
    rows = [_amounts(finding) for finding in findings]
    names = sorted({name for row in rows for name in row} | set(before) | set(GUESSES))
    columns = {name: column for column, name in enumerate(names)}
    amounts = np.zeros((len(rows), len(names)), np.float32)
    for line, row in zip(amounts, rows, strict=True):
        line[[columns[name] for name in row]] = list(row.values())

    chances = np.clip([finding.chance for finding in findings], SURE, 1 - SURE)
    openness = np.sqrt(4 * chances * (1 - chances))
    amounts *= (openness * [finding.share * SWAY for finding in findings])[:, None]
    gains = np.array([finding.gained for finding in findings]) / openness
    gains -= gains.mean()

    held = np.array([before.get(name, guess_at(name).weight) for name in names])
    restraint = np.diag([gains.var() / guess_at(name).doubt ** 2 for name in names])
    change = np.linalg.solve(amounts.T @ amounts + restraint, amounts.T @ (gains - amounts @ held))
    weights = dict(zip(names, (held + change).round(3).tolist(), strict=True))
    return {name: weight for name, weight in weights.items() if name in GUESSES or abs(weight) >= SLIGHT}
