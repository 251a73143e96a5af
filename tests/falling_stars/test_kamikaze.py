from game.engine.components import Disabled, Wreck
from tests.falling_stars.ring import HIT, blow, choose, duel, fight, offered, referee, suit


def felled(battle):
    referee(battle, "b1", "hp", 1)
    battle.apply(blow("punch"))
    return battle


def with_a_friend():
    return felled(fight([suit(10), suit(10, 30)], [suit(12), suit(30)], 6, 3, 1, *HIT, *[6, 4, 1] * 3))


def test_a_pilot_struck_down_near_an_enemy_is_asked_and_the_countdown_is_the_usual_one():
    battle = with_a_friend()
    assert (battle.decision.topic, battle.decision.side) == ("kamikaze", 1)
    choose(battle, "Kamikaze", *["Pass"] * 5)
    assert Disabled not in battle.state["a1"]
    choose(battle, "Pass")
    assert Wreck in battle.state["b1"] and Disabled in battle.state["a1"]


def test_one_who_stays_alive_can_think_again_in_a_friends_action_without_using_it():
    battle = with_a_friend()
    choose(battle, "Stay alive")
    while battle.decision.unit != "b2":
        assert not any(label.startswith("Kamikaze") for label in offered(battle))
        choose(battle, "Pass")
    choose(battle, "Kamikaze: Suit 1")
    assert battle.decision.unit == "b2"
    assert not any(label.startswith("Kamikaze") for label in offered(battle))


def test_a_sides_last_suit_goes_off_at_once_and_still_loses():
    battle = felled(duel(*HIT))
    choose(battle, "Kamikaze")
    assert Disabled in battle.state["a1"] and battle.result.winner == 0


def test_nobody_is_asked_with_no_enemy_in_reach():
    battle = duel(*HIT, gap=3.1, ours={"weapons": ["machine-gun"]})
    referee(battle, "b1", "hp", 1)
    battle.apply(blow("machine-gun"))
    assert battle.result.winner == 0
