"""Compound pieces: how they are written, and that they move as their parts would."""

from pathlib import Path
from random import Random

import pytest

from game.files import saving
from game.files.catalog import read_layout, table_rules
from game.files.document import Document, parse
from game.files.kit import kit, kit_piece
from game.schema import InputError
from game.table import shapes
from game.table.layout import Compound, Layout
from game.table.table import Table

RULES = table_rules()
TEXT = """\
name: Yard
size: [48, 48]
terrain:
  # by the road
  - {kit: Hangar, at: [12, 30], angle: 90, mirrored: true, locked: true}  # the big one
  - {kind: rock, look: stone, circle: {at: [40, 40], radius: 2}}
  - {name: Chapel, at: [30, 20], look: stone, ruin: {shape: U, size: [8, 6], storeys: 3}}
  - name: Gate
    at: [24, 10]
    parts:
      - {name: post, kind: wall, height: 3, rect: {at: [-2, 0], size: [1, 2], angle: 30}}  # west
      - {kit: container, at: [3, 1]}
objectives:
  - {at: [30, 18, 3], locked: true}
"""


def read(text):
    return read_layout(parse(text.encode(), Path("yard.yaml")), RULES)


def with_entry(entry):
    return read(f"size: [48, 48]\nterrain:\n  - {entry}\n")


def assert_same_places(ours, theirs):
    assert [(part.kind, part.bottom, part.height) for part in ours] == [(p.kind, p.bottom, p.height) for p in theirs]
    for one, other in zip(ours, theirs, strict=True):
        assert shapes.area_of(one).hausdorff_distance(shapes.area_of(other)) < 0.03


def test_each_piece_knows_its_entry_its_name_and_its_look():
    pieces = Table(read(TEXT), RULES).pieces
    assert {(piece.entry, piece.name) for piece in pieces} == {(0, "hangar"), (1, "rock"), (2, "Chapel"), (3, "Gate")}
    assert [(piece.part, piece.look) for piece in pieces if piece.entry in (1, 3)] == [
        ("", "stone"),
        ("post", ""),
        ("container", "container"),
    ]
    chapel = {(piece.kind, piece.look) for piece in pieces if piece.entry == 2}
    assert chapel == {("wall", "stone"), ("floor", "concrete"), ("footprint", "concrete")}


def test_parts_are_mirrored_then_turned_then_moved():
    entry = "{at: [20, 20], angle: 90, mirrored: true, parts: [{kind: rock, circle: {at: [3, 1], radius: 1}}]}"
    (rock,) = with_entry(entry).flattened()
    assert rock.circle.at == (19, 17)


@pytest.mark.parametrize("name", kit())
def test_a_compound_moves_as_its_parts_would(name):
    rng = Random(name)
    whole = kit_piece(name)
    for _ in range(4):
        about = (rng.randrange(20), rng.randrange(20))
        change, *arguments = rng.choice(
            [
                (shapes.shifted, *about),
                (shapes.turned, rng.randrange(0, 360, 5), about),
                (shapes.mirrored, rng.choice(["east-west", "north-south", "half-turn"]), about),
            ]
        )
        expected = [change(part, *arguments) for part in whole.flattened()]
        whole = change(whole, *arguments)
        assert_same_places(whole.flattened(), expected)


def test_grouping_moves_nothing_and_ungrouping_gives_the_entries_back():
    layout = read(TEXT)
    group = shapes.grouped(layout.terrain, "All")
    assert_same_places(group.flattened(), layout.flattened())
    assert tuple(shapes.ungrouped(group)) == layout.terrain


def test_scaling_keeps_a_ruin_as_numbers():
    chapel = read(TEXT).terrain[2]
    assert shapes.scaled(chapel, 1.5, chapel.at).ruin.size == (12, 9)
    assert shapes.scaled(chapel, 0.1, chapel.at).ruin.size == (4, 4)


def test_what_we_write_needs_no_kit():
    layout = read(TEXT)
    for defaults in (True, False):
        assert Document(layout.plain(defaults), Path("record")).read(Layout, RULES) == layout
    renamed = with_entry("{kit: gone, at: [9, 9], parts: [{kind: rock, circle: {at: [0, 0], radius: 1}}]}")
    assert [piece.kind for piece in renamed.flattened()] == ["rock"]


def test_saving_keeps_comments_and_the_short_forms(tmp_path):
    path = tmp_path / "yard.yaml"
    path.write_text(TEXT)
    before = read(TEXT)
    moved = tuple(shapes.shifted(entry, 1, 0) if isinstance(entry, Compound) else entry for entry in before.terrain)
    after = before.model_copy(update={"terrain": moved})

    def reread(document):
        return saving.layout_data(read_layout(document, RULES))

    saving.save("map", saving.source_of(path), saving.layout_data(before), saving.layout_data(after), reread)
    expected = TEXT.replace("[12, 30]", "[13, 30]").replace("[30, 20]", "[31, 20]").replace("[24, 10]", "[25, 10]")
    assert path.read_text() == expected


@pytest.mark.parametrize(
    ("entry", "complaint"),
    [
        ("{kit: hanger, at: [9, 9]}", "line 3: unknown kit piece 'hanger'; did you mean 'hangar'?"),
        ("{kit: hangar}", "line 3: 'at' is missing"),
        ("{kit: hangar, at: [9, 9], height: 3}", "unknown key 'height'"),
        ("{at: [9, 9], parts: []}", "parts: it has 0 items, and needs 1"),
        ("{at: [9, 9], parts: [{kind: wal, circle: {at: [0, 0], radius: 1}}]}", "did you mean 'wall'?"),
        ("{at: [9, 9], ruin: {size: [2, 6]}}", "size: 2 is under the least allowed, 4"),
        ("{at: [9, 9], ruin: {size: [6, 6], doors: 3}}", "an L has two walls"),
        ("{kind: rock, look: stoen, circle: {at: [0, 0], radius: 1}}", "did you mean 'stone'?"),
        ("{at: [0, 0], parts: [" * 5 + "{kit: hangar, at: [0, 0]}" + "]}" * 5, "groups can be 5 deep at most"),
        ("\n  - ".join(["{kit: u-ruin-3, at: [9, 9]}"] * 200), "parts in all, and 3000 is the most"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_entry_gets_its_line_and_cause(entry, complaint):
    with pytest.raises(InputError) as error:
        with_entry(entry)
    assert complaint in str(error.value)
