"""Finding a dungeon's floor, so that nobody deploys in the rock around it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from game.files.vtt.drawing import Drawing
from game.files.vtt.walls import SUIT, THICKNESS, thick
from game.table.merging import union
from game.table.plan import polygons

# The share of the table that a group of rooms must span to be a dungeon, and not a house in a field.
SURELY_A_DUNGEON = 1 / 3
A_DUNGEON_IF_ALONE = 1 / 10  # with no object outside it
WHOLE_TABLE = 0.9  # a floor that covers this share of the table keeps the usual zones
ZONE_SHARE = 0.25  # of the floor
DEEPEST_ZONE = 0.45  # of the floor's length


class Dungeon(NamedTuple):
    """`floor` is the most that can be walked without opening a door. `shut_off` is whether there are other rooms."""

    floor: Polygon
    shut_off: bool


def find_dungeon(drawing: Drawing) -> Dungeon | None:
    """The dungeon that a drawing shows, or None if the whole table is ground to play on."""
    table = shapely.box(0, 0, *drawing.size)
    doors = [*drawing.open_doors, *drawing.closed_doors]
    # An open door may be a window, so every one counts as shut in telling inside from out.
    rooms = _enclosed([*drawing.walls, *doors])
    groups = polygons(_joined(rooms, doors).intersection(table))
    if not groups:
        return None
    # A pillar or a block of rock is enclosed too, but it has no door, and the floor round it spans more.
    door_tree = shapely.STRtree(doors)
    group = max(groups, key=lambda group: (len(door_tree.query(group, "intersects")), group.envelope.area))
    outline = Polygon(group.exterior)
    alone = all(outline.intersects(line) for line in drawing.objects if table.intersects(line))
    if group.envelope.area < table.area * (A_DUNGEON_IF_ALONE if alone else SURELY_A_DUNGEON):
        return None
    own_rooms = [room for room in rooms if group.intersects(room)]
    walkable = polygons(_joined(own_rooms, drawing.open_doors).intersection(table))
    floor = _largest(walkable)
    return Dungeon(floor, len(walkable) > 1) if floor.area < table.area * WHOLE_TABLE else None


def _enclosed(lines: Sequence[LineString]) -> list[Polygon]:
    """The spaces that some lines shut in, among them those that a cropped export cuts through."""
    if not lines:
        return []
    walls = union([thick(line) for line in lines])
    frame = thick(walls.envelope, 1)
    return [space for space in polygons(frame.difference(walls)) if not space.intersects(frame.boundary)]


def _joined(rooms: Sequence[Polygon], doors: Sequence[LineString]) -> BaseGeometry:
    thresholds = [door.buffer(THICKNESS, cap_style="flat") for door in doors]
    return union([*rooms, *thresholds])


def _largest(areas: Sequence[Polygon]) -> Polygon:
    return max(areas, key=lambda area: area.area, default=Polygon())


def zones_on(floor: Polygon) -> dict[str, Polygon]:
    """Two zones by name, at the far ends of a floor. There are none if a suit has no room at each end."""
    roomy = floor.buffer(-SUIT / 2, join_style="mitre").buffer(SUIT / 2, join_style="mitre").intersection(floor)
    if roomy.is_empty:
        return {}
    west, south, east, north = roomy.bounds
    shares = np.linspace(0.05, DEEPEST_ZONE, 17).tolist()
    if east - west > north - south:
        depths = [share * (east - west) for share in shares]
        ends = {
            "West": [shapely.box(west, south, west + depth, north) for depth in depths],
            "East": [shapely.box(east - depth, south, east, north) for depth in depths],
        }
    else:
        depths = [share * (north - south) for share in shares]
        ends = {
            "South": [shapely.box(west, south, east, south + depth) for depth in depths],
            "North": [shapely.box(west, north - depth, east, north) for depth in depths],
        }
    zones = {name: _zone(roomy, strips) for name, strips in ends.items()}
    return zones if all(zone.area > SUIT**2 for zone in zones.values()) else {}


def _zone(floor: BaseGeometry, strips: Sequence[Polygon]) -> Polygon:
    """The floor in the first of some ever deeper strips that holds enough of it in one piece."""
    best = Polygon()
    for strip in strips:
        best = _largest([best, _without_holes(_largest(polygons(floor.intersection(strip))))])
        if best.area >= floor.area * ZONE_SHARE:
            break
    return best


def _without_holes(area: Polygon) -> Polygon:
    """A zone has one outline. It takes in pillars, but is cut short of any hole in which a suit could be shut."""
    while roomy := [ring for ring in area.interiors if not Polygon(ring).buffer(-SUIT / 2).is_empty]:
        west, south, east, north = area.bounds
        x = Polygon(roomy[0]).representative_point().x
        halves = [area.intersection(shapely.box(*box)) for box in ((west, south, x, north), (x, south, east, north))]
        area = _largest(polygons(shapely.GeometryCollection(halves)))
    return Polygon(area.exterior)
