"""A survey's verdict in plain words, and the rows of its table of cases."""

from statistics import fmean
from typing import NamedTuple

from game.lab.survey.cases import Case
from game.lab.survey.fairness import Fairness
from game.lab.survey.sequential import Evidence, Interval, Verdict

MISSION_WORDS = {
    "wipe-out": "in a wipe-out",
    "objectives": "when objectives count",
    "assassination": "in an assassination",
    "breakthrough": "in a breakthrough",
    "last-stand": "in a last stand",
}


class Row(NamedTuple):
    """One case, or the whole. The rate and its interval are the first zone's, among decided battles."""

    name: str
    battles: int
    win_rate: float | None
    interval: Interval
    verdict: Verdict

    @property
    def rate_words(self) -> str:
        return "–" if self.win_rate is None else f"{self.win_rate:.0%}"

    @property
    def interval_words(self) -> str:
        return "–" if self.win_rate is None else f"{self.interval.low * 100:.0f} to {self.interval.high:.0%}"


class _Finding(NamedTuple):
    case: Case
    evidence: Evidence
    verdict: Verdict


def _findings(fairness: Fairness) -> list[_Finding]:
    trial = fairness.trial
    return [
        _Finding(case, evidence, trial.verdict_of(index))
        for index, (case, evidence) in enumerate(zip(fairness.plan.cases, trial.cases, strict=True))
    ]


def rows(fairness: Fairness) -> list[Row]:
    """A row for each case, and then one for the whole if there are several."""
    trial = fairness.trial
    found = [
        Row(case.name, series.battles, evidence.win_rate, evidence.interval, verdict)
        for (case, evidence, verdict), series in zip(_findings(fairness), trial.series, strict=True)
    ]
    if len(found) == 1:
        return [found[0]._replace(verdict=trial.verdict)]
    return [*found, Row("the whole", trial.battles, trial.whole.win_rate, trial.whole.interval, trial.verdict)]


def summary(fairness: Fairness) -> str:
    """The verdict, the cases that it rests on, and where it comes from."""
    trial = fairness.trial
    if not trial.battles:
        return "Geometry only: no battles were played."
    if trial.whole.win_rate is None:
        return " ".join([f"Too close to call: all {trial.battles:,} bot battles were drawn.", *fairness.plan.notes])

    findings = _findings(fairness)
    sentences = [f"{trial.verdict.capitalize()}."]
    if len(findings) == 1:
        sentences.append(_case_words(fairness, findings[0]))
    else:
        for mission in dict.fromkeys(finding.case.mission for finding in findings):
            sentences += _mission_words(fairness, [found for found in findings if found.case.mission == mission])
        if all(finding.verdict is not Verdict.UNFAIR for finding in findings):
            sentences.append(f"Over all {len(findings)} cases {_lead(fairness, trial.whole)}.")
    if fairness.lineups_disagree:
        sentences.append(_disagreement(fairness))
    sentences += fairness.plan.notes
    sentences.append(f"These are bot results, from {trial.battles:,} battles.")
    return " ".join(sentences)


def _mission_words(fairness: Fairness, findings: list[_Finding]) -> list[str]:
    """One sentence if a mission's cases agree, and otherwise one for each that is unfair."""
    mission = MISSION_WORDS[findings[0].case.mission]
    if all(finding.verdict is Verdict.FAIR for finding in findings):
        return [f"Even {mission}."]
    unfair = [finding for finding in findings if finding.verdict is Verdict.UNFAIR]
    if not unfair:
        return [f"Undecided {mission}."]
    rates = [finding.evidence.win_rate or 0.0 for finding in unfair]
    one_zone_leads = min(rates) > 0.5 or max(rates) < 0.5
    if len(unfair) == len(findings) > 1 and one_zone_leads:
        return [f"{_zone_wins(fairness, fmean(rates))} {mission}."]
    return [_case_words(fairness, finding) for finding in unfair]


def _case_words(fairness: Fairness, finding: _Finding) -> str:
    return f"{_lead(fairness, finding.evidence)} {MISSION_WORDS[finding.case.mission]}, with {finding.case.forces}."


def _zone_wins(fairness: Fairness, first_zone_rate: float) -> str:
    first, second = fairness.plan.table.zones
    if first_zone_rate >= 0.5:
        return f"{first.name} wins {first_zone_rate:.0%}"
    return f"{second.name} wins {1 - first_zone_rate:.0%}"


def _lead(fairness: Fairness, evidence: Evidence) -> str:
    """Which zone is ahead and by how much, such as "South wins 66% (54 to 77)"."""
    rate = evidence.win_rate or 0.0
    low, high = evidence.interval if rate >= 0.5 else evidence.interval.of_other_zone()
    return f"{_zone_wins(fairness, rate)} ({low * 100:.0f} to {high * 100:.0f})"


def _disagreement(fairness: Fairness) -> str:
    leads = [f"{_lead(fairness, trial.whole)} with {name} bots" for name, trial in fairness.by_lineup.items()]
    return f"The two temperaments disagree: {', and '.join(leads)}."
