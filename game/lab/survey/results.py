"""Surveys as the plain data that `--json` prints and the report is filled from."""

from collections.abc import Sequence
from typing import Any

from game.lab.survey import ways
from game.lab.survey.cause import Cause
from game.lab.survey.fairness import Fairness
from game.lab.survey.quality import quality
from game.lab.survey.sequential import Trial
from game.lab.survey.shares import Share
from game.lab.survey.sightmaps import Perch
from game.lab.survey.survey import Geometry, Survey, ranked
from game.lab.survey.verdict import rows
from game.lab.survey.zone_survey import ZoneSurvey
from game.lab.tally import interval

Data = dict[str, Any]


def results(surveys: Sequence[Geometry]) -> Data:
    """One survey's data, or several under `maps`."""
    if len(surveys) == 1:
        return survey_data(surveys[0])
    return {"maps": [survey_data(survey) for survey in ranked(surveys)]}


def survey_data(survey: Geometry) -> Data:
    setup = survey.plan.cases[0].setup
    assert isinstance(survey, Survey | ZoneSurvey)
    return {
        "map": survey.table.name,
        "rules": setup.ruleset.rules.name,
        "forces": [force.name for force in setup.forces],
        "verdict": survey.verdict.value,
        "summary": survey.words,
        "notes": list(survey.plan.notes),
        **(_of_two_zones(survey) if isinstance(survey, Survey) else _of_more_zones(survey)),
        "mean_exposure": round(survey.mean_exposure, 3),
        "perches": [_perch(perch) for perch in survey.maps.perches],
        "lanes": [lane._asdict() for lane in survey.lanes],
        "zone_lanes": [lane._asdict() for lane in survey.zone_lanes],
        "density": ways.density(survey.table),
        "faults": [fault._asdict() for fault in survey.faults],
    }


def _of_more_zones(survey: ZoneSurvey) -> Data:
    shares = survey.shares
    *rows, whole = shares.rows()
    return {
        "bots": shares.bots,
        "battles": shares.battles,
        "draws": shares.draws,
        "even_share": shares.due,
        "cases": [
            {
                "name": row.name,
                "mission": case.mission,
                "battles": row.battles,
                "zones": [_share(share) for share in row.shares],
                "verdict": row.verdict.value,
            }
            for case, row in zip(survey.plan.cases, rows, strict=True)
        ],
        "zones": [_zone(survey, zone) | _share(share) for zone, share in enumerate(whole.shares)],
    }


def _share(share: Share) -> Data:
    return share._asdict() | {"interval": None if share.win_rate is None else list(share.interval)}


def _of_two_zones(survey: Survey) -> Data:
    fairness = survey.fairness
    trial = fairness.trial
    return {
        "bots": list(fairness.by_lineup),
        "battles": trial.battles,
        "draws": trial.battles - sum(series.decided for series in trial.series),
        "cases": _cases(fairness),
        "causes": [_cause(cause) for cause in survey.causes or ()],
        "zones": [_zone(survey, zone) | _zone_rates(fairness, zone) for zone in range(2)],
        "temperaments_disagree": fairness.lineups_disagree,
        "melee_against_shooting": _duel(fairness),
        "quality": quality(fairness).data(),
        "advantages": {name: count / trial.battles for name, count in sorted(fairness.advantages.items())},
    }


def _cases(fairness: Fairness) -> list[Data]:
    return [
        {
            "name": case.name,
            "mission": case.mission,
            "forces": [force.name for force in case.setup.forces],
            "battles": series.battles,
            "draws": series.battles - series.decided,
            "wins": series.wins,
            "win_rate": row.win_rate,
            "interval": list(row.interval) if series.decided else None,
            "verdict": row.verdict.value,
        }
        for case, series, row in zip(fairness.plan.cases, fairness.trial.series, rows(fairness), strict=False)
    ]


def _cause(cause: Cause) -> Data:
    listed = {"interval": list(cause.interval), "cases": list(cause.cases), "numbers": list(cause.numbers)}
    return cause._asdict() | listed | {"effect": cause.effect, "summary": cause.words}


def _zone(survey: Geometry, zone: int) -> Data:
    approach = survey.approaches[zone]
    walks = zip(survey.table.objectives, survey.walks[zone], strict=True)
    return {
        "name": survey.table.zones[zone].name,
        "seen_from_other_zone": round(survey.zone_seen(zone), 3),
        "approach": approach._asdict() if approach else None,
        "objectives": [{"name": objective.name, "walk": walk} for objective, walk in walks],
    }


def _zone_rates(fairness: Fairness, zone: int) -> Data:
    by_temperament = {name: _zone_rate(trial, zone) for name, trial in fairness.by_lineup.items()}
    return _zone_rate(fairness.trial, zone) | {"by_temperament": by_temperament}


def _zone_rate(trial: Trial, zone: int) -> Data:
    """A zone's wins in all, and its win rate over the whole, in which cases weigh equally."""
    whole = trial.whole
    if whole.win_rate is None:
        return {"wins": 0, "win_rate": None, "interval": None}
    wins = sum(series.wins for series in trial.series)
    if zone == 0:
        return {"wins": wins, "win_rate": whole.win_rate, "interval": list(whole.interval)}
    losses = sum(series.decided for series in trial.series) - wins
    return {"wins": losses, "win_rate": 1 - whole.win_rate, "interval": list(whole.interval.of_other_zone())}


def _duel(fairness: Fairness) -> Data | None:
    """The number of these battles is fixed beforehand, so Wilson's interval holds."""
    duel = fairness.duel
    if not fairness.plan.duel or not duel.battles:
        return None
    return {
        "forces": [force.name for force in fairness.plan.duel.forces],
        "battles": duel.battles,
        "wins": duel.wins,
        "win_rate": duel.win_rate,
        "interval": list(interval(duel.wins, duel.decided)) if duel.decided else None,
    }


def _perch(perch: Perch) -> Data:
    return {
        "name": perch.piece.name,
        "at": perch.at,
        "height": perch.piece.height,
        "commands": round(perch.commands, 3),
        "sees": perch.sees,
    }
