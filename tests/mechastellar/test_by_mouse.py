import pytest

from game.client.battle.opening import begin
from game.rulesets.mechastellar.d20.events import Clashed, HitAutomatically
from tests.client.driver import Driver
from tests.mechastellar.suits import duel, hp, suit
from tests.staging import happened


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.close()


def test_buying_a_hit_in_melee(driver):
    battle = duel(theirs=(12, 10, 180), attacker=suit(["heat-hawk"], pilot=3, ap=2), dice=[1])
    begin(driver.app, battle, ("person", "person"))
    driver.step(3)
    driver.press("1  Heat hawk", "Automatic hit")
    driver.click(driver.unit("b1"))
    assert happened(battle, HitAutomatically) == [HitAutomatically("a1", skill=2)]
    assert hp(battle) == 700 and not happened(battle, Clashed)
