"""Running estimates of a table's fairness, and of the difference between two versions of it.

Every interval here may be looked at as often as one likes, and the battles stopped at any moment.
"""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from game.lab.crew import Crew
from game.lab.survey.cases import Plan
from game.lab.survey.fairness import DEFAULT_BATTLES, TEMPERAMENTS, Fairness, Players
from game.lab.survey.sequential import ROUND, WHOLE, Evidence, Interval, Stake, Verdict
from game.lab.survey.verdict import Row, rows, summary
from game.schema import InputError
from game.table.arrays import Floats

BATTLES_TO_A_READING = 12
DIFFERENCE = WHOLE._replace(stakes=(Stake(0.7, 0.9), Stake(0.3, 0.35)))
TOO_SMALL_TO_MATTER = 0.05


class Estimate(NamedTuple):
    """What some battles show. `win_rate` is that of the first `zone`, and `scores` are each case's, by its name."""

    zone: str
    battles: int
    win_rate: float | None
    interval: Interval
    verdict: Verdict
    rows: list[Row]
    words: str
    scores: dict[str, Floats]


class Difference(NamedTuple):
    """How much higher the first zone's win rate has become. `change` is None until both versions have results."""

    zone: str
    change: float | None
    interval: Interval

    @property
    def is_clear(self) -> bool:
        return self.interval.low > 0 or self.interval.high < 0

    @property
    def is_settled(self) -> bool:
        return self.is_clear or max(-self.interval.low, self.interval.high) <= TOO_SMALL_TO_MATTER

    @property
    def words(self) -> str:
        if self.change is None:
            return "There are no battles to compare yet."
        low, high = (points(end) for end in self.interval)
        change = f"{self.zone}'s win rate changes by {points(self.change)} points ({low} to {high})"
        return f"{change}." if self.is_clear else f"{change}, which may be chance."


class Comparison(NamedTuple):
    """`cases` has the difference in each case that the two versions share, by its name."""

    before: Estimate
    after: Estimate
    difference: Difference
    cases: dict[str, Difference]


def points(share: float) -> str:
    """A change in a win rate, as +4 or −12."""
    return f"{round(share * 100):+d}".replace("-", "−") if round(share * 100) else "0"


def estimate_of(fairness: Fairness) -> Estimate:
    trial = fairness.trial
    return Estimate(
        zone=fairness.plan.table.zones[0].name,
        battles=trial.battles,
        win_rate=trial.whole.win_rate,
        interval=trial.whole.interval,
        verdict=trial.verdict,
        rows=rows(fairness),
        words=summary(fairness),
        scores={case.name: evidence.scores for case, evidence in zip(fairness.plan.cases, trial.cases, strict=True)},
    )


def estimates(
    plan: Plan,
    crew: Crew,
    seed: int = 0,
    most_battles: int = DEFAULT_BATTLES,
    lineups: Sequence[Players] = TEMPERAMENTS,
) -> Iterator[Estimate]:
    """A survey's battles, with an estimate after every few. The last is the survey's own."""
    fairness = Fairness(plan, lineups, seed)
    for _ in fairness.playing(crew, most_battles):
        if fairness.battles % BATTLES_TO_A_READING == 0:
            yield estimate_of(fairness)
    yield estimate_of(fairness)


def difference(before: Estimate, after: Estimate, cases: Sequence[str] = ()) -> Difference:
    """Over the named cases, or all that the two share. It plays no battles.

    The two versions' scores are paired off. Half of one more than a pair's difference has a score's range, so the same
    bets give its interval.
    """
    shared = cases or [name for name in before.scores if name in after.scores]
    pairs = min((len(version.scores[name]) for version in (before, after) for name in shared), default=0)
    if not pairs:
        return Difference(after.zone, None, Interval(-1, 1))
    gains = np.concatenate([after.scores[name][:pairs] - before.scores[name][:pairs] for name in shared])
    change = fmean(_rate(after.scores[name]) - _rate(before.scores[name]) for name in shared)
    low, high = Evidence((1 + gains) / 2, (1 + change) / 2, DIFFERENCE, DIFFERENCE.risk).interval
    return Difference(after.zone, change, Interval(2 * low - 1, 2 * high - 1))


def _rate(scores: Floats) -> float:
    return float(scores.mean().clip(0, 1))


def comparisons(
    before: Plan,
    after: Plan,
    crew: Crew,
    seed: int = 0,
    most_battles: int = DEFAULT_BATTLES,
    lineups: Sequence[Players] = TEMPERAMENTS,
) -> Iterator[Comparison]:
    """Play two versions until their difference is clear or too small to matter, or `most_battles` in all."""
    names = [[case.name for case in plan.cases] for plan in (before, after)]
    shared = [name for name in names[0] if name in names[1]]
    if not shared:
        raise InputError(f"{before.table.name} and {after.table.name} have no case in common")
    versions = [Fairness(plan, lineups, 2 * seed + number) for number, plan in enumerate((before, after))]
    in_turn = shared * max(ROUND // 2 // len(shared), 1)
    while room := (most_battles - sum(version.battles for version in versions)) // 2:
        for version, own_names in zip(versions, names, strict=True):
            for _ in version.round(crew, [own_names.index(name) for name in in_turn[:room]]):
                pass
        old, new = map(estimate_of, versions)
        found = Comparison(old, new, difference(old, new), {name: difference(old, new, [name]) for name in shared})
        yield found
        if found.difference.is_settled:
            return
