import pytest

from game.engine.components import Health, Wreck
from tests.falling_stars.ring import HIT, ap, blow, duel, hp, offered, referee

BOSS = {"billing": "boss"}
SENSITIVE = {"newtype": True, "equipment": ["bio-sensor"]}


def test_tolerance_and_base_ap_are_doubled_after_the_cap():
    battle = duel(ours={"pilot": 12}, theirs=BOSS)
    assert (battle.state["a1"][Health], ap(battle, "a1"), ap(battle, "b1")) == ((42, 42), 50, 23)


def test_thresholds_use_the_doubled_tolerance():
    battle = duel(*HIT, ours={"weapons": ["bazooka"]}, theirs=BOSS)
    referee(battle, "b1", "hp", 1)
    battle.apply(blow("bazooka"))
    assert hp(battle, "b1") == -6 and Wreck not in battle.state["b1"]


def test_only_missiles_run_out():
    dry = ["bazooka", "missiles"]
    battle = duel(ours={"weapons": dry, "empty": dry}, theirs=BOSS)
    assert "Bazooka" in offered(battle) and "Missiles" not in offered(battle)


@pytest.mark.parametrize(("theirs", "left", "dealt"), [({}, 12, 2), ({}, 11, 4), (BOSS, 23, 2), (BOSS, 22, 5)])
def test_rage_takes_twice_the_damage_and_adds_three(theirs, left, dealt):
    battle = duel(ours=SENSITIVE, theirs=theirs)
    referee(battle, "a1", "hp", left)
    assert battle.preview(blow("punch")).odds.damage[-1][0] == dealt
