from pytest import approx

from tests.falling_stars.ring import ap, arms, blow, duel, hp, option
from tests.staging import refused

SABERS = {"weapons": ["beam-saber"] * 2}


def test_the_second_saber_adds_accuracy_or_damage_but_not_both():
    battle = duel(ours=SABERS)
    aimed = battle.preview(blow("beam-saber", "twin-accuracy-2")).odds.undefended
    heavy = battle.preview(blow("beam-saber", "twin-damage-2")).odds.undefended
    assert (aimed.hit, aimed.damage[-1][0], heavy.hit, heavy.damage[-1][0]) == approx((26 / 36, 6, 21 / 36, 9))
    refused(battle, blow("beam-saber", "twin-accuracy-2", "twin-damage-2"), "not both")


def test_three_gatlings_split_their_bonuses_and_all_spend_ammo():
    battle = duel(4, 4, ours={"weapons": ["gatling"] * 3})
    battle.apply(blow("gatling", "twin-accuracy-2", "twin-damage-3"))
    assert (hp(battle, "b1"), ap(battle, "a1"), [arm.fired for arm in arms(battle, "a1")]) == (15, 6, [1, 1, 1])


def test_some_weapons_allow_one_bonus_or_none():
    battle = duel(ours={"weapons": ["bazooka", "bazooka", "beam-rifle", "beam-rifle", "gatling"]})
    assert [choice.key for choice in option(battle, "Bazooka").choices] == ["twin-damage-2"]
    for key in ("beam-rifle", "gatling"):
        refused(battle, blow(key, "twin-damage-2"), "not open")
