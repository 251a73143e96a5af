from tests.falling_stars.ring import MISS, ap, blow, choose, duel, held, markers, option

KIT = {"weapons": ["beam-rifle", "beam-saber"], "equipment": ["shield"]}


def test_with_full_hands_a_stowed_weapon_costs_a_swap():
    battle = duel(*MISS, ours=KIT, theirs={"output": 6})
    assert held(battle, "a1") == ["beam-rifle", "shield"]
    assert option(battle, "Beam saber").detail.startswith("5+2 AP")
    battle.apply(blow("beam-saber"))
    assert (held(battle, "a1"), ap(battle, "a1")) == (["beam-saber", "shield"], 10)


def test_throwing_the_shield_away_frees_a_hand_for_nothing():
    battle = duel(*MISS, ours=KIT, theirs={"output": 6})
    choose(battle, "Drop Shield")
    battle.apply(blow("beam-saber"))
    assert (held(battle, "a1"), ap(battle, "a1")) == (["beam-rifle", "beam-saber"], 12)
    assert [marker.label for marker in markers(battle)] == ["Shield"]
