import hashlib
import json
from collections import Counter
from pathlib import Path

import pytest
import shapely

from game.files.catalog import listing, load_map
from game.files.collection import Collection
from game.files.document import parse
from game.files.kit import kit_piece
from game.files.saving import layout_data
from game.files.yaml_text import fresh_text
from game.lab import generator
from game.lab.survey.access import cut_off
from game.lab.survey.clearances import low_ceilings, narrow_gaps
from game.lab.survey.faults import capacity
from game.schema import InputError
from game.table.layout import Layout
from game.table.table import Table
from tests.table.terrain import RULES

KIT_STYLES = ("town", "docks", "outpost")


def playable(table):
    return not [*narrow_gaps(table, 1.5), *low_ceilings(table), *cut_off(table)] and all(
        capacity(table, zone, 1.5, 12) == 12 for zone in (0, 1)
    )


def symmetric(table):
    solids = shapely.union_all([piece.polygon for piece in table.pieces])
    return (
        solids.symmetric_difference(shapely.affinity.rotate(solids, 180, (table.size[0] / 2, table.size[1] / 2))).area
        < 0.5
    )


@pytest.mark.parametrize("style", [style for style in generator.STYLES if style not in KIT_STYLES])
def test_generated_maps_are_playable_seeded_and_as_dense_as_asked(style):
    counts = []
    for seed, density in enumerate((0.5, 1, 1, 1, 3)):
        layout = generator.generate(RULES, style, seed, density, seed % 2 == 0)
        table = Table(layout, RULES)
        assert playable(table) and symmetric(table) == (seed % 2 == 0)
        assert layout == generator.generate(RULES, style, seed, density, seed % 2 == 0)
        counts.append(len(table.pieces))
    assert counts[0] < counts[-1]


@pytest.mark.parametrize("style", KIT_STYLES)
def test_maps_generated_from_the_kit_have_floors_and_no_faults_and_stand_alone(style):
    layout = generator.generate(RULES, style, density=2, size=(36, 44))
    table = Table(layout, RULES)
    assert table.storeyed and playable(table) and symmetric(table)
    assert parse(fresh_text(layout_data(layout)).encode(), Path("map")).read(Layout, RULES) == layout


@pytest.mark.parametrize(
    ("style", "digest"),
    [
        ("city", "d9ac08b68dfb"),
        ("wilderness", "e0c807e86b21"),
        ("ruins", "001fae4252a3"),
        ("asteroids", "cdb766a40157"),
    ],
)
def test_a_seed_gives_the_map_that_it_always_gave(style, digest):
    text = json.dumps(generator.generate(RULES, style, 7).plain(defaults=False), sort_keys=True)
    assert hashlib.sha256(text.encode()).hexdigest().startswith(digest)


def test_it_never_makes_more_parts_than_a_map_may_have(monkeypatch):
    monkeypatch.setattr(generator, "MOST_PIECES", 60)
    assert 20 < len(generator.generate(RULES, "town", density=3).flattened()) <= 60
    with pytest.raises(InputError, match="a table takes 60 at most"):
        generator.arrange(RULES, [[kit_piece("u-ruin-3")]] * 4)


def test_it_uses_exactly_a_club_s_pieces():
    owned = [
        {"kind": "building", "size": [5, 4], "count": 5},
        {"kind": "hill", "radius": 5, "steps": 3},
        {"kind": "woods", "radius": 3, "count": 2},
    ]
    stamps = generator.stamps_of(Collection.model_validate({"pieces": owned}))
    table = Table(generator.arrange(RULES, stamps, 4), RULES)
    assert Counter(piece.kind for piece in table.pieces) == {"building": 5, "hill": 3, "woods": 2} and playable(table)
    with pytest.raises(InputError, match="do not fit"):
        generator.arrange(RULES, stamps, size=(18, 18))


@pytest.mark.parametrize(
    "name", [name for name, path in listing("map").items() if path.parent.parent.joinpath("rules").exists()]
)
def test_shipped_maps_are_playable_and_their_hills_are_walked_for_free(name):
    table = load_map(name)
    assert not list(cut_off(table)) and symmetric(table) >= ("half round" in table.layout.about)
    for hill in (piece for piece in table.pieces if piece.kind == "hill" and piece.height > 1):
        assert any(p.height == hill.height - 1 and p.polygon.contains(hill.polygon.buffer(0.8)) for p in table.pieces)
