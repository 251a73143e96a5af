import base64
import io
import json
import math
import struct
import zlib

import pytest
import shapely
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


@pytest.fixture
def imported(tmp_path):
    """Imports a 20 by 20 square drawing. A square (x, y) is at (1.5x, 30 - 1.5y) on the table."""

    def table_from(*walls, doors=(), objects=(), scale=1.5, **more):
        data = {
            "resolution": {"map_size": {"x": 20, "y": 20}},
            "line_of_sight": [line(*wall) for wall in walls],
            "objects_line_of_sight": [line(*outline) for outline in objects],
            "portals": [{"bounds": line(start, end), "closed": closed} for start, end, closed in doors],
        }
        (path := tmp_path / "map.uvtt").write_text(json.dumps(data | more))
        return Table(read_vtt(path, scale), RULES)

    return table_from


def room(west, north, east, south):
    return [(west, north), (east, north), (east, south), (west, south), (west, north)]


def walks(table, start, goal):
    return table.route(table.place(*start), goal) is not None


def turned(points, degrees):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(10 + (x - 10) * cos - (y - 10) * sin, 10 + (x - 10) * sin + (y - 10) * cos) for x, y in points]


@pytest.mark.parametrize("degrees", [0, 20, 45])
@pytest.mark.parametrize("width", [1, 0.996, 0.8])
@pytest.mark.parametrize("closed", [False, True])
def test_a_suit_walks_through_an_open_door_only(imported, degrees, width, closed):
    west, hinge, latch, east = turned([(-10, 10), (10, 10), (10 + width, 10), (30, 10)], degrees)
    table = imported([west, hinge], [latch, east], doors=[(hinge, latch, closed)])
    assert walks(table, (11, 5), (19, 26)) == walks(table, (19, 26), (11, 5)) == (not closed)


def test_an_open_door_is_cut_through_a_wall_that_runs_on_behind_it(imported):
    table = imported([(0, 10), (20, 10)], doors=[((10, 10), (11, 10), False)])
    assert walks(table, (5, 5), (25, 25))
    assert table.floor((14.9, 15)) == table.floor((16.6, 15)) == 3


def test_a_door_is_widened_at_a_small_scale_but_a_slit_is_not(imported):
    assert walks(imported([(0, 10), (20, 10)], doors=[((10, 10), (11, 10), False)], scale=1), (5, 5), (15, 15))
    table = imported([(0, 10), (20, 10)], doors=[((10, 10), (10.4, 10), False)])
    assert not walks(table, (5, 5), (25, 25))
    assert "too narrow" in table.layout.about


def test_widening_a_door_never_breaks_into_the_next_room(imported):
    table = imported([(0, 10), (20, 10)], [(10, 10), (10, 20)], doors=[((10, 10), (10.8, 10), False)])
    assert table.floor((14.9, 15)) == 3
    assert "too narrow" in table.layout.about


def test_a_closed_door_that_is_deleted_leaves_room_for_a_suit(imported):
    layout = imported([(0, 10), (10, 10)], [(11, 10), (20, 10)], doors=[((10, 10), (11, 10), True)]).layout
    opened = layout.model_copy(update={"terrain": tuple(piece for piece in layout.terrain if piece.name != "door")})
    assert walks(Table(opened, RULES), (5, 5), (25, 25))


# Two rooms, joined by a corridor one square wide that turns two corners.
CRYPT = (
    [(7, 8), (7, 6), (2, 6), (2, 13), (7, 13), (7, 9), (9, 9), (9, 12), (13, 12), (13, 14), (18, 14), (18, 7), (13, 7)],
    [(13, 7), (13, 11), (10, 11), (10, 8), (7, 8)],
)


def middles(table):
    return [(zone.polygon.centroid.x, zone.polygon.centroid.y) for zone in table.zones]


def test_zones_go_on_a_dungeons_floor_and_a_suit_walks_the_corridor_between_them(imported):
    table = imported(*CRYPT, doors=[((7, 8), (7, 9), False), ((2, 8), (2, 9), False)])
    west, east = table.zones
    assert (west.name, east.name) == ("West", "East")
    assert shapely.box(3, 10.5, 10.5, 21).contains(west.polygon)
    assert shapely.box(19.5, 9, 27, 19.5).contains(east.polygon)
    assert min(west.polygon.area, east.polygon.area) > 30
    assert walks(table, *middles(table))
    assert not table.sight(table.place(14.25, 15), table.place(14.25, 25)).visible
    assert table.layout.about == "The zones are at the two ends of the dungeon's floor."


def test_a_closed_door_never_parts_the_zones(imported):
    table = imported(*CRYPT, doors=[((7, 8), (7, 9), True)])
    assert walks(table, *middles(table))
    assert "Closed doors shut off" in table.layout.about


def test_a_block_of_rock_is_not_taken_for_the_floor(imported):
    table = imported(room(1, 1, 19, 19), room(4, 2.5, 16, 17.5))
    assert len(table.layout.zones) == 2
    assert not any(zone.polygon.intersects(shapely.box(6, 3.75, 24, 26.25)) for zone in table.zones)


def test_a_house_in_a_field_or_a_walled_field_keeps_the_usual_zones(imported):
    assert not imported(room(8, 8, 12, 12)).layout.zones
    assert not imported(room(5, 5, 14, 14), objects=[room(16, 16, 17, 17)]).layout.zones
    assert imported(room(5, 5, 14, 14), objects=[room(6, 6, 7, 7)]).layout.zones
    assert not imported(room(0, 0, 20, 20)).layout.zones


def test_a_cropped_export_loses_the_walls_outside_it(imported):
    table = imported(room(40, 40, 900, 900), room(-30, 5, 50, 15), objects=[room(-5, -5, -3, -3)])
    assert [piece.polygon.bounds for piece in sorted(table.pieces, key=lambda piece: piece.polygon.bounds)] == [
        (0, 7.375, 30, 7.625),
        (0, 22.375, 30, 22.625),
    ]
    assert all(shapely.box(0, 7.5, 30, 22.5).contains(zone.polygon) for zone in table.zones)


def test_a_file_with_no_walls_says_so(imported):
    assert "no walls in it" in imported().layout.about
    assert "no walls inside the part" in imported(room(40, 40, 50, 50)).layout.about
    assert imported([(1, 1), (5, 1)]).layout.about == ""


def png_claiming(side):
    """A small picture whose header says that it has so many pixels to a side."""
    header = b"IHDR" + struct.pack(">II", side, side) + _png.getvalue()[24:29]
    content = _png.getvalue()[:12] + header + struct.pack(">I", zlib.crc32(header)) + _png.getvalue()[33:]
    return base64.b64encode(content).decode()


def sample_with(**keys):
    return json.dumps(SAMPLE | keys).encode()


BAD_FILES = {
    "damaged or cut short, and is not JSON": b"{",
    "not a Universal VTT file .it is empty": b"",
    "not a Universal VTT file .it is not JSON": b"name: A map\nsize: [48, 48]",
    "not a Universal VTT file .it is not JSON.; export": b"PK\x03\x04\xff\xfe",
    "not a Universal VTT file .it is a picture": _png.getvalue(),
    "not a Universal VTT file .it is JSON, but 'resolution' is missing": b'{"walls": []}',
    "not a Universal VTT file .it is JSON": b"[1]",
    "not a picture": sample_with(image="x"),
    "picture is too large, at over 178 million pixels": sample_with(image=png_claiming(20_000)),
    "picture is damaged": sample_with(image=base64.b64encode(_png.getvalue()[:50]).decode()),
    "choose a scale": sample_with(resolution={"map_size": {"x": 200, "y": 10}}),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_says_why(tmp_path, cause):
    (path := tmp_path / "bad.uvtt").write_bytes(BAD_FILES[cause])
    with pytest.raises(InputError, match=cause):
        read_vtt(path)
