"""The work of `blindside survey`: finding what was named, playing it, and printing what was found."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import typer

from game.bots.players import read_seats
from game.cli.common import print_json, print_table, progress, say
from game.engine.setup import Setup
from game.files.catalog import SUFFIXES, load_map
from game.files.scenarios import load_force, load_scenario
from game.lab.crew import Crew, hired
from game.lab.mending import causes
from game.lab.survey import report
from game.lab.survey.cases import Plan, Request, read_cases
from game.lab.survey.cause import causes_heading
from game.lab.survey.fairness import DEFAULT_BATTLES, TEMPERAMENTS, Players, jobs_for
from game.lab.survey.quality import HEADS, quality
from game.lab.survey.results import results
from game.lab.survey.shares import plan_any
from game.lab.survey.survey import Geometry, Survey, ranked
from game.lab.survey.verdict import rows
from game.lab.survey.ways import walk_words
from game.lab.survey.zone_survey import ZoneSurvey
from game.schema import InputError


class Typed(NamedTuple):
    """The options that name things, as they were typed."""

    maps: list[str]
    cases: str
    scenario: str
    forces: str
    duel: str
    bots: str
    rules: str | None


class Effort(NamedTuple):
    """The options that say how many battles are played, and where."""

    battles: int | None
    seed: int
    jobs: int | None
    scheduler: str

    def crew(self, most_battles: int) -> AbstractContextManager[Crew]:
        return hired(jobs_for(most_battles, self.jobs), self.scheduler if most_battles else "")


def run(typed: Typed, effort: Effort, with_causes: bool, out: Path | None, json: bool) -> None:
    """Everything that can be checked is checked before the first battle, and whatever was played is printed."""
    lineups = lineups_of(typed)
    plans = plans_of(typed)
    if out:
        report.check_folder(out, _inputs(typed))

    most = DEFAULT_BATTLES if effort.battles is None else effort.battles
    surveys: list[Geometry] = []
    interrupted = False
    try:
        with effort.crew(most) as crew:
            for plan in plans:
                with progress(plan.table.name) as advance:
                    if len(plan.table.zones) > 2:
                        surveys.append(many := ZoneSurvey(plan, lineups, effort.seed))
                        many.shares.play_with(crew, most, advance)
                        continue
                    surveys.append(survey := Survey(plan, lineups, effort.seed))
                    survey.fairness.play_with(crew, most, advance, causes.kept_of(most) if with_causes else 0)
                if with_causes:
                    _find_causes(survey, crew, most)
    except KeyboardInterrupt:
        interrupted = True
        say("Stopped early. The results are from the battles that were finished.", error=True)
    except Exception:
        if played := [survey for survey in surveys if survey.played]:
            _show(played, json)
        raise
    if surveys:
        _show(surveys, json)
    if surveys and out:
        say(f"The report is {report.write_report(surveys, out)}", error=True)
    if interrupted:
        raise typer.Exit(130)


def _find_causes(survey: Survey, crew: Crew, most_battles: int) -> None:
    battles = min(most_battles - survey.fairness.battles, causes.DEFAULT_BATTLES)
    if not causes.can_be_sought(survey.fairness, battles):
        return
    say(f"{survey.table.name} is unfair. Trying changes, in {battles:,} more battles; Ctrl-C skips this.", error=True)
    with progress("Causes") as advance:
        for found in causes.causes(survey.fairness, crew, battles, advance):
            survey.causes = found


def lineups_of(typed: Typed) -> Sequence[Players]:
    return [read_seats(typed.bots)] if typed.bots else TEMPERAMENTS


def scenario_of(typed: Typed) -> Setup:
    scenario = load_scenario(typed.scenario or None, typed.rules)
    if names := _two(typed.forces, "--forces"):
        loaded = [load_force(name, scenario.ruleset) for name in names]
        return replace(scenario, forces=tuple(force for _, force in loaded))
    return scenario


def request_of(typed: Typed) -> Request:
    return read_cases(typed.cases)._replace(
        scenario_mission=bool(typed.scenario),
        scenario_forces=bool(typed.scenario or typed.forces),
        duel=_two(typed.duel, "--duel"),
    )


def plans_of(typed: Typed) -> list[Plan]:
    scenario = scenario_of(typed)
    request = request_of(typed)
    return [plan_any(scenario, load_map(name, scenario.ruleset.rules.table), request) for name in _maps(typed)]


def _two(text: str, option: str) -> list[str]:
    """Two names from `A,B`, or one twice. No text gives none."""
    names = [name.strip() for name in text.split(",")] if text else []
    if len(names) > 2:
        raise InputError(f"{option} takes two names, such as A,B")
    return [names[0], names[-1]] if names else []


def _maps(typed: Typed) -> list[str]:
    """The maps that were named, with each folder replaced by those in it."""
    found = []
    for name in typed.maps:
        if not Path(name).is_dir():
            found.append(name)
        elif inside := sorted(str(path) for path in Path(name).iterdir() if path.suffix.lower() in SUFFIXES):
            found += inside
        else:
            raise InputError(f"{name}: the folder holds no maps")
    return found


def _inputs(typed: Typed) -> list[Path]:
    names = [*_maps(typed), typed.scenario, typed.rules, *_two(typed.forces, "--forces"), *_two(typed.duel, "--duel")]
    return [Path(name).expanduser() for name in names if name]


def _show(surveys: list[Geometry], json: bool) -> None:
    if json:
        print_json(results(surveys))
        return
    for rank, survey in enumerate(ranked(surveys), 1):
        is_ranked = len(surveys) > 1 and survey.played
        say(f"{rank}. {survey.table.name}" if is_ranked else survey.table.name)
        say(f"{survey.words}\n")
        if survey.played and isinstance(survey, ZoneSurvey):
            heads, *lines = survey.table_of_cases
            print_table(heads, lines)
            say("")
        elif survey.played and isinstance(survey, Survey):
            _show_cases(survey)
            _show_causes(survey)
            _show_quality(survey)
        _show_geometry(survey)


def _show_cases(survey: Survey) -> None:
    heads = ("Case", "Battles", f"{survey.table.zones[0].name} wins", "Interval", "Verdict")
    lines = [(row.name, row.battles, row.rate_words, row.interval_words, row.verdict) for row in rows(survey.fairness)]
    print_table(heads, lines)
    duel = survey.fairness.duel
    if survey.plan.duel and duel.decided:
        melee, shooting = (force.name for force in survey.plan.duel.forces)
        wins = f"{melee} wins {duel.win_rate:.0%} against {shooting}"
        say(f"\nMelee against shooting: {wins}, of those decided in {duel.battles} more bot battles.")
    say("")


def _show_causes(survey: Survey) -> None:
    if survey.causes is not None:
        say("\n  ".join([causes_heading(survey.causes), *(cause.words for cause in survey.causes)]) + "\n")


def _show_quality(survey: Survey) -> None:
    found = quality(survey.fairness)
    print_table(HEADS, [measure.cells for measure in found.measures])
    say("\n".join(["", *found.notes, ""]))


def _show_geometry(survey: Geometry) -> None:
    zones = survey.table.zones
    seen = [f"{survey.zone_seen(zone):.0%}" for zone in range(len(zones))]
    approaches = [approach.words if approach else "no way" for approach in survey.approaches]
    other = "the other" if len(zones) == 2 else "another"
    lines = [[f"Seen from {other} zone", *seen], ["Most hidden approach", *approaches]]
    for objective, *walks in zip(survey.table.objectives, *survey.walks, strict=True):
        lines.append([f"Walk to {objective.name}", *map(walk_words, walks)])
    print_table(["", *(zone.name for zone in zones)], lines)

    longest = max((lane.length for lane in survey.lanes), default=0)
    say(f"\nMean exposure {survey.mean_exposure:.0%}. Longest fire lane {longest:g}″.")
    for fault in survey.faults:
        x, y = fault.at
        say(f"Fault at ({x:g}, {y:g}): {fault.text}")
    say("")
