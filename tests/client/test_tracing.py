"""Copying a table from a photo."""

import base64
import io

import pygame
import pytest
from PIL import Image, ImageDraw

from game.client.editor import perspective
from game.client.editor.draft import Draft
from game.files import photos
from game.files.catalog import load_layout, table_rules
from game.files.saving import source_of
from game.schema import InputError
from tests.client.editing import color_at, edit, fill

SIZE = (1200, 900)
CORNERS = [(0.1, 0.9), (0.9, 0.9), (0.7, 0.2), (0.3, 0.2)]
CENTER = (0.5, 0.2 + 0.7 / 3)  # where the diagonals cross
RED = (230, 20, 20)
BLUE = (20, 20, 230)
ORIENTATION = 274
CAMERA_MAKE = 271


def photo_of_a_table(path):
    """Taken at a slant with the phone on its side. The table is blue, and its south-west quarter red."""
    south_west, _, _, _ = CORNERS
    quarter = [south_west, (0.5, 0.9), CENTER, (0.3 - 0.2 / 3, CENTER[1])]
    picture = Image.new("RGB", SIZE, "gray")
    for outline, color in ((CORNERS, BLUE), (quarter, RED)):
        ImageDraw.Draw(picture).polygon([(x * SIZE[0], y * SIZE[1]) for x, y in outline], color)
    notes = Image.Exif()
    notes.update({ORIENTATION: 6, CAMERA_MAKE: "A private phone"})
    picture.transpose(Image.Transpose.ROTATE_90).save(path, exif=notes)
    return path


def mark(driver, *corners):
    for corner in corners:
        driver.click(pygame.Vector2(driver.scene.spot(corner)) * driver.app.ui.scale)


def hue_at(driver, x, y):
    red, green, blue = color_at(driver, x, y)
    return max(("red", red), ("green", green), ("blue", blue), key=lambda pair: pair[1])[0]


def test_a_dropped_photo_is_squared_up_kept_with_the_map_and_kept_out_of_battles(driver, tmp_path, home):
    path = tmp_path / "club.yaml"
    canvas = edit(driver, path, "# Club night\nsize: [48, 48]  # for now\n")
    driver.post(pygame.DROPFILE, file=str(photo_of_a_table(tmp_path / "IMG_1.JPG")))
    fill(driver, "Table's width", "60")
    mark(driver, *(CORNERS[index] for index in (2, 0, 3, 1)))
    driver.press("Trace it")
    assert [hue_at(driver, *spot) for spot in ((29, 23), (31, 23), (29, 25), (2, 2))] == ["red", "blue", "blue", "red"]
    driver.press("Show the photo (P)")
    assert hue_at(driver, 20, 20) == "green"
    driver.press("Undo")
    assert (canvas.layout.tracing, canvas.layout.size) == (None, (48, 48))
    driver.press("Redo", "Save")
    assert path.read_text().startswith("# Club night\nsize: [60, 48]  # for now")
    assert load_layout(path).tracing == canvas.layout.tracing
    driver.press("Play this map", "Two players")
    (record,) = home.rglob("*.jsonl")
    assert not driver.scene.battle.table.layout.image and "tracing" not in record.read_text()


def test_a_plan_can_be_turned_made_the_ground_and_removed(driver, tmp_path):
    driver.post(pygame.DROPFILE, file=str(photo_of_a_table(tmp_path / "plan.png")))
    driver.step(2)
    assert "Trace it" not in driver.labels()
    mark(driver, *CORNERS)
    driver.press("Make the next edge south", "Trace it")
    assert hue_at(driver, 10, 30) == "red"
    draft = driver.scene.canvas.draft
    driver.press("Photo", "Make it the ground")
    assert Draft.recover(driver.scene.copy.settled_path(), table_rules()).layout == draft.layout
    driver.press("Photo", "Remove it")
    assert draft.layout.image and not draft.layout.tracing
    assert hue_at(driver, 10, 30) == "red"
    driver.press("Remove the ground's picture")
    assert not draft.layout.image


def test_only_a_convex_outline_can_be_a_table():
    assert perspective.could_be_a_table(CORNERS)
    assert not perspective.could_be_a_table(CORNERS[::-1])
    assert not perspective.could_be_a_table([(0.1, 0.9), (0.9, 0.9), (0.4, 0.7), (0.3, 0.2)])
    assert not perspective.could_be_a_table([(0.5, 0.5)] * 4)


def test_a_photo_is_made_small_and_loses_the_camera_s_notes(tmp_path):
    notes = Image.Exif()
    notes.update({ORIENTATION: 6, CAMERA_MAKE: "A private phone"})
    Image.new("RGB", (4032, 3024)).save(tmp_path / "big.jpg", exif=notes, comment="At the club")
    encoded = photos.read_photo(tmp_path / "big.jpg")
    kept = Image.open(io.BytesIO(base64.b64decode(encoded)))
    assert kept.size == (1536, 2048) and not kept.getexif() and "comment" not in kept.info


@pytest.mark.parametrize(
    ("mode", "color", "gray", "name"),
    [("RGBA", (0, 0, 0, 0), 255, "a.png"), ("I;16", 32768, 128, "a.png"), ("CMYK", (0, 0, 0, 127), 128, "a.jpg")],
)
def test_plans_of_every_sort_keep_their_tones(tmp_path, mode, color, gray, name):
    Image.new(mode, (16, 16), color).save(tmp_path / name)
    assert photos.unpacked(photos.read_photo(tmp_path / name)).getpixel((8, 8)) == pytest.approx((gray,) * 3, abs=3)


def test_a_bad_photo_is_refused_with_its_cause(tmp_path):
    whole = photo_of_a_table(tmp_path / "whole.jpg").read_bytes()
    for name, content, cause in (("a.heic", b"ftypheic", "not a PNG, JPEG"), ("a.jpg", whole[:3000], "cut short")):
        (tmp_path / name).write_bytes(content)
        with pytest.raises(InputError, match=cause):
            photos.read_photo(tmp_path / name)


def test_a_map_whose_photo_is_damaged_still_opens_and_keeps_it(driver, tmp_path):
    text = "size: [48, 48]\ntracing: {corners: [[0, 0], [0, 0], [0, 0], [0, 0]], image: abcd}\n"
    edit(driver, tmp_path / "map.yaml", text)
    driver.press("Space", "Save")
    assert Draft.open(source_of(tmp_path / "map.yaml"), table_rules()).layout.tracing.image == "abcd"
