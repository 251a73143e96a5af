"""What stands up: buildings, hills, rocks, walls, trees and rubble."""

import math
from random import Random

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.client.theme import Color, mix, shade
from game.client.view.flat_terrain import looks_seed, palette_of, scatter
from game.client.view.mesh import Edge, Face, Prop, block, edges, flat, lit, raised, regular_polygon, wall, walls
from game.table.layout import Point
from game.table.plan import Piece, convex_parts, polygons
from game.table.table import Table

MASONRY: tuple[Color, ...] = ((176, 168, 152), (150, 164, 182), (180, 152, 130), (162, 168, 168), (186, 176, 146))
MORTAR = (200, 192, 176)
GLASS = (50, 64, 86)
LAMP = (240, 208, 126)
BARK = (110, 82, 60)
WINDOW_SPACING = 0.95  # inches, both across and up


def _windows(edge: Edge, low: float, high: float, rng: Random) -> list[Face]:
    across = min(int(edge.length / WINDOW_SPACING), 14)
    floors = min(int(high / WINDOW_SPACING), 10)
    windows = []
    for floor in range(floors):
        sill = (floor + 0.32) * (high - 0.2) / floors
        if sill < low:
            continue
        for column in range(across):
            color = LAMP if rng.random() < 0.13 else lit(shade(GLASS, 1.25), edge.normal)
            pane = edge.part((column + 0.27) / across, (column + 0.73) / across)
            windows.append(wall(pane, sill, sill + 0.42, color))
    return windows


def _crags(edge: Edge, low: float, high: float, color: Color, rng: Random) -> list[Face]:
    peak = (*edge.along(rng.uniform(0.25, 0.75)), low + (high - low) * rng.uniform(0.35, 0.7))
    bright = Face(shade(color, rng.uniform(1.05, 1.14)), [*edge.at_height(high), peak], edge.normal)
    dark = Face(shade(color, rng.uniform(0.82, 0.92)), [(*edge.end, low), (*edge.end, high), peak], edge.normal)
    return [bright, dark]


def _side(piece: Piece, edge: Edge, low: float, side_color: Color, top_color: Color, rng: Random) -> list[Face]:
    """One side of a solid, from the height `low` at which it comes clear of its neighbors."""
    high = piece.height
    color = lit(side_color, edge.normal)
    faces = [wall(edge, low, high, color)]
    if piece.kind == "building":
        faces.append(wall(edge, max(high - 0.14, low), high, shade(color, 1.14)))
        faces += _windows(edge, low, high, rng)
    elif piece.kind == "hill":
        faces.append(wall(edge, max(high - 0.22, low), high, lit(shade(top_color, 1.08), edge.normal)))
    elif piece.kind == "wall":
        for course in range(math.floor(low * 2) + 1, min(math.ceil(high * 2), 20)):
            faces.append(Face(shade(color, 0.86), edge.at_height(course / 2), edge.normal, detail=True))
    else:
        faces += _crags(edge, low, high, color, rng)
    return faces


def _top(piece: Piece, ring: list[Point], color: Color, rng: Random) -> list[Face]:
    z = piece.height
    outline = Polygon(ring)
    faces = [Face(color, raised(ring, z))]
    if piece.kind == "building":
        within_parapet = piece.polygon.buffer(-0.2, join_style="mitre").intersection(outline)
        faces += flat(within_parapet, z, shade(color, 0.86))
    elif not piece.stand and piece.kind != "wall":
        middle = (outline.centroid.x, outline.centroid.y, z)
        for edge in edges(ring):
            facet = shade(lit(color, edge.normal), rng.uniform(1.25, 1.4))
            faces.append(Face(facet, [*edge.at_height(z), middle]))
    return faces


def vents(prop: Prop, color: Color) -> list[Face]:
    """A low housing near one corner of a roof."""
    inner = Polygon(prop.ring).buffer(-0.85, join_style="mitre")
    if inner.area < 1:
        return []
    x, y = shapely.get_coordinates(inner)[0]
    (start_x, start_y), (end_x, end_y) = prop.ring[:2]
    square_to_the_wall = math.atan2(end_y - start_y, end_x - start_x) + math.pi / 4
    return block(regular_polygon(x, y, 0.5, 4, square_to_the_wall), prop.top, prop.top + 0.2, color)


def _colors(table: Table, piece: Piece) -> tuple[Color, Color]:
    """Those of a solid's sides and of its top."""
    palette = palette_of(table)
    if piece.kind == "hill":
        return palette.earth, mix(palette.ground, palette.hill, min(0.2 + piece.height * 0.3, 1.15))
    if piece.kind == "building":
        color = MASONRY[looks_seed(piece) % len(MASONRY)]
    elif piece.kind == "wall":
        color = mix(palette.rock, MORTAR, 0.55)
    else:
        color = palette.rock
    return color, color


def _floor_outside(table: Table, edge: Edge) -> float:
    out_x, out_y = edge.normal
    probes = [edge.along(share) for share in (0.03, 0.5, 0.97)]
    return min(table.floor((x + out_x * 0.01, y + out_y * 0.01)) for x, y in probes)


def solid_props(table: Table, piece: Piece, visible: BaseGeometry) -> list[Prop]:
    """A solid as convex columns, over the `visible` area where nothing higher covers it."""
    side_color, top_color = _colors(table, piece)
    rng = Random(looks_seed(piece))
    props = []
    for polygon in polygons(visible):
        for ring in convex_parts(polygon):
            prop = Prop(ring, 0, piece.height)
            for edge in edges(ring):
                low = _floor_outside(table, edge)
                if low < piece.height:
                    prop.faces += _side(piece, edge, low, side_color, top_color, rng)
            prop.faces += _top(piece, ring, top_color, rng)
            props.append(prop)
    return props


def _tree(x: float, y: float, low: float, high: float, color: Color, rng: Random) -> Prop:
    radius = rng.uniform(0.62, 0.8)
    tall = high - low

    def cone(bottom: float, top: float, width: float, light: float) -> list[Face]:
        skirt = regular_polygon(x, y, radius * width, 6, rng.random())
        z = low + tall * bottom
        tip = (x, y, low + tall * top)
        faces = [Face(shade(color, light * 0.66), raised(skirt, z))]
        for edge in edges(skirt):
            faces.append(Face(lit(shade(color, light), edge.normal), [*edge.at_height(z), tip], edge.normal))
        return faces

    trunk = walls(regular_polygon(x, y, 0.1, 4), low, low + tall * 0.2, BARK)
    lower = cone(bottom=0.16, top=0.74, width=1.0, light=1.1)
    upper = cone(bottom=0.48, top=1.0, width=0.68, light=1.3)
    return Prop(regular_polygon(x, y, radius * 0.7, 6), low, high, solid=False, faces=trunk + lower + upper)


def _stone(x: float, y: float, low: float, color: Color, rng: Random) -> Prop:
    ring = regular_polygon(x, y, rng.uniform(0.14, 0.34), rng.choice((3, 4, 5)), rng.random() * 6)
    high = low + rng.uniform(0.1, 0.32)
    return Prop(ring, low, high, solid=False, faces=block(ring, low, high, shade(color, rng.uniform(0.85, 1.25))))


def loose_props(table: Table, piece: Piece, crowding: float) -> list[Prop]:
    """The trees of a wood, or the stones of rubble. `crowding` thins them out on a very full table."""
    rubble = piece.difficult and piece.kind != "water"
    if not piece.screen and not rubble:
        return []
    palette = palette_of(table)
    rng = Random(looks_seed(piece))
    area = piece.polygon.buffer(-0.35).intersection(shapely.box(0, 0, *table.size))
    spacing = 1.55 if piece.screen else 0.85
    props = []
    for x, y in scatter(area, spacing * crowding, rng):
        low = table.floor((x, y))
        neighbors = [other for other, _ in table.plan.around((x, y), 0.3)]
        in_the_way = any(other.road or (other.solid and other.height > low) for other in neighbors)
        if in_the_way or low > piece.height - 0.1:
            continue
        if piece.screen:
            high = low + (piece.height - low) * rng.uniform(0.85, 1.05)
            props.append(_tree(x, y, low, high, shade(palette.tree, rng.uniform(0.88, 1.1)), rng))
        else:
            props.append(_stone(x, y, low, palette.rock, rng))
    return props
