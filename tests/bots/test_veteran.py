import math
from itertools import combinations
from random import Random

import pytest

from game.bots import veteran
from game.bots.players import make_bot
from game.bots.tactics import rank
from game.bots.temperaments import STEADY
from game.engine.advice import Advice, advisor_of
from game.engine.orders import PickOrder, RefereeSet
from tests.mechastellar.suits import duel, move, shot, suit


@pytest.fixture(autouse=True)
def less_effort(monkeypatch):
    monkeypatch.setattr(veteran, "EFFORT", 150)


def showdown():
    """Whoever fires first almost surely wins."""
    gunner = suit(["machine-gun"], hp=50, ranged=12, move=4)
    return duel(attacker=gunner, target=gunner)


def offering(monkeypatch, battle, ranked):
    """The veteran is offered these for the battle itself, and the usual advice in its look-ahead."""
    monkeypatch.setattr(veteran, "rank", lambda asked, *rest: ranked if asked is battle else rank(asked, *rest))


@pytest.mark.parametrize("place", range(3))
def test_it_finds_the_winning_order_wherever_that_was_ranked(monkeypatch, place):
    battle = showdown()
    orders = [PickOrder("end", "a1"), move((2, 10))]
    orders.insert(place, shot(count=3))
    offering(monkeypatch, battle, [Advice(-0.1 * index, order) for index, order in enumerate(orders)])
    advice = make_bot("veteran").advise(battle)
    assert advice.order == shot(count=3)
    assert "the best of 3 choices" in advice.why


def test_between_equal_futures_it_trusts_first_sight(monkeypatch):
    harmless = suit([], ap=0)
    battle = duel(attacker=harmless, target=harmless)
    offering(monkeypatch, battle, [Advice(0, move((11, 10))), Advice(0.1, move((12, 10)))])
    assert make_bot("veteran").choose(battle) == move((12, 10))


def future_after(battle, order):
    steps = veteran.look_ahead(battle, Advice(0, order), 0, seed=1)
    with pytest.raises(StopIteration) as ended:
        while True:
            next(steps)
    return ended.value.value


def test_a_look_ahead_runs_through_the_reply_and_leaves_the_battle_alone():
    battle = showdown()
    before = battle.state
    assert future_after(battle, PickOrder("end", "a1")).value < -1
    assert future_after(battle, shot(count=3)).value > 1
    assert battle.state is before


def test_a_look_ahead_stops_after_two_replies():
    harmless = suit([], ap=0, move=0)
    battle = duel(attacker=harmless, target=harmless, rounds=100)
    assert 6 <= future_after(battle, PickOrder("end", "a1")).orders < 20


def test_it_thinks_in_small_pieces():
    *pauses, advice = make_bot("veteran").think(showdown())
    assert len(pauses) > 10 and not any(pauses) and advice


def test_it_is_offered_different_ideas_and_among_them_not_moving():
    ranked = rank(duel(), STEADY, Random(0), 8)
    ends = [advice.order.legs[-1][:2] for advice in ranked if advice.order.action == "move"]
    assert len(ranked) <= 8 and len(ends) >= 5
    assert sum(math.dist(*pair) < 3 for pair in combinations(ends, 2)) <= 1
    assert "attack" in [advice.order.action for advice in ranked]


def test_a_side_stands_as_well_as_its_enemy_stands_badly():
    battle = duel()
    value = advisor_of(battle.ruleset).value
    assert value(battle, 0) == 0
    battle.apply(RefereeSet(unit="b1", meter="hp", value=250))
    assert (value(battle, 0), value(battle, 1)) == pytest.approx((0.75, -0.75))
