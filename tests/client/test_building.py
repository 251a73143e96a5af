"""Drawing pieces in the editor, and working with the kit and with floors."""

import math

import pygame
import pytest

from game.client.editor.entries import bounds_of
from game.client.jobs import Lane
from game.files.catalog import load_layout
from game.files.kit import kit
from tests.client.editing import box, click_all, color_at, edit, fill, plan

BARE = "size: [48, 48]\n"
DECK = BARE + "terrain:\n  - {name: deck, kind: floor, height: 3, rect: {at: [24, 24], size: [10, 10]}}\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "map.yaml"


def test_a_river_is_drawn_off_both_edges_and_stays_a_line(driver, path):
    canvas = edit(driver, path, BARE)
    driver.press("Draw a river")
    click_all(driver, (0, 20), (24, 28), (48, 20), (48, 20))
    box(driver, (24, 28), (24, 32))
    fill(driver, "Width", "5")
    driver.press("Save")
    (river,) = load_layout(path).terrain
    (west, _), middle, (east, _) = river.line.points
    assert (river.kind, river.line.width, middle) == ("water", 5, (24, 32)) and west < 0 and east > 48
    for point in (middle, river.line.points[0]):
        driver.click(plan(driver, *point), button=3)
    assert "needs two points" in driver.app.notice and len(canvas.layout.terrain[0].line.points) == 2


def test_a_road_that_loops_is_refused_and_can_be_mended(driver, path):
    canvas = edit(driver, path, BARE)
    driver.press("Draw a road")
    click_all(driver, (10, 20), (30, 20), (30, 35), (20, 35), (20, 12))
    driver.press("Finish")
    assert "runs into itself" in driver.app.notice
    driver.click(plan(driver, 20, 12), button=3)
    driver.press("Finish")
    assert len(canvas.layout.terrain[0].line.points) == 4


def test_a_box_is_drawn_at_any_angle_and_a_floor_is_lifted_by_its_bottom(driver, path):
    canvas = edit(driver, path, BARE)
    driver.press("Draw a box", "Kind", "Floor")
    click_all(driver, (10, 20), (18, 26), (15, 30))
    fill(driver, "Bottom", "6")
    (floor,) = canvas.layout.terrain
    assert (floor.rect.at, floor.rect.size, floor.rect.angle) == ((12.5, 25), (10, 5), 36.9)
    assert (floor.bottom, floor.height) == (6, 6.25)


def test_a_kit_piece_is_resized_and_a_ruin_rebuilt_from_its_numbers(driver, path):
    canvas = edit(driver, path, BARE + "terrain:\n  - {kit: l-ruin-2, at: [12, 30]}  # the chapel\n")
    click_all(driver, (14, 31))
    driver.press("Storeys +", "U", "Doors +", "Doors +", "L")
    box(driver, (16, 33), (20, 35))
    driver.press("Kit", kit()["container"].name)
    click_all(driver, (30, 14))
    fill(driver, "Width", "6")
    fill(driver, "Depth", "2.5")
    driver.press("Save")
    chapel, container = load_layout(path).terrain
    assert (chapel.at, chapel.ruin.size, chapel.ruin.storeys, chapel.ruin.doors) == ((14, 31), (12, 8), 3, 2)
    assert tuple(bounds_of([container])) == (27, 12.75, 33, 15.25)
    assert "# the chapel" in path.read_text() and not canvas.draft.changed


def test_objectives_probes_clicks_and_heat_maps_go_by_the_surface_that_is_seen(driver, path):
    canvas = edit(driver, path, DECK + "  - {name: mud, kind: rubble, rect: {at: [21, 21], size: [3, 3]}}\n")
    driver.press("Objective")
    click_all(driver, (26, 26))
    assert canvas.layout.objectives[0].position == (26, 26, 3)
    box(driver, (26, 26), (36, 26))
    assert canvas.layout.objectives[0].position == (36, 26, 0)
    driver.press("Held from", "Any level", "Probe figures")
    assert canvas.layout.objectives[0].z is None
    click_all(driver, (21, 21))
    assert [piece.name for piece in canvas.chosen().values()] == ["deck"]
    driver.key(pygame.K_ESCAPE)
    driver.drag(canvas.view.boxes["0"].center, plan(driver, 22, 26))
    driver.press("Level down", "Level down")
    driver.drag(canvas.view.boxes["1"].center, plan(driver, 26, 22))
    assert [figure.feet for figure in canvas.probes.figures()] == [3, 0]
    driver.step(2)
    assert float(canvas.probes.facts()["Blue's route"].rstrip("″")) > 10  # off the deck's edge, and back under it
    click_all(driver, (21, 21))
    assert [piece.name for piece in canvas.chosen().values()] == ["mud"]
    driver.press("Probe figures", "Level up")
    bare_deck = color_at(driver, 27, 21)
    driver.press("Overlay", "Exposure")
    driver.app.jobs.wait(Lane.PROCESS)
    driver.until(lambda: driver.scene.overlays.layers)
    assert math.dist(color_at(driver, 27, 21), bare_deck) > 40


def test_a_click_on_a_wall_s_side_picks_the_wall(driver, path):
    canvas = edit(driver, path, BARE + "terrain: [{kind: wall, height: 5, rect: {at: [24, 24], size: [10, 0.3]}}]")
    driver.press("Top")
    driver.drag(canvas.view.pixel(24, 23.85, 2.5), canvas.view.pixel(28, 29.85, 2.5))
    assert canvas.layout.terrain[0].rect.at == (28, 30)


def test_an_objective_on_a_floor_moves_with_it(driver, path):
    canvas = edit(driver, path, DECK + "objectives: [{at: [26, 26, 3], radius: 1}, {at: [22, 26], radius: 1}]")
    box(driver, (21, 21), (31, 21))
    assert [goal.position for goal in canvas.layout.objectives] == [(36, 26, 3), (22, 26)]
