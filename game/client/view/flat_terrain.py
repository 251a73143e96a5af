"""What lies flat: the table's cloth, roads, water, craters and the floors of woods."""

import math
from random import Random
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from game.client.theme import Color, mix, shade
from game.client.view.mesh import Face, flat, raised, regular_polygon, walls
from game.table.layout import Point
from game.table.plan import Piece, corners
from game.table.table import Table


class Palette(NamedTuple):
    ground: Color
    hill: Color
    earth: Color
    rock: Color
    tree: Color
    road: Color


PALETTES = {
    "grass": Palette((96, 116, 80), (128, 148, 88), (134, 116, 84), (140, 140, 136), (62, 122, 66), (76, 79, 87)),
    "desert": Palette(
        (168, 145, 106), (194, 168, 120), (170, 128, 88), (164, 128, 100), (104, 128, 66), (118, 106, 92)
    ),
    "snow": Palette((176, 188, 202), (222, 230, 238), (136, 144, 160), (130, 136, 150), (52, 104, 88), (104, 110, 122)),
    "ash": Palette((98, 96, 96), (128, 122, 114), (112, 100, 90), (124, 118, 116), (92, 104, 72), (62, 63, 70)),
    "space": Palette((16, 20, 38), (120, 116, 124), (110, 104, 110), (134, 126, 128), (84, 80, 140), (40, 48, 76)),
}
WATER = (66, 122, 158)
TABLE_EDGE = (70, 62, 58)
STARLIGHT = (225, 232, 255)
ROAD_PAINT = (235, 225, 190)
GRID = 6  # inches between the cloth's faint lines


def palette_of(table: Table) -> Palette:
    return PALETTES["space" if table.space else table.layout.theme]


def scatter(area: BaseGeometry, spacing: float, rng: Random, most: int = 400) -> list[Point]:
    """Points spread evenly but not regularly over an area: about `most` of them, at most."""
    if area.is_empty:
        return []
    west, south, east, north = area.bounds
    spacing = max(spacing, math.sqrt((east - west) * (north - south) / most))
    points = []
    for row in range(int((north - south) / spacing / 0.87) + 1):
        stagger = 0.5 if row % 2 else 0
        for column in range(int((east - west) / spacing) + 1):
            x = west + (column + stagger + rng.uniform(0.05, 0.5)) * spacing
            y = south + (row + rng.uniform(0.25, 0.75)) * spacing * 0.87
            points.append((x, y))
    return [point for point in points if shapely.contains_xy(area, *point)]


def looks_seed(piece: Piece) -> int:
    """The seed of a piece's looks. It follows from its size, so that moving or deleting pieces changes none."""
    return round(piece.polygon.area * 7 + piece.height * 3)


def _stars(whole: Polygon, palette: Palette, rng: Random) -> list[Face]:
    stars = []
    for x, y in scatter(whole, 2.2, rng):
        color = mix(palette.ground, STARLIGHT, rng.uniform(0.2, 0.9))
        stars.append(Face(color, raised(regular_polygon(x, y, rng.uniform(0.03, 0.09), 4), 0)))
    return stars


def _mottling(whole: Polygon, palette: Palette, rng: Random) -> list[Face]:
    _, _, width, height = whole.bounds
    blots = []
    for x, y in scatter(whole, 3.4, rng, most=220):
        radius = rng.uniform(0.7, 2.2)
        outline = []
        for corner_x, corner_y in regular_polygon(x, y, radius, 9, rng.random()):
            stretch = rng.uniform(0.6, 1.2)
            east = min(max(x + (corner_x - x) * stretch, 0), width)
            north = min(max(y + (corner_y - y) * stretch, 0), height)
            outline.append((east, north))
        blots.append(Face(shade(palette.ground, rng.uniform(0.955, 1.045)), raised(outline, 0)))
    return blots


def cloth(size: tuple[float, float], palette: Palette, space: bool) -> list[Face]:
    """A bare table: its edges, its mottled ground or its stars, and a faint grid."""
    width, height = size
    whole = shapely.box(0, 0, width, height)
    pattern = _stars if space else _mottling
    faces = walls(corners(whole), -0.9, 0, TABLE_EDGE)
    faces += flat(whole, 0, palette.ground)
    faces += pattern(whole, palette, Random(1))
    line = mix(palette.ground, (255, 255, 255), 0.07)
    faces += [Face(line, [(x, 0, 0), (x, height, 0)]) for x in range(GRID, math.ceil(width), GRID)]
    faces += [Face(line, [(0, y, 0), (width, y, 0)]) for y in range(GRID, math.ceil(height), GRID)]
    return faces


def _center_line(road: Polygon, clear: BaseGeometry, z: float, color: Color) -> list[Face]:
    """Dashes down the length of a four-cornered road, where they fall within `clear`."""
    ring = corners(road)
    if len(ring) != 4:
        return []
    first, second, third, fourth = ring
    if math.dist(first, second) < math.dist(second, third):
        first, second, third, fourth = second, third, fourth, first
    middle = LineString([LineString([fourth, first]).centroid, LineString([second, third]).centroid])
    faces = []
    for start in range(1, int(middle.length), 3):
        dash = LineString([middle.interpolate(start), middle.interpolate(start + 1.1)])
        if clear.contains(dash):
            faces += flat(dash.buffer(0.06, cap_style="flat"), z, color)
    return faces


def piece_faces(table: Table, piece: Piece, area: BaseGeometry, z: float) -> list[Face]:
    """A piece that is not solid, where it covers `area` at height `z`."""
    palette = palette_of(table)

    def inset(inches: float, color: Color) -> list[Face]:
        return flat(piece.polygon.buffer(-inches, quad_segs=2).intersection(area), z, color)

    if piece.road:
        crossings = shapely.union_all([other.polygon for other in table.pieces if other.road and other is not piece])
        paint = mix(palette.road, ROAD_PAINT, 0.5)
        return flat(area, z, palette.road) + _center_line(piece.polygon, area.difference(crossings), z, paint)
    if piece.impassable:
        pit = shade(palette.earth, 0.38)
        rim = flat(area, z, shade(palette.earth, 1.05))
        return rim + inset(0.22, shade(palette.earth, 0.66)) + inset(0.55, shade(pit, 1.3)) + inset(0.95, pit)
    if piece.screen:
        return flat(area, z, mix(palette.ground, shade(palette.tree, 0.55), 0.6))
    if piece.kind == "water":
        shore = flat(area, z, mix(WATER, palette.hill, 0.55))
        ripples = scatter(area.buffer(-0.8), 2.1, Random(looks_seed(piece)))
        waves = [Face(shade(WATER, 1.3), [(x - 0.35, y, z), (x + 0.35, y, z)]) for x, y in ripples]
        return shore + inset(0.2, WATER) + inset(0.8, shade(WATER, 0.88)) + waves
    return flat(area, z, mix(palette.ground, shade(palette.rock, 0.7), 0.25 if table.space else 0.6))


def flat_pieces(table: Table) -> list[Piece]:
    """In the order that they are painted: roads cover difficult ground, and craters cover everything."""
    pieces = [piece for piece in table.pieces if not piece.solid]
    return sorted(pieces, key=lambda piece: (piece.impassable, piece.road, piece.height))
