"""Deciding fairness from as few battles as possible, by a method that may be stopped at any moment.

To rule out that a zone's true win rate is as low as some value, imagine betting on that zone in every battle, at odds
which would be even if the value were right. If it is right, the chance that the bettor ever multiplies their money by
1 / risk is at most `risk`, however often we look (Ville's inequality). The win rates that no such bettor has ruled out
are the interval. The bets are on *scores*: 1 for a win or 0 for a loss, less the battle's luck. Luck averages zero, so
scores average the win rate, but they vary less. Nothing here plays a battle, so all of it can be tried on coin flips.
"""

from array import array
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

import numpy as np

from game.table.arrays import Floats

Result = bool | None
"""Whether the first zone won a battle, or None for a draw."""


class Interval(NamedTuple):
    low: float
    high: float

    def of_other_zone(self) -> "Interval":
        return Interval(1 - self.high, 1 - self.low)


class Stake(NamedTuple):
    """A share of the bettor's money, and how much of it rides on each point of score, if luck is left in."""

    share: float
    boldness: float


class Standard(NamedTuple):
    """The band within which an interval is fair, the risk that one of its ends is ever wrong, and how to bet."""

    fair: Interval
    risk: float
    stakes: tuple[Stake, ...]

    def adapted(self, noise_left: float, strictness: float = 1) -> "Standard":
        """Steadier scores bear bolder bets. The risk is divided by `strictness`."""
        stakes = tuple(Stake(share, boldness / noise_left) for share, boldness in self.stakes)
        return Standard(self.fair, self.risk / strictness, stakes)


class Verdict(StrEnum):
    """In order of rank."""

    FAIR = "fair"
    TOO_CLOSE = "too close to call"
    UNFAIR = "unfair"
    NOT_PLAYED = "not played"


# "Fair" needs every interval at once, so their risks do not add up. Most money goes on the bet that soonest tells 50%
# from both edges of the band. A timid one clears a case that is a little off even, and bold ones find a lopsided table.
CASE = Standard(Interval(0.40, 0.60), 0.01, (Stake(0.68, 0.33), Stake(0.22, 0.15), Stake(0.08, 0.9), Stake(0.02, 2.0)))
WHOLE = Standard(Interval(0.45, 0.55), 0.025, (Stake(0.9, 0.15), Stake(0.08, 0.5), Stake(0.02, 1.2)))
EVEN = Interval(0.48, 0.52)
FALSE_ALARM = 0.05  # that any interval ever wrongly lies clear of even; one is enough for "unfair", so these do add up
ROUND = 48  # battles between two looks at the results, shared among the cases that are still open
MOST_FOR_A_CASE = 24  # in one round
ENOUGH_IF_UNFAIR = 240  # battles of a case, once another case has decided the verdict
OVERSHOOT = 0.5  # how far luck may take a score below 0 or above 1; a bet needs a limit to what it can lose
ALL_BUT = 0.95  # the most of a stake that one battle can lose


@dataclass(frozen=True, eq=False)
class Evidence:
    """What the `scores` of some decided battles show about the first zone's true win rate.

    `win_rate` is the best guess, which the interval always holds. `alarm_risk` is the risk taken on an end of the
    interval that passes 50%, since only such an end can call a table unfair.
    """

    scores: Floats
    win_rate: float | None
    standard: Standard
    alarm_risk: float

    def is_above(self, rate: float) -> bool:
        """Whether `rate`, and every lower one, is ruled out."""
        return self.win_rate is not None and rate < self.win_rate and self._beats(rate, self.scores)

    def is_below(self, rate: float) -> bool:
        """Whether `rate`, and every higher one, is ruled out."""
        return self.win_rate is not None and rate > self.win_rate and self._beats(1 - rate, 1 - self.scores)

    def _beats(self, rate: float, scores: Floats) -> bool:
        """Whether betting on a zone with these `scores` has paid too well for its win rate to be `rate`."""
        risk = self.alarm_risk if rate >= 0.5 else self.standard.risk
        shares, boldness = np.array(self.standard.stakes).T
        bets = np.minimum(boldness, ALL_BUT / (rate + OVERSHOOT))
        growth = np.log1p(np.outer(bets, scores - rate)).sum(axis=1)
        return bool(np.logaddexp.reduce(growth + np.log(shares * risk)) >= 0)

    @cached_property
    def within_fair_band(self) -> bool:
        return self.is_above(self.standard.fair.low) and self.is_below(self.standard.fair.high)

    @cached_property
    def clear_of_even(self) -> bool:
        return self.is_above(EVEN.high) or self.is_below(EVEN.low)

    @property
    def settled(self) -> bool:
        return self.within_fair_band or self.clear_of_even

    @cached_property
    def interval(self) -> Interval:
        """Both ends, found by halving."""
        low = 0.0
        high = 1.0
        for halvings in range(1, 25):
            step = 0.5**halvings
            if self.is_above(low + step):
                low += step
            if self.is_below(high - step):
                high -= step
        return Interval(low, high)


class Series:
    """One case's results. `scores` has one for each decided battle, in the order of play."""

    def __init__(self) -> None:
        self.battles = 0
        self.wins = 0
        self.scores = array("d")
        self._luck = 0.0

    def add(self, result: Result, luck: float = 0.0) -> None:
        """`luck` is the first zone's. A draw's goes to the next score: luck averages zero only over every battle."""
        self.battles += 1
        self._luck += luck
        if result is not None:
            self.wins += result
            self.scores.append(min(max(result - self._luck, -OVERSHOOT), 1 + OVERSHOOT))
            self._luck = 0.0

    @property
    def decided(self) -> int:
        return len(self.scores)

    @property
    def win_rate(self) -> float | None:
        """With luck taken away."""
        return min(max(float(np.mean(self.scores)), 0.0), 1.0) if self.scores else None


class Trial:
    """Several cases on one table: what they show so far, and which of them to play next.

    `noise_left` is the share of the variance that scores are expected to keep. A wrong one only wastes battles.
    The risk taken on the whole is divided by `strictness`.
    """

    def __init__(self, cases: int, noise_left: float = 1, strictness: float = 1) -> None:
        self.series = [Series() for _ in range(cases)]
        self.noise_left = noise_left
        self._for_whole = WHOLE.adapted(noise_left, strictness)
        self._for_case = CASE.adapted(noise_left) if cases > 1 else self._for_whole
        ends = 2 * (cases + 1)
        self._alarm_risk = min(FALSE_ALARM / ends, CASE.risk)
        self._weighed: tuple[int, Evidence, list[Evidence]] | None = None

    @property
    def battles(self) -> int:
        return sum(series.battles for series in self.series)

    @property
    def whole(self) -> Evidence:
        """The mean of the cases' win rates. So that they weigh equally, the bets are on as many battles of each."""
        return self._weigh()[1]

    @property
    def cases(self) -> list[Evidence]:
        """The evidence of each case. An only case is the whole."""
        return self._weigh()[2]

    def _weigh(self) -> tuple[int, Evidence, list[Evidence]]:
        """The evidence is worked out once for each number of battles."""
        if self._weighed is None or self._weighed[0] != self.battles:
            risk = self._alarm_risk
            cases = [Evidence(np.array(each.scores), each.win_rate, self._for_case, risk) for each in self.series]
            fewest = min(len(case.scores) for case in cases)
            scores = np.concatenate([case.scores[:fewest] for case in cases])
            rates = [case.win_rate for case in cases if case.win_rate is not None]
            whole = Evidence(scores, fmean(rates) if rates else None, self._for_whole, risk)
            self._weighed = (self.battles, whole, cases)
        return self._weighed

    @property
    def verdict(self) -> Verdict:
        if not self.battles:
            return Verdict.NOT_PLAYED
        if self.whole.within_fair_band and all(case.within_fair_band for case in self.cases):
            return Verdict.FAIR
        if any(evidence.clear_of_even for evidence in (self.whole, *self.cases)):
            return Verdict.UNFAIR
        return Verdict.TOO_CLOSE

    def verdict_of(self, case: int) -> Verdict:
        """A case can be both within its band and clear of even. It is then unfair unless the table is fair."""
        evidence = self.cases[case]
        if not self.series[case].battles:
            return Verdict.NOT_PLAYED
        if evidence.clear_of_even and self.verdict is not Verdict.FAIR:
            return Verdict.UNFAIR
        return Verdict.FAIR if evidence.within_fair_band else Verdict.TOO_CLOSE

    def open_cases(self) -> list[int]:
        """The cases that are not settled, and those that an unsettled whole is waiting for."""
        is_unfair = self._has_an_unfair_case()
        whole_is_open = not is_unfair and not self.whole.settled
        fewest = min(series.decided for series in self.series)
        found = []
        for index, (series, evidence) in enumerate(zip(self.series, self.cases, strict=True)):
            holds_up_the_whole = whole_is_open and series.decided < fewest + MOST_FOR_A_CASE
            has_had_enough = is_unfair and series.battles >= ENOUGH_IF_UNFAIR
            if holds_up_the_whole or not (evidence.settled or has_had_enough):
                found.append(index)
        return found

    def _has_an_unfair_case(self) -> bool:
        return any(case.clear_of_even and not case.within_fair_band for case in self.cases)

    def next_round(self, most_battles: int) -> list[int]:
        """The case of each battle to play before looking again. It is empty when all is settled, or at the cap."""
        in_turn = self.open_cases() * MOST_FOR_A_CASE
        return in_turn[: max(min(ROUND, most_battles - self.battles), 0)]
