"""What stops a base: on a straight leg, at a bend, and where it would stand."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.table.crossing import GRAZE, Crossing, Stretch, level, stretches_over
from game.table.doorways import find_doorways
from game.table.figure import EPSILON, Mover
from game.table.layout import Point, Position
from game.table.plan import Hit, Piece, Plan, broad_span
from game.table.surfaces import TOUCHING, nearest, surfaces_among


class Footing(NamedTuple):
    """The height of the feet at a point, and why the terrain forbids stopping there, if it does."""

    feet: float
    fault: str


class Overlap(NamedTuple):
    """The inches along a leg for which the base overlaps a piece that is too high to step on."""

    start: float
    end: float
    piece: Piece


def on_table(point: Point, base: float, size: tuple[float, float]) -> bool:
    """Whether a base of this width, centered on a point, is wholly on a table of this size."""
    x, y = point
    width, depth = size
    margin = base / 2 - EPSILON
    return margin <= x <= width - margin and margin <= y <= depth - margin


class Walker:
    """The terrain as one kind of mover meets it. `step` is the rise that it takes in its stride."""

    def __init__(
        self, plan: Plan, pieces: Sequence[Piece], size: tuple[float, float], step: float, mover: Mover
    ) -> None:
        self.mover = mover
        self.step = step
        self._stride = step + EPSILON
        self.pieces = [piece for piece in pieces if piece.kind not in mover.ignores]
        self.obstacles = [piece for piece in self.pieces if self.bars(piece, 0.0)]
        self.doorways = find_doorways(self.obstacles, size, mover.base)
        self._plan = plan
        self._size = size
        self._radius = mover.base / 2 - GRAZE
        self._gives: dict[Piece, float] = {}
        for doorway in self.doorways:
            for piece in doorway.pieces:
                if doorway.give > self.give(piece):
                    self._gives[piece] = doorway.give

    def bars(self, piece: Piece, feet: float) -> bool:
        """Whether a base at this height may not overlap a piece."""
        return piece.barrier > feet + self._stride and piece.bottom < feet + self.mover.height - EPSILON

    def give(self, piece: Piece) -> float:
        """How far a base may overlap a piece all the same: nothing, unless the piece is beside a doorway."""
        return self._gives.get(piece, 0.0)

    def footing(self, position: Position) -> Footing:
        """What it would stand on at a position."""
        point = position[:2]
        near = self._plan.around(point, self._radius)
        under = [piece for piece, gap in near if gap <= 0 and piece.solid]
        if len(position) == 3:
            surface = nearest(surfaces_among(under), position[2])
            under = [piece for piece in under if piece.bottom <= surface + TOUCHING]
        top = max(under, key=lambda piece: (piece.height, piece.stand), default=None)
        feet = top.height if top else 0.0
        if not on_table(point, self.mover.base, self._size):
            return Footing(feet, "The base would overhang the table's edge")
        if top and not top.stand:
            return Footing(feet, f"Nothing can stand on the {top.name}")
        if piece := self._overlapped(near, feet):
            overhead = piece.bottom > feet + self._stride
            problem = "There is no headroom under" if overhead else "The base would overlap"
            return Footing(feet, f"{problem} the {piece.name}")
        return Footing(feet, "")

    def floor_at_bend(self, point: Point) -> float | None:
        """The feet's height at a bend, or None if there cannot be one. Unlike a stop, it may be astride a low wall."""
        near = self._plan.around(point, self._radius)
        tops = [piece for piece, gap in near if gap <= 0 and piece.stand and piece.kind not in self.mover.ignores]
        feet = max([top.height for top in tops], default=0.0)
        fits = on_table(point, self.mover.base, self._size) and not self._overlapped(near, feet)
        return feet if fits else None

    def _overlapped(self, near: Sequence[tuple[Piece, float]], feet: float) -> Piece | None:
        for piece, gap in near:
            overlaps = gap < self._radius - self.give(piece)
            if overlaps and self.bars(piece, feet) and piece.kind not in self.mover.ignores:
                return piece
        return None

    def walk(self, start: Point, end: Point) -> Crossing:
        """A straight leg on foot: what it costs, and what stops it."""
        return self._cross(self._hits(start, end), start, end)

    def clear_walk(self, start: Point, end: Point) -> Crossing | None:
        """`walk`, or None if the leg is blocked or leaves the table. It is quicker at finding that it is."""
        hits = self._hits(start, end)
        if self._surely_stopped(hits) <= 1 or not on_table(end, self.mover.base, self._size):
            return None
        crossing = self._cross(hits, start, end)
        return None if crossing.blocker else crossing

    def walk_until_stopped(self, start: Point, end: Point) -> Crossing:
        """`walk`, but it saves time by leaving out the terrain beyond whatever surely stops it."""
        hits = self._hits(start, end)
        stopped = self._surely_stopped(hits)
        return self._cross([hit for hit in hits if hit.alpha <= stopped], start, end)

    def _hits(self, start: Point, end: Point) -> list[Hit]:
        hits = self._plan.along(start, end, self._radius)
        if self.mover.ignores:
            return [hit for hit in hits if hit.shape.piece.kind not in self.mover.ignores]
        return hits

    def _surely_stopped(self, hits: Sequence[Hit]) -> float:
        """The share of a leg at which the base meets something too high for any floor so far, or infinity."""
        stride = self._stride
        for hit in sorted(hits, key=_tops_first):
            piece = hit.shape.piece
            if piece.stand and not piece.impassable:
                stride = max(stride, piece.height + self._stride)
            elif piece.barrier > stride and piece not in self._gives:
                return hit.alpha
        return math.inf

    def _cross(self, hits: Sequence[Hit], start: Point, end: Point) -> Crossing:
        length = math.dist(start, end)
        if not hits:
            return Crossing(length, 0.0, 0.0, (level(length),), length, None)
        stretches = stretches_over(hits, start, end, self.step)
        climb = 0.0
        rough = 0.0
        for stretch in stretches:
            climb += stretch.rise
            if stretch.rough:
                rough += stretch.end - stretch.start

        cliffs: list[Overlap] = []
        stops: list[Overlap] = []
        for overlap in self._overlaps(hits, start, end, stretches):
            (cliffs if overlap.piece.stand else stops).append(overlap)
        if cliffs:
            stops += [cliff for cliff in _joined(cliffs) if not self._scales(cliff, stretches)]
        clear = length
        blocker = None
        for stop in stops:
            if stop.start < clear:
                clear = stop.start
                blocker = stop.piece
        return Crossing(length, climb, rough, tuple(stretches), clear, blocker)

    def _overlaps(self, hits: Sequence[Hit], start: Point, end: Point, stretches: Sequence[Stretch]) -> list[Overlap]:
        length = stretches[-1].end
        found = []
        for hit in hits:
            piece = hit.shape.piece
            lowest_clear_floor = piece.barrier - self._stride
            if lowest_clear_floor <= 0 or not (touching := self._touching(hit, start, end)):
                continue
            entry, leave = touching
            entry *= length
            leave *= length
            for first, last, floor, _, _ in stretches:
                if floor < lowest_clear_floor and first < leave and entry < last and entry < leave:
                    found.append(Overlap(max(first, entry), min(last, leave), piece))
        return found

    def _touching(self, hit: Hit, start: Point, end: Point) -> tuple[float, float] | None:
        """The shares of a leg between which the base overlaps a part."""
        part = hit.shape
        if part.piece in self._gives:
            return broad_span(part, start, end, self._radius - self._gives[part.piece])
        back = part.segment_query(end, start, self._radius)
        return (hit.alpha, 1 - back.alpha) if back else None

    def _scales(self, cliff: Overlap, stretches: Sequence[Stretch]) -> bool:
        """Whether the base is on its way up or down a cliff, which is the only time that it may overlap one."""
        top = cliff.piece.height - self._stride
        ends_clear = cliff.end < stretches[-1].end - EPSILON
        goes_up = comes_down = climbs = False
        for first, last, floor, rise, _ in stretches:
            if floor >= top:
                goes_up = goes_up or abs(first - cliff.end) < GRAZE
                comes_down = comes_down or (ends_clear and abs(last - cliff.start) < GRAZE)
            if rise and cliff.start <= first <= cliff.end + GRAZE:
                climbs = True
        if self.mover.climbs:
            return goes_up or comes_down
        return comes_down and not climbs


def _tops_first(hit: Hit) -> tuple[float, bool]:
    """Orders hits along a leg. Of those that are met together, the ones that can be stood on come first."""
    return hit.alpha, not hit.shape.piece.stand


def _joined(cliffs: Sequence[Overlap]) -> list[Overlap]:
    """Overlaps that run into each other as one, with the tallest piece, so that splitting a piece changes nothing."""
    runs: list[Overlap] = []
    for cliff in sorted(cliffs, key=lambda cliff: (cliff.start, cliff.end, cliff.piece.index)):
        if runs and cliff.start <= runs[-1].end + GRAZE:
            run = runs[-1]
            tallest = cliff.piece if cliff.piece.height > run.piece.height else run.piece
            runs[-1] = Overlap(run.start, max(run.end, cliff.end), tallest)
        else:
            runs.append(cliff)
    return runs
