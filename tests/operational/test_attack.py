from dataclasses import replace

from game.engine.orders import AttackOrder, RefereeMove
from game.rulesets.operational.events import RolledToSucceed
from game.table.figure import ahead
from tests.ogresuit.field import SPACE, go, referee, until
from tests.operational.front import ATTACK, FAR, attacking, moving
from tests.staging import at, block, happened, refused

SHELL = AttackOrder("artillery", "a1", "b1")


def test_an_attack_reaches_one_hex_and_is_made_once():
    battle = attacking([at("gundam", 20, 20), at("tank", 20, 26)], [at("tank", 20, 23), at("tank", 23.01, 20)], 1, 1)
    refused(battle, replace(ATTACK, target="b2"), "Out of range")
    battle.apply(ATTACK)
    refused(battle, ATTACK, "has attacked")
    assert battle.decision.unit == "a2"


def test_artillery_fires_first_at_two_hexes_with_its_small_letter():
    blue = [at("guntank-squadron", 20, 20), at("gundam", 20, 29)]
    battle = until(
        moving(blue, [at("gundam", 20, 26), at("gundam", 26.01, 20), at("gundam", 17, 20)], 1, 1, 1, 1), "artillery"
    )
    refused(battle, ATTACK, "attack phase")
    refused(battle, replace(SHELL, target="b2"), "Out of range")
    refused(battle, replace(SHELL, unit="a2"), "no artillery")
    battle.apply(SHELL)
    battle.apply(replace(ATTACK, target="b3"))
    assert [roll.needs for roll in happened(battle, RolledToSucceed)] == [7, 9]


def test_a_counter_is_attacked_six_times_a_turn_at_most():
    ring = [at("zaku-ii-squadron", *ahead((20, 20), turn * 45, 2)) for turn in range(7)]
    battle = attacking(ring, [at("tank", 20, 20), at("tank", 20, 16)], *[1] * 14)
    for index in range(1, 7):
        battle.apply(replace(ATTACK, unit=f"a{index}"))
    refused(battle, replace(ATTACK, unit="a7"), "6 times a turn")
    until(battle, "attack", round=2).apply(replace(ATTACK, unit="a7"))


def test_suits_crowd_where_battalions_cannot():
    battle = moving([at("gundam", 10, 10), at("gundam", 14, 10), at("tank", 10, 20), at("tank", 14, 20)], [FAR])
    battle.apply(go(13, 10))
    refused(battle, go(13, 20, "a3"), "Another figure")


def test_aircraft_fly_over_what_stops_the_rest():
    battle = moving([at("aircraft", 10, 10), at("gundam", 10, 20)], [FAR], terrain=[block(14, 15, 2, 28)])
    refused(battle, go(18, 20, "a2"), "in the way")
    battle.apply(go(18, 10))


def test_in_space_the_next_level_is_in_reach_only_straight_above():
    battle = moving([at("gundam", 20, 20)], [at("gundam", 30, 20), at("gundam", 21, 20)], layout=SPACE)
    referee(battle, "b1", "level", 2)
    referee(battle, "b2", "level", 0)
    battle.apply(RefereeMove(unit="b1", at=(20, 20)))
    assert until(battle, "attack").options[0].targets == ("b1",)
