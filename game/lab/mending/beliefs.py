"""What the battles so far suggest about every combination of moves, tried or not.

It is a Gaussian model. Most of a win rate follows from the table's tilts, whose worth is soon learned. What they do not
explain adds up over the moves, and near moves of one thing have like effects. It only guides a search.
"""

from collections.abc import Mapping, Sequence
from random import Random

import numpy as np

from game.lab.mending.room import Combination, Move
from game.lab.mending.suspicions import Suspicion, has_objectives, kinship
from game.lab.mending.things import Thing
from game.lab.mending.tilts import Tilts
from game.lab.survey.fairness import Fairness
from game.lab.survey.sequential import Series
from game.table.arrays import Floats, Ints

# All are in win rate.
UNEXPLAINED = 0.05  # how far a case usually is from what the tilts suggest
MEDDLING = 0.008  # how far two moves together stray from the sum of their effects
# Near enough to even for a survey to say "fair" in good time:
CASE_WITHIN = 0.06
WHOLE_WITHIN = 0.025

MISJUDGED = 0.3  # the share of what a move does to the tilts that may be wrong
DRAWS = 400


def _case_kinship(fairness: Fairness, all_alike: float) -> Floats:
    """The correlation of each two cases, of which `all_alike` holds between any two."""
    cases = fairness.plan.cases
    same_forces = np.array([[one.forces == other.forces for one in cases] for other in cases])
    same_mission = np.array([[one.mission == other.mission for one in cases] for other in cases])
    apart = 0.2 * same_forces + 0.2 * same_mission + 0.6 * np.eye(len(cases))
    return np.asarray(all_alike + (1 - all_alike) * apart)


def _sway(thing: Thing, suspected: Mapping[Thing, Suspicion]) -> float:
    """An objective that does not count may still have to make way."""
    return suspected[thing].sway if thing in suspected else 0


class Beliefs:
    """They begin from the battles of `fairness`. A *lean* is the first zone's win rate less a half.

    A *term* has an effect on each case. They are the unchanged table, the tilts, the moves, and then what is peculiar
    to each combination that has been played.
    """

    def __init__(
        self, fairness: Fairness, tilts: Tilts, moves: Sequence[Move], suspected: Mapping[Thing, Suspicion]
    ) -> None:
        self.cases = len(fairness.plan.cases)
        self._tilts = tilts
        self._first_move = 1 + len(tilts.worths)
        self._noise = fairness.noise_left / 4
        self._alike = _case_kinship(fairness, 0.15)
        self._peculiar: dict[Combination, int] = {}
        self._mean = np.zeros((self._first_move + len(moves), self.cases))
        self._spread = np.zeros((*self._mean.shape, *self._mean.shape))
        self._strictness = np.eye(self.cases) / (CASE_WITHIN / 2) ** 2 + 1 / (self.cases * WHOLE_WITHIN) ** 2
        rng = Random(f"beliefs {fairness.seed}")
        self._draws = np.array([[rng.gauss() for _ in range(self.cases)] for _ in range(DRAWS)])

        for term, (guess, doubt) in enumerate(tilts.worths, start=1):
            self._mean[term] = guess
            self._spread[term, :, term] = np.outer(doubt, doubt) * _case_kinship(fairness, 0.5)
        mystery = self._mystery(fairness.trial.series)
        self._spread[0, :, 0] = (mystery * UNEXPLAINED) ** 2 * self._alike
        if moves:
            self._suspect(fairness, moves, [mystery * _sway(move.thing, suspected) for move in moves])
        self.learn_series((), fairness.trial.series)

    def _mystery(self, series: Sequence[Series]) -> float:
        """How many times more than usual the tilts leave unexplained. Something on the table must then be the cause."""
        leans, doubt = self.about(())
        excess = [
            (each.win_rate - 0.5 - leans[case]) ** 2 - doubt[case, case] - self._noise / each.decided
            for case, each in enumerate(series)
            if each.win_rate is not None
        ]
        return float(max(sum(excess) / self.cases / UNEXPLAINED**2, 1) ** 0.5)

    def _suspect(self, fairness: Fairness, moves: Sequence[Move], sways: Sequence[float]) -> None:
        is_piece = np.array([[move.thing.part == "terrain"] for move in moves])
        sway = np.array(sways)[:, None] * np.where(is_piece, 1, has_objectives(fairness))
        shifts = np.array([complex(move.change.east, move.change.north) for move in moves])
        kept = kinship(abs(shifts))
        same_thing = np.array([[one.thing is other.thing for one in moves] for other in moves])
        related = same_thing * (kinship(abs(shifts - shifts[:, None])) - kept - kept[:, None] + 1)
        among_moves = self._spread[self._first_move :, :, self._first_move :]
        among_moves += np.einsum("mn,mc,nd,cd->mcnd", related, sway, sway, self._alike)

        tilted = self._tilts.after([(move,) for move in range(len(moves))]) - self._tilts.after([()])
        misjudged = MISJUDGED * tilted @ self._mean[1 : self._first_move]
        like_places = same_thing * kinship(abs(shifts - shifts[:, None]))
        among_moves += np.einsum("mn,mc,nd->mcnd", like_places, misjudged, misjudged)

    def _terms(self, combinations: Sequence[Combination], near: Combination | None = None) -> tuple[Ints, Floats]:
        """For each combination, a row of its terms and a row of how much it has of each. Short rows end in zeros."""
        width = self._first_move + max(map(len, combinations)) + 1
        terms = np.zeros((len(combinations), width), int)
        terms[:, : self._first_move] = range(self._first_move)
        for row, combination in zip(terms[:, self._first_move :], combinations, strict=True):
            row[: len(combination)] = [self._first_move + move for move in combination]
            row[-1] = self._peculiar.get(combination, 0)
        amounts = (terms > 0).astype(float)
        amounts[:, 0] = 1
        amounts[:, 1 : self._first_move] = self._tilts.after(combinations, near)
        return terms, amounts

    def _meddling(self, combination: Combination) -> float:
        """The variance of what is peculiar to a combination, until it has a term of its own."""
        return 0 if combination in self._peculiar else MEDDLING**2 * max(len(combination) - 1, 0)

    def learn(self, combination: Combination, scores: Sequence[Sequence[float]]) -> None:
        """Take in each case's scores from new battles, by one step of Kalman's filter."""
        played = [case for case in range(self.cases) if len(scores[case])]
        if not played:
            return
        if meddling := self._meddling(combination):
            self._peculiar[combination] = len(self._mean)
            self._mean = np.pad(self._mean, [(0, 1), (0, 0)])
            self._spread = np.pad(self._spread, [(0, 1), (0, 0)] * 2)
            self._spread[-1, :, -1] = meddling * self._alike
        (terms,), (amounts,) = self._terms([combination])
        leans, doubt = self.about(combination)
        shared = np.tensordot(amounts, self._spread[terms], 1)[played].reshape(len(played), -1)
        noise = np.diag([self._noise / len(scores[case]) for case in played])
        surprise = [np.mean(scores[case]) - 0.5 for case in played] - leans[played]
        gain = np.linalg.solve(doubt[np.ix_(played, played)] + noise, shared).T
        self._mean += (gain @ surprise).reshape(self._mean.shape)
        self._spread -= (gain @ shared).reshape(self._spread.shape)

    def learn_series(self, combination: Combination, series: Sequence[Series]) -> None:
        self.learn(combination, [each.scores for each in series])

    def about(self, combination: Combination) -> tuple[Floats, Floats]:
        """Each case's likeliest lean after some moves, and the covariance of the doubt."""
        leans, doubts = self._about_each([combination], None)
        return leans[0], doubts[0]

    def _about_each(self, combinations: Sequence[Combination], near: Combination | None) -> tuple[Floats, Floats]:
        terms, amounts = self._terms(combinations, near)
        leans = np.einsum("kt,ktc->kc", amounts, self._mean[terms])
        among_terms = self._spread[terms[:, :, None], :, terms[:, None, :]]
        doubts = np.einsum("kst,kstcd->kcd", amounts[:, :, None] * amounts[:, None, :], among_terms)
        return leans, doubts + np.multiply.outer([self._meddling(each) for each in combinations], self._alike)

    def promise(self, combinations: Sequence[Combination], near: Combination | None = None) -> Floats:
        """For each, the log of how likely it is to be near even. Doubt helps one that seems far off.

        It is quicker and rougher if they are all `near` one combination.
        """
        leans, doubts = self._about_each(combinations, near)
        spreads = doubts + np.linalg.inv(self._strictness)
        misses = np.einsum("kc,kc->k", leans, np.linalg.solve(spreads, leans[..., None])[..., 0])
        return np.asarray(-(misses + np.linalg.slogdet(spreads)[1]) / 2)

    def _possible_leans(self, combination: Combination) -> Floats:
        lean, doubt = self.about(combination)
        return np.asarray(lean + self._draws @ np.linalg.cholesky(doubt).T)

    def chance_of_fair(self, combination: Combination) -> float:
        leans = self._possible_leans(combination)
        return float(((abs(leans) < CASE_WITHIN).all(axis=1) & (abs(leans.mean(axis=1)) < WHOLE_WITHIN)).mean())

    def worries(self, combination: Combination) -> Floats:
        """For each case, the chance that it is still too far from even."""
        return np.asarray((abs(self._possible_leans(combination)) >= CASE_WITHIN).mean(axis=0))
