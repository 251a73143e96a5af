import pytest

from game.bots.quick import Quick
from game.engine.orders import PickOrder, RefereeSet
from game.rulesets.mechastellar.d20.components import Skill
from game.rulesets.mechastellar.d20.events import Clashed, RolledToHit
from tests.mechastellar.suits import duel, hp, move, shot, suit
from tests.staging import happened, refused


def test_the_defender_may_cancel_a_hit_and_the_volley_goes_on():
    battle = duel(target=suit(pilot=1), dice=[20, 20, 1])
    battle.apply(shot(count=2))
    assert (battle.decision.side, battle.decision.reaction, battle.decision.lethal) == (1, True, False)
    refused(battle, PickOrder("end", "a1"), "Skill Defense")
    battle.apply(PickOrder("skill-defense", "b1"))
    assert (hp(battle), battle.state["b1"][Skill].left, battle.decision.side) == (900, 0, 0)


@pytest.mark.parametrize(
    ("weapon", "x", "cost"),
    [("machine-gun", 22, 1), ("machine-gun", 15, 2), ("heat-rod", 15, 2), ("missile-pod", 22, 2)],
)
def test_it_is_offered_only_if_it_can_be_paid_for(weapon, x, cost):
    for pilot in (cost - 1, cost):
        battle = duel(theirs=(x, 10, 180), attacker=suit([weapon]), target=suit(pilot=pilot), dice=[20, 1])
        battle.apply(shot(weapon))
        assert battle.decision.reaction == (pilot == cost)


def test_an_automatic_hit_costs_two_a_shot_while_skill_lasts():
    battle = duel(attacker=suit(pilot=3), dice=[1, 1])
    assert battle.preview(shot(count=2, picks=("auto-hit",))).odds.hit == 1
    battle.apply(shot(count=2, picks=("auto-hit",)))
    assert (hp(battle), battle.state["a1"][Skill].left, len(happened(battle, RolledToHit))) == (900, 1, 1)


@pytest.mark.parametrize(
    ("ours", "theirs", "open_to_it"), [(3, 3, False), (3, 2, True), (9, 6, False), (10, 6, True), (1, 0, False)]
)
def test_who_is_open_to_an_automatic_hit(ours, theirs, open_to_it):
    battle = duel(attacker=suit(pilot=ours), target=suit(pilot=theirs))
    assert (not battle.refusal(shot(picks=("auto-hit",)))) == open_to_it


BOUGHT = shot("heat-hawk", picks=("auto-hit",))


def test_a_hit_bought_in_melee_skips_the_clash():
    battle = duel(theirs=(12, 10, 180), attacker=suit(pilot=3), dice=[1])
    assert battle.preview(BOUGHT).odds.hit == 1
    battle.apply(BOUGHT)
    assert (hp(battle), battle.state["a1"][Skill].left, happened(battle, Clashed)) == (700, 1, [])


def test_a_hit_bought_in_a_charge_still_meets_defensive_fire():
    battle = duel(theirs=(18, 10, 180), attacker=suit(pilot=2), dice=[20, 1, 1])
    battle.apply(move((16, 10)))
    battle.apply(BOUGHT)
    assert (hp(battle, "a1"), hp(battle), battle.state["a1"][Skill].left) == (900, 700, 0)


def test_nothing_is_paid_for_a_hit_that_is_automatic_anyway():
    battle = duel(theirs=(12, 10, 180), attacker=suit(pilot=2), target=suit(["bazooka"]), dice=[1])
    battle.apply(BOUGHT)
    assert (hp(battle), battle.state["a1"][Skill].left) == (700, 2)


@pytest.mark.parametrize(("health", "answer"), [(100, "skill-defense"), (101, "take-hit")])
def test_a_well_armored_bot_spends_its_last_skill_only_on_a_hit_that_could_destroy_it(health, answer):
    battle = duel(target=suit(skill=1, save=2), dice=[20])
    battle.apply(RefereeSet(unit="b1", meter="hp", value=health))
    battle.apply(shot())
    assert Quick(0).choose(battle).action == answer
