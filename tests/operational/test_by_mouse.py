"""Commanding a crowd through real mouse and key events."""

import pygame
import pytest

from game.engine.orders import PickOrder
from tests.client.driver import Driver
from tests.client.playing import give
from tests.ogresuit.hands import sit
from tests.operational.front import FAR, moving, place
from tests.staging import at

LINE = [at("tank", x, 20) for x in (16, 20, 24, 28)]


@pytest.fixture
def driver():
    driver = Driver(animate=True)
    yield driver
    driver.close()


def test_n_goes_round_the_units_that_can_act(driver):
    battle, held = sit(driver, moving(LINE, [FAR])), []
    for _ in LINE:
        driver.key(pygame.K_n)
        held.append(battle.decision.unit)
    assert held == ["a2", "a3", "a4", "a1"]


def test_a_box_picks_a_group_and_it_is_seen_to_move_as_one(driver):
    battle = sit(driver, moving(LINE, [FAR]))
    driver.press("Pick a group")
    driver.drag(driver.ground(13, 25), driver.ground(26.5, 17))
    driver.key(pygame.K_RETURN)
    driver.go((20, 28))
    driver.step(5)
    shown = [driver.scene.playback.actors[f"a{n}"].figure.y for n in (1, 2, 3, 4)]
    assert 20 < shown[0] < 27 and shown == pytest.approx([shown[0]] * 3 + [20])
    assert [round(place(battle, f"a{n}")[1]) for n in (1, 2, 3, 4)] == [28, 28, 28, 20]


def test_one_skip_passes_the_bots_whole_turn(driver):
    battle = sit(driver, moving([at("tank", 4, 4)], [at("tank", x, 44) for x in range(4, 44, 4)]), ("person", "quick"))
    give(driver.scene, PickOrder("end"))
    driver.until(lambda: driver.scene.playback.busy and len(battle.steps) > 2)
    driver.key(pygame.K_SPACE)
    driver.until(lambda: battle.round == 2 and not driver.scene.playback.busy, frames=25)
    assert driver.scene.speed == 1


def test_a_group_advances_onto_ground_that_its_own_member_is_leaving(driver):
    battle = sit(driver, moving([at("tank", 20, y) for y in (16, 20, 24)], [FAR]))
    driver.press("Group all unmoved")
    driver.point(driver.ground(20, 24))
    assert driver.scene.view.actor_at() == "a3"
    driver.click(driver.position)
    assert [round(place(battle, f"a{n}")[1]) for n in (1, 2, 3)] == [20, 24, 28]
