"""The odds shown against a brute force through the real engine."""

from operator import itemgetter
from pathlib import Path

import pytest

from game.engine.events import Attacked
from game.engine.orders import NumberOrder
from game.engine.standing_orders import Answer, StandingOrders
from tests.staging import happened
from tests.ver10.brute_force import BruteForce
from tests.ver10.duel import VER9, duel, fire, suit, wound
from tests.ver10.test_best_play import assert_true

TINY = Path(__file__).with_name("tiny.yaml")
FACES = {1: 0.4, 5: 0.6}
AXE = fire("heat-hawk")


def melee(ours=2500, theirs=700):
    battle = duel(suit("heat-hawk"), suit("heat-hawk"), 1, rules=TINY)
    wound(battle, "a1", ours)
    wound(battle, "b1", theirs)
    return battle


@pytest.mark.parametrize("left", [200, 900, 2500])
def test_all_out_attack_and_defense_is_best_play(left):
    battle = melee(theirs=left)
    assert_true(battle.preview(AXE).odds, BruteForce(battle, FACES).after(AXE))


@pytest.mark.parametrize("holding_back", Answer)
@pytest.mark.parametrize("striking_back", Answer)
@pytest.mark.parametrize("ours", [700, 2500])
def test_standing_orders(holding_back, striking_back, ours):
    standing = StandingOrders({(0, "Hold back"): holding_back, (1, "Strike back"): striking_back})
    battle = melee(ours)
    assert_true(battle.preview(AXE, standing).odds, BruteForce(battle, FACES, standing).after(AXE))


def test_luck_is_unbiased_under_poor_play():
    battle = melee()
    value = BruteForce(battle, FACES, whim=itemgetter(1)).after(AXE)
    assert value.expected == pytest.approx(value.damage, abs=0.01)
    assert value.expected_kills == pytest.approx(value.destroy, abs=1e-5)
    assert abs(value.damage - battle.preview(AXE).odds.mean_damage) > 20


def test_the_record_has_the_headline_whatever_the_splits():
    battle = melee()
    shown = battle.preview(AXE).odds
    for order in (AXE, NumberOrder("split", "a1", value=1), NumberOrder("split", "b1", value=3)):
        battle.apply(order)
    assert happened(battle, Attacked)[0].destroy == pytest.approx(shown.destroy, abs=1e-6)


def test_the_risk_of_a_counterattack_allows_for_the_defender_falling_first():
    """Any hit is fatal, so the worst reply is to parry with two dice and strike back with one."""
    battle = melee(ours=200, theirs=200)
    battle.apply(AXE)
    survives_two_parries = 0.064 + 0.288 * 0.84 + 0.432 * 0.36
    assert f"({survives_two_parries * 0.6:.0%} fatal)" in battle.options[0].detail.partition("risks")[2]


def test_a_profile_that_rerolls():
    battle = duel(theirs=suit(**{"evade-reroll": True}), rules=TINY)
    wound(battle, "b1", 400)
    assert "dodged on 6+" in battle.preview(fire()).lines[0]
    assert_true(battle.preview(fire()).odds, BruteForce(battle, {1: 0.2, 3: 0.3, 6: 0.5}).after(fire()))


def test_shots_need_no_caveat():
    assert duel(rules=VER9).preview(fire()).odds.caveat == ""
