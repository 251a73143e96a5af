"""Lines become walls with a thickness, which must not close the doors and corridors between them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely import LineString, affinity
from shapely.geometry.base import BaseGeometry

from game.files.vtt.drawing import Drawing
from game.table.figure import TOLERANCE, Mover
from game.table.merging import union
from game.table.plan import polygons

THICKNESS = 0.25
CORE = 0.003  # to either side of a line, the wall that is left however tight the passage
SUIT = Mover().base
LEAST_DOOR = 0.7  # of a grid square; a narrower opening is a window or a slit, and is not widened
ALONG = 0.3  # a side runs along a door if it strays by less than this for each inch


class Walls(NamedTuple):
    """The ground under each wall and each closed door, and how many open doors are still too narrow for a suit."""

    walls: list[BaseGeometry]
    doors: list[BaseGeometry]
    narrow_doors: int


def thick(line: BaseGeometry, margin: float = THICKNESS / 2) -> BaseGeometry:
    """A line with a square-ended margin."""
    return line.buffer(margin, cap_style="square", join_style="mitre", mitre_limit=2)


def build_walls(drawing: Drawing, square: float) -> Walls:
    """The walls that are on the table, with open doors left out. A grid `square` is so many inches."""
    table = shapely.box(0, 0, *drawing.size)
    walls: list[BaseGeometry] = [line for line in drawing.walls if table.dwithin(line, THICKNESS)]
    closed_doors = [door for door in drawing.closed_doors if table.dwithin(door, THICKNESS)]
    tree = shapely.STRtree(walls)
    narrow_doors = 0
    for door in filter(table.intersects, drawing.open_doors):
        near = tree.query(door, "dwithin", SUIT).tolist()
        opening = _opening(door, [walls[index] for index in near], square)
        if opening.length < SUIT - TOLERANCE / 2:
            narrow_doors += 1
        for index in near:
            walls[index] = _cut(walls[index], opening)

    # A closed door may be deleted in the editor, so its jambs leave room for a suit too.
    with_doors_shut = _tight_passages([*walls, *closed_doors], table)
    with_doors_open = _tight_passages(walls, table) if closed_doors else []
    return Walls(
        walls=_thickened(walls, with_doors_shut + with_doors_open),
        doors=_thickened(closed_doors, with_doors_shut),
        narrow_doors=narrow_doors,
    )


def _sides(wall: BaseGeometry) -> list[LineString]:
    found: list[LineString] = []
    for line in shapely.get_parts(wall):
        found += [LineString(ends) for ends in pairwise(line.coords)]
    return found


def _runs_along(side: LineString, door: LineString) -> bool:
    (side_x, side_y), (side_end_x, side_end_y) = side.coords
    (door_x, door_y), (door_end_x, door_end_y) = door.coords
    across = (side_end_x - side_x) * (door_end_y - door_y) - (side_end_y - side_y) * (door_end_x - door_x)
    return abs(across) < ALONG * side.length * door.length


def _opening(door: LineString, near: Sequence[BaseGeometry], square: float) -> LineString:
    """An open door, widened to take a suit unless it is only a slit, or that would break into a wall beside it."""
    if not LEAST_DOOR * square <= door.length < SUIT:
        return door
    factor = SUIT / door.length
    widened = affinity.scale(door, factor, factor)
    gap = widened.buffer(THICKNESS / 2, cap_style="flat").buffer(-CORE)
    for wall in near:
        if any(gap.intersects(side) and not _runs_along(side, door) for side in _sides(wall)):
            return door
    return widened


def _cut(wall: BaseGeometry, opening: LineString) -> BaseGeometry:
    """A wall less whatever of it runs along an opening. Some programs draw the wall straight on behind a door."""
    gap = opening.buffer(THICKNESS / 2, cap_style="flat")
    if wall.intersection(gap).length < CORE:
        return wall
    kept = [side.difference(gap) if _runs_along(side, opening) else side for side in _sides(wall)]
    return shapely.line_merge(union(kept))


def _tight_passages(lines: Sequence[BaseGeometry], table: BaseGeometry) -> list[BaseGeometry]:
    """The ground that a suit needs wherever it fits between the lines, but would not between thick walls."""
    radius = SUIT / 2 - TOLERANCE / 4
    between_lines = table.difference(union([thick(line, radius) for line in lines]))
    between_walls = table.difference(union([thick(line, (SUIT + THICKNESS) / 2) for line in lines]))
    tight = between_lines.difference(between_walls.buffer(THICKNESS, join_style="mitre"))
    return [thick(center_line, radius - CORE) for center_line in polygons(tight)]


def _thickened(lines: Sequence[BaseGeometry], passages: Sequence[BaseGeometry]) -> list[BaseGeometry]:
    tree = shapely.STRtree(passages)
    areas = []
    for line in lines:
        area = thick(line)
        if len(near := tree.query(area, "intersects")):
            area = area.difference(union(tree.geometries[near])).union(thick(line, CORE))
        areas.append(area)
    return areas
