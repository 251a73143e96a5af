from pytest import approx

from tests.falling_stars.ring import HIT, MISS, ap, arms, blow, choose, duel, hp, logged, option, referee
from tests.staging import refused


def test_a_second_shot_costs_half_rounded_up_and_more_ammo():
    battle = duel(*HIT, *HIT, ours={"weapons": ["gatling"]})
    assert battle.preview(blow("gatling", count=2)).odds.hit == approx(1 - (21 / 36) ** 2)
    battle.apply(blow("gatling", count=2))
    assert (hp(battle, "b1"), ap(battle, "a1"), arms(battle, "a1")[0].fired) == (13, 9, 2)


def test_once_an_action_and_only_with_a_rapid_weapon():
    battle = duel(ours={"weapons": ["gatling", "bazooka"]})
    refused(battle, blow("gatling", count=3), "one more shot")
    refused(battle, blow("bazooka", count=2), "not a rapid-fire")


def test_each_shot_is_answered_on_its_own():
    battle = duel(*MISS, *HIT, ours={"weapons": ["gatling"]}, theirs={"equipment": ["shield"]})
    battle.apply(blow("gatling", count=2))
    choose(battle, "Block", "Dodge")
    assert (hp(battle, "b1"), ap(battle, "b1")) == (17, 9)


def test_the_second_shot_is_held_if_the_first_puts_the_target_out():
    battle = duel(*HIT, ours={"weapons": ["gatling"]})
    referee(battle, "b1", "hp", 1)
    battle.apply(blow("gatling", count=2))
    assert hp(battle, "b1") == -3


def test_the_prompts_tell_the_shots_apart_and_the_log_does_not_charge_twice():
    battle = duel(*MISS, ours={"weapons": ["gatling"]}, theirs={"equipment": ["shield"]})
    battle.apply(blow("gatling", count=2))
    assert battle.decision.to_come == 1
    assert logged(battle, option(battle, "Dodge").order)[1] == "Rapid fire"
    assert battle.decision.to_come == 0
