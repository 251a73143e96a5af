from dataclasses import replace

import pytest

from game.engine.components import Facing
from game.engine.events import Damaged
from game.engine.orders import Leg, MoveOrder, PickOrder
from game.rulesets.mechastellar.pools.events import PoolsRolled
from tests.staging import at, block, happened, refused
from tests.ver10.duel import VER9, VER10, begin, duel, fire, lines, lost, suit


@pytest.mark.parametrize(("face", "counts"), [(4, 0), (5, 1), (9, 1), (10, 2)])
def test_what_a_face_counts_on_either_side(face, counts):
    for dice, hits in (((face, *[1] * 14), 2 + counts), ((*[1] * 14, face), 2 - counts)):
        battle = duel(dice=dice)
        battle.apply(fire())
        assert lost(battle) == hits * 200


def test_more_def_than_hits_does_nothing():
    battle = duel(dice=[1] * 7 + [10] * 8)
    battle.apply(fire())
    assert lost(battle) == 0 and not happened(battle, Damaged)


def test_a_pool_is_ten_dice_at_most(tmp_path):
    rules = tmp_path / "big.yaml"
    rules.write_text(
        "extends: mechastellar-ver10\nweapons: {machine-gun: {dice: 9}}\nclasses: {kaiju: {evade-dice: 12}}"
    )
    battle = duel(suit(type="assault", pilot=3), suit(**{"class": "kaiju"}), 8, rules=rules)
    battle.apply(fire("machine-gun", "barrage"))
    assert [len(pool.dice) for pool in happened(battle, PoolsRolled)[0].pools] == [10, 10]


@pytest.mark.parametrize(("gap", "dice"), [(9, 8), (9.01, 7)])
def test_rapid_fire_is_within_half_range(gap, dice):
    assert lines(duel(gap=gap))[0].startswith(f"{dice}d10 +3 against Evade 8d10 +1")


def test_a_bazooka_has_no_rapid_fire():
    assert lines(duel(suit("bazooka"), gap=7), fire("bazooka"))[0].startswith("5d10 +3")


def test_advantages_stack_as_hits():
    assert lines(duel(gap=6))[0].startswith("8d10 +4")
    assert lines(duel(gap=6, facing=0))[0].startswith("8d10 +5")
    assert lines(duel(gap=4, facing=0, terrain=[block(10, 24, 2, 2)]))[0].startswith("8d10 +6")


@pytest.mark.parametrize(
    ("item", "gap", "facing", "weapon", "defense"),
    [
        ("shield", 12, 180, "machine-gun", "Evade 8d10 +2"),
        ("shield", 12, 0, "machine-gun", "Evade 8d10 +1"),
        ("super-shield", 12, 180, "machine-gun", "Evade 8d10 +3"),
        ("melee-shield", 12, 180, "machine-gun", "Evade 8d10 +1"),
        ("melee-shield", 1, 180, "heat-rod", "Melee DEF 4d10 +3"),
        ("scout", 1, 180, "heat-rod", "Melee DEF 4d10 +1"),
        ("scout", 1.1, 180, "heat-rod", "Evade 8d10 +1"),
    ],
)
def test_the_defense_that_is_rolled(item, gap, facing, weapon, defense):
    battle = duel(suit("machine-gun", "heat-rod"), suit(equipment=[item]), gap, facing)
    assert defense in lines(battle, fire(weapon))[0]


def test_the_preview_says_when_a_melee_shield_is_bypassed():
    battle = duel(suit("heat-hawk"), suit(equipment=["melee-shield"]), 1, facing=0)
    assert "Its shield is no help from behind" in lines(battle, fire("heat-hawk"))


def test_cover_is_one_def_and_indirect_fire_trades_it_for_a_hit():
    battle = duel(suit("cannon"), terrain=[block(22, 24, 0.5, 8, 1.2, "wall")])
    assert lines(battle, fire("cannon"))[0].startswith("5d10 +3 against Evade 8d10 +2")
    assert lines(battle, fire("cannon", action="lob"))[0].startswith("5d10 +2 against Evade 8d10 +1")


def test_a_defender_turns_to_face_a_blow():
    battle = duel(suit("heat-hawk"), gap=1, facing=0, dice=[1] * 11 + [9] * 3)
    battle.apply(fire("heat-hawk"))
    assert lost(battle) == 600 and battle.state["b1"][Facing].degrees == 180


@pytest.mark.parametrize("rules", [VER10, VER9])
def test_one_combat_action_that_buys_no_inches(rules):
    battle = duel(suit(frame=4, type="assault", role="gunner"), suit(frame=5, **{"class": "kaiju"}), rules=rules)
    refused(battle, replace(fire(), shots=2), "1 at most")
    refused(battle, MoveOrder("move", "a1", legs=(Leg(15.1, 24),)), "it has 5″")
    battle.apply(fire())
    refused(battle, fire(), "used its combat action")
    assert {option.refusal for option in battle.options} == {"", "It has used its combat action"}
    battle.apply(MoveOrder("move", "a1", legs=(Leg(15, 24),)))
    battle.apply(PickOrder("end", "a1"))
    assert [battle.card(uid).meters[1][1] for uid in ("a1", "b1")] == [0, 1]


def test_a_blast_rolls_against_each_unit_and_momentum_is_never_spent_on_a_friend():
    blue = [at(suit("missile-pod"), 10, 24), at(suit(), 22, 27, 180)]
    battle = begin(blue, [at(suit(), 22, 24, 180)], dice=[1] * 28, momentum=(3, 0))
    battle.apply(fire("missile-pod"))
    battle.apply(PickOrder("keep", "a1"))
    assert (battle.decision.unit, battle.decision.standing) == ("a2", "Focus/Flash")
    battle.apply(PickOrder("keep", "a2"))
    assert (lost(battle), lost(battle, "a2")) == (400, 400)


@pytest.mark.parametrize(("face", "victim"), [(3, "a2"), (4, "b1")])
def test_a_shot_into_a_melee_may_stray(face, victim):
    battle = begin([at(suit(), 10, 24), at(suit(), 24, 26)], [at(suit(), 24, 24, 180)], dice=[face] + [1] * 15)
    assert battle.preview(fire()).odds.hit == pytest.approx(duel().preview(fire()).odds.hit / 2)
    battle.apply(fire())
    assert [event.unit for event in happened(battle, Damaged)] == [victim]


@pytest.mark.parametrize(("gap", "dice"), [(10, 6), (10.1, 4)])
def test_a_beam_carbine_gains_two_dice_from_rapid_fire(gap, dice):
    assert duel(suit("beam-carbine"), gap=gap).preview(fire("beam-carbine")).lines[0].startswith(f"{dice}d10")
