import pytest

from tests.falling_stars.ring import HIT, ap, blow, choose, duel, hp, offered, referee


@pytest.mark.parametrize(("dice", "left"), [((4, 4), 21), ((5, 4), 19)])
def test_a_block_replaces_the_dodge_and_costs_ap_either_way(dice, left):
    battle = duel(*dice, theirs={"equipment": ["shield"]})
    battle.apply(blow("punch"))
    assert (battle.decision.side, battle.decision.reaction) == (1, True)
    assert [o.detail for o in battle.options] == ["free · 72% to be hit", "3 AP · 42% to be hit"]
    choose(battle, "Block")
    assert (hp(battle, "b1"), ap(battle, "b1")) == (left, 9)


def test_without_the_ap_there_is_no_block():
    battle = duel(*HIT, theirs={"equipment": ["shield"]})
    referee(battle, "b1", "ap", 2)
    battle.apply(blow("punch"))
    assert hp(battle, "b1") == 19


@pytest.mark.parametrize(
    ("theirs", "answers"),
    [
        ({"weapons": ["beam-saber"]}, ["Dodge", "Block: Beam saber", "Grab the arm"]),
        ({"weapons": ["heat-blade"]}, ["Dodge", "Grab the arm"]),
        ({"equipment": ["defensors"], "output": 6}, ["Dodge", "Block: Defensors"]),
        ({"weapons": ["bazooka", "beam-saber"], "equipment": ["shield"]}, ["Dodge", "Block: Shield", "Grab the arm"]),
    ],
)
def test_what_can_meet_a_beam_saber(theirs, answers):
    battle = duel(ours={"weapons": ["beam-saber"]}, theirs=theirs)
    battle.apply(blow("beam-saber"))
    assert offered(battle) == answers


def test_an_arm_grab_is_rolled_and_paid_as_a_punch():
    battle = duel(4, 3, ours={"weapons": ["beam-saber"]})
    battle.apply(blow("beam-saber"))
    choose(battle, "Grab")
    assert (hp(battle, "b1"), ap(battle, "b1")) == (21, 8)
