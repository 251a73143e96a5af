"""A Universal VTT file as a map."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from game.files.document import Document
from game.files.vtt.drawing import Drawing, read_drawing
from game.files.vtt.dungeon import Dungeon, find_dungeon, zones_on
from game.files.vtt.picture import ground_picture
from game.files.vtt.walls import SUIT, THICKNESS, Walls, build_walls, thick
from game.schema import InputError
from game.table.layout import LARGEST_SIDE, SMALLEST_SIDE, Layout
from game.table.plan import Ring, convex_parts, corners, polygons
from game.table.specs import MOST_CORNERS, MOST_PIECES

PRECISION = 0.001
LEAST_AREA = 1e-4  # square inches


def read_vtt(path: Path, scale: float = 1.5, wall_height: float = 3.0, object_height: float = 1.5) -> Layout:
    """The map that a file shows, at `scale` inches to a grid square. Its `about` says what the user should know.

    Raises InputError if the file cannot be read, or gives no legal map at this scale.
    """
    drawing = read_drawing(path, scale)
    width, depth = drawing.size
    if not SMALLEST_SIDE <= min(width, depth) <= max(width, depth) <= LARGEST_SIDE:
        raise InputError(
            f"{path}: at {scale:g}″ a square the table is {width:g} × {depth:g}″; "
            f"choose a scale that gives {SMALLEST_SIDE} to {LARGEST_SIDE}″"
        )
    table = shapely.box(0, 0, width, depth)
    walls = build_walls(drawing, scale)
    objects = [_object(line) for line in drawing.objects]
    terrain = [
        *_pieces(walls.walls, table, name="", kind="wall", height=wall_height),
        *_pieces(walls.doors, table, name="door", kind="wall", height=wall_height),
        *_pieces(objects, table, name="object", kind="rock", height=object_height),
    ]
    if len(terrain) > MOST_PIECES:
        cause = f"it has {len(terrain):,} walls and objects, and a map holds {MOST_PIECES:,}"
        raise InputError(f"{path}: {cause}; export a smaller part of it")
    dungeon = find_dungeon(drawing)
    zones = zones_on(dungeon.floor) if dungeon else {}
    data = {
        "name": path.stem[:80],
        "about": " ".join(_notes(drawing, walls, dungeon if zones else None)),
        "size": drawing.size,
        "terrain": terrain,
        "zones": [{"name": name, "polygon": _zone_outline(zone)} for name, zone in zones.items()],
        "image": ground_picture(drawing.image, path) if drawing.image else "",
    }
    return Document(data, path).read(Layout)


def _object(line: LineString) -> BaseGeometry:
    """An object's closed outline is filled, and an open one is a thin wall."""
    if line.is_closed and len(line.coords) > 3:
        return shapely.make_valid(Polygon(line), method="structure", keep_collapsed=False)
    return thick(line)


def _pieces(areas: Iterable[BaseGeometry], table: Polygon, **keys: Any) -> Iterator[dict[str, Any]]:
    """The parts of some areas that are on the table, as a map's pieces with these keys."""
    for area in areas:
        cropped = shapely.MultiPolygon(polygons(area.intersection(table))).simplify(PRECISION)
        for part in polygons(shapely.set_precision(cropped, PRECISION)):
            fits_one_piece = not part.interiors and len(part.exterior.coords) <= MOST_CORNERS
            rings = [corners(part)] if fits_one_piece else convex_parts(part)
            yield from (keys | {"polygon": ring} for ring in rings if Polygon(ring).area > LEAST_AREA)


def _zone_outline(zone: Polygon) -> Ring:
    simple = shapely.set_precision(zone.simplify(THICKNESS / 4), PRECISION)
    return corners(max(polygons(simple), key=lambda part: part.area))


def _notes(drawing: Drawing, walls: Walls, dungeon: Dungeon | None) -> Iterator[str]:
    if not walls.walls:
        where = "inside the part that was exported" if drawing.walls else "in it"
        yield f"The file has no walls {where}; export it again with them, or draw them in the editor."
    if dungeon:
        yield "The zones are at the two ends of the dungeon's floor."
        if dungeon.shut_off:
            yield "Closed doors shut off some rooms; delete a door in the editor to open it."
    if walls.narrow_doors:
        yield f"Openings too narrow for a suit's {SUIT:g}″ base at this scale: {walls.narrow_doors}."
