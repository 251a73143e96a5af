import pytest

from game.engine.events import Attacked
from game.engine.orders import PickOrder
from game.rulesets.mechastellar.d20.events import Clashed
from tests.mechastellar.suits import acting, duel, hp, move, shot, suit
from tests.staging import happened, refused

HAWK = shot("heat-hawk")


def locked(dice, target=None):
    battle = duel(theirs=(12, 10, 180), target=target, dice=dice)
    battle.apply(HAWK)
    return battle


def charged(dice, facing=180, **suits):
    battle = duel(theirs=(18, 10, facing), dice=dice, **suits)
    battle.apply(move((16, 10)))
    battle.apply(HAWK)
    return battle


@pytest.mark.parametrize(
    ("dice", "health"), [([10, 10, 1], (1000, 700)), ([9, 10, 10, 1], (1000, 700)), ([9, 10, 9, 1], (700, 1000))]
)
def test_the_attacker_wins_ties_and_rerolls_once_and_only_the_winner_hits(dice, health):
    battle = locked(dice)
    assert (hp(battle, "a1"), hp(battle)) == health and acting(battle).ap == 4


def test_a_defender_with_only_fists_is_hit_automatically():
    assert hp(locked([1], suit(["beam-rifle"]))) == 700


def test_the_defender_picks_its_blade():
    battle = locked([1, 20, 1], suit(["heat-hawk", "beam-saber"]))
    battle.apply(PickOrder("clash", "b1", choice="beam-saber"))
    assert hp(battle, "a1") == 500


def test_defensive_fire_rolls_melee_attack_and_a_survivor_hits_automatically():
    battle = charged([3, 1, 1], target=suit(ranged=0, melee=9))
    battle.apply(PickOrder("defensive-fire", "b1", choice="machine-gun"))
    assert (hp(battle, "a1"), hp(battle)) == (900, 700) and happened(battle, Attacked)[0].advantages == ()
    told = [event.lines({"a1": "A", "b1": "B"})[0].text for event in happened(battle, Attacked)]
    assert told == ["A strikes B: Heat hawk", "B fires at A: Machine gun", "A comes through, and that blow falls"]


def test_a_charger_that_is_shot_down_never_strikes():
    battle = charged([20, 1], attacker=suit(hp=100))
    battle.apply(PickOrder("defensive-fire", "b1", choice="machine-gun"))
    assert hp(battle) == 1000 and battle.result.winner == 1


def test_no_defensive_fire_when_blindsided_already_locked_or_after_the_first_attack():
    assert not charged([20, 1, 1], facing=0).decision.reaction
    assert not locked([20, 1, 1]).decision.reaction
    battle = charged([20, 1, 1, 20, 1, 1])
    battle.apply(PickOrder("clash", "b1", choice="heat-hawk"))
    battle.apply(HAWK)
    assert hp(battle) == 400 and not battle.decision.reaction


def test_a_reach_weapon_rolls_against_evade_from_beyond_an_inch():
    battle = duel(theirs=(17.5, 10, 180), attacker=suit(["heat-rod"], ranged=0, melee=9), dice=[3, 1])
    battle.apply(shot("heat-rod"))
    assert hp(battle) == 800 and not happened(battle, Clashed)
    refused(duel(theirs=(12.6, 10, 180)), HAWK, "Out of reach")


@pytest.mark.parametrize(("health", "lethal"), [(300, True), (301, False)])
def test_a_charge_is_lethal_if_one_hit_could_destroy_the_defender(health, lethal):
    assert charged([], target=suit(hp=health)).decision.lethal == lethal
