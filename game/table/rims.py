"""The lines on which a route may gain by bending anywhere: the edge of difficult ground, and a cliff's top and foot."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.arrays import Floats
from game.table.figure import Mover
from game.table.levels import Level, levels_of, rough_ground, tree_of, union_of
from game.table.plan import Piece, polygons
from game.table.terrain import Terrain

MARGIN = 0.003  # how far a bend is from what it keeps clear of; this survives rounding to 0.001″
DENT = 0.01  # square inches by which an outline must fall short of its hull to count as concave


class Rim(NamedTuple):
    """A `line`, and the least that it costs to `climb` up to it from the table.

    The search needs it only `within` that ground, or all along if that is None. A deck's has its `floor`.
    """

    line: BaseGeometry
    within: BaseGeometry | None = None
    climb: float = 0.0
    floor: float = math.inf

    def points(self, spacing: float = math.inf) -> Floats:
        """Rows of x and y, to 0.001″: its vertices, and enough points between them to be `spacing` apart at most."""
        line = self.line.simplify(MARGIN / 10)
        if math.isfinite(spacing):
            line = shapely.segmentize(line, spacing)
        return np.asarray(shapely.get_coordinates(line).round(3))


class Rims:
    """Every rim that a mover meets."""

    def __init__(self, terrain: Terrain, mover: Mover) -> None:
        self._walker = terrain.walker(mover)
        self._clearance = mover.base / 2 + MARGIN
        low = [piece for piece in self._walker.obstacles if not self._walker.passes_under(piece)]
        self._obstacles = [piece for piece in low if not self._is_terrace(piece, terrain)]
        self._on_table = shapely.box(0, 0, *terrain.size).buffer(-self._clearance)
        self._tree = tree_of(self._obstacles)
        self._berths = {piece: _grown([piece], self._clearance) for piece in self._obstacles}
        # A mere step counts too beside an obstacle, which may bar the way from below it and not from on it.
        levels = terrain.derived(levels_of, mover)
        self._levels = [level for level in levels if not level.deck and (level.climb or self._beside(level.area))]
        rough = terrain.derived(rough_ground, mover).buffer(MARGIN, join_style="mitre")
        self.rough = Rim(_outline(rough).intersection(self._on_table))
        self._foot = _outline(self._berth_of(self._obstacles)).intersection(self._on_table)
        decks = [level for level in levels if level.deck]
        self.cliffs = [*self._cliffs(), *self._feet_of_decks(decks)]
        self.decks = list(self._decks(decks))
        self.pinches = list(self._pinches())

    def _decks(self, decks: Sequence[Level]) -> Iterator[Rim]:
        """The open part of each deck's edge. Its vertices include the places where a wall below begins to matter."""
        obstacles = self._walker.obstacles
        tree = tree_of(obstacles if decks else [])
        for deck in decks:
            near = [obstacles[index] for index in tree.query(deck.area, "dwithin", self._clearance)]
            walls = [piece for piece in near if self._walker.bars(piece, deck.height, aloft=True)]
            edge = _outline(_inside(deck.area)).intersection(self._on_table)
            edge = edge.difference(shapely.union_all([_berth(piece, self._clearance) for piece in walls]))
            yield Rim(edge, None, deck.climb, deck.height)
            below = [piece for piece in near if piece.height < deck.height and piece not in deck.tops]
            limits = edge.intersection(_outline(_grown(below, self._clearance)))
            yield Rim(limits, None, deck.climb, deck.height)

    def _feet_of_decks(self, decks: Sequence[Level]) -> Iterator[Rim]:
        """Where a climb may begin, if the base overlaps something on its way that is no higher than the deck."""
        for deck in decks:
            props = [piece for piece in self._beside(deck.area) if not self._walker.bars(piece, deck.height, True)]
            if props:
                foot = _outline(self._berth_of(props)).intersection(self._on_table)
                yield Rim(foot.intersection(deck.area.buffer(self._walker.mover.base, quad_segs=2)))

    def _pinches(self) -> Iterator[Rim]:
        """The outlines of the parts of low walls and tops that cannot be stepped on, for want of headroom."""
        walker = self._walker
        overhead = [piece for piece in walker.obstacles if walker.passes_under(piece)]
        tree = tree_of(overhead)
        for low in walker.pieces if overhead else ():
            is_top = low.stand and not walker.passes_under(low)
            is_step = low.solid and not low.stand and low.height - low.bottom <= walker.stride
            if is_top or is_step:
                near = [overhead[index] for index in tree.query(low.sealed, "dwithin", self._clearance)]
                beside = 0.0 if is_top else low.bottom
                over = [piece for piece in near if walker.meets(piece, low.height) and not walker.meets(piece, beside)]
                berths = shapely.union_all([_berth(piece, self._clearance, sides=3) for piece in over])
                yield Rim(_outline(low.sealed.buffer(MARGIN, join_style="mitre").intersection(berths)))

    def _cliffs(self) -> Iterator[Rim]:
        """The rim of each level that could spare a climb, and the top and foot of any climb that is hemmed in."""
        hemmed = self._hemmed()
        if not hemmed.is_empty:
            yield Rim(self._foot, within=hemmed)
        for level in self._levels:
            overhead = [piece for piece in self._beside(level.area) if self._walker.bars(piece, level.height)]
            spares_a_climb = not level.highest or _is_concave(level.area)
            room = _inside(level.area).difference(self._berth_of(overhead))
            yield Rim(_outline(room).intersection(self._on_table), None if spares_a_climb else hemmed, level.climb)

    @cached_property
    def junctions(self) -> list[Rim]:
        """Rims whose vertices alone matter: the exact places where a way on or off a level begins to be possible."""
        roads = union_of(piece for piece in self._walker.pieces if piece.road)
        found = [Rim(self.rough.line.intersection(self._foot))]
        for level in self._levels:
            edge = _outline(_inside(level.area))
            # The last place to leave a top before an obstacle is in the way of the ground below.
            below = [self._berths[piece].boundary for piece in self._beside(level.area)]
            places = [level.area, edge, *shapely.intersection(edge, below)]
            found.append(Rim(shapely.GeometryCollection(places), climb=level.climb))
        # Where a top meets a road, the line between them is both high and paved.
        for top in self._walker.pieces:
            if top.stand and top.sealed.touches(roads):
                curb = top.sealed.intersection(roads)
                found += [Rim(curb), Rim(curb.intersection(self.rough.line))]
        return found

    def _beside(self, area: BaseGeometry) -> list[Piece]:
        """The obstacles that a base on an area could overlap."""
        return [self._obstacles[index] for index in self._tree.query(area, "dwithin", self._clearance)]

    def _berth_of(self, obstacles: Sequence[Piece]) -> BaseGeometry:
        """The ground on which a base would overlap some obstacles."""
        return shapely.union_all([self._berths[piece] for piece in obstacles])

    def _is_terrace(self, piece: Piece, terrain: Terrain) -> bool:
        """Whether a top is one step up from all the ground about it, as on a stepped hill, and so never in the way."""
        if not piece.stand:
            return False
        under = [other for other, _ in terrain.plan.around(piece.convex_rings[0][0]) if other is not piece]
        steps = [top for top in under if top.stand and not top.raised and not self._walker.bars(piece, top.height)]
        return bool(steps) and union_of(steps).contains(piece.sealed.buffer(self._clearance, quad_segs=2))

    def _hemmed(self) -> BaseGeometry:
        """The ground about cliffs that other terrain comes close to, where it matters from which side they are met."""
        base = self._walker.mover.base
        low = [piece for piece in self._walker.pieces if not self._walker.passes_under(piece)]
        others = [piece for piece in low if not piece.road]
        tree = tree_of(others)
        patches = []
        for cliff in others:
            if cliff.stand and self._beside(cliff.sealed):
                near = [others[index] for index in tree.query(cliff.sealed, "dwithin", base)]
                if not _is_concave(cliff.sealed):
                    near.remove(cliff)
                if near:
                    patches.append(_grown([cliff], base).intersection(_grown(near, 2 * base)))
        hemmed = shapely.union_all(patches)
        shapely.prepare(hemmed)
        return hemmed


def _outline(area: BaseGeometry) -> BaseGeometry:
    return shapely.MultiPolygon(polygons(area)).boundary if area.area else shapely.MultiLineString()


def _inside(area: BaseGeometry) -> BaseGeometry:
    return area.buffer(-MARGIN, join_style="mitre")


def _is_concave(area: BaseGeometry) -> bool:
    return area.convex_hull.area > area.area + DENT


def _berth(piece: Piece, inches: float, sides: int = 8) -> BaseGeometry:
    """A piece with a margin that is nowhere narrower than asked, rounded with so many sides to a quarter turn."""
    return piece.sealed.buffer(inches / math.cos(math.pi / 4 / sides), quad_segs=sides)


def _grown(pieces: Iterable[Piece], inches: float) -> BaseGeometry:
    """Some pieces with a margin, whose corners are cut off."""
    return shapely.union_all([piece.sealed.buffer(inches, join_style="mitre", mitre_limit=1.1) for piece in pieces])
