from pytest import approx

from game.engine.components import Unit
from tests.falling_stars.ring import HIT, arms, blow, duel, fight, hp, markers, option, referee, suit
from tests.staging import refused


def test_a_disarm_is_at_minus_one_does_no_damage_and_leaves_the_weapon_on_the_table():
    battle, order = duel(*HIT, theirs={"weapons": ["bazooka"]}), blow("body-slam", "disarm-bazooka")
    assert battle.preview(order).odds.hit == approx(10 / 36)
    battle.apply(order)
    assert (hp(battle, "a1"), hp(battle, "b1"), arms(battle, "b1")) == (21, 21, ())
    assert [(marker.label, marker.at) for marker in markers(battle)] == [("Bazooka", (14.75, 10, 0))]
    assert battle.state["b1"][Unit].look.gear == ()


def test_only_what_is_in_a_hand():
    battle = duel(theirs={"weapons": ["bazooka", "heat-blade", "gatling"], "equipment": ["shield"]})
    assert [choice.key for choice in option(battle, "Punch").choices] == ["disarm-bazooka", "disarm-shield"]
    refused(battle, blow("punch", "disarm-heat-blade"), "not open")


def test_a_fallen_suit_is_not_disarmed():
    battle = fight([suit(10)], [suit(12, weapons=["bazooka"]), suit(30)])
    referee(battle, "b1", "hp", 0)
    refused(battle, blow("punch", "disarm-bazooka"), "not open")
