import json
import math
from collections import deque
from dataclasses import replace
from random import Random

import pytest
from typer.testing import CliRunner

import game
from game.cli.main import app
from game.engine.schemas import Entry
from game.files.catalog import load_unit, own_folder, shipped_rules
from game.files.scenarios import MOST_UNITS, load_scenario
from game.lab.crew import Crew
from game.lab.pairings import Outcome
from game.lab.rating import changes, evening
from game.lab.rating.field import SLACK, Field, copies_of
from game.lab.rating.forecast import Forecast
from game.lab.rating.rater import Rater, load_subject
from game.lab.rating.results import BEATS, LOSES, UNCLEAR, Matchup
from game.schema import InputError
from tests.lab import thresholds


@pytest.fixture(scope="module")
def field():
    return Field(load_scenario(None))


class Imagined(Crew):
    """Each design has a hidden worth, which is its price unless `worth` has its name."""

    def __init__(self, field, **worth):
        super().__init__()
        self.field = field
        self.worth = worth

    def chance(self, forces):
        blue, orange = (
            sum(self.worth.get(entry.design.name, self.field.price(entry.design)) for entry in force.entries)
            for force in forces
        )
        return thresholds.logistic(5 * math.log(blue / orange))

    def play(self, fixtures, pairings):
        for pairing in pairings:
            winner = int(Random(pairing.seed).random() > self.chance(pairing.forces))
            yield Outcome(pairing, winner, 1, 1, (), {})


def suit(field, **changed):
    plain = {"name": "Suit", "frame": 2, "performance": 2, "pilot": 1, "role": "gunner", "weapons": ["beam-rifle"]}
    return field.setup.ruleset.designing.design_schema.model_validate(plain | changed)


def rated(field, subject, battles, crew=None):
    rater = Rater(field, subject)
    deque(rater.playing(crew or Crew(), battles))
    return rater.rating


def test_intervals_hold_the_truth_on_imaginary_battles():
    held, width = thresholds.coverage(thresholds.CURVES["with many upsets"], battles=40, trials=40)
    assert held >= 0.85
    assert width < 0.35


@pytest.mark.parametrize(("worth", "beaten"), [(4, 0), (600, 6)])
def test_a_rating_finds_a_hidden_worth_far_from_the_price(field, worth, beaten):
    rating = rated(field, suit(field), 160, Imagined(field, Suit=worth))
    assert rating.rating == pytest.approx(worth, rel=0.2)
    assert rating.interval.low < rating.rating < rating.interval.high < 1.6 * rating.interval.low
    assert (len(rating.beats), len(rating.loses_to)) == (beaten, 6 - beaten)


def test_beyond_any_field_the_interval_is_open(field):
    mighty = rated(field, suit(field), 60, Imagined(field, Suit=1e9))
    assert mighty.data()["interval"][1] is None
    assert mighty.range_words.endswith("or more")
    feeble = rated(field, suit(field), 60, Imagined(field, Suit=1e-3))
    assert feeble.interval.low == 0
    assert feeble.rating <= feeble.interval.high < 2


def test_real_battles_put_a_tougher_design_above_a_plain_one_and_an_unarmed_one_far_below(field):
    changes_to_it = ({"weapons": []}, {}, {"printed": {"hp": 2000, "ranged": 8}})
    unarmed, plain, tough = (rated(field, copies_of(suit(field, **each), 2), 20) for each in changes_to_it)
    assert unarmed.points == plain.points == tough.points
    assert unarmed.rating < plain.rating < tough.rating
    assert unarmed.is_overpriced
    assert tough.is_bargain


@pytest.mark.parametrize("ruleset", shipped_rules(), ids=lambda ruleset: ruleset.rules.id)
def test_every_system_draws_a_field_of_any_size(ruleset):
    field = Field(load_scenario(None, ruleset))
    for budget in (0.1, 90, 700, 0.9 * field.largest, 1e9):
        force = field.draw(budget, Random(1))
        wanted = min(max(budget, field.cheapest), field.largest)
        assert 1 <= len(force.entries) <= MOST_UNITS
        assert abs(field.size(force) - wanted) <= max(SLACK * wanted, field.cheapest)


def test_the_user_s_own_units_are_not_in_the_field(field):
    own_folder("unit").mkdir(parents=True, exist_ok=True)
    (own_folder("unit") / "mine.yaml").write_text("{name: Mine, frame: 5, role: gunner}")
    assert load_subject("mine")[1].name == "Mine"
    assert Field(field.setup).prices == field.prices


def test_a_rival_is_beaten_only_on_clear_evidence():
    records = [(5, 0), (6, 0), (10, 6), (3, 13)]
    assert [Matchup("", 0, *record).verdict for record in records] == [UNCLEAR, BEATS, UNCLEAR, LOSES]


@pytest.mark.parametrize(
    ("reference", "words"),
    [("patrl", "did you mean 'patrol'"), ("gone.yaml", "no such file"), ("maps/foundry.yaml", "this is a map")],
)
def test_what_cannot_be_rated_is_named(reference, words):
    with pytest.raises(InputError, match=words):
        game.rate(reference)


def test_the_command_on_two_processes_gives_what_python_does_on_one():
    arguments = ["rate", "Blade Pair", "--battles", "5", "--seed", "3", "--jobs", "2", "--json"]
    data = json.loads(CliRunner().invoke(app, arguments, catch_exceptions=False).stdout)
    assert game.rate("blade-pair", battles=5, seed=3).data().items() <= data.items()
    assert data["interval"][0] < data["rating"] < data["interval"][1]


def test_ctrl_c_keeps_the_battles_that_were_played(monkeypatch, field):
    def play(_, fixtures, pairings):
        for outcome in Imagined(field).play(fixtures, pairings):
            if outcome.pairing.seed == 10:
                raise KeyboardInterrupt
            yield outcome

    monkeypatch.setattr(Crew, "play", play)
    result = CliRunner().invoke(app, ["rate", "patrol", "--jobs", "1", "--json"])
    assert result.exit_code == 130
    assert json.loads(result.stdout)["battles"] == 10
    assert "Stopped after 10 of 400" in result.stderr


@pytest.mark.parametrize("worth", [14, 200])
def test_evening_goes_by_battles_and_not_by_points(field, worth):
    crew = Imagined(field, Suit=worth)
    setup = replace(field.setup, forces=(field.setup.forces[0], copies_of(suit(field), 6)))
    assert abs(crew.chance(setup.forces) - 0.5) > 0.3
    *_, found = evening.evenings(setup, crew)
    assert crew.chance(found.forces) == pytest.approx(0.5, abs=0.15)


def test_no_change_empties_a_force_or_takes_its_named_leader(field):
    leader = Entry(suit(field), leader=True)
    lone = copies_of(load_unit("dom")[1], 1)
    forces = (lone._replace(entries=(leader, *lone.entries * 3)), lone)
    for target in (0.01, 1, 100):
        for blue, orange in changes.candidates(field, forces, target):
            assert leader in blue.entries
            assert orange.entries


def test_changes_and_forecasts_in_words(field):
    dom = load_unit("dom")[1]
    before = (copies_of(dom, 1), copies_of(dom, 1))
    after = (copies_of(dom, 3), copies_of(suit(field), 1))
    assert changes.change_words(before, after) == "Blue gains Dom ×2. Orange loses Dom and gains Suit."
    assert Forecast((25, 75), 110).words == "Orange wins 75% (66 to 82%)"
    assert Forecast((0, 0), 9).words == "No battle has had a winner"
