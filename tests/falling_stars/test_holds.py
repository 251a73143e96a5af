from game.engine.components import BATTLE
from game.rulesets.falling_stars.components import Hold
from tests.falling_stars.ring import HIT, ap, blow, choose, duel, hp, markers, offered, option, referee, status
from tests.staging import refused


def test_grab_then_squeeze_until_it_escapes():
    battle = duel(*HIT, 4, 3, 3, 3)
    battle.apply(blow("head-squeeze"))
    assert (hp(battle, "b1"), offered(battle), status(battle, "b1").badge) == (21, ["Squeeze", "Let go"], "held")
    assert markers(battle)[0].to and "42% to hold on" in option(battle, "Squeeze").detail
    choose(battle, "Squeeze", "Squeeze")
    assert (hp(battle, "b1"), ap(battle, "a1"), battle.decision.unit) == (17, 9, "b1")


def test_the_hold_ends_with_the_ap_or_by_choice():
    battle = duel(*HIT)
    referee(battle, "a1", "ap", 7)
    battle.apply(blow("head-squeeze"))
    other = battle.at(len(battle.steps))
    choose(battle, "Squeeze")
    choose(other, "Let go")
    assert Hold not in battle.state[BATTLE] and (hp(battle, "b1"), hp(other, "b1"), other.decision.unit) == (
        19,
        21,
        "b1",
    )


def test_it_needs_a_head_to_squeeze():
    refused(duel(theirs={"lacks": ["head"]}), blow("head-squeeze"), "no head")


def test_a_heat_rod_shocks_through_armor_and_can_be_cut():
    battle = duel(*HIT, 4, 3, gap=3, ours={"weapons": ["heat-rod"]}, theirs={"weapons": ["heat-blade"], "armor": 10})
    battle.apply(blow("heat-rod"))
    choose(battle, "Shock")
    assert hp(battle, "b1") == 23 and offered(battle) == ["Struggle", "Cut free: Heat blade"]
    choose(battle, "Cut")
    assert Hold not in battle.state[BATTLE] and ap(battle, "b1") == 8


def test_a_held_suit_is_not_asked_to_pay_for_a_cut_that_is_no_likelier():
    theirs = {"weapons": ["heat-blade"], "precision": 5}
    battle = duel(*HIT, 1, 6, gap=2, ours={"weapons": ["heat-rod"]}, theirs=theirs)
    battle.apply(blow("heat-rod"))
    choose(battle, "Shock")
    assert battle.decision.topic == "act"
