import pytest

from game.engine.events import Attacked
from game.engine.orders import PickOrder
from tests.staging import happened, refused
from tests.ver10.duel import duel, fire, lines, lost, offered, suit


def test_pilot_two_has_no_picks():
    battle = duel(suit(pilot=2), suit(pilot=2))
    refused(battle, fire("machine-gun", "barrage"), "not open")
    battle.apply(fire())
    assert not battle.decision.reaction


@pytest.mark.parametrize(
    ("pick", "dice", "hits"), [("bullseye", (8, 9, *[1] * 5), 5), ("barrage", (8, 9, *[1] * 6), 4)]
)
def test_on_attack(pick, dice, hits):
    battle = duel(suit(pilot=3), dice=[*dice, *[1] * 8])
    battle.apply(fire("machine-gun", pick))
    assert lost(battle) == hits * 200 and len(battle.steps[-1].dice) == len(dice) + 8


def test_one_pick_only():
    refused(duel(suit(pilot=3)), fire("machine-gun", "bullseye", "barrage"), "not both")


@pytest.mark.parametrize(("weapon", "gap", "pick"), [("bazooka", 12, "Barrage"), ("machine-gun", 8, "Bullseye")])
def test_an_order_with_no_pick_gets_the_better_one(weapon, gap, pick):
    battle = duel(suit(weapon, pilot=3), gap=gap)
    assert lines(battle, fire(weapon))[1].startswith(f"With {pick}")
    battle.apply(fire(weapon))
    assert happened(battle, Attacked)[0].modifiers[-1].startswith(pick)


@pytest.mark.parametrize(("reply", "hits"), [("dodge", 4), ("guard", 5)])
def test_on_defense_before_the_dice(reply, hits):
    battle = duel(theirs=suit(pilot=3), dice=[5] * 7 + [9, 9, 8] + [1] * 5)
    battle.apply(fire())
    assert battle.decision.side == 1 and not battle.steps[-1].dice
    assert offered(battle) == ["Dodge (crits on 9+)", "Guard (+1 DEF)"]
    refused(battle, PickOrder("end", "a1"), "Answer the prompt")
    battle.apply(PickOrder(reply, "b1"))
    assert lost(battle) == hits * 200
