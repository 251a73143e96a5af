"""Rearranging a map's own pieces."""

from collections import Counter

import pytest
import shapely

from game.files.catalog import listing, load_layout, table_rules
from game.files.folders import is_shipped
from game.files.kit import kit_piece
from game.lab.placer import GAP
from game.lab.rearranging import rearranged
from game.table import shapes
from game.table.layout import Circle, Layout, Line, PieceSpec, Rect

RULES = table_rules()


@pytest.mark.parametrize("name", [name for name, path in listing("map").items() if is_shipped(path)])
def test_every_shipped_map_can_be_rearranged_and_loses_nothing(name):
    layout = load_layout(name)
    after = rearranged(layout, RULES, seed=1)
    assert Counter(piece.kind for piece in after.flattened()) == Counter(piece.kind for piece in layout.flattened())
    assert len(set(after.terrain) - set(layout.terrain)) > len(layout.terrain) / 2


@pytest.mark.parametrize("seed", range(5))
def test_ways_their_bridges_and_locked_pieces_stay_and_the_rest_keep_off_them(seed):
    keep = PieceSpec(kind="building", rect=Rect(at=(36, 14), size=(6, 6)), locked=True)
    staying = (
        PieceSpec(kind="water", line=Line(points=((22, -1), (24, 24), (22, 49)), width=3, curved=True)),
        PieceSpec(kind="road", rect=Rect(at=(24, 36), size=(48, 3))),
        shapes.shifted(kit_piece("bridge"), 24, 24),
        keep,
        PieceSpec(kind="wall", height=4, rect=Rect(at=(36, 14), size=(4, 0.5))),
    )
    pond = PieceSpec(kind="water", circle=Circle(at=(10, 28), radius=2))
    sheds = [PieceSpec(kind="building", rect=Rect(at=(4 + 4 * number, 14), size=(3, 3))) for number in range(4)]
    after = rearranged(Layout(size=(48, 48), terrain=(pond, *staying, *sheds)), RULES, seed)
    moved = after.terrain[len(staying) :]
    assert after.terrain[: len(staying)] == staying and len(moved) == 5 and pond not in moved
    fixed = shapely.union_all([shapes.ground_of(entry) for entry in staying])
    for area in map(shapes.area_of, moved):
        assert not area.intersects(fixed) and area.distance(shapes.area_of(keep)) >= GAP
