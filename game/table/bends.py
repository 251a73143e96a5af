"""The places on a table where the route finder tries a bend."""

import math
from collections.abc import Iterator, Sequence

import shapely
from shapely import Polygon

from game.table.corners import SPARE_SLACK, Corner, Corners, arc, radians
from game.table.figure import EPSILON, TOLERANCE, Figure, Mover
from game.table.layout import Point
from game.table.outlines import Rim
from game.table.plan import Piece, corners, with_neighbors
from game.table.rims import Rims
from game.table.terrain import Terrain

RIM_SPACING = 1.1  # inches between corners along a rim
FINE_SPACING = 0.55  # the same on cliffs, for routes
NARROWEST_NICHE = 0.3  # inches


def around_base(terrain: Terrain, mover: Mover, other: Figure, clearance: float) -> Corners:
    """The corners that keep a center this far from the rim of a figure's base, on each surface level with it."""
    found = list(arc(other.at, 0, math.tau, other.base / 2 + clearance))
    if not terrain.storeyed:
        return Corners(found)
    usable = _usable(found, terrain, mover)
    return usable.where((usable.floor < other.head) & (other.feet < usable.floor + mover.height))


def corners_of(terrain: Terrain, mover: Mover, clearance: float) -> Corners:
    """Enough corners for a region: round obstacles at this clearance, through doorways, and along rims."""
    cliffs = terrain.derived(_on_cliffs, mover, RIM_SPACING)
    return terrain.derived(_round_obstacles, mover, clearance) + terrain.derived(_on_the_flat, mover) + cliffs


def fine_corners_of(terrain: Terrain, mover: Mover, clearance: float) -> Corners:
    """Enough for a route, which has more on cliffs: there a few tenths of an inch decide which legs are possible."""
    cliffs = terrain.derived(_on_cliffs, mover, FINE_SPACING, True)
    return terrain.derived(_round_obstacles, mover, clearance) + terrain.derived(_on_the_flat, mover) + cliffs


def _round_obstacles(terrain: Terrain, mover: Mover, clearance: float) -> Corners:
    walker = terrain.walker(mover)
    found: list[Corner] = []
    for piece in walker.obstacles:
        for vertex, rounding in _around(piece.polygon, clearance):
            jambs = _jambs_near(terrain, mover, vertex) if terrain.storeyed else []
            for corner in rounding:
                for surface in walker.surfaces_at_bend(corner.at):
                    always_in_the_way = not (piece.stand or terrain.storeyed)
                    if always_in_the_way or walker.bars(piece, surface.height, surface.aloft):
                        across = [gap for jamb, gap in jambs if walker.bars(jamb, surface.height, surface.aloft)]
                        found.append(corner._replace(floor=surface.height, niche=_faces(corner, across)))
    return Corners(list(dict.fromkeys(found)))


def _jambs_near(terrain: Terrain, mover: Mover, vertex: Point) -> list[tuple[Piece, complex]]:
    """The corners of walls that are too near a vertex for a base to pass between, each with the way to it."""
    too_narrow = mover.base - 2 * TOLERANCE
    found = []
    for piece, _ in terrain.plan.around(vertex, too_narrow):
        if piece.solid and not piece.stand and piece.kind not in mover.ignores:
            gaps = [complex(*corner) - complex(*vertex) for ring in piece.convex_rings for corner in ring]
            found += [(piece, gap) for gap in gaps if NARROWEST_NICHE < abs(gap) < too_narrow]
    return found


def _faces(corner: Corner, gaps: Sequence[complex]) -> bool:
    """Whether every taut leg from a corner, on one side, runs into what is across one of some gaps."""
    normal = complex(corner.normal_x, corner.normal_y)
    return any((gap / normal).real >= (corner.slack - SPARE_SLACK - 0.002) * abs(gap) for gap in gaps)


def _on_the_flat(terrain: Terrain, mover: Mover) -> Corners:
    found = along(terrain.derived(Rims, mover).rough, RIM_SPACING)
    for doorway in terrain.walker(mover).doorways:
        found += [Corner(*point) for point in doorway.way()]
    return _usable(found, terrain, mover)


def _on_cliffs(terrain: Terrain, mover: Mover, spacing: float, junctions: bool = False) -> Corners:
    rims = terrain.derived(Rims, mover)
    found: list[Corner] = []
    for rim in rims.cliffs:
        found += along(rim, spacing)
    for rim in (*rims.decks, *rims.feet_of_decks, *rims.tight_places):
        found += along(rim, RIM_SPACING)
    for rim in rims.junctions if junctions else ():
        found += along(rim, math.inf)
    return _usable(found, terrain, mover)


def _usable(found: Sequence[Corner], terrain: Terrain, mover: Mover) -> Corners:
    """Those of some corners at which a route may bend: each once on its own floor, or on every one if it has none."""
    walker = terrain.walker(mover)
    usable = []
    for corner in dict.fromkeys(found):
        for surface in walker.surfaces_at_bend(corner.at):
            if corner.floor in (math.inf, surface.height):
                usable.append(corner._replace(floor=surface.height, climb=min(corner.climb, surface.height)))
    return Corners(usable)


def _around(polygon: Polygon, clearance: float) -> Iterator[tuple[Point, Iterator[Corner]]]:
    """Each convex vertex of a polygon, with the corners that round it."""
    for before, corner, after in with_neighbors(corners(polygon)):
        arriving = radians(before, corner)
        sweep = (radians(corner, after) - arriving) % math.tau
        if EPSILON < sweep < math.pi:
            yield corner, arc(corner, arriving - math.pi / 2, sweep, clearance)


def along(rim: Rim, spacing: float) -> list[Corner]:
    """The corners on a rim, at most `spacing` apart."""
    points = rim.points(spacing)
    if rim.within is not None:
        points = points[shapely.intersects_xy(rim.within, points)]
    if not rim.brink:
        return [Corner(x, y, climb=rim.climb, floor=rim.floor) for x, y in points.tolist()]
    vertices = rim.points().tolist()
    on_deck = Corner(0, 0, climb=rim.climb, floor=rim.floor, brink=True)
    return [on_deck._replace(x=x, y=y, pivot=[x, y] in vertices) for x, y in points.tolist()]
