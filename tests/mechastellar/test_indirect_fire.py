from dataclasses import replace

from game.engine.orders import AttackOrder
from game.rulesets.mechastellar.d20.events import RolledToHit
from tests.mechastellar.suits import duel, edges, hp, shot, suit
from tests.staging import at, block, happened, refused

LOB = AttackOrder("lob", "a1", "b1", "cannon")
GUN, WALL = suit(["cannon", "machine-gun"]), [block(15, 10, 1, 6, 5)]


def test_it_needs_a_friend_who_sees_and_takes_two_off_with_no_advantages():
    refused(duel(attacker=GUN, terrain=WALL), LOB, "No friend")
    battle = duel(theirs=(22, 10, 0), attacker=GUN, terrain=WALL, friends=[at(suit(), 22, 30)], dice=[9, 1])
    assert edges(battle, LOB) == set()
    battle.apply(LOB)
    assert happened(battle, RolledToHit)[0].bonus == 3 and hp(battle) == 700


def test_only_beyond_six_inches_and_only_with_such_a_weapon():
    refused(duel(theirs=(17.5, 10, 180), attacker=GUN), LOB, "beyond 6")
    assert not duel(theirs=(17.51, 10, 180), attacker=GUN).refusal(LOB)
    refused(duel(attacker=GUN), replace(LOB, weapon="machine-gun"), "cannot fire indirectly")


def test_it_ignores_cover():
    battle = duel(attacker=GUN, terrain=[block(18, 10, 3, 9, 2.5, "woods")])
    assert (edges(battle, shot("cannon")), edges(battle, LOB)) == ({"Cover"}, set())
