import pytest

from game.engine.events import Moved
from game.engine.orders import AttackOrder
from tests.ogresuit.field import FAR, firing, go, health, moving
from tests.staging import at, refused

STEP = AttackOrder("step", "a1", "b1")


def test_each_step_costs_a_hex_and_removes_a_squad_and_the_suit_may_move_on():
    battle = moving([at("zaku-ii", 10, 10)], [at("infantry", 11.5, 10)])
    battle.apply(STEP)
    battle.apply(STEP)
    assert health(battle) == 1
    refused(battle, go(10, 13.1), "costs 3.1")
    battle.apply(go(10, 12))
    refused(battle, STEP, "to spare")


@pytest.mark.parametrize(("x", "reaches"), [(17.5, True), (17.6, False)])
def test_the_suit_walks_up_to_the_base_first(x, reaches):
    battle = moving([at("zaku-ii", 10, 10)], [at("infantry", x, 10)])
    assert any(option.order.action == "step" for option in battle.options) == reaches
    assert (battle.refusal(STEP) == "") == reaches


def test_it_goes_round_a_crater_to_get_there():
    crater = {"kind": "crater", "circle": {"at": [13, 10], "radius": 1}}
    battle = moving([at("dom", 10, 10)], [at("infantry", 17, 10)], terrain=[crater])
    move = next(event for event in battle.apply(STEP) if isinstance(event, Moved))
    assert move.cost > 5.6 and health(battle) == 2


def test_only_a_suit_steps_and_only_in_the_move_phase():
    refused(moving([at("heavy-tank", 10, 10)], [at("infantry", 11.5, 10)]), STEP, "Only a suit")
    refused(moving([at("zaku-ii", 10, 10)], [at("gev", 11.5, 10)]), STEP, "only on infantry")
    refused(firing([at("zaku-ii", 10, 10)], [at("infantry", 11.5, 10), FAR]), STEP, "move phase")
