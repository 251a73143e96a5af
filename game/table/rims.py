"""The lines on which a route may gain by bending anywhere: the edge of difficult ground, and a cliff's top and foot."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from game.table.decks import Decks
from game.table.figure import Mover
from game.table.levels import levels_of, rough_ground, tree_of, union_of
from game.table.merging import union
from game.table.outlines import MARGIN, Rim, grown, inside, is_concave, outline
from game.table.plan import Piece
from game.table.terrain import Terrain


class Rims:
    """Every rim that a mover meets."""

    def __init__(self, terrain: Terrain, mover: Mover) -> None:
        self._walker = terrain.walker(mover)
        self._clearance = mover.base / 2 + MARGIN
        low = [piece for piece in self._walker.obstacles if not self._walker.passes_under(piece)]
        self._obstacles = [piece for piece in low if not self._is_terrace(piece, terrain)]
        self._on_table = shapely.box(0, 0, *terrain.size).buffer(-self._clearance)
        self._tree = tree_of(self._obstacles)
        self._berths = {piece: grown([piece], self._clearance) for piece in self._obstacles}
        # A mere step counts too beside an obstacle, which may bar the way from below it and not from on it.
        levels = terrain.derived(levels_of, mover)
        self._levels = [level for level in levels if not level.deck and (level.climb or self._beside(level.area))]
        rough = terrain.derived(rough_ground, mover).buffer(MARGIN, join_style="mitre")
        self.rough = Rim(outline(rough).intersection(self._on_table))
        self._foot = outline(self._berth_of(self._obstacles)).intersection(self._on_table)
        self.cliffs = list(self._cliffs())
        decks = Decks(self._walker, [level for level in levels if level.deck], self._on_table)
        self.decks = list(decks.edges())
        self.feet_of_decks = list(decks.feet())
        self.tight_places = [*decks.pinches(), *decks.crossings()]

    def _cliffs(self) -> Iterator[Rim]:
        """The rim of each level that could spare a climb, and the top and foot of any climb that is hemmed in."""
        hemmed = self._hemmed()
        if not hemmed.is_empty:
            yield Rim(self._foot, within=hemmed)
        for level in self._levels:
            overhead = [piece for piece in self._beside(level.area) if self._walker.bars(piece, level.height)]
            spares_a_climb = not level.highest or is_concave(level.area)
            room = inside(level.area).difference(self._berth_of(overhead))
            yield Rim(outline(room).intersection(self._on_table), None if spares_a_climb else hemmed, level.climb)

    @cached_property
    def junctions(self) -> list[Rim]:
        """Rims whose vertices alone matter: the exact places where a way on or off a level begins to be possible."""
        roads = union_of(piece for piece in self._walker.pieces if piece.road)
        found = [Rim(self.rough.line.intersection(self._foot))]
        for level in self._levels:
            edge = outline(inside(level.area))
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
        return union([self._berths[piece] for piece in obstacles])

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
                if not is_concave(cliff.sealed):
                    near.remove(cliff)
                if near:
                    patches.append(grown([cliff], base).intersection(grown(near, 2 * base)))
        hemmed = union(patches)
        shapely.prepare(hemmed)
        return hemmed
