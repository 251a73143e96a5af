import pytest

from game.files.catalog import load_unit, read_design
from game.files.document import Document
from game.files.scenarios import load_scenario
from game.lab.odds import odds
from game.schema import InputError
from tests.ogresuit.field import referee
from tests.operational.front import ATTACK, FAR, attacking, counter, moving
from tests.staging import at, rules_named

RATED = {
    "zaku-ii-squadron": "E-1-Z",
    "gouf-squadron": "D-2-Y",
    "dom-squadron": "C-3-X",
    "gelgoog-squadron": "B-3-Y",
    "gundam-squadron": "D-2-Y",
    "gm-squadron": "D-1-Z",
    "guncannon-squadron": "eC-2-Y",
    "guntank-squadron": "cE-1-Z",
    "gundam": "C-3-W",
    "white-base-squadron": "dA-4-W",
}


def badge(battle):
    with battle.world() as world:
        return battle.ruleset.showing.status(world, "a1").badge


@pytest.mark.parametrize("name", RATED)
def test_a_counter_shows_the_sources_rating(name):
    battle = moving([at(name, 10, 10)], [FAR])
    assert badge(battle) == RATED[name]
    referee(battle, "a1", "hp", 1)
    assert badge(battle) == f"½ {RATED[name]}"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (counter("F-1-Z"), "attack rating"),
        (counter("A-5-Z"), "from 1 to 4"),
        (counter("A-1-V"), "morale rating"),
        (counter("A-1-Z", "tank"), "did you mean 'tanks'"),
    ],
)
def test_a_bad_rating_is_refused(tmp_path, data, words):
    with pytest.raises(InputError, match=words):
        read_design(Document(data, tmp_path), rules_named("operational"))


@pytest.mark.parametrize(
    ("shots", "given", "hit", "destroy"),
    [
        (1, [], 26 / 36, 26 / 216),
        (1, ["halved"], 15 / 36, 15 / 216),
        (1, ["target-halved"], 26 / 36, 26 / 72),
        (1, ["target-halved", "cornered"], 26 / 36, 26 / 36),
        (2, [], 1 - (10 / 36) ** 2, 26 / 216 + 26 / 108 * 26 / 72 + (1 - 26 / 72) * 26 / 216),
    ],
)
def test_exact_odds_of_zakus_against_tanks(shots, given, hit, destroy):
    game = rules_named("operational")
    found = odds(game, load_unit("zaku-ii-squadron", game)[1], load_unit("tank", game)[1], "attack", shots, given)
    assert (found.hit, found.destroy) == pytest.approx((hit, destroy))


def test_jaburo_has_seventeen_suit_counters_against_forty_and_solomon_is_in_space():
    zeon, garrison = load_scenario("jaburo").forces
    assert (sum(entry.design.arm == "suits" for entry in zeon.entries), len(garrison.entries)) == (17, 40)
    assert load_scenario("solomon").table.space


def test_a_fortress_battery_reaches_far_and_neither_moves_nor_retreats():
    battery = {**counter("bD-3-X", "fortress"), "move": 3}
    battle = moving([at(battery, 20, 10)], [at("tank", 20, 28), at("tank", 30, 28)])
    assert battle.decision.topic == "artillery"
    assert [option.targets for option in battle.options if option.targets] == [("b1",)]
    battle = attacking([at("tank", 20, 17)], [at(battery, 20, 20)])
    assert "Cornered" in [modifier.name for modifier in battle.preview(ATTACK).modifiers]
