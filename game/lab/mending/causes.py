"""Measuring what makes a table unfair, by changing one thing at a time.

The best of many trials is usually a lucky one. So trials only choose a few changes, which are then measured on new
battles, whose number is fixed beforehand. So is the unchanged table, because a survey stops on a lucky run too.
"""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import count, cycle, islice
from statistics import NormalDist, fmean

import numpy as np

from game.engine.battle import Battle
from game.lab.crew import Crew, Errand
from game.lab.mending.experiments import Experiment, experiments
from game.lab.survey.cause import Cause
from game.lab.survey.fairness import Fairness, for_first_zone, pairing_for
from game.lab.survey.sequential import Interval, Series, Verdict
from game.schema import InputError
from game.table.layout import Layout

DEFAULT_BATTLES = 1600
FEWEST_BATTLES = 120
FIRST_TRIAL = 0.25  # shares of the battles; the rest measure the changes that were chosen
SECOND_TRIAL = 0.2
BATTLES_OF_A_TRIAL = 28  # about, for each change
FEWEST_TRIED = 4
MOST_MEASURED = 3
MEASURED_AT_ONCE = 48  # battles of each change, between two reports
FEWEST_SCORES = 16  # for an interval
RISK = 0.05  # that any of the intervals is wrong
LEAST_VARIANCE = 0.04  # of a score; a few battles that all end alike do not prove that every one would
FIRST_NUMBER = 500_000  # of the battles of a case; the survey's are below it


def kept_of(most_battles: int) -> int:
    """How many of a survey's battles to keep for causes, should the table prove unfair."""
    half = min(most_battles // 2, DEFAULT_BATTLES)
    return half if half >= FEWEST_BATTLES else 0


def can_be_sought(fairness: Fairness, most_battles: int) -> bool:
    return fairness.trial.verdict is Verdict.UNFAIR and most_battles >= FEWEST_BATTLES


def causes(
    fairness: Fairness,
    crew: Crew,
    most_battles: int = DEFAULT_BATTLES,
    progress: Callable[[float], None] = lambda share: None,
) -> Iterator[list[Cause]]:
    """The changes that were measured to help, the largest first, as they stand after each lot of battles.

    It yields nothing unless they `can_be_sought`. `progress` is called more often, and may raise to stop it.
    """
    if not can_be_sought(fairness, most_battles):
        return
    inquiry = _Inquiry(fairness, crew, lambda played: progress(played / most_battles))
    wanted = max(int(most_battles * FIRST_TRIAL) // BATTLES_OF_A_TRIAL, FEWEST_TRIED)
    likely = list(islice(filter(inquiry.is_playable, experiments(fairness, inquiry.favored, inquiry.cases)), wanted))
    if not likely:
        return
    trials = [_Record(experiment.layout, inquiry.cases) for experiment in likely]
    ranked = list(range(len(likely)))
    for share, kept in ((FIRST_TRIAL, len(likely)), (SECOND_TRIAL, max(len(likely) // 3, MOST_MEASURED))):
        ranked = ranked[:kept]
        inquiry.play([trials[each] for each in ranked], int(most_battles * share) // len(ranked))
        ranked.sort(key=lambda each: trials[each].win_rate(inquiry.favored))

    best_of_each: dict[Hashable, Experiment] = {}
    for each in ranked:
        best_of_each.setdefault(likely[each].subject, likely[each])
    yield from inquiry.measuring(list(best_of_each.values())[:MOST_MEASURED], most_battles - inquiry.battles)


class _Record:
    """The results of one version of the table, in the cases that are unfair."""

    def __init__(self, layout: Layout | None, cases: Sequence[int]) -> None:
        self.layout = layout
        self.series = {case: Series() for case in cases}
        self.in_turn = cycle(cases)

    def win_rate(self, zone: int) -> float:
        rate = fmean(0.5 if series.win_rate is None else series.win_rate for series in self.series.values())
        return 1 - rate if zone else rate

    @property
    def is_measured(self) -> bool:
        decided = [series.decided for series in self.series.values()]
        return min(decided) > 1 and sum(decided) >= FEWEST_SCORES

    @property
    def variance(self) -> float:
        """Of the win rate."""
        each = [max(np.var(it.scores, ddof=1).item(), LEAST_VARIANCE) / it.decided for it in self.series.values()]
        return float(sum(each) / len(each) ** 2)


class _Inquiry:
    """`cases` are the unfair ones that favor the same zone as the worst does, or all if only the whole is unfair."""

    def __init__(self, fairness: Fairness, crew: Crew, progress: Callable[[int], None]) -> None:
        self._fairness = fairness
        self._crew = crew
        self._progress = progress
        self._numbers = count(FIRST_NUMBER)
        self.battles = 0
        trial = fairness.trial
        leans = {case: (it.win_rate or 0) - 0.5 for case, it in enumerate(trial.cases) if it.clear_of_even}
        leans = leans or dict.fromkeys(range(len(trial.cases)), (trial.whole.win_rate or 0) - 0.5)
        worst = max(leans.values(), key=abs)
        self.favored = 0 if worst > 0 else 1
        self.cases = [case for case, lean in leans.items() if lean * worst > 0]

    def is_playable(self, experiment: Experiment) -> bool:
        try:
            for setup in self._fairness.fixtures.on(experiment.layout):
                Battle(setup)
        except InputError:
            return False
        return True

    def play(self, records: Sequence[_Record], battles: int) -> None:
        """That many more battles for each."""
        fairness = self._fairness
        errands = []
        for record in records:
            cases = islice(record.in_turn, battles)
            pairings = [pairing_for(fairness.seed, case, next(self._numbers), fairness.lineups) for case in cases]
            errands.append(Errand(record.layout, pairings))
        for record, outcomes in zip(records, self._crew.play_variants(fairness.fixtures, errands), strict=True):
            for outcome in outcomes:
                record.series[outcome.pairing.setup].add(*for_first_zone(outcome))
            self.battles += len(outcomes)
            self._progress(self.battles)

    def measuring(self, chosen: Sequence[Experiment], battles: int) -> Iterator[list[Cause]]:
        unchanged = _Record(None, self.cases)
        records = [_Record(experiment.layout, self.cases) for experiment in chosen]
        each = battles // (len(chosen) + 1)
        for played in range(0, each, MEASURED_AT_ONCE):
            self.play([unchanged, *records], min(MEASURED_AT_ONCE, each - played))
            found = [
                self._cause(experiment, unchanged, record, RISK / len(chosen))
                for experiment, record in zip(chosen, records, strict=True)
                if unchanged.is_measured and record.is_measured
            ]
            yield sorted((cause for cause in found if cause.effect > 0), key=lambda cause: -cause.effect)

    def _cause(self, experiment: Experiment, unchanged: _Record, changed: _Record, risk: float) -> Cause:
        plan = self._fairness.plan
        before = unchanged.win_rate(self.favored)
        after = changed.win_rate(self.favored)
        margin = NormalDist().inv_cdf(1 - risk / 2) * math.sqrt(unchanged.variance + changed.variance)
        return Cause(
            name=experiment.subject.name,
            change=experiment.change,
            zone=plan.table.zones[self.favored].name,
            before=before,
            after=after,
            interval=Interval(max(before - after - margin, -1), min(before - after + margin, 1)),
            battles=sum(series.battles for series in changed.series.values()),
            cases=tuple(plan.cases[case].name for case in self.cases),
            part=experiment.subject.part,
            numbers=experiment.subject.numbers,
        )
