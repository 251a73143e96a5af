from game.engine.components import BATTLE
from game.rulesets.falling_stars.components import Turn
from tests.falling_stars.ring import MISS, ap, blow, choose, duel, fight, referee, status, suit
from tests.staging import stage


def opened(dice, ours=1, theirs=1):
    return stage([suit(10, pilot=ours)], [suit(12, pilot=theirs)], dice=dice, rules="falling-stars")


def test_the_most_ap_goes_first():
    battle = opened([2, 5])
    assert (ap(battle, "a1"), ap(battle, "b1"), battle.decision.unit) == (13, 16, "b1")
    assert [(status(battle, uid).rank, status(battle, uid).text) for uid in ("b1", "a1")] == [
        (0, "#1 · 16 AP"),
        (1, "#2 · 13 AP"),
    ]


def test_a_tie_goes_to_the_better_pilot_and_then_by_lot():
    assert opened([3, 2], theirs=2).decision.unit == "b1"
    battle = opened([3, 3, 4, 4, 2, 2, 1, 5])
    choose(battle, "Pass", "Pass")
    assert battle.state[BATTLE][Turn].order == ("b1", "a1")


def test_the_cap_of_22_comes_before_the_die():
    assert ap(opened([6, 1], ours=12), "a1") == 28


def test_one_action_each_until_the_ap_run_out():
    battle, actors = duel(*MISS * 7, 1, 2), []
    while battle.round == 1:
        actors.append(uid := battle.decision.unit)
        battle.apply(blow("punch", by=uid, on="a1" if uid == "b1" else "b1"))
    assert actors == ["a1", "b1"] * 3 + ["a1"]


def test_passing_ends_the_round_but_keeps_ap_for_blocks():
    battle = duel(*MISS, ours={"equipment": ["shield"]})
    choose(battle, "Pass")
    battle.apply(blow("punch", by="b1", on="a1"))
    choose(battle, "Block")
    assert (ap(battle, "a1"), battle.decision.unit) == (14, "b1")


def test_the_round_limit_counts_an_incapacitated_suit_as_lost():
    battle = fight([suit(10)], [suit(20), suit(30)], rounds=1)
    referee(battle, "b2", "hp", 0)
    choose(battle, "Pass", "Pass")
    assert battle.result.winner == 0
