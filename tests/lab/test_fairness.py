"""A survey's cases, its battles, its words and its report."""

from dataclasses import replace
from pathlib import Path

import pytest

from game import load_map
from game.files.catalog import listing
from game.files.folders import is_shipped
from game.files.scenarios import load_scenario
from game.lab.survey import report
from game.lab.survey.cases import Request, plan_survey, read_cases
from game.lab.survey.fairness import Fairness
from game.lab.survey.results import survey_data
from game.lab.survey.survey import Survey, ranked
from game.lab.survey.verdict import summary
from game.schema import InputError
from game.table.table import Table
from tests.lab.test_sequential import trial_of
from tests.staging import SYSTEMS, block, rules_named
from tests.table.terrain import RULES, table_of

RIGGED = load_map(Path(__file__).with_name("rigged.yaml"))
EVEN, SOUTH, NORTH, FEW = (200, 200), (132, 68), (68, 132), (5, 5)


def planned(table, cases="", system="mechastellar-d20"):
    return plan_survey(load_scenario(None, rules_named(system)), table, read_cases(cases))


def surveyed(table, battles, cases="", system="mechastellar-d20", jobs=1):
    survey = Survey(planned(table, cases, system))
    survey.fairness.play(battles, jobs, lambda share: None)
    return survey


def test_the_cases_are_each_mission_that_the_map_supports_with_each_kind_of_force():
    kinds = ["mixed forces", "shooting forces", "melee forces"]
    wipe_outs = [f"wipe-out, {kind}" for kind in kinds]
    assert [case.name for case in planned(table_of()).cases] == wipe_outs
    assert [case.name for case in planned(RIGGED).cases] == wipe_outs + [f"objectives, {kind}" for kind in kinds]
    assert [case.name for case in planned(RIGGED, "Melee, objectives").cases] == ["objectives, melee forces"]
    assert all(case.setup.forces[0] == case.setup.forces[1] for case in planned(RIGGED).cases)


def test_a_table_with_nowhere_to_stand_is_refused():
    with pytest.raises(InputError, match="stand"):
        planned(table_of(block(24, 24, 48, 48, 0, "crater")))


def test_nothing_is_swapped_or_left_out_in_silence():
    with pytest.raises(InputError, match="has no objectives"):
        planned(table_of(), "objectives")
    relays = load_scenario("hold-the-relays")
    plan = plan_survey(relays, table_of(), Request(scenario_mission=True, scenario_forces=True))
    assert [case.name for case in plan.cases] == ["wipe-out, Raiders against Gun line"]
    assert "a wipe-out is played instead" in plan.notes[0]

    rules = relays.ruleset.rules.model_copy(update={"melee_and_shooting": ("nobody", "gun-line")})
    lacking = replace(relays, ruleset=type(relays.ruleset)(rules))
    plan = plan_survey(lacking, table_of(), Request())
    assert len(plan.cases) == 2 and plan.duel is None and "no usable melee force" in plan.notes[0]
    with pytest.raises(InputError, match="no usable melee force"):
        plan_survey(lacking, table_of(), read_cases("melee"))


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_rule_system_plays_every_case_that_it_has(system):
    data = survey_data(surveyed(RIGGED, 6, system=system))
    assert data["battles"] == 6 and all(case["battles"] for case in data["cases"])
    assert len(data["cases"]) + 2 * len(data["notes"]) == 6


@pytest.mark.parametrize("system", [name for name, path in listing("rules").items() if is_shipped(path)])
def test_every_shipped_system_has_three_different_forces(system):
    assert len({case.setup.forces[0].name for case in planned(RIGGED, system=system).cases}) == 3


@pytest.mark.parametrize(
    ("cases", "words"),
    [
        ([EVEN] * 3 + [SOUTH] * 3, "Unfair. Even in a wipe-out. South wins 66% when objectives count. These are bot"),
        ([EVEN] * 5 + [NORTH], "Unfair. Even in a wipe-out. North wins 66% (53 to 77) when objectives count, with mel"),
        ([EVEN] * 6, "Fair. Even in a wipe-out. Even when objectives count. Over all 6 cases South wins 50% (47 to"),
        ([FEW] * 3 + [EVEN] * 3, "Too close to call. Undecided in a wipe-out. Even when objectives count. Over all"),
    ],
)
def test_the_verdict_names_its_cases(cases, words):
    fairness = Fairness(planned(RIGGED))
    fairness.trial = trial_of(*cases)
    assert summary(fairness).startswith(words)


def test_it_notices_when_the_temperaments_disagree():
    fairness = Fairness(planned(RIGGED, "mixed,wipe-out"))
    fairness.trial = trial_of((1100, 900))
    fairness.by_lineup = {"cautious": trial_of((530, 470)), "aggressive": trial_of((490, 510))}
    assert "disagree" not in summary(fairness)
    fairness.by_lineup["cautious"] = trial_of((630, 370))
    assert "The two temperaments disagree: South wins 63%" in summary(fairness)


@pytest.mark.parametrize("exchanged", [False, True])
def test_objectives_at_one_door_are_unfair_whichever_zone_is_first(exchanged):
    zones = [{"name": zone.name, "polygon": zone.polygon.exterior.coords[:-1]} for zone in RIGGED.zones]
    layout = type(RIGGED.layout).model_validate(RIGGED.layout.plain() | {"zones": zones[::-1] if exchanged else zones})
    data = survey_data(surveyed(Table(layout, RULES), 679, "objectives,mixed"))
    (case,) = data["cases"]
    assert data["summary"].startswith("Unfair. South wins") and "when objectives count" in data["summary"]
    assert case["interval"][1] < 0.48 if exchanged else case["interval"][0] > 0.52
    assert data["battles"] < 400 and data["melee_against_shooting"]["battles"] == 67


def test_results_are_the_same_for_any_jobs_and_the_cap_counts_every_battle():
    alone, shared = (survey_data(surveyed(RIGGED, 80, "melee", jobs=jobs)) for jobs in (1, 2))
    assert alone == shared and alone["battles"] + alone["melee_against_shooting"]["battles"] == 80


def test_maps_are_ranked_by_their_battles_and_never_by_geometry():
    lopsided = table_of(block(12, 7, 24, 1, 5, "wall"), block(12, 21, 3, 3, 6), size=(24, 24))
    first, second = (surveyed(table, 0) for table in (lopsided, table_of(size=(24, 24))))
    assert ranked([first, second]) == [first, second] and ranked([second, first]) == [second, first]
    first.fairness.trial = trial_of(SOUTH, NORTH, EVEN)
    second.fairness.trial = trial_of(*[(520, 480)] * 3)
    assert ranked([first, second]) == [second, first]


def test_the_report_is_self_contained_and_names_stay_text(tmp_path):
    yard = table_of(block(12, 12, 4, 4) | {"name": "<script>x"}, size=(24, 24), name="<i>Yard")
    page = report.write_report([surveyed(yard, 8), surveyed(table_of(size=(24, 24)), 0)], tmp_path).read_text()
    assert "&lt;i&gt;Yard" in page and "<script" not in page and "<i>" not in page
    assert page.count('src="') == page.count('src="data:image/') > 20
    assert "wipe-out, melee forces" in page
    sheet = (tmp_path / "1-i-yard-sheet.html").read_text()
    assert "&lt;script&gt;x" in sheet and sheet.count("<td>10″</td>") == 4
