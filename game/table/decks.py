"""The rims that come of decks, which are the raised tops that a mover can pass under."""

from collections.abc import Iterator, Sequence

from shapely.geometry.base import BaseGeometry

from game.table.levels import Level, tree_of
from game.table.merging import union
from game.table.outlines import MARGIN, Rim, berth, grown, inside, is_concave, outline
from game.table.plan import Piece
from game.table.standing import BRINK
from game.table.walking import Walker

CLEAR_OF = BRINK + MARGIN  # a bend this far outside an edge is not taken to be at it


class Decks:
    """Some `levels` that are decks, as a walker meets them. `on_table` is where its center may be."""

    def __init__(self, walker: Walker, levels: Sequence[Level], on_table: BaseGeometry) -> None:
        self._walker = walker
        self._levels = levels
        self._on_table = on_table
        self._clearance = walker.mover.base / 2 + MARGIN
        is_storeyed = any(piece.raised for piece in walker.pieces)
        self._pieces = [piece for piece in walker.pieces if is_storeyed and (piece.solid or piece.impassable)]
        self._tree = tree_of(self._pieces)

    def _beside(self, area: BaseGeometry) -> list[Piece]:
        """The solids and craters that a base on an area could overlap."""
        return [self._pieces[index] for index in self._tree.query(area, "dwithin", self._clearance)]

    def _below(self, deck: Level) -> list[Piece]:
        """What a base may overlap only on its way up to a deck or down from it."""
        walker = self._walker
        near = [piece for piece in self._beside(deck.area) if piece.barrier > walker.stride and piece not in deck.tops]
        return [piece for piece in near if not piece.solid or piece.height <= deck.height + walker.stride]

    def edges(self) -> Iterator[Rim]:
        """The open part of each deck's edge, and the places on it where something below begins to matter."""
        for deck in self._levels:
            walls = [piece for piece in self._beside(deck.area) if self._walker.bars(piece, deck.height, aloft=True)]
            edge = outline(inside(deck.area)).intersection(self._on_table)
            edge = edge.difference(union([berth(piece, self._clearance) for piece in walls]))
            limits = edge.intersection(outline(grown(self._below(deck), self._clearance)))
            for line in (edge, limits):
                yield Rim(line, None, deck.climb, deck.height, brink=True)

    def feet(self) -> Iterator[Rim]:
        """Where a climb may begin, if the base overlaps something on its way."""
        for deck in self._levels:
            if props := [piece for piece in self._below(deck) if not self._walker.passes_under(piece)]:
                foot = outline(grown(props, self._clearance)).intersection(self._on_table)
                yield Rim(foot.intersection(deck.area.buffer(self._walker.mover.base, quad_segs=2)))
            near = self._beside(deck.area)
            if cliffs := [piece for piece in near if piece.stand and self._walker.bars(piece, deck.height, aloft=True)]:
                foot = outline(grown(cliffs, self._clearance)).intersection(inside(deck.area))
                yield Rim(foot, None, deck.climb, deck.height)

    def crossings(self) -> Iterator[Rim]:
        """The places on each side of where a deck's edge crosses another top's or a beam's, and in its notches."""
        for deck in self._levels:
            sides = _both_sides(deck.area)
            if is_concave(deck.area):
                yield Rim(sides.intersection(deck.area.convex_hull).difference(deck.area), brink=True)
            for piece in self._beside(deck.area):
                is_a_beam_below = self._walker.passes_under(piece) and piece.height <= deck.height
                if (piece.stand or is_a_beam_below) and piece not in deck.tops:
                    yield Rim(sides.intersection(_both_sides(piece.sealed)), brink=True)

    def pinches(self) -> Iterator[Rim]:
        """The outlines of the parts of low walls and tops that cannot be stepped on, for want of headroom."""
        walker = self._walker
        for low in self._pieces:
            is_top = low.stand and not walker.passes_under(low)
            is_step = low.solid and not low.stand and low.height - low.bottom <= walker.stride
            if is_top or is_step:
                feet = 0.0 if is_top else low.bottom
                overhead = [piece for piece in self._beside(low.sealed) if piece.bottom >= feet + walker.stature]
                berths = [berth(piece, self._clearance, 3) for piece in overhead if walker.meets(piece, low.height)]
                pinch = low.sealed.buffer(MARGIN, join_style="mitre").intersection(union(berths))
                yield Rim(outline(pinch))


def _both_sides(area: BaseGeometry) -> BaseGeometry:
    """The lines just inside and just outside an area's edge."""
    return outline(inside(area)).union(outline(area.buffer(CLEAR_OF, join_style="mitre", mitre_limit=2)))
