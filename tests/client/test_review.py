"""The review in the replay viewer, by mouse."""

import pygame
import pytest

from game.client.battle.play import PlayScreen
from game.client.jobs import Lane
from game.engine.orders import Reseed
from game.files import records
from tests.lab.blunders import blunder


@pytest.fixture
def viewer(driver):
    driver.post(pygame.DROPFILE, file=str(records.Journal.of(blunder()).save_in(name="Blunder")))
    return driver.scene


def test_the_chart_comes_at_once_and_a_blunder_can_be_tried_again_against_a_bot(driver, viewer):
    reviewer = viewer.review.reviewer
    driver.press("Review")
    driver.step()
    assert len(reviewer.review.chances) == viewer.last + 1 and not reviewer.finished
    driver.press("Stop")
    assert not reviewer.working

    driver.press("Go on")
    while reviewer.working:
        driver.app.jobs.wait(Lane.SPARE)
        driver.step()
    assert reviewer.finished, reviewer.fault
    driver.press("Costly decision · order 2")
    better = reviewer.moment_at(1).better
    assert viewer.index == 1 and viewer.tool.figures()
    assert len(viewer.stage.ghosts) == (better.order.action == "move")
    driver.press("Step")
    assert not viewer.stage.ghosts

    driver.press("Mark at order 1", "Try it from here", "Orange's player", "Veteran bot", "Fresh dice")
    driver.until(lambda: isinstance(driver.scene, PlayScreen))
    reseed, order = (step.order for step in driver.scene.match.battle.steps[2:4])
    assert isinstance(reseed, Reseed) and order == better.order
    assert driver.scene.match.journal.notes["seats"] == ["person", "veteran"]
