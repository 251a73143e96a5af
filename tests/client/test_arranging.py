"""The editor's commands on a selection, by mouse and key."""

import pygame
import pytest

from game.client.editor import gauges
from game.client.editor.entries import bounds_of
from game.files import own_pieces
from game.files.catalog import load_layout, table_rules
from game.table import shapes
from game.table.layout import Compound
from tests.client.editing import CTRL, box, click_all, edit, fill, plan

YARD = """\
# Club night
size: [48, 48]
terrain:
  # sheds
  - {name: a, kind: building, height: 3, rect: {at: [6, 14], size: [4, 4]}}   # the red one
  - {name: b, kind: building, height: 2, rect: {at: [12, 17], size: [2, 2]}}
  - {name: c, kind: wall, polygon: [[24, 14], [30, 14], [30, 15], [25, 15], [25, 18], [24, 18]]}
  - {name: d, kind: woods, circle: {at: [38, 32], radius: 3}}   # from the loft
objectives:
  - {at: [18, 20], radius: 1.5}
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "yard.yaml"


@pytest.fixture
def canvas(driver, path):
    return edit(driver, path, YARD)


def bounds(canvas):
    return {piece.name: tuple(bounds_of([piece])) for piece in canvas.layout.flattened()}


def select_three(driver):
    box(driver, (2, 10), (33, 18.5))


def test_a_group_moves_as_one_and_comes_apart_where_it_lies(driver, canvas, path):
    before = bounds(canvas)
    select_three(driver)
    driver.press("Group")
    assert bounds(canvas) == before and isinstance(canvas.layout.terrain[-1], Compound)
    driver.key(pygame.K_ESCAPE)
    box(driver, (12, 17), (12, 27))
    driver.press("Save")
    assert load_layout(path).terrain == canvas.layout.terrain
    assert all(note in path.read_text() for note in ("# Club night", "# sheds", "# the red one", "# from the loft"))
    driver.press("Ungroup")
    assert len(canvas.layout.terrain) == 4 and len(canvas.selection) == 3
    assert bounds(canvas)["a"] == (4, 22, 8, 26)


def test_twins_are_grouped_and_ungrouped_together(driver, canvas):
    driver.press("Symmetry", "Half turn", "Pair up the rest")
    select_three(driver)  # and the twin of the woods
    driver.press("Group")
    assert len(canvas.layout.terrain) == 2 and len(canvas.draft.twins(canvas.selection)) == 1
    driver.press("Ungroup")
    assert len(canvas.layout.terrain) == 8 and len(canvas.selection) == 4


def test_a_locked_piece_is_left_alone_until_it_is_unlocked(driver, canvas):
    before = bounds(canvas)
    click_all(driver, (6, 14))
    driver.press("Lock")
    for key in (pygame.K_DELETE, pygame.K_LEFTBRACKET, pygame.K_h):
        driver.key(key)
    box(driver, (5, 13), (14, 19))
    assert bounds(canvas) == before and [item.number for item in canvas.selection] == [1]
    driver.key(pygame.K_a, CTRL)
    driver.press("Delete")
    click_all(driver, (6, 14))
    driver.press("Unlock", "Delete")
    assert not canvas.layout.terrain


def test_what_is_copied_can_be_pasted_into_another_map(driver, canvas):
    original = canvas.layout
    box(driver, (10, 15), (21, 23))
    driver.press("Copy", "New", "Top", "Paste")
    other = driver.scene.canvas
    click_all(driver, (24, 24))
    assert shapes.middle(list(other.chosen().values())) == (24, 24) and len(other.layout.objectives) == 1
    driver.press("Undo")
    driver.key(pygame.K_v, CTRL | pygame.KMOD_SHIFT)
    assert (other.layout.terrain, other.layout.objectives) == (original.terrain[1:2], original.objectives)


@pytest.mark.parametrize(("text", "cause"), [("Dear Sam", "nothing to paste"), ("terrain: [{kind: lava}]", "lava")])
def test_pasting_anything_else_is_refused(driver, canvas, text, cause):
    pygame.scrap.put_text(text)
    driver.press("Paste")
    assert cause in driver.app.notice and not canvas.tool


def test_align_space_and_flip(driver, canvas):
    select_three(driver)
    driver.press("Align", "North edges", "Space evenly", "West to east")
    assert [bounds(canvas)[name] for name in "abc"] == [(4, 14, 8, 18), (15, 16, 17, 18), (24, 14, 30, 18)]
    driver.press("Flip", "East to west")
    assert [bounds(canvas)[name][0] for name in "abc"] == [26, 17, 4]
    assert (10, 18) in canvas.layout.terrain[2].polygon


def test_arrows_nudge_as_the_table_is_seen_and_one_undo_takes_them_back(driver, canvas):
    click_all(driver, (6, 14))
    focus = canvas.view.camera.focus
    driver.key(pygame.K_RIGHT)
    driver.key(pygame.K_UP, pygame.KMOD_SHIFT)
    assert canvas.layout.terrain[0].rect.at == (6.5, 14.1) and canvas.view.camera.focus == focus
    canvas.view.turn(90)
    left, down = plan(driver, 6.5, 14.1)
    driver.key(pygame.K_RIGHT)
    right, same = plan(driver, *canvas.layout.terrain[0].rect.at)
    assert right > left and same == pytest.approx(down)
    driver.press("Undo")
    assert not canvas.draft.changed


def test_a_polygon_has_a_size_and_an_angle(driver, canvas):
    click_all(driver, (27, 14.5))
    fill(driver, "Width", "12")
    assert bounds(canvas)["c"] == (21, 14, 33, 18)
    fill(driver, "Angle", "90")
    fill(driver, "Width", "8")
    assert bounds(canvas)["c"] == (25, 12, 29, 20)
    fill(driver, "From the west edge", "30")
    assert bounds(canvas)["c"] == (30, 12, 34, 20)


def test_a_mixed_selection_takes_each_change_where_it_applies(driver, canvas):
    driver.key(pygame.K_a, CTRL)
    driver.press("Piece's look", "Brick", "Make them one height")
    fill(driver, "Bottom", "2")
    fill(driver, "Objectives' radius", "4")
    solids = [("brick", 3, 2)] * 3
    assert [(piece.look, piece.height, piece.bottom) for piece in canvas.layout.terrain] == [*solids, (None, 3, None)]
    driver.press("Kind", "Smoke")
    assert {(piece.kind, piece.bottom) for piece in canvas.layout.terrain} == {("smoke", None)}
    assert canvas.layout.objectives[0].radius == 4


def test_the_ruler_finds_corners_and_the_gauges_are_true(driver, canvas):
    driver.press("Ruler")
    box(driver, (8.2, 12.3), (10.8, 15.7))
    assert canvas.ruler.gauge.length == 5
    shed, *_ = canvas.layout.terrain
    assert [gauge.length for gauge in gauges.to_edges([shed], (48, 48))] == [4, 12]
    for east, gap, tight in ((0, 3, False), (2, 1, True)):
        (gauge,) = gauges.to_neighbors([shapes.shifted(shed, east, 0)], canvas.layout, table_rules(), [0])
        assert (gauge.length, gauge.tight) == (gap, tight)


def test_own_pieces_are_kept_placed_and_removed_round_what_was_typed(driver, canvas):
    own_pieces.path().parent.mkdir(exist_ok=True)
    own_pieces.path().write_text(
        "# Our cupboard\npieces:\n  - {name: Mound, kind: hill, radius: 5, steps: 2}  # foam\n"
    )
    select_three(driver)
    fill(driver, "Add to my pieces", "Sheds")
    driver.press("Sheds")
    click_all(driver, (17, 35))
    assert tuple(bounds_of(canvas.layout.terrain[-1:])) == (4, 32, 30, 38)
    driver.press("Remove Sheds", "Remove", "Mound")
    assert len(canvas.stamp) == 2 and "Sheds" not in driver.labels()
    assert "# Our cupboard" in own_pieces.path().read_text() and "# foam" in own_pieces.path().read_text()


def test_a_faulty_palette_is_reported_and_never_overwritten(driver, canvas):
    own_pieces.path().parent.mkdir(exist_ok=True)
    own_pieces.path().write_text(text := "pieces:\n  - {kind: lava, radius: 5}\n")
    driver.press("Mine")
    assert "line 2" in driver.scene.shelves.fault
    click_all(driver, (6, 14))
    fill(driver, "Add to my pieces", "Shed")
    assert "lava" in driver.app.notice and own_pieces.path().read_text() == text
