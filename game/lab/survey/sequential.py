"""Deciding fairness from as few battles as possible, by a method that may be stopped at any moment.

To rule out that a zone's true win rate is as low as some value, imagine betting on that zone in every battle, at odds
which would be even if the value were right. If it is right, the chance that the bettor ever multiplies their money by
1 / risk is at most `risk`, however often we look (Ville's inequality). The win rates that no such bettor has ruled out
are the interval. Nothing here plays a battle, so all of it can be tried on coin flips.
"""

import math
from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean
from typing import NamedTuple

Result = bool | None
"""Whether the first zone won a battle, or None for a draw."""


class Interval(NamedTuple):
    low: float
    high: float

    def of_other_zone(self) -> "Interval":
        return Interval(1 - self.high, 1 - self.low)


class Stake(NamedTuple):
    """A share of the bettor's money, and how far from even it is bet, in log odds."""

    share: float
    boldness: float


class Standard(NamedTuple):
    """The band within which an interval is fair, the risk that one of its ends is ever wrong, and how to bet."""

    fair: Interval
    risk: float
    stakes: tuple[Stake, ...]


class Verdict(StrEnum):
    """In order of rank."""

    FAIR = "fair"
    TOO_CLOSE = "too close to call"
    UNFAIR = "unfair"
    NOT_PLAYED = "not played"


# "Fair" needs every interval at once, so their risks do not add up. Most money goes on the bet that soonest tells 50%
# from both edges of the band, and the rest finds a lopsided table early.
CASE = Standard(Interval(0.40, 0.60), 0.01, (Stake(0.9, 0.33), Stake(0.08, 0.9), Stake(0.02, 2.0)))
WHOLE = Standard(Interval(0.45, 0.55), 0.025, (Stake(0.9, 0.15), Stake(0.08, 0.5), Stake(0.02, 1.2)))
EVEN = Interval(0.48, 0.52)
FALSE_ALARM = 0.05  # that any interval ever wrongly lies clear of even; one is enough for "unfair", so these do add up
ROUND = 48  # battles between two looks at the results, shared among the cases that are still open
MOST_FOR_A_CASE = 24  # in one round


@dataclass(frozen=True)
class Evidence:
    """What some decided battles show about the first zone's true win rate.

    `win_rate` is the best guess, which the interval always holds. `alarm_risk` is the risk taken on an end of the
    interval that passes 50%, since only such an end can call a table unfair.
    """

    wins: int
    losses: int
    win_rate: float | None
    standard: Standard
    alarm_risk: float

    def is_above(self, rate: float) -> bool:
        """Whether `rate`, and every lower one, is ruled out."""
        return self.win_rate is not None and rate < self.win_rate and self._beats(rate, self.wins)

    def is_below(self, rate: float) -> bool:
        """Whether `rate`, and every higher one, is ruled out."""
        return self.win_rate is not None and rate > self.win_rate and self._beats(1 - rate, self.losses)

    def _beats(self, rate: float, wins: int) -> bool:
        """Whether betting on a zone with these `wins` has paid too well for its win rate to be `rate`."""
        needed = -math.log(self.alarm_risk if rate >= 0.5 else self.standard.risk)
        money = 0.0
        for share, boldness in self.standard.stakes:
            price = math.log1p(rate * math.expm1(boldness))
            growth = boldness * wins - price * (self.wins + self.losses)
            money += math.exp(min(math.log(share) + growth - needed, 1.0))  # more would only overflow
        return money >= 1

    @property
    def within_fair_band(self) -> bool:
        return self.is_above(self.standard.fair.low) and self.is_below(self.standard.fair.high)

    @property
    def clear_of_even(self) -> bool:
        return self.is_above(EVEN.high) or self.is_below(EVEN.low)

    @property
    def settled(self) -> bool:
        return self.within_fair_band or self.clear_of_even

    @property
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
    """One case's results, in the order of play."""

    def __init__(self) -> None:
        self.battles = 0
        self.wins_after = [0]  # the first zone's wins after each number of decided battles

    def add(self, result: Result) -> None:
        self.battles += 1
        if result is not None:
            self.wins_after.append(self.wins + result)

    @property
    def decided(self) -> int:
        return len(self.wins_after) - 1

    @property
    def wins(self) -> int:
        return self.wins_after[-1]

    @property
    def win_rate(self) -> float | None:
        return self.wins / self.decided if self.decided else None


class Trial:
    """Several cases on one table: what they show so far, and which of them to play next."""

    def __init__(self, cases: int) -> None:
        self.series = [Series() for _ in range(cases)]
        ends = 2 * (cases + 1)
        self._alarm_risk = min(FALSE_ALARM / ends, CASE.risk)

    @property
    def battles(self) -> int:
        return sum(series.battles for series in self.series)

    @property
    def whole(self) -> Evidence:
        """The mean of the cases' win rates. So that they weigh equally, the bets are on as many battles of each."""
        each = min(series.decided for series in self.series)
        wins = sum(series.wins_after[each] for series in self.series)
        rates = [series.win_rate for series in self.series if series.win_rate is not None]
        mean = fmean(rates) if rates else None
        return Evidence(wins, each * len(self.series) - wins, mean, WHOLE, self._alarm_risk)

    @property
    def cases(self) -> list[Evidence]:
        """The evidence of each case. An only case is the whole."""
        standard = CASE if len(self.series) > 1 else WHOLE
        return [
            Evidence(series.wins, series.decided - series.wins, series.win_rate, standard, self._alarm_risk)
            for series in self.series
        ]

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
        whole_is_open = not self.whole.settled and not self._has_an_unfair_case()
        fewest = min(series.decided for series in self.series)
        found = []
        for index, (series, evidence) in enumerate(zip(self.series, self.cases, strict=True)):
            holds_up_the_whole = whole_is_open and series.decided < fewest + MOST_FOR_A_CASE
            if holds_up_the_whole or not evidence.settled:
                found.append(index)
        return found

    def _has_an_unfair_case(self) -> bool:
        return any(case.clear_of_even and not case.within_fair_band for case in self.cases)

    def next_round(self, most_battles: int) -> list[int]:
        """The case of each battle to play before looking again. It is empty when all is settled, or at the cap."""
        in_turn = self.open_cases() * MOST_FOR_A_CASE
        return in_turn[: min(ROUND, most_battles - self.battles)]
