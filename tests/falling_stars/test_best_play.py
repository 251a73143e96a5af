"""The odds shown, against a brute force that plays every die and every answer through the engine."""

from random import Random

import pytest

from game.engine.events import Attacked
from game.engine.standing_orders import NO_STANDING_ORDERS, Answer
from game.lab.odds import odds
from tests.falling_stars.ring import HIT, MISS, blow, choose, design, duel, fight, referee, ruleset, suit
from tests.ogresuit.brute_force import check_odds, mean_luck
from tests.staging import happened

GUNNER = {"weapons": ["machine-gun", "machine-gun"]}
SHIELDED = {"equipment": ["shield"]}
BURST = blow("machine-gun", count=2)


def worn(battle, tolerance, ap=None, attacker_ap=None):
    referee(battle, "b1", "hp", tolerance)
    if ap is not None:
        referee(battle, "b1", "ap", ap)
    if attacker_ap is not None:
        referee(battle, "a1", "ap", attacker_ap)
    return battle


@pytest.mark.parametrize(("tolerance", "ap"), [(3, 3), (6, 3), (6, 6), (21, 2)])
def test_a_burst_at_a_shield_that_may_not_last(tolerance, ap):
    check_odds(worn(duel(ours=GUNNER, theirs=SHIELDED), tolerance, ap), BURST)


@pytest.mark.parametrize("answer", Answer)
def test_a_standing_order_changes_the_preview(answer):
    battle = worn(duel(ours=GUNNER, theirs=SHIELDED), 6, 3)
    check_odds(battle, BURST, NO_STANDING_ORDERS.with_answer(1, "Block", answer))


def test_a_twin_attack_that_can_be_parried_or_grabbed():
    battle = worn(duel(ours={"weapons": ["heat-blade"] * 2}, theirs={"weapons": ["heat-blade"]}), 6)
    found = check_odds(battle, blow("heat-blade", "twin-damage-2"))
    assert found.caveat == "58% if undefended · defending spends 4 AP"


@pytest.mark.parametrize("answer", [Answer.ASK, Answer.NEVER])
def test_a_friend_who_can_shield_or_save(answer):
    battle = worn(fight([suit(10, **GUNNER)], [suit(14), suit(14, 12, **SHIELDED)]), 3)
    found = check_odds(battle, blow("machine-gun"), NO_STANDING_ORDERS.with_answer(1, "Help", answer))
    assert ("Suit 2 helps for 3 AP" in found.caveat) == (answer is Answer.ASK)


def test_a_fallen_suit_that_a_friend_can_lift_out_of_a_burst():
    battle = fight([suit(10, output=9, **GUNNER)], [suit(14), suit(14, 12)])
    referee(battle, "b1", "hp", 0)
    referee(battle, "b2", "hp", 3)
    referee(battle, "b2", "ap", 4)
    check_odds(battle, BURST)


def test_a_squeeze_counts_what_the_attacker_goes_on_to_do():
    found = check_odds(worn(duel(), 4, attacker_ap=10), blow("head-squeeze"))
    assert found.undefended.destroy == 0 < found.destroy


@pytest.mark.parametrize("answer", [Answer.ASK, Answer.IF_LETHAL])
def test_a_heat_rod_that_can_be_cut(answer):
    battle = duel(ours={"weapons": ["heat-rod"]}, theirs={"weapons": ["heat-blade"], "output": 6})
    check_odds(worn(battle, 6, 4, 10), blow("heat-rod"), NO_STANDING_ORDERS.with_answer(0, "Shock", answer))


@pytest.mark.parametrize(("ap", "destroy"), [(2, 0), (1, 21 / 36)])
def test_a_grapple_does_no_damage_to_a_suit_that_can_pay_to_catch(ap, destroy):
    assert check_odds(worn(duel(), 2, ap), blow("grapple")).destroy == pytest.approx(destroy)


def test_the_record_has_the_whole_bursts_headline_whatever_the_defender_then_does():
    battle = worn(duel(*HIT, *MISS, ours=GUNNER, theirs=SHIELDED), 6)
    shown = battle.preview(BURST).odds
    battle.apply(BURST)
    choose(battle, "Dodge")
    first = happened(battle, Attacked)[0]
    assert first.destroy == pytest.approx(shown.destroy, abs=1e-4)
    assert first.caveat == shown.caveat == "34% if undefended · defending spends up to 6 AP"


@pytest.mark.parametrize("pick", [0, -1])
@pytest.mark.parametrize("order", [blow("machine-gun"), blow("grapple")])
def test_luck_is_even_whatever_is_chosen(order, pick):
    battle = fight([suit(10, **GUNNER)], [suit(12, **SHIELDED), suit(12, 12, armor=4)])
    assert mean_luck(battle, order, lambda options: options[pick]) == pytest.approx(0, abs=1e-3)


def test_the_odds_command_keeps_the_bare_roll_and_adds_the_block():
    found = odds(ruleset(), design(), design(**SHIELDED), "bazooka")
    assert (found.undefended.hit, found.hit) == pytest.approx((10 / 36, 3 / 36))


def test_the_short_cut_for_a_plain_burst_agrees_with_the_whole_search():
    rng = Random(1)
    irrelevant = NO_STANDING_ORDERS.with_answer(0, "Block", Answer.NEVER)  # any standing order forces the search
    kits = [{}, SHIELDED, {"equipment": ["defensors"]}, {"weapons": ["bazooka", "heat-blade"], **SHIELDED}]
    for _ in range(60):
        defenders = [suit(14, y, armor=rng.choice([4, 6, 10]), **rng.choice(kits)) for y in (10, 12, 8)]
        battle = fight([suit(10, output=rng.choice([6, 8]), **GUNNER)], defenders)
        for uid in ("b1", "b2", "b3"):
            referee(battle, uid, "hp", rng.randint(1, 9))
            referee(battle, uid, "ap", rng.randint(0, 8))
        short = battle.preview(BURST).odds
        whole = battle.preview(BURST, irrelevant).odds
        assert (short.destroy, short.mean_damage) == pytest.approx((whole.destroy, whole.mean_damage))
