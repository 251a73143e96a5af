"""Buildings, walls and floors."""

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.render.mesh import EMPTY, Finish, Material, Mesh, Role, at_height, faces, joined, level, sides
from game.render.palettes import Palette
from game.render.raster import Floats
from game.render.shapes.clutter import roof_clutter
from game.render.shapes.damage import broken_top, debris
from game.render.shapes.forms import ring_of
from game.render.shapes.hulks import ship_fittings
from game.render.shapes.styles import GRAY, Block, finishes

PARAPET_HEIGHT = 0.13
PARAPET_WIDTH = 0.15
LEDGE = 0.04  # by which a parapet or a floor stands proud of the wall
SMOOTH = 0.9  # the cosine of the sharpest bend that a pattern runs on round
FITTED = {Material.OFFICE, Material.TENEMENT, Material.GLASS, Material.SHED, Material.BARN, Material.KEEP}
FITTED |= {Material.CONTAINER, Material.TRUSS}


def _outline(polygon: Polygon, outward: float) -> Polygon:
    grown = polygon.buffer(outward, join_style="mitre", mitre_limit=2) if outward else polygon
    return grown if isinstance(grown, Polygon) and not grown.is_empty else polygon


def _frontages(lengths: Floats, headings: Floats) -> tuple[Floats, Floats]:
    """Walls that meet smoothly make one frontage. For each wall: where it starts on its own, and that one's length."""
    bends = (headings * np.roll(headings, 1, axis=0)).sum(axis=1) < SMOOTH
    frontage = (bends | (np.arange(len(bends)) == 0)).cumsum() - 1
    totals = np.bincount(frontage, lengths)
    return lengths.cumsum() - lengths - (totals.cumsum() - totals)[frontage], totals[frontage]


def _walls(polygon: Polygon, low: float, high: float, finish: Finish) -> Mesh:
    ring = ring_of(polygon.simplify(1e-4))
    walls = faces(sides(at_height(ring, low), at_height(ring, high)), finish)
    if finish.material not in FITTED and len(ring) < 12:
        return walls  # its pattern is fixed to the table, and so runs on into its neighbors
    steps = np.roll(ring, -1, axis=0) - ring
    lengths = np.linalg.norm(steps, axis=1)
    headings = steps / lengths[:, None]
    starts, widths = _frontages(lengths, headings)
    origin = np.column_stack([(ring * headings).sum(axis=1) - starts, np.full(len(ring), low)])
    return walls.patterned(origin=origin, size=np.column_stack([widths, np.full(len(ring), high - low)]))


def lengthwise(polygon: Polygon) -> Floats:
    """The unit vector along the longer side of the smallest rectangle round a polygon."""
    first, second, third = shapely.get_coordinates(shapely.oriented_envelope(polygon))[:3]
    longer = max(second - first, third - second, key=lambda side: float(side @ side))
    return np.asarray(longer / np.linalg.norm(longer))


def _top(block: Block, area: BaseGeometry, finish: Finish) -> Mesh:
    x, y = lengthwise(block.polygon)
    on_its_axes = shapely.get_coordinates(block.polygon) @ np.array([[x, -y], [y, x]])
    low = on_its_axes.min(axis=0)
    return level(area, block.height, finish).patterned(axis=(x, y, 0), origin=low, size=on_its_axes.max(axis=0) - low)


def _parapet(block: Block) -> Mesh:
    outer = _outline(block.polygon, LEDGE)
    inner = block.polygon.buffer(-PARAPET_WIDTH, join_style="mitre")
    if not isinstance(inner, Polygon) or inner.area < 1:
        return EMPTY
    coping = Finish(Material.PLAIN, GRAY, Role.LOOSE, detail=True)
    top = block.height + PARAPET_HEIGHT
    outside = ring_of(outer)
    inside = ring_of(inner)[::-1]
    rim = [
        faces(sides(at_height(outside, block.height - 0.08), at_height(outside, top)), coping._replace(role=Role.WALL)),
        faces(sides(at_height(inside, block.height), at_height(inside, top)), coping),
    ]
    if len(inside) != len(outside):
        return joined([*rim, level(outer.difference(inner), top, coping)])
    inside = inside[::-1]
    inside = np.roll(inside, -np.linalg.norm(inside - outside[0], axis=1).argmin(), axis=0)
    return joined([*rim, faces(sides(at_height(outside, top), at_height(inside, top)), coping)])


def _footing(block: Block) -> Mesh:
    """A plinth under a free-standing wall."""
    finish = Finish(Material.PLAIN, (118, 116, 112), detail=True)
    plinth = _outline(block.polygon, 0.08)
    return joined([_walls(plinth, 0, 0.16, finish), level(plinth, 0.16, finish)])


def _trimmings(block: Block, finish: Finish) -> list[Mesh]:
    """Small things that the rules know nothing of."""
    if finish.material is Material.HULL:
        return [] if block.part else [ship_fittings(block, lengthwise(block.polygon), finish)]
    if block.whole_building and finish.material is not Material.CONTAINER:
        return [_parapet(block), roof_clutter(block, lengthwise(block.polygon))]
    if block.part == "pier":
        return [broken_top(block, lengthwise(block.polygon), finish)]
    if block.part == "floor":
        return [debris(block)]
    free_standing = block.kind == "wall" and not block.part and not block.bottom
    return [_footing(block)] if free_standing and block.height > 0.5 else []


def built(block: Block, covered: BaseGeometry, palette: Palette, lavish: bool) -> Mesh:
    """`covered` is the part of its top that another's is drawn on."""
    side_finish, top_finish = finishes(block, palette)
    # Faces in one plane would flicker through each other, so floors and some buildings are a hair wider.
    polygon = _outline(block.polygon, LEDGE if block.kind == "floor" else block.seed % 3 * 0.006)
    parts = [
        _walls(polygon, block.bottom, block.height, side_finish),
        _top(block, polygon.difference(covered), top_finish),
    ]
    if block.bottom:
        parts.append(level(polygon, block.bottom, Finish(Material.PLAIN, GRAY, detail=True), underside=True))
    return joined(parts + _trimmings(block, side_finish) if lavish else parts)
