import base64
import io
import json

import pytest
from PIL import Image

from game.files.vtt import read_vtt
from game.schema import InputError
from game.table.table import Table
from tests.table.terrain import RULES


def line(*points):
    return [{"x": x, "y": y} for x, y in points]


Image.new("RGB", (40, 20), "tan").save(_png := io.BytesIO(), "PNG")
SAMPLE = {
    "format": 0.3,
    "resolution": {"map_origin": {"x": 2, "y": 1}, "map_size": {"x": 20, "y": 10}, "pixels_per_grid": 2},
    "line_of_sight": [line((4, 2), (8, 2), (8, 5), (4, 5), (4, 2))],
    "objects_line_of_sight": [line((12, 8), (14, 8), (14, 10), (12, 10), (12, 8))],
    "portals": [
        {"bounds": line((16, 2), (16, 4)), "closed": True},
        {"bounds": line((18, 2), (18, 4)), "closed": False},
    ],
    "image": base64.b64encode(_png.getvalue()).decode(),
}


def test_origin_scale_heights_doors_and_picture(tmp_path):
    (path := tmp_path / "crypt.uvtt").write_text(json.dumps(SAMPLE), "utf-8-sig")
    table = Table(read_vtt(path, 2, 4, 1), RULES)
    assert table.size == (40, 20) and Image.open(io.BytesIO(base64.b64decode(table.layout.image))).size == (40, 20)
    spots = {"wall": (8, 18), "room": (8, 15), "object": (22, 4), "closed door": (28, 16), "open door": (32, 16)}
    assert [table.floor(point) for point in spots.values()] == [4, 0, 1, 4, 0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("{", "not JSON"), ("{}", "'resolution' is missing"), (json.dumps(SAMPLE | {"image": "x"}), "image")],
)
def test_a_bad_file_says_why(tmp_path, text, cause):
    (path := tmp_path / "bad.uvtt").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_vtt(path)
