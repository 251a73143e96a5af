import pytest

from game.engine.orders import NumberOrder
from tests.mechastellar.suits import duel, edges, shot, suit
from tests.staging import block


@pytest.mark.parametrize(("height", "holds"), [(2, False), (2.01, True)])
def test_feet_must_be_strictly_above_the_head(height, holds):
    assert ("High Ground" in edges(duel(terrain=[block(10, 10, 2, 2, height)]))) == holds


def test_the_target_s_own_height_counts():
    assert "High Ground" not in edges(duel(terrain=[block(10, 10, 2, 2, 3), block(22, 10, 4, 4, 1, "hill")]))


def test_never_in_space():
    battle = duel(attacker=suit(equipment=["thrusters"]), layout={"environment": "space"})
    battle.apply(NumberOrder("hop", "a1", 4))
    assert ("High Ground", False, "not in space") in [modifier[:3] for modifier in battle.preview(shot()).modifiers]
