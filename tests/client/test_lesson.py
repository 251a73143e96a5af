import pygame
import pytest

from game.engine.orders import Concede
from game.table.figure import Figure
from tests.client.driver import Driver
from tests.client.playing import give, words_on_screen
from tests.mechastellar.suits import edges, hp, shot


def do_as_it_says(driver):
    task = driver.scene.course.task
    driver.step(30)
    if task.ring:
        driver.go(task.ring)
    if task.until != "move":
        driver.click(driver.unit("b1"))
    driver.step(3)


def skip_to(driver, title):
    driver.press("Learn to play")
    lesson = driver.scene
    while lesson.course.task.title != title:
        driver.press("Skip")
    driver.step(30)
    return lesson


def test_the_lesson_can_be_done_as_it_says(driver):
    driver.press("Learn to play")
    lesson = driver.scene
    battle = lesson.battle
    for task in lesson.course.tasks[:-1]:
        if task.ring and task.showing and task.until == "attack":
            assert battle.refusal(shot("beam-rifle")) or task.showing not in edges(battle, shot("beam-rifle"))
        do_as_it_says(driver)
        assert task.praise in " ".join(words_on_screen(driver)), (task.title, driver.app.notice)
        driver.press("Next")
    again = Driver()
    again.press("Continue")
    assert again.scene.course.number == 7
    again.close()
    assert hp(battle) == 1200 and battle.decision.unit == "a1"
    began = len(battle.steps)
    driver.press("End activation")
    driver.until(lambda: len(battle.steps) > began + 1)
    assert battle.steps[began + 1].order.unit == "b1"
    give(lesson, Concede(side=0))
    driver.until(lambda: "Play a bot" in driver.labels())
    driver.press("Play a bot")
    assert driver.scene.match.seats == ("person", "quick") and lesson not in driver.app.scenes


@pytest.mark.parametrize("way_out", ["Try again", "End activation"])
def test_firing_too_soon_is_no_dead_end(driver, way_out):
    lesson = skip_to(driver, "High Ground")
    driver.click(driver.unit("b1"))
    assert "Press Try again" in " ".join(words_on_screen(driver))
    driver.press(way_out)
    do_as_it_says(driver)
    assert lesson.course.task.title == "High Ground" and lesson.course.done


def test_every_ring_is_clear_of_the_panels(driver):
    driver.press("Learn to play")
    for task in driver.scene.course.tasks[:-1]:
        driver.step(30)
        if task.ring:
            driver.point(driver.ground(*task.ring))
            assert not driver.app.ui.has_mouse, task.title
        driver.press("Skip")


def test_undo_stays_within_the_task(driver):
    driver.press("Learn to play")
    do_as_it_says(driver)
    driver.press("Next")
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert driver.scene.battle.state["a1"][Figure].at == driver.scene.course.task.you[:2]
