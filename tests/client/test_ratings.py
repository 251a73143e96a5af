from dataclasses import replace

import pytest

from game.client import destinations as to
from game.client.jobs import Lane
from game.client.rating import forecaster, gauge, questions
from game.files.catalog import find
from game.lab.rating.evening import Evening


@pytest.fixture(autouse=True)
def few_battles(monkeypatch):
    monkeypatch.setattr(gauge.RatingGauge, "battles", 4)
    monkeypatch.setattr(forecaster.Forecaster, "battles", 4)


def test_the_hangar_s_gauge_is_always_of_the_design_on_show(driver):
    driver.app.go(to.Hangar(find("unit", "dom")))
    driver.step()
    driver.press(gauge.SWITCH)
    asking = driver.scene.gauge.asking
    driver.until(lambda: driver.app.jobs.wait(Lane.SPARE) or asking.reading.finished)
    rating = asking.reading.answer
    assert rating.points == driver.scene.ruleset.designing.sheet(driver.scene.design).points
    driver.scene.set("name", "Renamed")
    driver.step()
    assert asking.reading.answer is rating
    driver.press("Pilot +")
    assert asking.reading.answer is None
    driver.press("Pilot −")
    assert asking.reading.answer is rating


def test_a_force_is_rated_once_it_has_a_unit(driver, on_a_thread):
    driver.app.go(to.Forces())
    driver.step()
    driver.press(gauge.SWITCH)
    asking = driver.scene.gauge.asking
    assert asking.question is None
    driver.press("Add Dom")
    driver.until(lambda: asking.reading.finished)
    assert asking.reading.answer.points == driver.scene.ruleset.designing.points(driver.scene.force)


def test_a_lopsided_battle_is_forecast_evened_and_taken_back(driver, on_a_thread, monkeypatch):
    def mirror(question):
        yield Evening((question.forces[0],) * 2, 8)

    monkeypatch.setattr(questions.HowToEven, "answers", mirror)
    driver.app.go(to.NewBattle())
    driver.step()
    screen = driver.scene
    blue, orange = screen.setup.forces
    lopsided = (blue, orange._replace(entries=orange.entries[-1:]))
    screen.setup = replace(screen.setup, forces=lopsided)
    driver.press(forecaster.SWITCH)
    driver.until(lambda: screen.forecaster.forecast.reading.finished)
    assert screen.forecaster.forecast.reading.answer.wins == (4, 0)
    driver.press(forecaster.EVEN)
    driver.until(lambda: forecaster.TAKE_BACK in driver.labels())
    assert screen.setup.forces == (blue, blue)
    driver.press(forecaster.TAKE_BACK)
    assert screen.setup.forces == lopsided
    assert forecaster.TAKE_BACK not in driver.labels()
