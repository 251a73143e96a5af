import math
from itertools import combinations

import pytest
from shapely import Point

from game import load_map
from game.lab.dimensions import drawings
from game.lab.sheet import setup_sheet, shape_words, sheet_values
from game.table import shapes
from game.table.layout import PieceSpec
from tests.staging import block
from tests.table.terrain import table_of

OUTLINES = {
    "bar": [(0, 0), (5, 0), (5, 4), (0, 4)],
    "ell": [(0, 0), (5, 0), (5, 0.6), (0.6, 0.6), (0.6, 4), (0, 4)],
    "triangle": [(0, 0), (5, 0), (0, 4)],
}


@pytest.mark.parametrize("outline", OUTLINES)
@pytest.mark.parametrize(
    ("angle", "words"),
    [
        (0, "about 5.0 × 4.0"),
        (30, "about 5.0 × 4.0, turned 30°"),
        (45, "about 5.0 × 4.0, turned 45°"),
        (89.9, "about 4.0 × 5.0"),
        (125, "about 4.0 × 5.0, turned 35°"),
    ],
)
def test_a_turned_polygon_keeps_its_size(outline, angle, words):
    piece = PieceSpec(kind="wall", polygon=OUTLINES[outline])
    assert shape_words(shapes.turned(piece, angle, (9, 9))) == words


def test_the_page_gives_sizes_and_distances_from_each_edge_and_escapes_names():
    depot = block(10, 30, 6, 4) | {"name": "<b>Depot"}
    pond = {"kind": "water", "circle": {"at": [30, 10], "radius": 2}}
    shed = {"kind": "building", "rect": {"at": [20, 20], "size": [3, 2], "angle": 30}}
    page = setup_sheet(table_of(depot, pond, shed, size=(48, 36)))
    cells = "&lt;b&gt;Depot", "6 × 4", "3″", "10″, 30″", "7″", "28″", "35″", "4″"
    assert "".join(f"<td>{cell}</td>" for cell in cells) in page
    assert "4 across" in page
    assert "3 × 2, turned 30°" in page


def test_a_compound_is_one_line_with_its_floors():
    ruin = {"name": "Mill", "at": [20, 20], "angle": 90, "mirrored": True, "ruin": {"size": [8, 6], "storeys": 3}}
    deck = block(40, 40, 4, 2, 3, "floor")
    page = setup_sheet(table_of(ruin, deck, objectives=[{"at": [18, 22, 3]}]))
    cells = "1", "Mill", "L, 8 × 6, mirrored, turned 90°", "9.6″; floors at 3″, 6″", "20″, 20″", "17″", "16″"
    assert "".join(f"<td>{cell}</td>" for cell in cells) in page
    assert "<td>2</td><td>floor</td><td>4 × 2</td><td>2.75″ to 3″</td>" in page
    assert "<td>3</td>" not in page
    assert page.index("data:image/jpeg") < page.index("data:image/png")
    assert "from the south, 3″ up" in page


def test_a_piece_is_measured_to_two_corners_from_its_nearer_edges():
    ruin = {"at": [40, 10], "ruin": {"size": [8, 6]}}
    pond = {"kind": "water", "circle": {"at": [12, 8], "radius": 2}}
    road = {"kind": "road", "line": {"points": [[-1, 20], [49, 20]], "width": 2}}
    table = table_of(block(10, 30, 6, 4), ruin, pond, road, size=(48, 36))
    placed = [piece for drawing in drawings(table.layout.terrain, table.size) for piece in drawing.pieces]
    figures = {piece.number: sorted(float(each.words[:-1]) for each in piece.dimensions) for piece in placed}
    assert figures == {1: [4, 7, 8, 13], 2: [4, 7, 12, 13], 3: [8, 12], 4: [16, 16]}
    page = setup_sheet(table)
    assert page.count("<line ") == 12
    assert ">13″</text>" in page and ">42</text>" in page


@pytest.mark.parametrize("name", ["old-town", "freight-docks", "hill-fort"])
def test_no_figure_or_number_covers_another_and_each_is_true(name):
    table = load_map(name)
    found = drawings(table.layout.terrain, table.size)
    numbers = sorted(piece.number for drawing in found for piece in drawing.pieces)
    assert numbers == list(range(1, len(table.layout.terrain) + 1))
    for drawing in found:
        dimensions = [each for piece in drawing.pieces for each in piece.dimensions]
        marks = [each.box for each in dimensions] + [Point(piece.pin).buffer(6) for piece in drawing.pieces]
        assert not any(one.intersects(other) for one, other in combinations(marks, 2))
        for each in dimensions:
            assert math.dist(each.edge, each.corner) / drawing.frame.zoom == pytest.approx(
                float(each.words[:-1]), abs=0.08
            )
            nearest = min(dimensions, key=lambda other: other.line.distance(Point(each.at)))
            assert nearest.words == each.words or nearest.is_level != each.is_level
        for piece in drawing.pieces:
            assert all(piece.ground.distance(Point(each.corner)) < 0.2 for each in piece.dimensions)


def test_the_packing_list_counts_like_pieces_together():
    turned = {"name": "Depot", "kind": "building", "height": 3, "rect": {"at": [30, 30], "size": [4, 6], "angle": 20}}
    ruins = [{"at": [x, 10], "angle": x, "ruin": {"size": [5, 4]}} for x in (10, 20)]
    lots = sheet_values(table_of(block(10, 30, 6, 4), turned, block(40, 40, 6, 4, 5), *ruins))["lots"]
    assert [(lot.model, lot.shape, lot.numbers) for lot in lots] == [
        ("building", "6 × 4", [1, 2]),
        ("building", "6 × 4", [3]),
        ("ruin", "L, 5 × 4", [4, 5]),
    ]


def test_a_stepped_hill_is_one_model_and_a_shared_name_is_kept():
    hill = [block(20, 20, 12 - 3 * step, 10 - 3 * step, step + 1, "hill") for step in range(3)]
    towers = [block(x, 20, 2, 2, 5) | {"name": "Tower"} for x in (20, 40)]
    assert sheet_values(table_of(*hill, *towers, block(40, 40, 4, 4, 2, "hill")))["lots"] == [
        ("Tower, building", "2 × 2", "5″", [4, 5]),
        ("hill", "12 × 10, in 3 tiers", "3″", [1]),
        ("hill", "4 × 4", "2″", [6]),
    ]
