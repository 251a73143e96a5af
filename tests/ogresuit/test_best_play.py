import pytest

from game.engine.events import Attacked
from game.engine.standing_orders import NO_STANDING_ORDERS, Answer
from tests.ogresuit.brute_force import check_odds, mean_luck
from tests.ogresuit.field import FAR, fire, firing, referee
from tests.staging import at, happened


def cannonade(armor, *dice):
    battle = firing([at("guntank", 10, 10)], [at("gundam", 20, 10), FAR], *dice)
    referee(battle, "b1", "hp", armor)
    return battle


@pytest.mark.parametrize("answer", Answer)
@pytest.mark.parametrize("armor", [3, 4, 6, 20])
def test_the_odds_against_a_shield_are_what_happens(armor, answer):
    check_odds(cannonade(armor), fire("cannons"), NO_STANDING_ORDERS.with_answer(1, "Shield", answer))


@pytest.mark.parametrize("target", ["infantry", "heavy-tank", "zaku-ii"])
def test_the_odds_against_a_unit_with_no_shield_are_the_roll_alone(target):
    battle = firing([at("guntank", 10, 10)], [at(target, 20, 10), FAR])
    assert check_odds(battle, fire("cannons")).bare is None


def test_the_record_has_the_headline_and_the_caveat():
    battle = cannonade(3, 1, 1)
    battle.apply(fire("cannons"))
    (attack,) = happened(battle, Attacked)
    assert attack.destroy == pytest.approx(1 / 9, abs=1e-6)
    assert attack.caveat == "56% if undefended · defending spends its shield"


@pytest.mark.parametrize("pick", [0, 1])
@pytest.mark.parametrize("armor", [3, 20])
def test_luck_is_even_whether_or_not_the_shield_is_used(armor, pick):
    assert mean_luck(cannonade(armor), fire("cannons"), lambda options: options[pick]) == pytest.approx(0, abs=1e-5)
