import pytest

from game.engine.components import Facing
from game.engine.events import Attacked
from game.engine.orders import PickOrder
from game.rulesets.mechastellar.d20.events import RolledToHit, RolledToSave
from tests.mechastellar.suits import duel, edges, move, shot, suit
from tests.staging import block, happened


@pytest.mark.parametrize(("facing", "holds"), [(0, True), (89.9, True), (90, False), (180, False)])
def test_the_rear_arc_excludes_its_boundary(facing, holds):
    assert ("Blindside" in edges(duel(theirs=(22, 10, facing)))) == holds


@pytest.mark.parametrize(("terrain", "holds"), [([], False), ([block(17.5, 11.8, 1, 2.4)], True)])
def test_walking_past_counts_only_from_out_of_sight(terrain, holds):
    battle = duel((15, 14, 0), (20, 10, 180), terrain=terrain)
    battle.apply(move((21, 14), facing=270))
    assert ("Blindside" in edges(battle)) == holds


def test_starting_behind_is_not_enough_if_you_end_in_front():
    battle = duel((15, 14, 0), (20, 10, 0))
    battle.apply(move((21, 14), facing=270))
    assert "Blindside" not in edges(battle)


def test_in_melee_only_the_first_attack_gets_it():
    battle = duel(theirs=(12, 10, 0), target=suit([], hp=5000), dice=[1, 1])
    battle.apply(shot("heat-hawk", 2))
    assert [attack.advantages for attack in happened(battle, Attacked)] == [("Blindside",), ()]
    assert battle.state["b1"][Facing].degrees == 180


def test_the_three_advantages_stack():
    battle = duel(theirs=(14, 10, 0), target=suit(pilot=9, save=2), terrain=[block(10, 10, 2, 2)], dice=[1, 1])
    assert edges(battle) == {"Blindside", "High Ground", "Point Blank"}
    battle.apply(shot())
    assert happened(battle, RolledToHit)[0].bonus == 11 and "costs 4 Skill" in battle.options[0].detail
    battle.apply(PickOrder("take-hit", "b1"))
    assert happened(battle, RolledToSave)[0].pen == 3


def test_a_defender_that_has_turned_to_face_cannot_be_blindsided_again_by_walking_round_it():
    battle = duel((20, 10, 0), (22, 10, 0), attacker=suit(move=20), dice=[20, 1, 1])
    assert "Blindside" in edges(battle, shot("heat-hawk"))
    battle.apply(shot("heat-hawk"))
    battle.apply(move((20, 12), (24, 12), (24, 10), facing=180))
    assert "Blindside" not in edges(battle, shot("heat-hawk"))
