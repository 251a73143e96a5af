"""The regressions: chances on the signs of a state, with and without its ground, and results on surprises."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.bots.chances import Prospects, Signs, shares_of
from game.bots.ground import SIGN_NAMES, Oddsmaker
from game.bots.luck import Surprises, surprises
from game.engine.battle import Battle
from game.engine.setup import Setup
from game.engine.steps import Step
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
        return shares_of(self.steps[-1].state)[0]

    def some_steps(self, offset: int) -> Sequence[Step]:
        """Evenly spread over the battle before it was decided."""
        stride = max(len(self.steps) // STATES_OF_A_BATTLE, 1)
        return self.steps[offset % stride : -1 : stride]


def fit_chances(battles: Sequence[Played]) -> Signs:
    states = [(battle, step) for number, battle in enumerate(battles) for step in battle.some_steps(number)]
    signs = [Prospects(battle.setup, step.state).signs(0, 1) for battle, step in states]
    return Signs(**forward_weights(Signs._fields, signs, [battle.result for battle, _ in states]))


def fit_ground(battles: Sequence[Played]) -> dict[str, float]:
    """The middle of an attack is left out, since that model is only asked once the attack is settled."""
    signs, results = [], []
    for number, battle in enumerate(battles):
        oddsmaker = Oddsmaker(Battle(battle.setup, steps=battle.steps))
        for step in battle.some_steps(number):
            moment = Battle(battle.setup, steps=[step])
            if moment.decision and not moment.decision.reaction:
                signs.append(oddsmaker.signs(moment))
                results.append(battle.result)
    return forward_weights(SIGN_NAMES, signs, results)


def forward_weights(
    names: Sequence[str], rows: Sequence[Sequence[float]], results: Sequence[float]
) -> dict[str, float]:
    """A sign that comes out backward is dropped, so that a chart never shows a loss as a gain."""
    signs = np.array(rows, float)
    weights = _logistic(signs, np.array(results))
    while (backward := (weights < 0) & ~np.isin(names, EITHER_WAY)).any():
        signs[:, backward] = 0
        weights = _logistic(signs, np.array(results))
    return dict(zip(names, weights.round(3).tolist(), strict=True))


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
    return {
        "chances": weights._asdict(),
        "ground": fit_ground(battles),
        "luck": blend._asdict(),
        "noise": {"left": left},
    }
