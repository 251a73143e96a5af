"""The editor's fairness meter, comparing, causes and balancing."""

import time

import pygame
import pytest

from game.client.editor import readings
from game.client.editor.balancing import Balancer
from game.client.editor.comparing import Comparing
from game.client.editor.entries import Item
from game.client.editor.meter import Meter
from game.client.editor.terms import Terms
from game.client.jobs import Lane
from game.client.settings import load_settings
from game.lab.survey import fairness
from game.lab.survey.sequential import Verdict
from tests.client.editing import CTRL, box, edit
from tests.lab.imaginary import imagine

LOPSIDED = """
name: Lopsided
size: [48, 48]
terrain:
  - {name: Depot, kind: building, rect: {at: [10, 24], size: [5, 4]}}
  - {name: Tower, kind: building, rect: {at: [38, 24], size: [5, 4]}}
objectives:
  - {name: Relay, at: [24, 14]}
"""


@pytest.fixture
def played(on_a_thread, monkeypatch):
    """Battles are coin flips that follow the objective, and all of them are played in this process."""
    monkeypatch.setattr(fairness, "cores", lambda: 1)
    monkeypatch.setattr("game.client.editor.findings.write_report", lambda surveys, folder: folder)
    monkeypatch.setattr("game.lab.survey.meter.BATTLES_TO_A_READING", 96)
    readings._under_way.cache_clear()
    return imagine(monkeypatch)


@pytest.fixture
def canvas(driver, tmp_path):
    return edit(driver, tmp_path / "lopsided.yaml", LOPSIDED)


def meter_on(driver):
    driver.app.settings = driver.app.settings.model_copy(update={"fairness_meter": True})
    driver.app.draw()
    return driver.scene.fairness.meter


def center_the_relay(driver):
    box(driver, (27, 14), (27, 24))
    assert driver.scene.canvas.layout.objectives[0].at == (24, 24)


def wait(driver, seconds):
    driver.app.step(seconds)
    driver.step()


def test_the_meter_waits_for_an_edit_sharpens_and_then_rests(driver, canvas, played):
    meter = meter_on(driver)
    wait(driver, 5)
    assert not played and "Measure it now" in driver.labels()
    box(driver, (10, 24), (12, 24))
    driver.until(lambda: meter.reading.finished)
    assert meter.reading.estimate.verdict is Verdict.UNFAIR
    assert {layout.terrain[0].rect.at for layout, _ in played} == {(12, 24)}
    count, reading = len(played), meter.reading
    driver.until(lambda: not driver.app.step(0.1))

    canvas.draft.configure(name="Renamed")
    wait(driver, 5)
    center_the_relay(driver)
    assert meter.reading.estimate is None
    driver.key(pygame.K_z, CTRL)
    wait(driver, 5)
    assert meter.reading is reading and len(played) == count


def test_a_meter_that_is_switched_off_plays_nothing_and_stays_off(driver, canvas, played):
    meter_on(driver)
    driver.press("Fairness meter")
    center_the_relay(driver)
    wait(driver, 5)
    assert not played and not load_settings().fairness_meter


def test_a_survey_points_at_its_cause_and_the_meter_measures_from_it(driver, canvas, played):
    editor = driver.scene
    driver.press("Survey", "Bots", "Normal bot", "Run the survey")
    assert driver.scene.findings.causes[0].name == "Relay"
    driver.press("Show it", nth=0)
    assert driver.scene is editor and canvas.selection == [Item("objectives", 0)]
    meter = meter_on(driver)
    assert meter.is_as_surveyed
    driver.key(pygame.K_ESCAPE)
    center_the_relay(driver)
    driver.until(lambda: meter.reading.finished)
    assert meter.change.interval.low < -0.125 < meter.change.interval.high < 0
    assert {pairing.bots for _, pairing in played} == {("quick", "quick")}


def test_the_meter_says_why_a_map_cannot_be_played(driver, canvas, played):
    meter = meter_on(driver)
    meter.terms = Terms(missions=("objectives",))
    canvas.change({Item("objectives", 0): None})
    driver.until(lambda: meter.reading.finished)
    assert "objective" in meter.reading.fault and not driver.app.notice


def test_the_meter_plays_real_battles_in_another_process(driver, canvas, monkeypatch):
    monkeypatch.setattr(Meter, "most_battles", 3)
    here = imagine(monkeypatch)
    meter = meter_on(driver)
    driver.press("Measure it now")
    driver.until(lambda: driver.app.jobs.wait(Lane.SPARE) or meter.reading.finished)
    assert meter.reading.estimate.battles == 3 and not here


def test_two_versions_are_compared_with_an_interval(driver, canvas, played):
    driver.press("Compare")
    assert "Compare them" not in driver.labels()
    driver.press("Close")
    center_the_relay(driver)
    box(driver, (10, 24), (12, 24))
    driver.press("Compare", "After", "1 undo away", "Compare them")
    dialog = driver.scene
    assert [(each.label, each.detail) for each in dialog.chosen] == [
        ("As saved", "lopsided.yaml"),
        ("1 undo away", "after changing Relay"),
    ]
    driver.until(lambda: not dialog.is_running)
    assert dialog.latest.difference.interval.low < -0.125 < dialog.latest.difference.interval.high < 0
    driver.press("Before", "Crossroads")
    assert isinstance(driver.scene, Comparing) and dialog.latest is None
    assert dialog.chosen[0].layout.name == "Crossroads"


def balanced(driver):
    driver.press("Balance")
    dialog = driver.scene
    driver.until(lambda: not dialog.is_running)
    return dialog.latest


def test_balancing_offers_ghosts_that_are_accepted_one_by_one(driver, canvas, played):
    original = canvas.layout
    found = balanced(driver)
    assert found.mended
    driver.press("Show the moves")
    ghosts = driver.scene.fairness.ghosts
    assert canvas.layout == original and len(ghosts.waiting) == len(found.moves)
    for number in range(len(found.moves), 0, -1):
        driver.press(f"Accept move {number}")
    assert canvas.layout == found.layout and not ghosts.waiting
    assert driver.scene.fairness.meter.reading.estimate.verdict is Verdict.FAIR
    driver.key(pygame.K_z, CTRL)
    assert [ghost.number for ghost in ghosts.waiting] == [1]
    assert ghosts.leads_to_what_was_tested()
    driver.press("Skip move 1")
    assert not ghosts.waiting and not ghosts.leads_to_what_was_tested()


def test_a_move_is_withdrawn_when_its_thing_is_changed(driver, canvas, played):
    balanced(driver)
    driver.press("Show the moves")
    box(driver, (27, 14), (29, 14))
    assert not any(ghost.move.name == "Relay" for ghost in driver.scene.fairness.ghosts.waiting)


def test_balancing_says_when_it_found_no_fix(driver, canvas, played, monkeypatch):
    imagine(monkeypatch, lambda setup: 0.8)
    monkeypatch.setattr(Balancer, "most_battles", 900)
    assert balanced(driver).words.startswith("No fix was found")
    assert "Show the moves" not in driver.labels()


def test_cancelling_stops_the_battles_and_changes_nothing(driver, canvas, played, monkeypatch):
    slow = imagine(monkeypatch, lambda setup: time.sleep(0.005) or 0.8)
    editor = driver.scene
    driver.patient = False
    driver.press("Balance")
    dialog = driver.scene
    driver.until(lambda: time.sleep(0.01) or dialog.latest)
    driver.press("Cancel")
    driver.app.jobs.wait(Lane.THREAD)
    assert driver.scene is editor and not canvas.draft.changed and len(slow) < 500


def test_no_key_closes_the_editor_over_unsaved_work(driver, canvas):
    editor = driver.scene
    center_the_relay(driver)
    harmless = {pygame.K_z, pygame.K_s, pygame.K_F1, pygame.K_F11}  # they undo, save, or leave for a while
    keys = {getattr(pygame, name) for name in dir(pygame) if name.startswith("K_")} - harmless
    for key in [*sorted(keys), *[pygame.K_ESCAPE] * 5]:
        for mod in (0, CTRL):
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                driver.app.attempt(lambda: driver.app.handle(pygame.Event(kind, key=key, mod=mod, unicode="")))  # noqa: B023
            assert editor in driver.app.scenes, pygame.key.name(key)


def test_each_way_out_asks_about_unsaved_work(driver, canvas):
    editor = driver.scene
    center_the_relay(driver)
    driver.press("Close", "Cancel", "New", "Cancel", "Open", "Crossroads", "Cancel", "Compare")
    driver.post(pygame.QUIT)
    driver.press("Cancel")
    assert driver.scene is editor and editor.canvas is canvas and canvas.draft.changed
