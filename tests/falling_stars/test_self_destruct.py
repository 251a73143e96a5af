import pytest

from game.engine.components import Wreck
from game.table.figure import Figure
from tests.falling_stars.ring import ap, choose, fight, hp, markers, referee, suit


def detonated(victim, left=21, friends=()):
    battle = fight([suit(10), *friends], [victim], 6, *[1] * (len(friends) + 1), *[2] * 9, rounds=2)
    referee(battle, "b1", "hp", left)
    choose(battle, "Self-destruct")
    assert ap(battle, "a1") == 11 and markers(battle)[0].radius == 3.75
    while battle.decision:
        assert Figure in battle.state["a1"]
        choose(battle, "Pass")
    assert battle.round == 2 and Wreck in battle.state["a1"]
    return battle


@pytest.mark.parametrize(
    ("victim", "left", "after", "exploded"),
    [
        (suit(14.5), 7, 0, False),
        (suit(14.5), 6, 0, True),
        (suit(14.5, armor=8), 21, 2, False),
        (suit(14.6), 6, 6, False),
    ],
)
def test_the_blast(victim, left, after, exploded):
    battle = detonated(victim, left)
    assert (hp(battle, "b1"), Wreck in battle.state["b1"]) == (after, exploded)


def test_with_nobody_left_its_side_loses_and_with_a_survivor_it_wins():
    assert detonated(suit(12)).result.winner == 1
    assert detonated(suit(12), friends=[suit(30, pilot=2)]).result.winner == 0
