"""The two regressions: chances on the signs of a state, and results on the surprises of a battle."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.bots.chances import Prospects, Signs
from game.engine.components import BATTLE
from game.engine.result import Result
from game.engine.setup import Setup
from game.engine.steps import Step
from game.lab.luck import Surprises, surprises
from game.lab.survey.cases import MISSIONS
from game.table.arrays import Floats

STATES_OF_A_BATTLE = 12
RESTRAINT = 6  # draws the weights of chances toward zero; one battle's states tell little more than one of them does
LUCK_RESTRAINT = 1.0
NEWTON_STEPS = 15
EITHER_WAY = ("breaking_through", "making_a_stand")  # these only say how hard a mission is


class Played(NamedTuple):
    setup: Setup
    steps: Sequence[Step]

    @property
    def result(self) -> float:
        """Blue's: 1 for a win, and a half for a draw."""
        winner = self.steps[-1].state[BATTLE][Result].winner
        return 0.5 if winner is None else float(winner == 0)

    def some_steps(self, offset: int) -> Sequence[Step]:
        """Evenly spread over the battle before it was decided."""
        stride = max(len(self.steps) // STATES_OF_A_BATTLE, 1)
        return self.steps[offset % stride : -1 : stride]


def fit_chances(battles: Sequence[Played]) -> Signs:
    """A sign that comes out backward is dropped, so that a chart never shows a loss as a gain."""
    states = [(battle, step) for number, battle in enumerate(battles) for step in battle.some_steps(number)]
    signs = np.array([Prospects(battle.setup, step.state).signs for battle, step in states], float)
    results = np.array([battle.result for battle, _ in states])
    weights = _logistic(signs, results)
    while (backward := (weights < 0) & ~np.isin(Signs._fields, EITHER_WAY)).any():
        signs[:, backward] = 0
        weights = _logistic(signs, results)
    return Signs(*weights.round(3).tolist())


def _logistic(signs: Floats, results: Floats) -> Floats:
    """By Newton's method."""
    weights = np.zeros(signs.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-signs @ weights))
        curvature = (signs.T * chances * (1 - chances)) @ signs + RESTRAINT * np.eye(len(weights))
        weights += np.linalg.solve(curvature, signs.T @ (results - chances) - RESTRAINT * weights)
    return weights


def like_a_survey(battles: Sequence[Played]) -> list[Played]:
    """Those with equal forces, and a mission that is the same for both."""
    equal = [battle for battle in battles if battle.setup.forces[0] == battle.setup.forces[1]]
    return [battle for battle in equal if battle.setup.mission.victory in MISSIONS]


def fit_luck(battles: Sequence[Played], weights: Signs) -> tuple[Surprises, float]:
    """The blend that leaves the least variance in the results, and the share of it that is left."""
    surveyed = like_a_survey(battles)
    found: Floats = np.array([surprises(battle.setup, battle.steps, weights) for battle in surveyed])
    results = np.array([battle.result for battle in surveyed]) - 0.5
    restraint = LUCK_RESTRAINT * np.eye(len(Surprises._fields))
    blend = np.linalg.solve(found.T @ found + restraint, found.T @ results).round(3)
    return Surprises(*blend.tolist()), round(float((results - found @ blend).var() / results.var()), 2)


def fit(battles: Sequence[Played]) -> dict[str, dict[str, float]]:
    """One family's part of the weights file."""
    weights = fit_chances(battles)
    blend, left = fit_luck(battles, weights)
    return {"chances": weights._asdict(), "luck": blend._asdict(), "noise": {"left": left}}
