import pytest

from game.engine.events import Destroyed
from game.engine.orders import PickOrder
from tests.falling_stars.ring import ap, choose, duel, option, referee
from tests.staging import happened, refused

BLADE = {"weapons": ["heat-blade"], "output": 6}  # tolerance 20


def battered(*dice, left=3, theirs=BLADE):
    battle = duel(*dice, gap=10, ours=BLADE, theirs=theirs)
    referee(battle, "a1", "hp", 3)
    referee(battle, "b1", "hp", left)
    return battle


def test_both_must_be_under_a_fifth_and_have_a_melee_weapon():
    assert option(battered(), "Head-on:").detail == "free · 42% win, 42% lose, 17% both fall"
    refused(battered(left=4), PickOrder("head-on", "a1", "b1"), "not under 1/5")
    refused(battered(theirs={}), PickOrder("head-on", "a1", "b1"), "melee weapon")


@pytest.mark.parametrize(("dice", "winner"), [((4, 3), 0), ((3, 4), 1), ((3, 3), None)])
def test_the_loser_is_incapacitated_and_a_tie_fells_both(dice, winner):
    choose(battle := battered(*dice), "Head-on:", "Charge")
    assert battle.result.winner == winner and not happened(battle, Destroyed)


@pytest.mark.parametrize(("dice", "winner", "wrecks"), [((5, 3), 0, 1), ((4, 3), None, 0)])
def test_aiming_to_destroy_is_at_minus_one(dice, winner, wrecks):
    choose(battle := battered(*dice), "Head-on to destroy", "Charge")
    assert (battle.result.winner, len(happened(battle, Destroyed))) == (winner, wrecks)


def test_a_declined_challenge_costs_nothing_but_cannot_be_repeated():
    choose(battle := battered(), "Head-on:", "Decline")
    assert (battle.decision.unit, ap(battle, "a1")) == ("a1", 17)
    refused(battle, PickOrder("head-on", "a1", "b1"), "one challenge")
