"""Raised pieces, later kinds and objectives' heights, as they are written."""

import pytest

from game import load_map
from game.files.catalog import load_layout, load_rules
from game.schema import InputError
from game.table.layout import Layout, TableRules
from tests.table.ruins import slab
from tests.table.terrain import RULES, table_of

SQUARE = "rect: {at: [9, 9], size: [2, 2]}"


def written(tmp_path, text):
    path = tmp_path / "map.yaml"
    path.write_text(f"size: [24, 24]\n{text}\n")
    return path


@pytest.mark.parametrize(
    ("keys", "extent"),
    [
        ("kind: floor", (2.75, 3)),
        ("kind: floor, height: 6", (5.75, 6)),
        ("kind: floor, height: 0.2", (0, 0.2)),
        ("kind: floor, bottom: 1", (1, 3)),
        ("kind: wall, bottom: 2.4, height: 3", (2.4, 3)),
        ("kind: smoke, bottom: 0", (0, 4)),
    ],
)
def test_what_is_unsaid_comes_from_the_kind(tmp_path, keys, extent):
    (piece,) = load_map(written(tmp_path, f"terrain:\n  - {{{keys}, {SQUARE}}}")).pieces
    assert (piece.bottom, piece.height) == extent


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("kind: floor, bottom: 3", r"bottom \(3″\) must be below the height \(3″\)"),
        ("kind: wall, bottom: 4, height: 2", "must be below the height"),
        ("kind: woods, bottom: 1", "only a solid can have a bottom, and woods is not solid"),
        ("kind: wall, bottom: -1", "bottom"),
    ],
)
def test_a_bad_bottom_is_refused_with_its_line(tmp_path, keys, words):
    with pytest.raises(InputError, match=words) as refusal:
        load_map(written(tmp_path, f"terrain:\n  - {{{keys}, {SQUARE}}}"))
    assert "3" in str(refusal.value).removeprefix(str(tmp_path)).split("map.yaml")[1][:9]


def test_a_layout_made_without_rules_is_checked_when_it_is_laid_out():
    with pytest.raises(InputError, match="piece 1: only a solid"):
        table_of(slab(9, 9, 2, 2, kind="smoke"))


def test_rules_that_are_older_than_floors_get_the_shipped_kinds_and_keep_their_own():
    rules = RULES.plain()
    for kind in ("floor", "footprint"):
        del rules["kinds"][kind]
    rules["kinds"]["smoke"] = {"height": 2, "screen": True}
    kinds = TableRules.model_validate(rules).kinds
    assert (kinds["floor"], kinds["footprint"]) == (RULES.kinds["floor"], RULES.kinds["footprint"])
    assert not kinds["smoke"].obscures


def test_an_objective_keeps_its_third_number(tmp_path):
    layout = load_layout(written(tmp_path, "objectives:\n  - {at: [5, 5, 3.25]}\n  - {at: [9, 9]}"))
    upstairs, anywhere = Layout.model_validate(layout.plain()).objectives
    assert layout.plain(defaults=False)["objectives"] == [{"at": [5, 5, 3.25]}, {"at": [9, 9]}]
    assert [upstairs.holds_level(feet) for feet in (0, 2.25, 4.25, 4.3)] == [False, True, True, False]
    assert anywhere.holds_level(9)
    with pytest.raises(InputError, match="at most a height"):
        load_layout(written(tmp_path, "objectives:\n  - {at: [5, 5, 3, 1]}"))


@pytest.mark.parametrize(("smoke", "obscures"), [("{height: 2, screen: true}", False), ("{height: 2}", True)])
def test_house_rules_keep_a_smoke_of_their_own_or_change_the_shipped_one(tmp_path, smoke, obscures):
    path = tmp_path / "house.yaml"
    path.write_text(f"extends: mechastellar-d20\ntable:\n  kinds:\n    smoke: {smoke}\n")
    kind = load_rules(path).rules.table.kinds["smoke"]
    assert (kind.height, kind.screen, kind.obscures) == (2, True, obscures)
