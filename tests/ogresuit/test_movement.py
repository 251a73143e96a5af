import pytest

from game.engine.advice import planner_for
from game.engine.orders import Leg, MoveOrder, PickOrder, PlaceOrder
from game.schema import InputError
from tests.ogresuit.field import FAR, fire, go, moving, until
from tests.staging import at, block, refused


def test_a_hex_is_three_inches_and_a_move_may_be_made_in_parts():
    battle = moving([at("zaku-ii", 10, 10), at("gm", 4, 4)], [FAR])
    refused(battle, go(19.01, 10), "it has 9″")
    refused(battle, MoveOrder("move", "a1", legs=(Leg(11, 10, "back"),)), "neither jump nor back")
    refused(battle, go(45, 45, "b1"), "one of your units")
    battle.apply(go(15, 10))
    assert battle.decision.unit == "a2"
    battle.apply(go(15, 14))
    refused(battle, go(15, 15), "no movement")


def test_the_phases_of_a_turn():
    battle, seen = moving([at("gev", 10, 10), at("heavy-tank", 4, 4)], [at("zaku-ii", 14, 10)]), []
    refused(battle, fire("gev-gun"), "fire phase")
    while battle.round == 1:
        seen.append((battle.decision.side, battle.decision.topic))
        battle.apply(PickOrder("end"))
    assert seen == [(0, "move"), (0, "fire"), (0, "second-move"), (1, "move"), (1, "fire")]
    refused(until(battle, "fire"), go(9, 10), "Movement is over")
    refused(until(battle, "second-move"), go(5, 5, "a2"), "no movement")
    assert planner_for(battle, MoveOrder("move", "a1")).budget == 9


@pytest.mark.parametrize("height", [0.5, 4])
@pytest.mark.parametrize("unit", ["zaku-ii", "guntank", "infantry", "heavy-tank", "gev"])
def test_only_suits_and_infantry_cross_a_ridge(unit, height):
    battle = moving([at(unit, 10, 10)], [FAR], terrain=[block(12, 10, 0.6, 30, height, "wall")])
    assert ("in the way" in battle.refusal(go(14, 10))) == (unit in ("heavy-tank", "gev"))
    assert battle.refusal(go(12, 10))
    assert bool(planner_for(battle, MoveOrder("move", "a1")).plan((14, 10)).refusal) == (unit in ("heavy-tank", "gev"))


@pytest.mark.parametrize(
    ("kind", "height", "passes"),
    [("crater", 0, False), ("hill", 1, True), ("hill", 1.1, False), ("building", 3, False)],
)
def test_craters_and_high_solids_stop_everyone(kind, height, passes):
    battle = moving([at("dom", 10, 10)], [FAR], terrain=[block(14, 10, 3, 30, height, kind)])
    assert (battle.refusal(go(18, 10)) == "") == (battle.refusal(go(14, 10)) == "") == passes


def test_nothing_deploys_on_a_roof():
    battle = moving(["zaku-ii"], ["dom"], terrain=[block(24, 4, 6, 6)])
    refused(battle, PlaceOrder("deploy", "a1", at=(24, 4)), "too high")
    battle.apply(PlaceOrder("deploy", "a1", at=(10, 4)))
    assert battle.decision.side == 1


def test_a_table_too_small_for_the_forces_is_refused_and_a_full_zone_spills_over():
    with pytest.raises(InputError, match="too small to deploy 21 units"):
        moving([{"unit": "gev", "count": 20}], ["dom"], layout={"size": [6, 12]})
    battle = moving([{"unit": "gev", "count": 20}], ["dom"], layout={"size": [12, 12]})
    battle.apply(PickOrder("formation"))
    battle.apply(PickOrder("formation"))
    assert battle.round == 1
