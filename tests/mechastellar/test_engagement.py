import pytest

from tests.mechastellar.suits import duel, hp, move, shot, spent, suit
from tests.staging import at, block, refused

ARMED = suit(["machine-gun", "beam-rifle", "heat-hawk"])


@pytest.mark.parametrize(("x", "engaged"), [(12.5, True), (12.501, False)])
def test_within_an_inch_only_melee_and_defensive_weapons_at_those_enemies(x, engaged):
    battle = duel(theirs=(x, 10, 180), attacker=ARMED, foes=[at(suit(), 20, 14)])
    assert bool(battle.refusal(shot("beam-rifle"))) == bool(battle.refusal(shot(target="b2"))) == engaged
    assert not battle.refusal(shot())


def test_a_wall_between_them_means_no_engagement():
    battle = duel(theirs=(12, 10, 180), terrain=[block(11, 10, 0.3, 6, 3, "wall")])
    assert spent(battle, move((10, 12))) == 2


def test_leaving_costs_the_penalty_and_the_activation_s_shooting():
    battle = duel(theirs=(12, 10, 180))
    assert spent(battle, move((10, 14), facing=0)) == 6
    refused(battle, shot(), "left a melee")


@pytest.mark.parametrize(("face", "victim"), [(3, "a2"), (4, "b1")])
def test_a_shot_into_a_melee_strays_half_the_time(face, victim):
    battle = duel(friends=[at(suit(), 22, 12, 180)], foes=[at(suit(), 40, 40)], dice=[face, 20, 1])
    assert battle.preview(shot()).odds.hit == pytest.approx(0.35)
    battle.apply(shot())
    assert hp(battle, victim) == 900
