import pytest

from game.engine.components import Disabled, Wreck
from tests.falling_stars.ring import HIT, blow, choose, duel, fight, hp, logged, referee, status, suit


def test_soak_never_heals():
    battle = duel(*HIT, ours={"output": 2, "armor": 2, "precision": 6, "maneuverability": 2})
    battle.apply(blow("punch"))
    assert hp(battle, "b1") == 21


@pytest.mark.parametrize(
    ("left", "out", "gone"), [(8, False, False), (7, True, False), (2, True, False), (1, True, True)]
)
def test_incapacitated_at_zero_and_exploding_at_a_quarter_below_unrounded(left, out, gone):
    battle = duel(*HIT, ours={"weapons": ["bazooka"]})
    referee(battle, "b1", "hp", left)
    battle.apply(blow("bazooka"))
    if out and not gone:
        choose(battle, "Stay alive")
    assert (Disabled in battle.state["b1"], Wreck in battle.state["b1"], bool(battle.result)) == (out, gone, out)


def test_a_fallen_suit_cannot_dodge_and_explodes_at_exactly_a_quarter():
    battle = fight([suit(10, weapons=["beam-rifle"])], [suit(14, output=6), suit(30)])
    referee(battle, "b1", "hp", 0)
    assert status(battle, "b1").prone and battle.preview(blow("beam-rifle")).odds[:2] == (1, 1)
    battle.apply(blow("beam-rifle"))
    assert hp(battle, "b1") == -5 and Wreck in battle.state["b1"]


def test_the_referee_can_put_a_suit_out_and_bring_it_back():
    battle = fight([suit(10), suit(20)], [suit(30)])
    referee(battle, "a1", "hp", 0)
    assert battle.decision.unit == "a2"
    referee(battle, "a1", "hp", 5)
    assert Disabled not in battle.state["a1"]


@pytest.mark.parametrize(("left", "verb"), [(1, "disable"), (0, "destroy")])
def test_the_odds_are_to_disable_a_fighting_suit_and_to_destroy_a_fallen_one(left, verb):
    battle = fight([suit(10)], [suit(12), suit(30)], *HIT)
    referee(battle, "b1", "hp", left)
    assert battle.preview(blow("punch")).odds.verb == verb
    assert logged(battle, blow("punch"))[1].endswith(f"to {verb}")
