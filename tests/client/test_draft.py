"""The editor's map, with no window: resizing and symmetry."""

from random import Random

import pytest
import shapely

from game.client.editor.draft import Draft
from game.client.editor.entries import Item
from game.client.editor.symmetry import SYMMETRIES
from game.files.catalog import listing, load_layout, table_rules
from game.files.folders import is_shipped
from game.files.saving import source_of
from game.lab.generator import generate
from game.schema import InputError
from game.table import shapes
from game.table.layout import Layout, PieceSpec, Rect

RULES = table_rules()


def shed(x, y, width=4):
    return PieceSpec(kind="building", rect=Rect(at=(x, y), size=(width, 3)))


def yard(*terrain):
    return Draft(Layout(size=(48, 48), terrain=terrain), RULES)


@pytest.mark.parametrize("name", [name for name, path in listing("map").items() if is_shipped(path)])
def test_a_table_that_shrinks_keeps_everything_on_it(name):
    layout = load_layout(name)
    rng = Random(name)
    for _ in range(4):
        draft = Draft(layout, RULES)
        count = len(draft.entries)
        width, depth = (rng.randint(12, int(side) - 8) for side in layout.size)
        assert draft.resize((width, depth))
        table = shapely.box(0, 0, width, depth)
        assert len(draft.entries) == count
        assert all(table.contains(shapes.area_of(shape).centroid) for shape in draft.entries.values())
        draft.undo()
        assert draft.layout == layout


def test_pieces_keep_their_size_and_stacks_and_twins_stay_together():
    draft = yard(shed(44, 40), shed(45, 40, 2), shed(4, 8), shed(3, 8, 2))
    draft.resize((24, 48))
    assert [piece.rect.at for piece in draft.layout.terrain] == [(22, 40), (23, 40), (2, 8), (1, 8)]
    assert [piece.rect.size for piece in draft.layout.terrain] == [(4, 3), (2, 3)] * 2


def test_nothing_moves_if_it_all_fits_and_a_bad_size_is_refused():
    draft = yard(shed(10, 10))
    assert not draft.resize((20, 60))
    assert draft.layout.terrain == (shed(10, 10),)
    with pytest.raises(InputError):
        draft.resize((0, 60))


def test_a_piece_cannot_be_put_off_the_table():
    draft = yard(shed(10, 10))
    with pytest.raises(InputError, match="off the table"):
        draft.change({Item("terrain", 0): shed(100, 10)})


@pytest.mark.parametrize("symmetry", [choice.key for choice in SYMMETRIES])
def test_a_saved_map_reopens_with_the_symmetry_that_it_was_built_with(symmetry):
    draft = yard()
    draft.use_symmetry(symmetry)
    draft.change({}, [shed(10, 12), shed(15, 20)])
    reopened = Draft.open(draft.save(), RULES)
    assert reopened.symmetry == symmetry
    reopened.change({Item("terrain", 0): None})
    assert len(reopened.layout.terrain) == 2


@pytest.mark.parametrize("style", ["city", "wilderness", "ruins"])
def test_symmetry_is_found_only_where_it_is(style):
    assert Draft(generate(RULES, style, 3, symmetric=True), RULES).symmetry == "half-turn"
    assert Draft(generate(RULES, style, 3, symmetric=False), RULES).symmetry == ""
    assert yard(shed(24, 24)).symmetry == ""


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_save_keeps_any_line_endings(tmp_path, newline):
    lines = ["size: [48, 48]", "terrain:", "  - {kind: rock, circle: {at: [9, 9], radius: 2}}  # granite", ""]
    (path := tmp_path / "map.yaml").write_bytes(newline.join(lines).encode())
    draft = Draft.open(source_of(path), RULES)
    draft.change({}, [shed(20, 20)])
    draft.save()
    assert path.read_bytes().decode().split(newline)[:3] == lines[:3] and len(load_layout(path).terrain) == 2
