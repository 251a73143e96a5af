"""Is it a good table?"""

from dataclasses import replace

import pytest

from game.files.catalog import listing, load_map, load_rules
from game.files.folders import SHIPPED
from game.files.scenarios import load_scenario
from game.lab import baseline
from game.lab.crew import Crew
from game.lab.pairings import Outcome, Pairing, play
from game.lab.survey import fairness as fairness_module
from game.lab.survey import quality
from game.lab.survey.cases import Request, plan_survey
from game.lab.survey.fairness import Fairness
from game.lab.survey.habits import Habits
from tests.staging import block
from tests.table.terrain import table_of

REMAKE = "run python -m game.lab.baseline"


def unplayed(table=None, request=None, scenario=None, **options):
    scenario = scenario or load_scenario(None)
    return Fairness(plan_survey(scenario, table or scenario.table, request or Request()), **options)


def played(fairness, battles):
    for _ in fairness.playing(Crew(), battles):
        pass
    return fairness


def strips(apart):
    return [{"rect": {"at": [20, y], "size": [16, 4]}} for y in (4, 4 + apart)]


def test_a_piece_far_from_the_fighting_never_matters_and_one_between_the_zones_does():
    pieces = block(20, 14, 6, 2) | {"name": "Screen"}, block(93, 93, 2, 2) | {"name": "Shed"}
    found = quality.quality(played(unplayed(table_of(*pieces, size=(96, 96), zones=strips(20))), 6))
    assert found.idle == [("Shed", 2, (93, 93))]
    assert found.notes[0] == "Never mattered in the first 6 battles: Shed (93, 93)."
    data = found.data()
    assert data["idle_pieces"]["value"] == 0.5
    assert 0.01 < data["ground_used"]["value"] < 0.25
    assert data["melee_against_shooting"] is None


def test_fighting_starts_later_when_the_zones_are_far_apart():
    def start(apart):
        data = quality.quality(played(unplayed(table_of(size=(40, 96), zones=strips(apart))), 6)).data()
        return data["first_attack"]["value"], data["quiet_activations"]["value"]

    (near_round, near_quiet), (far_round, far_quiet) = start(12), start(88)
    assert near_round == 1 < far_round
    assert near_quiet < 2 < far_quiet


def test_going_first_counts_the_opener_with_its_own_luck_and_needs_both_forces_to_open():
    def outcome(opener, winner, luck):
        return Outcome(Pairing(0, ()), winner, 1, 1, (), {}, luck=luck, opener=opener)

    habits = Habits(1)
    habits.add(outcome(0, 0, 0.2))
    assert habits.going_first is None
    habits.add(outcome(1, 1, -0.4))
    habits.add(outcome(1, 0, 0.1))
    assert habits.going_first.win_rate == pytest.approx((0.8 + 0.6 + 0.1) / 3)


@pytest.mark.parametrize("rules", listing("rules"))
def test_every_rule_system_leaves_a_trace(rules):
    scenario = load_scenario(None, load_rules(rules))
    outcome = play([scenario], Pairing(1, ("quick", "quick"), studied=True, traced=True))
    assert outcome.opener in (0, 1)
    assert 1 <= outcome.trace.first_attack.round <= outcome.rounds
    assert 0 < outcome.trace.ground < 1


def test_only_the_first_battles_are_traced(monkeypatch):
    monkeypatch.setattr(fairness_module, "TRACED", 4)
    habits = played(unplayed(), 7).habits
    assert (len(habits.traces), habits.openers.battles) == (4, 7)


def test_the_baseline_is_that_of_todays_shipped_maps_and_usual_scenario():
    known = quality.baseline()
    assert known["scenario"] == quality.scenario_of(unplayed(table_of())), REMAKE
    assert set(known["maps"]) == {load_map(path).name for path in (SHIPPED / "maps").glob("*.yaml")}, REMAKE
    assert all(set(values) == set(quality.MEANINGS) for values in known["maps"].values())


def test_the_baseline_is_shown_only_beside_its_own_scenario():
    usual = load_scenario(None)
    shorter = replace(usual, mission=usual.mission.model_copy(update={"rounds": 2}))
    others = [
        unplayed(request=Request(missions=["objectives"])),
        unplayed(request=Request(force_kinds=["melee"])),
        unplayed(request=Request(duel=["aces", "patrol"])),
        unplayed(lineups=[("quick", "quick")]),
        unplayed(scenario=shorter),
        unplayed(scenario=load_scenario(None, load_rules("mechastellar-ver10"))),
    ]
    assert quality.baseline()["scenario"] not in map(quality.scenario_of, others)
    assert not any(measure.shipped for measure in quality.quality(played(others[0], 2)).measures)
    ground = quality.quality(played(unplayed(), 2)).data()["ground_used"]
    assert ground["shipped"].low < ground["shipped"].high
    assert ground["empty"] == quality.baseline()["empty"]["ground_used"]


def test_a_baseline_can_be_measured():
    found = baseline.measured([load_map("crossroads")], Crew(), 2, 1)
    assert "idle_pieces" in found["maps"]["Crossroads"]
    assert "idle_pieces" not in found["empty"]
