"""What lies flat: the table's cloth, roads, water, craters and the floors of woods."""

import math
from random import Random
from typing import NamedTuple

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.client.theme import Color, mix, shade
from game.client.view.mesh import Face, edges, flat, lit, ngon, wall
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


def palette_of(table: Table) -> Palette:
    return PALETTES["space" if table.space else table.layout.theme]


def scatter(area: BaseGeometry, spacing: float, rng: Random, most: int = 400) -> list[Point]:
    """Points spread evenly but not regularly over an area."""
    if area.is_empty:
        return []
    west, south, east, north = area.bounds
    spacing = max(spacing, math.sqrt((east - west) * (north - south) / most))
    points = [
        (
            west + (i + 0.5 * (j % 2) + rng.uniform(0.05, 0.5)) * spacing,
            south + (j + rng.uniform(0.25, 0.75)) * spacing * 0.87,
        )
        for j in range(int((north - south) / spacing / 0.87) + 1)
        for i in range(int((east - west) / spacing) + 1)
    ]
    return [point for point in points if shapely.contains_xy(area, *point)]


def grain_of(piece: Piece) -> Random:
    """The chance in a piece's looks. It follows from its size, so that moving or deleting pieces changes none."""
    return Random(round(piece.polygon.area * 7 + piece.height * 3))


def cloth(size: tuple[float, float], palette: Palette, space: bool) -> list[Face]:
    (width, height), rng = size, Random(1)
    whole = shapely.box(0, 0, width, height)
    faces = [wall(a, b, n, -0.9, 0, lit((70, 62, 58), n)) for a, b, n in edges(corners(whole))]
    faces += flat(whole, 0, palette.ground)
    if space:
        for x, y in scatter(whole, 2.2, rng):
            star = mix(palette.ground, (225, 232, 255), rng.uniform(0.2, 0.9))
            faces.append(Face(star, [(u, v, 0) for u, v in ngon(x, y, rng.uniform(0.03, 0.09), 4)]))
    for x, y in [] if space else scatter(whole, 3.4, rng, 220):
        radius = rng.uniform(0.7, 2.2)
        blot = [
            (x + (u - x) * (k := rng.uniform(0.6, 1.2)), y + (v - y) * k)
            for u, v in ngon(x, y, radius, 9, rng.random())
        ]
        points = [(min(max(u, 0), width), min(max(v, 0), height), 0.0) for u, v in blot]
        faces.append(Face(shade(palette.ground, rng.uniform(0.955, 1.045)), points))
    line = mix(palette.ground, (255, 255, 255), 0.07)
    faces += [Face(line, [(x, 0, 0), (x, height, 0)]) for x in range(6, math.ceil(width), 6)]
    return faces + [Face(line, [(0, y, 0), (width, y, 0)]) for y in range(6, math.ceil(height), 6)]


def _center_line(road: Polygon, clear: BaseGeometry, z: float, color: Color) -> list[Face]:
    ring = corners(road)
    if len(ring) != 4:
        return []
    if math.dist(ring[0], ring[1]) < math.dist(ring[1], ring[2]):
        ring = ring[1:] + ring[:1]
    middle = shapely.LineString([shapely.LineString(end).centroid for end in ((ring[3], ring[0]), (ring[1], ring[2]))])
    dashes = [
        shapely.LineString([middle.interpolate(d), middle.interpolate(d + 1.1)])
        for d in range(1, int(middle.length), 3)
    ]
    return [
        face for dash in dashes if clear.contains(dash) for face in flat(dash.buffer(0.06, cap_style="flat"), z, color)
    ]


def surface(table: Table, piece: Piece, area: BaseGeometry, z: float) -> list[Face]:
    """A piece that is not solid, where it covers `area`."""
    palette, rng = palette_of(table), grain_of(piece)

    def inner(inset: float, color: Color) -> list[Face]:
        return flat(piece.polygon.buffer(-inset, quad_segs=2).intersection(area), z, color)

    if piece.road:
        crossings = shapely.union_all([p.polygon for p in table.pieces if p.road and p is not piece])
        marking = mix(palette.road, (235, 225, 190), 0.5)
        return flat(area, z, palette.road) + _center_line(piece.polygon, area.difference(crossings), z, marking)
    if piece.impassable:
        rim, pit = shade(palette.earth, 1.05), shade(palette.earth, 0.38)
        return (
            flat(area, z, rim)
            + inner(0.22, shade(palette.earth, 0.66))
            + inner(0.55, shade(pit, 1.3))
            + inner(0.95, pit)
        )
    if piece.screen:
        return flat(area, z, mix(palette.ground, shade(palette.tree, 0.55), 0.6))
    if piece.kind == "water":
        ripples = scatter(area.buffer(-0.8), 2.1, rng)
        waves = [Face(shade(WATER, 1.3), [(x - 0.35, y, z), (x + 0.35, y, z)]) for x, y in ripples]
        return (
            flat(area, z, mix(WATER, palette.hill, 0.55)) + inner(0.2, WATER) + inner(0.8, shade(WATER, 0.88)) + waves
        )
    return flat(area, z, mix(palette.ground, shade(palette.rock, 0.7), 0.25 if table.space else 0.6))


def flat_pieces(table: Table) -> list[Piece]:
    """In the order that they are painted: roads cover difficult ground, and craters cover everything."""
    return sorted((p for p in table.pieces if not p.solid), key=lambda p: (p.impassable, p.road, p.height))


def flat_faces(table: Table) -> list[Face]:
    whole = shapely.box(0, 0, *table.size)
    return [f for piece in flat_pieces(table) for f in surface(table, piece, piece.polygon.intersection(whole), 0)]
