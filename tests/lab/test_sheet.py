import pytest

from game.lab.sheet import setup_sheet, shape_words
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
