"""No work is lost in the hangar, the force builder or the editor."""

import errno
import json
import os
import threading

import pygame
import pytest

from game.client import destinations as to
from game.files.catalog import load_layout, load_unit
from game.files.scenarios import load_force
from tests.client.driver import Driver
from tests.staging import SYSTEMS, rules_named

SCREENS = {
    "units": ("Hangar", "Name", "Pilot +", lambda path: load_unit(path)[1].name),
    "forces": ("Forces", "Name", "Add Dom", lambda path: load_force(path)[1].name),
    "maps": ("Terrain editor", "Map's name", "Space", lambda path: load_layout(path).name),
}


def drafts(home):
    return list((home / "drafts").glob("*"))


@pytest.fixture
def after_a_crash(driver):
    """A second run of the game, begun while the first has neither saved nor closed."""
    runs = []
    yield lambda: runs.append(Driver()) or runs[-1]
    for run in runs:
        run.close()


@pytest.mark.parametrize("folder", SCREENS)
def test_unsaved_work_is_offered_back_after_a_crash(driver, after_a_crash, home, folder):
    screen, name_box, edit, name_in = SCREENS[folder]
    driver.press(screen, edit, name_box)
    driver.type("Half done")
    again = after_a_crash()
    again.press(screen, "Restore it")
    assert len(drafts(home)) == 1
    again.press("Save")
    assert name_in(home / folder / "half-done.yaml") == "Half done"
    assert not drafts(home)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_design_and_an_empty_force_of_any_system_are_restored_whole(driver, after_a_crash, system):
    for destination in (to.Hangar(), to.Forces()):
        bench = driver.app.go(destination)
        bench.new(rules_named(system))
        driver.step()
        driver.press("Name")
        driver.type("Half done")
    again = after_a_crash()
    for screen, lost in zip(("Hangar", "Forces"), driver.app.scenes[1:], strict=True):
        again.press(screen, "Restore it")
        assert again.scene.data() == lost.data()
        assert again.scene.ruleset.rules.id == system
        again.press("Close", "Don't save")


def test_a_restored_force_goes_back_into_its_own_file_with_its_comments(driver, after_a_crash, tmp_path):
    path = tmp_path / "ours.yaml"
    path.write_text("name: Ours\nunits:\n  - unit: dom  # the first\n  - unit: gyan  # the second\n")
    driver.app.go(to.Forces(path))
    driver.step()
    driver.press("Dom −", "Gyan +")
    after_a_crash().press("Forces", "Restore it", "Save")
    assert [entry.design.name for entry in load_force(path)[1].entries] == ["Gyan", "Gyan"]
    assert "the second" in path.read_text()


@pytest.mark.parametrize("folder", SCREENS)
def test_work_that_is_given_up_is_not_offered_back_and_a_damaged_copy_is_named(driver, home, folder):
    screen, _, edit, _ = SCREENS[folder]
    driver.press(screen, edit)
    (copy,) = drafts(home)
    driver.press("Close", "Don't save")
    assert not drafts(home)
    copy.write_text('{"source": nu')
    driver.press(screen, "Restore it")
    assert f"{copy}: this copy of unsaved work is damaged" == driver.app.notice


def test_a_map_s_crash_copy_from_the_first_release_is_restored(driver, home):
    piece = {"kind": "building", "rect": {"at": [9, 9], "size": [4, 4]}}
    kept = {
        "layout": {"name": "Old", "size": [36, 36], "terrain": [piece]},
        "origins": {"terrain": [None], "zones": [], "objectives": []},
        "source": None,
    }
    (home / "drafts").mkdir(parents=True)
    (home / "drafts" / "old.json").write_text(json.dumps(kept))
    driver.press("Terrain editor", "Restore it", "Save")
    assert load_layout("old").terrain[0].rect.at == (9, 9)


@pytest.mark.parametrize("folder", SCREENS)
def test_a_new_name_saves_to_a_new_file_and_the_same_name_to_the_same(driver, home, folder):
    screen, name_box, edit, name_in = SCREENS[folder]
    driver.press(screen, edit, name_box)
    driver.type("Alpha")
    driver.press("Save")
    original = (home / folder / "alpha.yaml").read_bytes()
    driver.press(name_box)
    driver.type("Beta")
    driver.press("Save")
    assert "alpha.yaml is as it was" in driver.app.notice
    driver.press("Save")
    assert (home / folder / "alpha.yaml").read_bytes() == original
    assert sorted(map(name_in, (home / folder).iterdir())) == ["Alpha", "Beta"]


@pytest.mark.parametrize("name", ["? who", "?what", ":-)"])
@pytest.mark.parametrize("folder", SCREENS)
def test_a_name_that_begins_with_yaml_s_punctuation_is_saved(driver, home, folder, name):
    screen, name_box, edit, name_in = SCREENS[folder]
    driver.press(screen, edit, name_box)
    driver.type(name)
    driver.press("Save")
    assert list(map(name_in, (home / folder).iterdir())) == [name]


def test_a_unit_with_such_a_name_is_saved_inside_a_force(driver):
    driver.press("Hangar", "Name")
    driver.type("?who")
    driver.press("Save", "Close", "Forces", "Add ?who", "Save")
    assert [entry.design.name for entry in load_force("new-force")[1].entries] == ["?who"]


def test_no_screen_waits_for_the_disk_on_the_drawing_thread(driver, monkeypatch):
    threads = []
    monkeypatch.setattr(os, "fsync", lambda _: threads.append(threading.current_thread()))
    journeys = [(screen, edit, "Close", "Save") for screen, _, edit, _ in SCREENS.values()]
    journeys.append(("Settings", "Mute", "Close"))
    for journey in journeys:
        before = len(threads)
        driver.press(*journey)
        assert len(threads) > before
    driver.press("Campaigns", "New campaign", "Falling Stars")
    driver.type("Tour")
    driver.press("Recruit", "Drache", "Fight")
    assert threading.main_thread() not in threads


@pytest.mark.parametrize("folder", SCREENS)
def test_a_save_that_fails_on_the_way_out_keeps_the_screen_and_the_work(driver, home, monkeypatch, folder):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    screen, _, edit, _ = SCREENS[folder]
    driver.press(screen, edit)
    editing = driver.scene
    monkeypatch.setattr(os, "fsync", full)
    driver.post(pygame.QUIT)
    driver.press("Save")
    assert driver.app.running and driver.scene is editing
    assert "No space left" in driver.app.notice
    assert len(drafts(home)) == 1 and not list((home / folder).glob("*"))
