"""What the battles so far suggest about every combination of moves, tried or not.

It is a Gaussian model in which the effects of moves add up. Cases with the same forces lean alike, and so do near
moves of one thing, so each battle says something about many combinations. It only guides a search.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random

import numpy as np

from game.lab.mending.room import Move, Room
from game.lab.mending.suspicions import Suspicion, has_objectives, homecoming, kinship
from game.lab.mending.things import Thing
from game.lab.survey.fairness import Fairness
from game.lab.survey.sequential import Series
from game.table.arrays import Floats

Combination = tuple[int, ...]
"""The numbers of some moves, in rising order."""
Judge = Callable[[Sequence[Combination]], Floats]

# All are in win rate.
UNSURVEYED = 0.25  # how far from even a case might be
MEDDLING = 0.015  # how far two moves together stray from the sum of their effects
OBJECTIVES_AT_HOME = 0.3  # the guess for having all the objectives at one's door, and as much again either way
# Near enough to even for a survey to say "fair" in good time:
CASE_WITHIN = 0.06
WHOLE_WITHIN = 0.025
PIECE_AT_HOME = (0.15, 0.5)  # in sways: the guess for a piece at one's door, and how wrong it may be
USE_LOST = (0.1, 0.15)  # the same for each share of harm that was done from beside a piece that leaves
DRAWS = 400
DARING = 0.7  # how far a hunch strays from the likeliest, in standard deviations
JITTER = 1e-9


def _case_kinship(fairness: Fairness) -> Floats:
    """How alike each two cases answer to terrain. On generated tables the forces matter more than the mission."""
    cases = fairness.plan.cases
    same_forces = np.array([[one.forces == other.forces for one in cases] for other in cases])
    same_mission = np.array([[one.mission == other.mission for one in cases] for other in cases])
    return np.asarray(0.2 + 0.5 * same_forces + 0.1 * same_mission + 0.2 * np.eye(len(cases)))


class Beliefs:
    """A *term* is the unchanged table, a move, or what is peculiar to one combination. It has an effect on each case.

    A *lean* is the first zone's win rate less a half.
    """

    def __init__(
        self, fairness: Fairness, room: Room, moves: Sequence[Move], suspected: Mapping[Thing, Suspicion]
    ) -> None:
        self.cases = len(fairness.plan.cases)
        self._noise = fairness.noise_left / 4
        self._alike = _case_kinship(fairness)
        self._peculiar: dict[Combination, int] = {}
        self._mean = np.zeros((1 + len(moves), self.cases))
        self._spread = np.zeros((*self._mean.shape, *self._mean.shape))
        self._spread[0, :, 0] = UNSURVEYED**2 * self._alike
        self._strictness = np.eye(self.cases) / (CASE_WITHIN / 2) ** 2 + 1 / (self.cases * WHOLE_WITHIN) ** 2
        self._rng = Random(f"beliefs {fairness.seed}")
        self._draws = self._normal(DRAWS, self.cases)
        if moves:
            self._suspect(fairness, room, moves, [suspected[move.thing] for move in moves])

    def _suspect(self, fairness: Fairness, room: Room, moves: Sequence[Move], suspected: Sequence[Suspicion]) -> None:
        is_piece = np.array([[move.thing.part == "terrain"] for move in moves])
        touches = np.where(is_piece, 1, has_objectives(fairness))
        sway = np.array([[suspicion.sway] for suspicion in suspected]) * touches
        shifts = np.array([complex(move.change.east, move.change.north) for move in moves])
        kept = kinship(abs(shifts))
        same_thing = np.array([[one.thing is other.thing for one in moves] for other in moves])
        related = same_thing * (kinship(abs(shifts - shifts[:, None])) - kept - kept[:, None] + 1)
        self._spread[1:, :, 1:] = np.einsum("mn,mc,nd,cd->mcnd", related, sway, sway, self._alike)

        homeward = np.array([[homecoming(move, room)] for move in moves])
        use_lost = np.array([suspicion.use for suspicion in suspected]) * (kept[:, None] - 1)
        objectives = max(len(fairness.plan.table.objectives), 1)
        self._expect(homeward * sway * is_piece, *PIECE_AT_HOME)
        self._expect(use_lost, *USE_LOST)
        self._expect(homeward * touches * ~is_piece / objectives, OBJECTIVES_AT_HOME, OBJECTIVES_AT_HOME)

    def _expect(self, pattern: Floats, guess: float, doubt: float) -> None:
        """Add a pattern over moves and cases, whose strength is shared by all of them and so is soon learned."""
        self._mean[1:] += guess * pattern
        self._spread[1:, :, 1:] += doubt**2 * np.einsum("mc,nd,cd->mcnd", pattern, pattern, self._alike)

    def _meddling(self, combination: Combination) -> Floats:
        return MEDDLING**2 * max(len(combination) - 1, 0) * self._alike

    def _terms(self, combination: Combination) -> list[int]:
        peculiar = [self._peculiar[combination]] if combination in self._peculiar else []
        return [0, *(move + 1 for move in combination), *peculiar]

    def learn(self, combination: Combination, scores: Sequence[Sequence[float]]) -> None:
        """Take in each case's scores from new battles, by one step of Kalman's filter."""
        played = [case for case in range(self.cases) if len(scores[case])]
        if not played:
            return
        if len(combination) > 1 and combination not in self._peculiar:
            self._peculiar[combination] = len(self._mean)
            self._mean = np.pad(self._mean, [(0, 1), (0, 0)])
            self._spread = np.pad(self._spread, [(0, 1), (0, 0)] * 2)
            self._spread[-1, :, -1] = self._meddling(combination)
        terms = self._terms(combination)
        shared = self._spread[terms].sum(axis=0)[played]  # by played case, term and case
        noise = np.diag([self._noise / len(scores[case]) for case in played])
        surprise = [np.mean(scores[case]) - 0.5 for case in played] - self._mean[terms].sum(axis=0)[played]
        flat = shared.reshape(len(played), -1)
        gain = np.linalg.solve(shared[:, terms].sum(axis=1)[:, played] + noise, flat).T
        self._mean += (gain @ surprise).reshape(self._mean.shape)
        self._spread -= (gain @ flat).reshape(self._spread.shape)

    def learn_series(self, combination: Combination, series: Sequence[Series]) -> None:
        self.learn(combination, [each.scores for each in series])

    def about(self, combination: Combination) -> tuple[Floats, Floats]:
        """Each case's likeliest lean after some moves, and the covariance of the doubt."""
        terms = self._terms(combination)
        doubt = self._spread[np.array(terms)[:, None], :, terms].sum(axis=(0, 1))
        untried = 0 if combination in self._peculiar else self._meddling(combination)
        return self._mean[terms].sum(axis=0), np.asarray(doubt + untried)

    def promise(self, combinations: Sequence[Combination]) -> Floats:
        """For each, the log of how likely it is to be near even. Doubt helps one that seems far off."""
        leans, doubts = map(np.array, zip(*map(self.about, combinations), strict=True))
        spreads = doubts + np.linalg.inv(self._strictness)
        misses = np.einsum("kc,kc->k", leans, np.linalg.solve(spreads, leans[..., None])[..., 0])
        return np.asarray(-(misses + np.linalg.slogdet(spreads)[1]) / 2)

    def hunches(self, count: int) -> list[Judge]:
        """Each judges like `promise`, but as if one plausible guess at every effect were the truth (Thompson's way)."""
        size = self._mean.size
        root = np.linalg.cholesky(self._spread.reshape(size, size) + JITTER * np.eye(size))
        guesses = self._mean + DARING * (self._normal(count, size) @ root.T).reshape(count, *self._mean.shape)
        return [partial(self._judge_by, guess) for guess in guesses]

    def _judge_by(self, effects: Floats, combinations: Sequence[Combination]) -> Floats:
        leans = np.array([effects[self._terms(combination)].sum(axis=0) for combination in combinations])
        return np.asarray(-np.einsum("kc,cd,kd->k", leans, self._strictness, leans) / 2)

    def _normal(self, rows: int, columns: int) -> Floats:
        return np.array([[self._rng.gauss() for _ in range(columns)] for _ in range(rows)])

    def _possible_leans(self, combination: Combination) -> Floats:
        lean, doubt = self.about(combination)
        return np.asarray(lean + self._draws @ np.linalg.cholesky(doubt).T)

    def chance_of_fair(self, combination: Combination) -> float:
        leans = self._possible_leans(combination)
        return float(((abs(leans) < CASE_WITHIN).all(axis=1) & (abs(leans.mean(axis=1)) < WHOLE_WITHIN)).mean())

    def worries(self, combination: Combination) -> Floats:
        """For each case, the chance that it is still too far from even."""
        return np.asarray((abs(self._possible_leans(combination)) >= CASE_WITHIN).mean(axis=0))
