import pytest

from game.engine.components import unit_names
from game.engine.enlisting import distinct_names
from game.schema import InputError
from tests.staging import at, block, stage


@pytest.mark.parametrize(
    ("given", "names"),
    [
        (["Dom", "Gouf"], ["Dom", "Gouf"]),
        (["Dom", "Gouf", "Dom"], ["Dom 1", "Gouf", "Dom 2"]),
        (["Dom", "Dom", "Dom 1"], ["Dom 2", "Dom 3", "Dom 1"]),
        (["Dom 1", "Dom 1", "Dom", "Dom", "Dom 1 2"], ["Dom 1 1", "Dom 1 3", "Dom 1", "Dom 2", "Dom 1 2"]),
    ],
)
def test_two_units_never_share_a_name(given, names):
    assert distinct_names(given) == names


def test_a_battle_numbers_its_twins():
    battle = stage([{"unit": "dom", "count": 2}, {"unit": "dom", "name": "Dom 1"}], ["dom"])
    assert list(unit_names(battle.state).values()) == ["Blue Dom 2", "Blue Dom 3", "Blue Dom 1", "Orange Dom"]


def test_a_unit_that_cannot_start_where_it_is_put_is_named():
    with pytest.raises(InputError, match=r"Dom cannot start at \[10.0, 10.0\]"):
        stage([at("dom", 10, 10)], ["dom"], [block(10, 10, 4, 4, kind="rock")])
