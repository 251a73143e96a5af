import pytest
from pytest import approx

from game.rulesets.falling_stars.components import Grappling, Prone
from tests.falling_stars.ring import HIT, ap, blow, choose, duel, fight, hp, markers, offered, option, status, suit
from tests.staging import refused


def grappling(*dice, **kit):
    battle = duel(*HIT, *dice, **kit)
    battle.apply(blow("grapple"))
    choose(battle, "Catch")
    return battle


def test_the_leap_uses_maneuverability():
    assert duel(ours={"precision": 4, "maneuverability": 7}).preview(blow("grapple")).odds.hit == approx(26 / 36)


def test_uncaught_it_deals_damage_and_knocks_over_until_the_suit_rises():
    battle = duel(*HIT)
    battle.apply(blow("grapple"))
    choose(battle, "Be knocked over")
    assert (hp(battle, "b1"), ap(battle, "a1"), status(battle, "b1").prone) == (18, 15, True)
    assert "Move" not in offered(battle)
    lying = battle.at(len(battle.steps))
    choose(lying, "Pass")
    assert lying.preview(blow("kick")).odds.hit == approx(30 / 36)
    choose(battle, "Rise")
    assert ap(battle, "b1") == 10 and battle.preview(blow("kick")).odds.hit == approx(21 / 36)
    refused(battle, blow("grapple"), "one grapple a round")


def test_a_suit_with_no_arms_cannot_catch():
    battle = duel(*HIT, theirs={"lacks": ["arms"]})
    battle.apply(blow("grapple"))
    assert Prone in battle.state["b1"]


def test_in_a_grapple_kicks_head_butts_and_head_guns_always_hit():
    battle = grappling(theirs={"weapons": ["vulcans", "machine-gun", "missiles", "gatling"]})
    assert ap(battle, "b1") == 10 and markers(battle)[0].to
    assert offered(battle)[:5] == ["Vulcans", "Head-butt", "Kick", "Push", "Forfeit the grapple"]
    battle.apply(blow("kick", by="b1", on="a1"))
    assert hp(battle, "a1") == 18 and Grappling in battle.state["a1"]


@pytest.mark.parametrize(("dice", "fallen"), [((4, 1), ["a1"]), ((3, 1), []), ((1, 3), []), ((1, 4), ["b1"])])
def test_a_push_won_by_three_knocks_the_other_over(dice, fallen):
    battle = grappling(*dice)
    assert option(battle, "Push").detail == "2 AP · 17% to topple, 17% to fall"
    choose(battle, "Push")
    assert [uid for uid in ("a1", "b1") if Prone in battle.state[uid]] == fallen
    assert (Grappling in battle.state["a1"]) == (not fallen)


def test_forfeiting_costs_three():
    choose(battle := grappling(), "Forfeit")
    assert ap(battle, "b1") == 7 and Grappling not in battle.state["a1"]


def test_grapplers_ignore_others_until_another_suit_hits_one():
    battle = fight([suit(10)], [suit(12), suit(8)], *HIT, *HIT)
    battle.apply(blow("grapple"))
    choose(battle, "Catch", "Pass")
    waiting = battle.at(len(battle.steps))
    choose(waiting, "Pass")
    refused(waiting, blow("kick", on="b2"), "only the suit that it is grappling")
    battle.apply(blow("punch", by="b2", on="a1"))
    assert Grappling not in battle.state["b1"]


def test_a_grappler_is_told_why_its_gun_is_no_use():
    battle = fight([suit(10, weapons=["bazooka"])], [suit(30), suit(12)], *HIT)
    battle.apply(blow("grapple", on="b2"))
    choose(battle, "Catch", "Pass", "Pass")
    assert "head and chest" in option(battle, "Bazooka").refusal
