import pytest

from game.engine.orders import Leg, MoveOrder
from game.rulesets.falling_stars.components import Suit
from tests.falling_stars.ring import ap, duel, offered
from tests.staging import block, refused


def go(x, gait="walk"):
    return MoveOrder("move", "a1", legs=(Leg(x, 10, gait),))


def test_maneuverability_inches_in_parts_for_no_ap():
    battle = duel(gap=20)
    battle.apply(go(14))
    refused(battle, go(16.1), "it has 2″")
    battle.apply(go(16))
    assert (ap(battle, "a1"), battle.decision.unit) == (17, "a1") and "Move" not in offered(battle)


def test_flight_adds_three_inches_and_jumps():
    wall = [block(13, 10, 1, 20, 2, "wall")]
    refused(duel(gap=20, terrain=wall), go(15, "jump"), "cannot jump")
    battle = duel(gap=20, terrain=wall, ours={"equipment": ["flight-engines"]})
    refused(battle, go(18.1, "jump"), "it has 10″")
    battle.apply(go(18, "jump"))


@pytest.mark.parametrize(
    ("equipment", "agility"), [([], 4), (["verniers"], 6), (["flight-engines"], 7), (["binders"], 8)]
)
def test_space(equipment, agility):
    battle = duel(ours={"equipment": equipment}, layout={"environment": "space"})
    assert battle.state["a1"][Suit].maneuverability == agility
