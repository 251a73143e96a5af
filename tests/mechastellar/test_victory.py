import pytest

from game.engine.components import BATTLE, Score
from game.engine.orders import Concede, PickOrder
from tests.mechastellar.suits import duel, shot, suit
from tests.staging import at, refused, stage

RELAY = {"objectives": [{"name": "Relay", "at": [24, 24], "radius": 3}]}


def to_the_end(battle):
    while battle.decision:
        battle.apply(battle.options[-1].order)
    return battle.result


@pytest.mark.parametrize(("blue_x", "orange_x", "score"), [(21, 27.01, (2, 0)), (21, 27, (0, 0)), (20.99, 26, (0, 2))])
def test_an_objective_is_held_by_centers_within_its_radius(blue_x, orange_x, score):
    battle = stage([at(suit(), blue_x, 24)], [at(suit(), orange_x, 24)], layout=RELAY, victory="objectives", rounds=2)
    assert to_the_end(battle).winner == {(2, 0): 0, (0, 0): None, (0, 2): 1}[score]
    assert battle.state[BATTLE][Score].sides == score


@pytest.mark.parametrize(("victory", "winner"), [("wipe-out", 0), ("objectives", 1)])
def test_score_decides_before_points_destroyed(victory, winner):
    battle = duel(target=suit(hp=1), foes=[at(suit(), 24, 24)], dice=[20, 1], layout=RELAY, victory=victory, rounds=1)
    battle.apply(shot())
    assert to_the_end(battle).winner == winner


def test_a_wipe_out_or_a_concession_ends_it_at_once():
    battle = duel(target=suit(hp=1), dice=[20, 1])
    battle.apply(shot())
    assert battle.result.winner == 0
    refused(battle, PickOrder("end", "a1"), "over")
    (battle := duel()).apply(Concede())
    assert battle.result.winner == 1


def test_assassination_breakthrough_and_last_stand():
    battle = duel(target=suit(hp=1, pilot=0), foes=[at(suit(), 40, 40)], dice=[20, 1], victory="assassination")
    battle.apply(shot())
    assert battle.result.verdict == "Blue wins: Orange's leader fell"
    for y, winner in ((41, 0), (39, 1)):
        assert to_the_end(duel((10, y, 0), victory="breakthrough", rounds=2)).winner == winner
    assert to_the_end(duel(victory="last-stand", rounds=2)).winner == 0
