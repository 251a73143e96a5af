import json

import pygame
import pytest

from game import load_map
from game.client import destinations as to
from game.client.editor.screen import Editor
from game.client.jobs import Lane
from game.files.catalog import find, load_layout
from game.table import shapes
from tests.client.driver import Driver
from tests.files.test_vtt import SAMPLE

TYPED = """\
# Club night
size: [48, 48]
name: Yard   # the small table
terrain:
  # the first shed
  - {kind: building, height: 3, rect: {at: [14, 20], size: [6, 4]}}
  # the second shed
  - {kind: building, height: 3, rect: {at: [32, 20], size: [6, 4]}}   # has a flat roof
"""


@pytest.fixture
def yard(driver, tmp_path):
    (path := tmp_path / "yard.yaml").write_text(TYPED)
    driver.app.go(to.Editor(path))
    driver.step()
    return path


def terrain(driver):
    return driver.scene.canvas.layout.terrain


def test_move_type_delete_and_save_keep_the_comments(driver, yard):
    driver.drag(driver.ground(32, 20), driver.scene.view.pixel(35, 26, 3))
    driver.press("Height")
    driver.type('4.5"')
    driver.click(driver.ground(14, 20))
    driver.key(pygame.K_DELETE)
    driver.key(pygame.K_s, pygame.KMOD_CTRL)
    (shed,) = load_layout(yard).terrain
    assert (shed.rect.at, shed.height) == ((35, 26), 4.5)
    text = yard.read_text()
    assert text.startswith("# Club night\nsize") and all(
        note in text for note in ("small table", "second shed", "flat roof")
    )
    for _ in range(3):
        driver.press("Undo")
    driver.press("Save")
    assert {piece.rect.at for piece in load_layout(yard).terrain} == {(14, 20), (32, 20)}


def test_handles_resize_turn_and_edit_corners(driver, yard):
    pixel = driver.scene.view.pixel
    driver.click(driver.ground(14, 20))
    driver.drag(pixel(17, 22, 3), pixel(19, 24, 3))
    assert (terrain(driver)[0].rect.at, terrain(driver)[0].rect.size) == ((15, 21), (8, 6))
    driver.drag(pixel(15, 25.5, 3), pixel(5, 21, 3))
    assert terrain(driver)[0].rect.angle == 90
    driver.press("Edit its corners")
    driver.drag(pixel(18, 21, 3), pixel(21, 21, 3))
    assert (21, 21) in terrain(driver)[0].polygon and len(terrain(driver)[0].polygon) == 5
    driver.click(pixel(21, 21, 3), button=3)
    assert len(terrain(driver)[0].polygon) == 4


def test_stamps_polygons_box_selection_and_symmetry(driver, yard):
    driver.press("Symmetry", "Half turn", "Three-step hill")
    driver.go((12, 35))
    assert [piece.height for piece in terrain(driver)[2:]] == [1, 2, 3] * 2
    driver.drag(driver.ground(12, 35), driver.scene.view.pixel(14, 36, 3))
    assert shapes.middle(terrain(driver)[2:5]) == pytest.approx((14, 36), abs=0.3)
    assert shapes.middle(terrain(driver)[5:]) == pytest.approx((34, 12), abs=0.3)
    driver.press("Height")
    driver.type("1.5")
    assert [piece.height for piece in terrain(driver)[2:]] == [0.5, 1, 1.5] * 2
    driver.press("Symmetry", "None", "Draw a polygon")
    for corner in ((4, 12), (9, 12), (9, 16), (4, 12)):
        driver.go(corner)
    assert terrain(driver)[-1].polygon == ((4, 12), (9, 12), (9, 16))
    driver.key(pygame.K_ESCAPE)
    area = driver.scene.view.rect
    driver.drag((area.left + 5, area.top + 60), (area.right - 5, area.bottom - 5))
    driver.press("Duplicate")
    assert len(terrain(driver)) == 18


def test_a_bad_number_or_shape_is_refused_with_its_cause(driver, yard):
    driver.click(driver.ground(14, 20))
    driver.press("Height")
    driver.type("-2")
    assert "under the least" in driver.scene.fault
    driver.press("Cancel", "Draw a polygon")
    for corner in ((4, 30), (9, 36), (9, 30), (4, 36), (4, 30)):
        driver.go(corner)
    assert "crosses" in driver.app.notice and not driver.scene.canvas.draft.changed


def test_unsaved_work_survives_a_crash_and_closing_asks_first(driver, yard):
    driver.click(driver.ground(14, 20))
    driver.key(pygame.K_DELETE)
    driver.post(pygame.QUIT)
    assert driver.app.running and "Don't save" in driver.labels()
    again = Driver()
    again.press("Terrain editor", "Restore it", "Save")
    assert len(load_layout(yard).terrain) == 1 and "second shed" in yard.read_text()
    again.close()


def test_an_edited_shipped_map_goes_to_the_user_s_folder(driver):
    before = find("map", "foundry").read_bytes()
    driver.press("Terrain editor", "Open", "Foundry", "Space", "Save")
    assert find("map", "foundry").read_bytes() == before and load_map("my-foundry").space


def test_probes_overlays_survey_and_play(driver, yard, monkeypatch):
    monkeypatch.setattr(Editor, "survey_battles", 8)
    editor = driver.scene
    driver.press("Probe figures", "Overlay", "Exposure")
    driver.drag(editor.view.boxes["0"].center, driver.ground(14, 20))
    assert editor.canvas.probes.facts()["High Ground"] == "Blue"
    driver.app.jobs.wait(Lane.PROCESS)
    driver.until(lambda: editor.overlays.shown)
    assert sum(band.area for band in editor.overlays.shown.bands) == pytest.approx(48 * 48, abs=1)
    driver.press("Survey", "Run the survey")
    assert "bot results" in driver.scene.findings.basics.words and driver.scene.findings.basics.report.exists()
    driver.press("Close", "Play this map", "Against a bot", "Normal bot")
    assert driver.scene.battle.table.name == "Yard" and driver.scene.match.seats == ("person", "quick")


def test_generate_and_import(driver, tmp_path):
    driver.press("Terrain editor", "Generate", "From", "Ruins", "Use it")
    kinds = sorted(piece.kind for piece in terrain(driver))
    driver.press("Generate", "From", "The pieces on the table", "Use it")
    assert sorted(piece.kind for piece in terrain(driver)) == kinds and len(driver.scene.canvas.draft.past) == 2
    driver.press("Close", "Don't save")
    (path := tmp_path / "crypt.dd2vtt").write_text(json.dumps(SAMPLE))
    driver.post(pygame.DROPFILE, file=str(path))
    driver.press("Import", "Save")
    assert load_map("crypt").layout.image


def test_pairing_up_twins_only_the_pieces_that_have_none(driver):
    driver.press("Terrain editor", "Building")
    driver.click(driver.ground(10, 20))
    driver.press("Symmetry", "Half turn", "Wall")
    driver.click(driver.ground(20, 14))
    driver.press("Pair up the rest", "Pair up the rest")
    assert [piece.rect.at for piece in terrain(driver)] == [(10, 20), (20, 14), (28, 34), (38, 28)]


def test_tab_goes_on_to_the_next_number(driver):
    driver.press("Terrain editor", "Table's width")
    driver.step()
    driver.post(pygame.TEXTINPUT, text="36")
    driver.key(pygame.K_TAB)
    driver.type("30")
    assert driver.scene.canvas.layout.size == (36, 30)
