"""Maps with three and four zones: generating them, and surveying them."""

import json
from functools import cache
from random import Random

import pytest

from game.files.catalog import table_rules
from game.files.scenarios import load_scenario
from game.lab import generator
from game.lab.pairings import Outcome
from game.lab.rating.forecast import forecasts
from game.lab.sheet import setup_sheet
from game.lab.survey import live
from game.lab.survey.cases import Request
from game.lab.survey.fairness import TEMPERAMENTS, Fairness
from game.lab.survey.report import write_report
from game.lab.survey.sequential import Verdict
from game.lab.survey.shares import Shares, plan_any
from game.lab.survey.zone_survey import ZoneSurvey
from game.schema import InputError
from game.table import shapes, zones
from game.table.table import Table


@cache
def plan_for(count, scenario=None):
    table = Table(generator.generate(table_rules(), "city", 1, size=(24, 24), zones=count), table_rules())
    return plan_any(load_scenario(scenario), table, Request(["wipe-out"], ["mixed"]))


class Lottery:
    """A crew that draws each battle's winning zone, with these weights."""

    def __init__(self, weights, seed):
        self.weights = weights
        self.lots = Random(seed)

    def play(self, fixtures, pairings):
        for pairing in pairings:
            [zone] = self.lots.choices(range(len(self.weights)), self.weights)
            yield Outcome(pairing, (zone - pairing.swap_zones) % len(self.weights), 1, 1, (), {})


def drawn(weights, seed, scenario=None):
    shares = Shares(plan_for(len(weights), scenario), TEMPERAMENTS)
    shares.play_with(Lottery(weights, seed), 3000, lambda share: None)
    return shares


@pytest.mark.parametrize(("count", "size"), [(3, (48, 48)), (4, (48, 48)), (4, (60, 44))])
def test_a_generated_map_is_the_same_from_every_zone(count, size):
    layout = generator.generate(table_rules(), "ruins", 3, size=size, zones=count)
    assert len(layout.zones) == count and len(layout.terrain) >= 2 * count
    for things in (layout.terrain, layout.zones):
        areas = [shapes.area_of(thing) for thing in things]
        for twin in (twin for thing in things for twin in zones.twins(thing, count, size)):
            assert min(area.hausdorff_distance(shapes.area_of(twin)) for area in areas) < 0.1


def test_even_zones_are_found_fair_and_their_intervals_hold_the_truth():
    found = [drawn((1, 1, 1), seed) for seed in range(4)]
    assert Verdict.UNFAIR not in {shares.verdict for shares in found}
    assert sum(shares.verdict is Verdict.FAIR for shares in found) >= 3
    assert all(share.interval.low < 1 / 3 < share.interval.high for share in found[0].rows()[-1].shares)


def test_one_strong_zone_of_four_is_found_and_named_by_its_place():
    shares = drawn((2, 2, 4, 2), 0)
    rates = [share.win_rate for share in shares.rows()[-1].shares]
    assert shares.verdict is Verdict.UNFAIR and shares.battles < 1000 and rates.index(max(rates)) == 2


def test_allies_zones_win_together_and_are_due_a_half():
    shares = drawn((1, 1, 1, 1), 0, "tag-team")
    wins = [share.wins for share in shares.rows()[-1].shares]
    assert shares.due == 0.5 and wins[0] == wins[2] == shares.battles - wins[1]


def test_the_report_the_sheet_and_the_overlays_have_every_zone(tmp_path):
    survey = ZoneSurvey(plan_for(3))
    survey.shares.play_with(Lottery((1, 1, 1), 0), 48, lambda share: None)
    page = write_report([survey], tmp_path).read_text()
    data = json.loads((tmp_path / "survey.json").read_text())
    assert sum(zone["wins"] for zone in data["zones"]) == 48
    for zone in survey.table.zones:
        assert f"<th>{zone.name}</th>" in page and f"{zone.name} zone" in setup_sheet(survey.table)
        assert f"What {zone.name} sees" in live.names(survey.table).values()


def test_what_weighs_one_zone_against_another_refuses_more():
    with pytest.raises(InputError, match=r"has 3 zones\. That can be surveyed, but this needs two"):
        Fairness(plan_for(3))


def test_a_forecast_gives_each_team_its_share():
    *_, three = forecasts(load_scenario("free-for-all"), Lottery((0, 0, 1), 0), 10)
    *_, teams = forecasts(load_scenario("tag-team"), Lottery((0, 1, 0, 1), 0), 10)
    assert (three.wins, three.is_even) == ((0, 0, 10), False) and three.words.startswith("Green wins 100%")
    assert (teams.wins, teams.draws) == ((0, 10), 0) and teams.words.startswith("Orange and Rose win 100%")
