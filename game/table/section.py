"""A leg among raised pieces, seen from the side: its surfaces, and what is in the way on each."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from game.table.clearance import Body, Overlap
from game.table.crossing import SEAM, ground_at
from game.table.figure import EPSILON, TOLERANCE
from game.table.layout import Point
from game.table.plan import Hit, Piece, span
from game.table.surfaces import Surface, surfaces_among


class Bay(NamedTuple):
    """Part of a leg that has the same surfaces all along, in inches from its start. `rough` is said of the ground."""

    start: float
    end: float
    surfaces: list[Surface]
    rough: bool


class Section:
    """The pieces that a base meets on a leg, and the `bays` into which their edges divide it."""

    def __init__(self, body: Body, hits: Sequence[Hit], start: Point, end: Point) -> None:
        self.body = body
        self.length = length = math.dist(start, end)
        self.crossed: list[Overlap] = []  # by the center
        self._ends = (start, end)
        self._barriers = [hit for hit in hits if hit.shape.piece.barrier > body.stride]
        self._touches: dict[int, Overlap] = {}
        self._highest_deck = -math.inf
        for hit in hits:
            piece = hit.shape.piece
            if inside := span(hit.shape, start, end):
                self.crossed.append(Overlap(inside[0] * length, inside[1] * length, piece))
                if piece.stand and piece.raised:
                    self._highest_deck = max(self._highest_deck, piece.height)
        self._walls = [cut for cut in self.crossed if cut.piece.solid and not cut.piece.stand]
        self.bays = self._bays()

    def _bays(self) -> list[Bay]:
        """A raised piece's edge and any within the tolerance of it are one edge, unless the leg ends between them."""
        underfoot = [cut for cut in self.crossed if cut.piece.going]
        grounded = [(start, end, *piece.going) for start, end, piece in underfoot if piece.going and not piece.raised]
        raised_edges = {edge for start, end, piece in underfoot if piece.raised for edge in (start, end)}
        edges = {0.0, self.length, *raised_edges}
        for start, end, *_ in grounded:
            edges.update((start, end))
        bays: list[Bay] = []
        for start, end in list(pairwise(sorted(edges))) or [(0.0, 0.0)]:
            is_a_crack = end - start <= TOLERANCE and start > 0 and end < self.length
            if is_a_crack and (start in raised_edges or end in raised_edges):
                continue
            middle = (start + end) / 2
            surfaces = surfaces_among([piece for entry, leave, piece in underfoot if entry <= middle <= leave])
            while len(bays) > 1 and _is_passed_over(bays[-2], bays[-1], surfaces[0].height):
                bays.pop()
            bays.append(Bay(start, end, surfaces, bool(grounded) and ground_at(middle, grounded)[1]))
        return bays

    def _touched(self, matters: Callable[[Piece], bool]) -> Iterator[Overlap]:
        """Where the base overlaps each piece that matters. That takes another cast, so it is found only if asked."""
        for number, hit in enumerate(self._barriers):
            if matters(piece := hit.shape.piece):
                if number not in self._touches:
                    entry, leave = self.body.touching(hit, *self._ends) or (0.0, 0.0)
                    self._touches[number] = Overlap(entry * self.length, leave * self.length, piece)
                yield self._touches[number]

    def end_of(self, number: int) -> float:
        """Where a bay gives way to the next."""
        return self.bays[number + 1].start if number + 1 < len(self.bays) else self.length

    def in_the_way(self, number: int, surface: Surface) -> tuple[list[Overlap], list[Overlap]]:
        """What stops a base on one surface of a bay, and the cliffs that do unless it is going up or down them."""
        body = self.body
        first = self.bays[number].start
        last = self.end_of(number)
        feet = surface.height
        if surface.ceiling < feet + body.stature:
            return [Overlap(first, last, self.roof(self.bays[number], surface))], []
        stops: list[Overlap] = []
        cliffs: list[Overlap] = []
        for entry, leave, piece in self._touched(lambda piece: body.bars(piece, feet, surface.aloft)):
            if first < leave and entry < last and entry < leave:
                overlap = Overlap(max(first, entry), min(last, leave), piece)
                if not piece.stand and not self._is_under_a_deck(overlap):
                    stops.append(overlap)
                else:  # a crater's height is nothing to climb
                    cliffs.append(overlap if piece.solid else overlap._replace(piece=replace(piece, height=0.0)))
        for entry, leave, wall in self._walls:
            if first < leave and entry < last and body.meets(wall, feet):
                stops += self._over_a_step(Overlap(max(first, entry), min(last, leave), wall), feet)
        return stops, cliffs

    def _is_under_a_deck(self, overlap: Overlap) -> bool:
        """Whether a wall or crater may be part of the climb onto a raised top: it is no higher, and is not entered."""
        if (overlap.piece.height if overlap.piece.solid else 0.0) > self._highest_deck + self.body.stride:
            return False
        for entry, leave, piece in self.crossed:
            if piece is overlap.piece and entry < overlap.end - TOLERANCE and overlap.start + TOLERANCE < leave:
                return False
        return True

    def _over_a_step(self, step: Overlap, feet: float) -> list[Overlap]:
        """What the head meets only because the feet are lifted over a low wall."""
        body = self.body
        if step.piece.height > feet + body.stride:
            return []
        overhead = self._touched(lambda piece: body.meets(piece, step.piece.height) and not body.meets(piece, feet))
        return [
            Overlap(max(step.start, entry), min(step.end, leave), piece)
            for entry, leave, piece in overhead
            if step.start < leave and entry < step.end
        ]

    def top(self, bay: Bay, surface: Surface) -> Piece:
        """The piece whose top a surface is. The table itself has none."""
        over = self._over((bay.start + bay.end) / 2)
        return next(piece for piece in over if piece.stand and piece.height == surface.height)

    def roof(self, bay: Bay, surface: Surface) -> Piece:
        """The floor over a surface that has one."""
        over = self._over((bay.start + bay.end) / 2)
        return next(piece for piece in over if piece.stand and piece.bottom == surface.ceiling)

    def across_the_change(self, number: int, before: Surface, after: Surface) -> Piece | None:
        """What is in the way of a change of level on entering a bay. Its upright line is on the lower side."""
        if before.height == after.height:
            return None
        if before.height < after.height:
            bay = self.bays[number - 1]
            inches = max(bay.end - TOLERANCE, (bay.start + bay.end) / 2)
        else:
            bay = self.bays[number]
            inches = min(bay.start + TOLERANCE, (bay.start + bay.end) / 2)
        return across_the_upright(self.body, self._over(inches), before.height, after.height)

    def _over(self, inches: float) -> list[Piece]:
        return [piece for entry, leave, piece in self.crossed if entry <= inches <= leave]


def _is_passed_over(before: Bay, bay: Bay, next_ground: float) -> bool:
    """Whether a bay is only a crack between two tops, or a lower top that shares the edge of the next."""
    ground = bay.surfaces[0].height
    widest = TOLERANCE if before.surfaces[0].height > ground else SEAM
    return ground < next_ground and bay.end - bay.start <= widest


def across_the_upright(body: Body, pieces: Iterable[Piece], one: float, other: float) -> Piece | None:
    """The first of some pieces that a center's line would pass through, in going from one height to another."""
    low, high = sorted((one, other))
    for piece in pieces:
        underfoot = low + (EPSILON if piece.stand else body.stride)
        if piece.solid and piece.height > underfoot and piece.bottom < high + body.stature:
            return piece
    return None
