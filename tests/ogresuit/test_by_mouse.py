"""Each rule that needs the screen, used through real mouse and key events."""

import pytest

from game.client.battle.deciding import Deciding
from game.table.figure import Figure
from tests.client.driver import Driver
from tests.ogresuit.field import FAR, SPACE, firing, health, moving
from tests.ogresuit.hands import click_unit, play_by_mouse, press_option, scenario, sit
from tests.staging import at


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.close()


def test_combining_fire(driver):
    battle = sit(driver, firing([at("heavy-tank", 20, 20), at("gev", 26, 20)], [at("heavy-tank", 23, 24), FAR], 4))
    press_option(driver, action="gather")
    for uid in ("b1", "a1", "a2"):
        click_unit(driver, uid)
    driver.press("Fire together")
    assert health(battle) == 0


def test_picking_a_part_of_a_guntank(driver):
    battle = sit(driver, firing([at("gundam", 20, 20)], [at("guntank", 28, 20)], 5))
    click_unit(driver, "b1")
    driver.press("Treads")
    assert battle.card("b1").meters[0].left == 4


def test_using_the_shield(driver):
    battle = sit(driver, firing([at("dom", 20, 20)], [at("gundam", 28, 20)], 6))
    click_unit(driver, "b1")
    driver.press("Use the shield")
    assert [meter.left for meter in battle.card("b1").meters[:3]] == [20, 2, 0]


@pytest.mark.parametrize(("unit", "victim", "left"), [("zaku-ii", "infantry", 2), ("guntank", "gev", 0)])
def test_a_click_on_the_victim_steps_or_rams(driver, unit, victim, left):
    battle = sit(driver, moving([at(unit, 20, 20)], [at(victim, 24, 20), FAR], 6))
    click_unit(driver, "b1")
    assert health(battle) == left


def test_climbing(driver):
    battle = sit(driver, moving([at("dom", 20, 20)], [FAR], layout=SPACE))
    driver.press("Climb", "Climb", "Dive")
    assert battle.state["a1"][Figure].feet == 6


def test_deploying_at_another_level(driver):
    battle = sit(driver, moving([{"unit": "dom"}], [FAR], layout=SPACE))
    driver.press("Deploy higher", "Deploy higher", "Deploy lower")
    driver.click(driver.scene.view.pixel(24, 3, 6))
    assert battle.state["a1"][Figure].feet == 6


def test_picking_a_group_and_moving_it(driver):
    battle = sit(driver, moving([at("gm", x, 20) for x in (20, 24, 28)], [FAR]))
    driver.press("Pick a group")
    for uid in ("a1", "a3"):
        click_unit(driver, uid)
    driver.press("Form the group")
    driver.go((20, 26))
    assert [round(battle.state[uid][Figure].y) for uid in ("a1", "a2", "a3")] == [26, 20, 26]


@pytest.mark.parametrize(("name", "attack"), [("orbital-ambush", "fire"), ("meeting-engagement", "attack")])
def test_a_whole_battle(driver, name, attack):
    battle = sit(driver, scenario(name), ("person", "quick"))
    assert {"move", attack} <= play_by_mouse(driver) and battle.result


def test_firing_at_will_waits_for_the_part_of_a_guntank_and_then_goes_on(driver):
    tanks = [at("heavy-tank", 20, 20), at("heavy-tank", 23, 20)]
    battle = sit(driver, firing(tanks, [at("guntank", 21, 24)], 1, 1))
    driver.press("Fire at will")
    for _ in range(2):
        driver.until(lambda: isinstance(driver.scene.active, Deciding))
        driver.step()
        assert battle.decision.topic == "aim"
        driver.press(next(option.label for option in battle.options if option.order.action == "fire"))
    assert battle.decision.side == 1
