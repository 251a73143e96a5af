import math
import re
import shutil
from pathlib import Path

import pygame
import pytest

from game.client import destinations as to
from game.client.battle import course
from game.engine.orders import Concede, RefereeSet
from game.files import lessons, records
from game.table.figure import Figure
from tests.client.driver import Driver
from tests.client.playing import give, words_on_screen
from tests.mechastellar.suits import edges, hp, shot
from tests.staging import GAMES, rules_named

ANSWERS = {"Momentum": "Valor", "Blocking": "Block"}  # that a task asks for


def do_as_it_says(driver):
    task = driver.scene.course.task
    driver.step(30)
    if task.until == "place":
        driver.go((15, 2), facing=90)
    elif task.until == "camera":
        use_the_camera(driver)
    else:
        follow_the_words(driver, task)
    driver.step(3)


def use_the_camera(driver):
    driver.drag((600, 400), (700, 400), pygame.BUTTON_RIGHT)
    driver.wheel(2)
    assert not driver.scene.course.done
    driver.drag((600, 400), (650, 450), pygame.BUTTON_MIDDLE)


def follow_the_words(driver, task):
    for button in re.findall(r"Press (End \w+|Pass)", task.text):
        driver.press(button)
    if task.ring:
        assert "Move here" in words_on_screen(driver)
        driver.go(task.ring)
    if task.until != "move" and not task.foe_attacks:
        driver.click(driver.unit(nearest_foe(driver.scene.battle)))
    answer(driver, ANSWERS.get(task.title, ""))


def nearest_foe(battle):
    here = battle.state[battle.decision.unit][Figure]
    foes = [uid for uid, parts in battle.state.items() if uid.startswith("b") and Figure in parts]
    return min(foes, key=lambda uid: math.dist(battle.state[uid][Figure].at, here.at))


def answer(driver, wanted=""):
    """Any prompts, with the answer that is wanted or else the last."""
    screen = driver.scene
    driver.step(4)
    while screen.battle.decision and screen.battle.decision.reaction:
        if screen.match.person_to_decide is not None:
            labels = [option.label for option in screen.battle.options if not option.refusal]
            driver.press(next(label for label in reversed(labels) if label.startswith(wanted)))
        driver.step(2)


def fight_it_out(driver):
    screen = driver.scene
    battle = screen.battle
    for _ in range(150):
        driver.until(lambda: battle.result or screen.match.person_to_decide is not None)
        if battle.result:
            return
        count = len(battle.steps)
        if battle.decision.reaction:
            answer(driver)
        elif battle.decision.unit:
            driver.click(driver.unit(nearest_foe(battle)))
            driver.step(2)
        elif picks := [option.order.unit for option in battle.options if option.role == "select"]:
            driver.click(driver.unit(picks[0]))
        if len(battle.steps) == count:
            driver.press(next(option.label for option in battle.options if option.role == "end"))


@pytest.mark.parametrize("rules", [name for name in lessons.taught() if name != "mechastellar-d20"])
def test_each_other_game_is_learned_by_mouse(driver, rules):
    driver.press("Learn another game", lessons.script(rules).name)
    lesson = driver.scene
    assert lesson.setup.ruleset.rules.id == rules
    for task in lesson.course.tasks[:-1]:
        assert not lesson.course.done and not lesson.course.missed
        do_as_it_says(driver)
        assert task.praise in " ".join(words_on_screen(driver)), (task.title, driver.app.notice)
        driver.press("Next")
    fight_it_out(driver)
    assert lesson.battle.result.winner == 0
    driver.until(lambda: "Play a bot" in driver.labels())
    driver.press("Play a bot")
    assert driver.scene.setup.ruleset.rules.id == rules


@pytest.mark.parametrize("rules", GAMES)
def test_every_game_has_a_lesson(rules):
    assert lessons.teaching(rules_named(rules).rules)


def test_a_lesson_from_the_released_version_resumes_at_its_task(driver, tmp_path):
    record = shutil.copy(Path(__file__).parent / "released-lesson.jsonl", tmp_path)
    lesson = driver.app.go(to.Resume(records.read(Path(record))))
    driver.step(4)
    assert lesson.course.task.title == "Point Blank"
    do_as_it_says(driver)
    assert lesson.course.done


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
    assert again.scene.course.task.title == "For real"
    again.close()
    assert hp(battle) == 1200 and battle.decision.unit == "a1"
    began = len(battle.steps)
    driver.press("End activation")
    driver.until(lambda: len(battle.steps) > began + 1)
    assert battle.steps[began + 1].order.unit == "b1"
    give(lesson, Concede(side=0))
    driver.until(lambda: "Play a bot" in driver.labels())
    driver.press("Play a bot")
    assert driver.scene.match.seats == ("person", "rookie") and lesson not in driver.app.scenes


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
    skip_to(driver, "Moving")
    do_as_it_says(driver)
    driver.press("Next")
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert driver.scene.battle.state["a1"][Figure].at == driver.scene.course.task.you[0][:2]


@pytest.mark.parametrize("rules", ["ogresuit", "operational"])
def test_a_fallen_enemy_is_back_when_a_task_is_tried_again(rules):
    match = course.new_match(rules)
    tasks = course.Course(match)
    tasks.set_out(1)
    match.submit(None, match.version, RefereeSet(unit="b2", meter="hp", value=0))
    assert Figure not in match.battle.state["b2"]
    tasks.set_out(1)
    assert match.battle.state["b2"][Figure].at == tasks.task.foes[1][:2] and not tasks.missed
