import pytest

from game.schema import InputError
from tests.falling_stars.ring import PLAIN, built, design, faults, ruleset

DRACHE = {"armor": 7, "output": 7, "precision": 5, "maneuverability": 6}


def test_the_secondary_attributes():
    figures = {stat.key: stat.value for stat in ruleset().designing.sheet(design(**DRACHE)).figures}
    assert [figures[key] for key in ("ap", "tolerance", "power", "soak", "budget")] == [11, 22, 4, 3, 24]
    assert figures["experience"] == 48 and not faults(**DRACHE)


@pytest.mark.parametrize(("pilot", "numbers"), [(1, (11, 0, 0)), (2, (12, 1, 0)), (4, (14, 2, 1)), (12, (22, 6, 3))])
def test_pilot_skill(pilot, numbers):
    made = built(pilot=pilot)
    assert (made.ap, made.attack_bonus, made.evade_bonus) == numbers


def test_25_cp():
    assert not faults() and "26 cp" in faults(armor=7)


def test_a_gap_of_four_is_legal_and_five_is_not():
    assert not faults(armor=8, output=8, precision=4, maneuverability=5)
    assert "Stat spread" in faults(armor=9, output=7, precision=4, maneuverability=5)


def test_the_armor_limit_starts_at_7_or_at_10_for_a_gundam():
    quick = {"output": 7, "precision": 7, "maneuverability": 11, "veteran": True, "weapons": ["vulcans"]}
    assert "Armor limit" in faults(armor=7, **quick)
    assert not faults(armor=7, gundam=True, **quick) and not faults(armor=8, **quick)
    assert "Armor limit" not in faults(armor=6, **quick)
    assert "Armor limit" in faults(armor=10, gundam=True, **quick | {"maneuverability": 14})


def test_precision_stands_in_when_maneuverability_is_lowest():
    assert built(precision=8, maneuverability=4).budget == 25
    assert built(armor=4, precision=9, maneuverability=5).budget == 24


def test_training_newtype_and_the_gundam_name_come_out_of_the_budget():
    assert [built(pilot=level).spent for level in (1, 2, 3, 4)] == [0, 4, 8, 8]
    assert built(newtype=True).spent == 5 and built(gundam=True).spent == 3
    assert not faults(weapons=["beam-rifle"] * 3)
    assert "25 cp of 24" in faults(weapons=["beam-rifle"] * 3, equipment=["verniers"])


def test_engines_count_toward_the_spread_and_the_budget():
    assert built(equipment=["flight-engines"]).budget == 25
    assert "Stat spread" in faults(precision=4, maneuverability=7, equipment=["binders"])


@pytest.mark.parametrize(
    ("changes", "words"), [({"armor": 5}, "Armor and Output"), ({"weapons": []}, "head guns"), ({"height": 15.9}, "16")]
)
def test_gundam_requirements(changes, words):
    gundam = {"gundam": True, "weapons": ["vulcans"], "height": 16}
    assert not faults(**gundam) and words in faults(**gundam | changes)


def test_difficulty_cancels_the_bonuses_and_a_newtype_counts_one_higher():
    assert built(stock="dom", pilot=2).attack_bonus == 0
    assert built(stock="dom", pilot=2, newtype=True).attack_bonus == 1
    assert built(pilot=1, newtype=True).attack_bonus == 0
    assert not built(gundam=True).skilled and built(gundam=True, pilot=2).skilled


def test_a_stock_suit_has_fixed_stats_and_20_cp_from_its_own_list():
    zaku = dict.fromkeys(PLAIN) | {"name": "Z", "stock": "zaku-ii"}
    assert not faults(**zaku, weapons=["machine-gun"] * 5)
    assert "21 cp of 20" in faults(**zaku, weapons=["machine-gun"] * 5, equipment=["verniers"])
    assert "cannot take" in faults(**zaku, weapons=["beam-saber"])
    assert "fixed" in faults(**zaku | {"armor": 7})
    assert "armor" not in [field.key for field in ruleset().designing.form(zaku)]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"output": 5, "weapons": ["beam-rifle"]}, "needs Output 6"),
        ({"lacks": ["arms"], "weapons": ["bazooka"]}, "no arms"),
        ({"equipment": ["bio-sensor"]}, "only a Newtype"),
        ({"equipment": ["verniers", "verniers"]}, "only once"),
    ],
)
def test_fittings(changes, words):
    assert words in faults(**changes)


@pytest.mark.parametrize(
    ("changes", "words"),
    [({"armor": None}, "'armor' is missing"), ({"pilot": 13}, "12"), ({"weapons": ["beam-sabre"]}, "beam-saber")],
)
def test_bad_unit_files(changes, words):
    with pytest.raises(InputError, match=words):
        design(**changes)
