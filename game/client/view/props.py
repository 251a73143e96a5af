"""What stands up: buildings, hills, rocks, walls, trees and rubble."""

import math
from random import Random

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.client.theme import Color, mix, shade
from game.client.view import ground
from game.client.view.mesh import Face, Prop, block, edges, flat, lit, ngon, wall
from game.table.layout import Point
from game.table.plan import Piece, convex_parts, polygons
from game.table.table import Table

MASONRY: tuple[Color, ...] = ((176, 168, 152), (150, 164, 182), (180, 152, 130), (162, 168, 168), (186, 176, 146))
GLASS, LAMP = (50, 64, 86), (240, 208, 126)


def _along(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def _windows(a: Point, b: Point, normal: Point, low: float, high: float, rng: Random) -> list[Face]:
    across, floors = min(int(math.dist(a, b) / 0.95), 14), min(int(high / 0.95), 10)
    faces = []
    for floor in range(floors):
        z = (floor + 0.32) * (high - 0.2) / floors
        for i in range(across if z >= low else 0):
            color = LAMP if rng.random() < 0.13 else lit(shade(GLASS, 1.25), normal)
            left, right = _along(a, b, (i + 0.27) / across), _along(a, b, (i + 0.73) / across)
            faces.append(wall(left, right, normal, z, z + 0.42, color))
    return faces


def _side(
    piece: Piece, a: Point, b: Point, normal: Point, low: float, color: Color, top: Color, rng: Random
) -> list[Face]:
    high, face = piece.height, lit(color, normal)
    faces = [wall(a, b, normal, low, high, face)]
    if piece.kind == "building":
        faces += [
            wall(a, b, normal, max(high - 0.14, low), high, shade(face, 1.14)),
            *_windows(a, b, normal, low, high, rng),
        ]
    elif piece.kind == "hill":
        faces.append(wall(a, b, normal, max(high - 0.22, low), high, lit(shade(top, 1.08), normal)))
    elif piece.kind == "wall":
        courses = [z / 2 for z in range(math.floor(low * 2) + 1, min(math.ceil(high * 2), 20))]
        faces += [Face(shade(face, 0.86), [(*a, z), (*b, z)], normal, True) for z in courses]
    else:
        peak = (*_along(a, b, rng.uniform(0.25, 0.75)), low + (high - low) * rng.uniform(0.35, 0.7))
        faces.append(Face(shade(face, rng.uniform(1.05, 1.14)), [(*a, high), (*b, high), peak], normal))
        faces.append(Face(shade(face, rng.uniform(0.82, 0.92)), [(*b, low), (*b, high), peak], normal))
    return faces


def _top(piece: Piece, ring: list[Point], color: Color, rng: Random) -> list[Face]:
    z, part = piece.height, Polygon(ring)
    faces = [Face(color, [(x, y, z) for x, y in ring])]
    if piece.kind == "building":
        faces += flat(piece.polygon.buffer(-0.2, join_style="mitre").intersection(part), z, shade(color, 0.86))
    elif not piece.stand and piece.kind != "wall":
        middle = (part.centroid.x, part.centroid.y, z)
        faces += [
            Face(shade(lit(color, n), rng.uniform(1.25, 1.4)), [(*a, z), (*b, z), middle]) for a, b, n in edges(ring)
        ]
    return faces


def vents(prop: Prop, color: Color) -> list[Face]:
    """A low housing near one corner of a roof."""
    inner = Polygon(prop.ring).buffer(-0.85, join_style="mitre")
    if inner.area < 1:
        return []
    (x, y), (a, b) = shapely.get_coordinates(inner)[0], prop.ring[:2]
    return block(
        ngon(x, y, 0.5, 4, math.atan2(b[1] - a[1], b[0] - a[0]) + math.pi / 4), prop.top, prop.top + 0.2, color
    )


def solid_props(table: Table, piece: Piece, visible: BaseGeometry) -> list[Prop]:
    """A solid as convex columns, where nothing higher covers it."""
    palette, rng = ground.palette_of(table), ground.grain_of(piece)
    if piece.kind == "building":
        side = top = MASONRY[round(piece.polygon.area * 7 + piece.height * 3) % len(MASONRY)]
    elif piece.kind == "hill":
        side, top = palette.earth, mix(palette.ground, palette.hill, min(0.2 + piece.height * 0.3, 1.15))
    else:
        side = top = mix(palette.rock, (200, 192, 176), 0.55) if piece.kind == "wall" else palette.rock
    props = []
    for ring in [ring for polygon in polygons(visible) for ring in convex_parts(polygon)]:
        prop = Prop(ring, 0, piece.height)
        for a, b, normal in edges(ring):
            probes = [_along(a, b, share) for share in (0.03, 0.5, 0.97)]
            low = min(table.floor((x + normal[0] * 0.01, y + normal[1] * 0.01)) for x, y in probes)
            if low < piece.height:
                prop.faces += _side(piece, a, b, normal, low, side, top, rng)
        prop.faces += _top(piece, ring, top, rng)
        props.append(prop)
    return props


def _tree(x: float, y: float, low: float, high: float, color: Color, rng: Random) -> Prop:
    radius, tall = rng.uniform(0.62, 0.8), high - low
    prop = Prop(
        ngon(x, y, radius * 0.7, 6),
        low,
        high,
        False,
        block(ngon(x, y, 0.1, 4), low, low + tall * 0.2, (110, 82, 60))[:-1],
    )
    for start, end, width, light in ((0.16, 0.74, 1.0, 1.1), (0.48, 1.0, 0.68, 1.3)):
        skirt, z = ngon(x, y, radius * width, 6, rng.random()), low + tall * start
        prop.faces.append(Face(shade(color, light * 0.66), [(u, v, z) for u, v in skirt]))
        for a, b, normal in edges(skirt):
            prop.faces.append(
                Face(lit(shade(color, light), normal), [(*a, z), (*b, z), (x, y, low + tall * end)], normal)
            )
    return prop


def loose_props(table: Table, piece: Piece, crowding: float) -> list[Prop]:
    """The trees of a wood, or the stones of rubble. `crowding` thins them out on a very full table."""
    if not piece.screen and not (piece.difficult and piece.kind != "water"):
        return []
    palette, rng, props = ground.palette_of(table), ground.grain_of(piece), []
    area = piece.polygon.buffer(-0.35).intersection(shapely.box(0, 0, *table.size))
    for x, y in ground.scatter(area, (1.55 if piece.screen else 0.85) * crowding, rng):
        near = [p for p, _ in table.plan.around((x, y), 0.3)]
        low = table.floor((x, y))
        if low > piece.height - 0.1 or any(p.road or (p.solid and p.height > low) for p in near):
            continue
        if piece.screen:
            high = low + (piece.height - low) * rng.uniform(0.85, 1.05)
            props.append(_tree(x, y, low, high, shade(palette.tree, rng.uniform(0.88, 1.1)), rng))
        else:
            ring, high = (
                ngon(x, y, rng.uniform(0.14, 0.34), rng.choice((3, 4, 5)), rng.random() * 6),
                low + rng.uniform(0.1, 0.32),
            )
            props.append(
                Prop(ring, low, high, False, block(ring, low, high, shade(palette.rock, rng.uniform(0.85, 1.25))))
            )
    return props
