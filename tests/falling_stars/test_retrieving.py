import pytest

from game.engine.orders import Leg, MoveOrder
from tests.falling_stars.ring import ap, arms, choose, duel, fight, held, markers, offered, option, referee, suit

CLUMSY = {"weapons": ["bazooka"], "precision": 3}


def test_with_no_enemy_near_it_costs_five_and_needs_no_roll():
    battle = duel(gap=3.1, ours=CLUMSY)
    choose(battle, "Drop", "Pick up")
    assert (held(battle, "a1"), ap(battle, "a1"), markers(battle)) == (["bazooka"], 12, [])


@pytest.mark.parametrize(("die", "holding"), [(2, []), (3, ["bazooka"])])
def test_with_an_enemy_near_it_needs_a_total_of_eight(die, holding):
    battle = duel(die, gap=3, ours=CLUMSY)
    choose(battle, "Drop")
    assert option(battle, "Pick up").detail == "5 AP · 67% · 4 left"
    choose(battle, "Pick up")
    assert (held(battle, "a1"), ap(battle, "a1")) == (holding, 12)


def test_a_heat_rod_reaches_further_for_its_own_ap():
    battle = duel(gap=20, ours={"weapons": ["heat-blade", "heat-rod"]})
    choose(battle, "Drop")
    battle.apply(MoveOrder("move", "a1", legs=(Leg(13, 10),)))
    assert "Pick up Heat blade" not in offered(battle)
    choose(battle, "Snare")
    assert (held(battle, "a1"), ap(battle, "a1")) == (["heat-blade"], 13)


def test_a_fallen_suits_weapon_can_be_taken_with_enough_output():
    battle = fight([suit(10, output=5)], [suit(12, weapons=["beam-rifle", "beam-saber", "gatling"]), suit(30)])
    referee(battle, "b1", "hp", 0)
    assert [label for label in offered(battle) if "Take" in label] == ["Take Beam saber"]
    choose(battle, "Take")
    assert held(battle, "a1") == ["beam-saber"] and len(arms(battle, "b1")) == 2


def test_like_weapons_share_a_button_and_a_gun_shows_its_ammo():
    fallen = suit(12, weapons=["heat-blade", "heat-blade", "bazooka", "bazooka"], empty=["bazooka"])
    battle = fight([suit(10)], [fallen, suit(30)])
    referee(battle, "b1", "hp", 0)
    details = [option.detail for option in battle.options if option.label.startswith("Take")]
    assert details == ["5 AP · 100%", "5 AP · 100% · 0 left", "5 AP · 100% · 4 left"]


@pytest.mark.parametrize(("gap", "ways"), [(20, ["Snare"]), (2, ["Snare", "Pick"])])
def test_a_rod_owner_is_offered_its_hand_only_when_that_is_likelier(gap, ways):
    battle = duel(gap=gap, ours={"weapons": ["bazooka", "heat-rod"], "precision": 3})
    choose(battle, "Drop")
    assert [label.split()[0] for label in offered(battle) if label.endswith(" Bazooka")] == ways
