import pytest

from game.engine.components import Wreck
from tests.mechastellar.suits import acting, duel, hp, shot, suit
from tests.staging import at, block, refused


@pytest.mark.parametrize(("dice", "left"), [([6], 1000), ([7, 5], 900), ([7, 6], 1000)])
def test_d20_plus_attack_hits_on_evade_and_a_d8_saves(dice, left):
    battle = duel(dice=dice)
    battle.apply(shot())
    assert hp(battle) == left and acting(battle).ap == 5


def test_no_face_hits_or_misses_by_itself():
    assert duel(target=suit(evade=26)).preview(shot()).odds.hit == 0
    assert duel(target=suit(evade=6)).preview(shot()).odds.hit == 1


def test_range_sight_arc_and_ap():
    assert not duel(theirs=(35.5, 10, 0)).refusal(shot())
    refused(duel(theirs=(35.51, 10, 0)), shot(), "Out of range")
    refused(duel(terrain=[block(15, 10, 2, 9)]), shot(), "Out of sight, behind the building")
    assert not duel((10, 10, 90)).refusal(shot())
    refused(duel((10, 10, 90.1)), shot(), "front arc")
    refused(duel(), shot(count=7), "6 at most")
    refused(duel(), shot("bazooka"), "does not carry")


def test_a_volley_stops_at_the_kill_and_keeps_its_ap():
    battle = duel(target=suit(hp=200), foes=[at(suit(), 20, 14)], dice=[20, 1, 20, 1, 1])
    battle.apply(shot(count=6))
    assert Wreck in battle.state["b1"] and acting(battle).ap == 4
    battle.apply(shot(target="b2"))
    assert acting(battle).ap == 3
