"""What stops a base: on a straight leg, at a bend, and where it would stand."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.table.clearance import Body, Overlap, first_stop, joined
from game.table.crossing import Crossing, Stretch, level, stretches_over, totalled
from game.table.doorways import find_doorways
from game.table.figure import EPSILON, TOLERANCE, Mover, apart, bearing
from game.table.layout import Point, Position
from game.table.plan import Hit, Piece, Plan, holds, span
from game.table.section import Section, across_the_upright
from game.table.storeys import Storeys
from game.table.surfaces import Surface, named, surfaces_among

BRINK = TOLERANCE + 0.005  # a bend this near to a raised top's edge is at it, and a route may change level there
REMEMBERED_BRINKS = 2000


class Footing(NamedTuple):
    """The height of the feet at a point, and why the terrain forbids stopping there, if it does."""

    feet: float
    fault: str


def on_table(point: Point, base: float, size: tuple[float, float]) -> bool:
    """Whether a base of this width, centered on a point, is wholly on a table of this size."""
    x, y = point
    width, depth = size
    margin = base / 2 - EPSILON
    return margin <= x <= width - margin and margin <= y <= depth - margin


class Walker(Body):
    """The terrain as one kind of mover meets it."""

    def __init__(
        self, plan: Plan, pieces: Sequence[Piece], size: tuple[float, float], step: float, mover: Mover
    ) -> None:
        super().__init__(mover, step)
        self.pieces = [piece for piece in pieces if piece.kind not in mover.ignores]
        self.obstacles = [piece for piece in self.pieces if piece.barrier > self.stride]
        self.doorways = find_doorways(self.obstacles, size, mover.base, mover.height - step)
        self.squeeze_through(self.doorways)
        self._storeyed = any(piece.raised for piece in pieces)
        self._plan = plan
        self._size = size
        self._shafts = lru_cache(REMEMBERED_BRINKS)(self._shafts_beside)

    def footing(self, position: Position) -> Footing:
        """What it would stand on at a position."""
        point = position[:2]
        near = self._plan.around(point, self.radius)
        under = [piece for piece, gap in near if gap <= 0 and piece.solid]
        surface = named(surfaces_among(under), position)
        if len(position) == 3:
            under = [piece for piece in under if piece.bottom <= surface.height + TOLERANCE + EPSILON]
        top = max(under, key=lambda piece: (piece.height, piece.stand), default=None)
        feet = top.height if top else 0.0
        if not on_table(point, self.mover.base, self._size):
            return Footing(feet, "The base would overhang the table's edge")
        if top and not top.stand:
            return Footing(feet, f"Nothing can stand on the {top.name}")
        piece = self._overlapped(near, surface) or next(iter(self._astride(near, surface)), None)
        if piece and piece.bottom > feet + TOLERANCE:
            return Footing(feet, f"There is no headroom under the {piece.name}")
        if piece:
            return Footing(feet, f"The base would overlap the {piece.name}")
        return Footing(feet, "")

    def surfaces_at_bend(self, point: Point) -> list[Surface]:
        """The surfaces on which a route may bend at a point. Unlike a stop, a bend may be astride a low wall."""
        if not on_table(point, self.mover.base, self._size):
            return []
        near = [hit for hit in self._plan.around(point, self.radius) if hit[0].kind not in self.mover.ignores]
        surfaces = surfaces_among(piece for piece, gap in near if gap <= 0)
        return [surface for surface in surfaces if self._may_bend(near, surface)]

    def _may_bend(self, near: Sequence[tuple[Piece, float]], surface: Surface) -> bool:
        if surface.ceiling < surface.height + self.stature or self._overlapped(near, surface):
            return False
        for wall in self._astride(near, surface) if self._storeyed else ():
            if any(self.meets(piece, wall.height) and not self.meets(piece, surface.height) for piece, _ in near):
                return False
        return True

    def _overlapped(self, near: Sequence[tuple[Piece, float]], surface: Surface) -> Piece | None:
        for piece, gap in near:
            barred = self.bars(piece, surface.height, surface.aloft) and piece.kind not in self.mover.ignores
            if barred and gap < self.radius - self.give(piece):
                return piece
        return None

    def _astride(self, near: Sequence[tuple[Piece, float]], surface: Surface) -> list[Piece]:
        """The solids that the center's own line is in, from the feet to the head."""
        over = [piece for piece, gap in near if gap <= 0 and piece.kind not in self.mover.ignores]
        return [piece for piece in over if self.meets(piece, surface.height)]

    def at_a_brink(self, position: Position, before: float, after: float) -> bool:
        """Whether a position is at an edge by which it can go from one surface there to another, and fit."""
        shafts, roomy = self._shafts(position[:2])
        if all(surface.height != after for surface in roomy):
            return False
        return any(not across_the_upright(self, shaft, before, after) for shaft in shafts)

    def way_off(self, point: Point) -> float | None:
        """The heading straight off the raised top whose edge a point is at, if it is at one."""
        for piece, outside in self._plan.just_outside(point, BRINK):
            if piece.stand and piece.raised and all(other is not piece for other, _ in self._plan.around(outside)):
                return bearing(point, outside)
        return None

    def _shafts_beside(self, point: Point) -> tuple[list[list[Piece]], list[Surface]]:
        """The pieces over each place just beyond a raised top's edge, and the surfaces to bend on at the point."""
        shafts = []
        for piece, outside in self._plan.just_outside(point, BRINK):
            if piece.stand and piece.raised:
                over = self._plan.around(outside)
                shafts.append([other for other, _ in over if other.kind not in self.mover.ignores])
        return shafts, self.surfaces_at_bend(point) if shafts else []

    def walk(self, start: Position, end: Position) -> Crossing:
        """A straight leg on foot: what it costs, and what stops it."""
        hits = self._hits(start, end)
        if not self._any_raised(hits):
            return self._cross(hits, start[:2], end[:2])
        if crossing := self._plainly_level(hits, start, end):
            return crossing
        storeys = self._storeys(hits, start, end)
        return storeys.cheapest(end) or storeys.refusal(end)

    def clear_walk(self, start: Position, end: Position) -> Crossing | None:
        """`walk`, or None if the leg is blocked or leaves the table. It is quicker at finding that it is."""
        return self._clear(self._hits(start, end), start, end)

    def low_walk(self, start: Position, end: Position) -> Crossing | None:
        """`clear_walk` for the route finder. It climbs nothing that it can pass under at the higher of its ends."""
        if len(start) == 2 or len(end) == 2:
            return self._clear(self._hits(start, end), start, end)
        hits, stopped = self._hits_from(max(start[2], end[2]), start, end)
        return None if stopped <= 1 else self._clear(hits, start, end)

    def walk_until_stopped(self, start: Position, end: Point) -> Crossing:
        """A leg straight on, to whatever surface that leads to. It leaves out what is beyond a sure stop."""
        if len(start) == 3:
            hits, _ = self._hits_from(start[2], start, end)
            if self._any_raised(hits):
                return self._storeys(hits, start, end).straight_on()
        else:
            hits = self._hits(start, end)
        stopped = self._surely_stopped(hits)
        return self._cross([hit for hit in hits if hit.alpha <= stopped] if stopped <= 1 else hits, start[:2], end)

    def _clear(self, hits: Sequence[Hit], start: Position, end: Position) -> Crossing | None:
        if not on_table(end[:2], self.mover.base, self._size):
            return None
        if self._any_raised(hits):
            if self._walled(hits) <= 1:
                return None
            return self._plainly_level(hits, start, end) or self._storeys(hits, start, end).cheapest(end)
        if self._surely_stopped(hits) <= 1:
            return None
        crossing = self._cross(hits, start[:2], end[:2])
        return None if crossing.blocker else crossing

    def _plainly_level(self, hits: Sequence[Hit], start: Position, end: Position) -> Crossing | None:
        """A shortcut for a leg along the bare table or one convex part of a deck, that meets nothing on its way."""
        if len(start) == 2 or len(end) == 2 or start[2] != end[2]:
            return None
        feet = start[2]
        held_up = feet == 0
        for hit in hits:
            piece = hit.shape.piece
            if self.meets(piece, feet) or not (piece.solid or feet):
                return None
            if piece.stand and piece.raised and piece.height == feet:
                held_up = held_up or (holds(hit.shape, start[:2]) and holds(hit.shape, end[:2]))
        length = apart(start, end)
        stretch = Stretch(0.0, length, feet, 0.0, False)
        return Crossing(length, 0.0, 0.0, (stretch,), length, None, (feet > 0,)) if held_up else None

    def _storeys(self, hits: Sequence[Hit], start: Position, end: Position) -> Storeys:
        return Storeys(Section(self, hits, start[:2], end[:2]), start, self.at_a_brink)

    def _any_raised(self, hits: Sequence[Hit]) -> bool:
        return self._storeyed and any(hit.shape.piece.raised for hit in hits)

    def _hits(self, start: Position, end: Position, below: float = math.inf) -> list[Hit]:
        hits = self._plan.along(start[:2], end[:2], self.radius, below)
        if self.mover.ignores:
            return [hit for hit in hits if hit.shape.piece.kind not in self.mover.ignores]
        return hits

    def _hits_from(self, feet: float, start: Position, end: Position) -> tuple[list[Hit], float]:
        """The hits that matter to one who goes no higher than `feet`, except to get over what is in the way.

        With them comes the share of the leg at which it is surely stopped. Nothing beyond that is among them.
        """
        while True:
            hits = self._hits(start, end, feet + self.stature)
            stopped = self._walled(hits)
            if stopped <= 1:
                hits = [hit for hit in hits if hit.alpha <= stopped]
            highest = feet
            for hit in hits:
                piece = hit.shape.piece
                if piece.height <= highest or not self.meets(piece, feet):
                    continue
                if piece.stand:
                    highest = piece.height
                elif piece.height <= feet + self.stride:
                    inside = span(hit.shape, start[:2], end[:2])
                    highest = piece.height if inside and inside[0] <= stopped else highest
            if highest == feet:
                return hits, stopped
            feet = highest

    def _surely_stopped(self, hits: Sequence[Hit]) -> float:
        """The share of a leg at which the base meets something too high for any floor so far, or infinity."""
        stopped = math.inf
        for hit in hits:
            piece = hit.shape.piece
            if (piece.stand and not piece.impassable) or piece.barrier <= self.stride or piece in self.gives:
                continue
            met = hit.alpha
            if met < stopped and piece.barrier > _highest_top(hits, met) + self.stride:
                stopped = met
        return stopped

    def _walled(self, hits: Sequence[Hit]) -> float:
        """`_surely_stopped` among raised pieces, where a wall must be in the way on every floor of the leg."""
        highest = _highest_top(hits, 1.0)
        stopped = math.inf
        for hit in hits:
            piece = hit.shape.piece
            tall = piece.solid and piece.height > highest + self.stride and piece.bottom < self.stature
            if tall and hit.alpha < stopped and piece not in self.gives:
                stopped = hit.alpha
        return stopped

    def _cross(self, hits: Sequence[Hit], start: Point, end: Point) -> Crossing:
        """A leg on which no piece is raised, and so each spot has one surface."""
        length = math.dist(start, end)
        if not hits:
            return Crossing(length, 0.0, 0.0, (level(length),), length, None)
        stretches = stretches_over(hits, start, end, self.step)
        cliffs: list[Overlap] = []
        stops: list[Overlap] = []
        for hit in hits:
            piece = hit.shape.piece
            if piece.barrier > self.stride:
                self._add_overlaps(cliffs if piece.stand else stops, hit, start, end, stretches)
        for cliff in joined(cliffs):
            if not self.scales(cliff, stretches, length, self.mover.climbs):
                stops.append(cliff)
        return totalled(stretches, *first_stop(stops, length))

    def _add_overlaps(
        self, found: list[Overlap], hit: Hit, start: Point, end: Point, stretches: Sequence[Stretch]
    ) -> None:
        """Add the stretches of a leg on which the base overlaps a part that is too high to step on."""
        piece = hit.shape.piece
        length = stretches[-1].end
        lowest_clear_floor = piece.barrier - self.stride
        entry = hit.alpha * length
        leave = None
        for first, last, floor, _, _ in stretches:
            if floor >= lowest_clear_floor or last <= entry:
                continue
            if leave is None:  # it takes another cast, which is often not needed
                entry_share, leave_share = self.touching(hit, start, end) or (0.0, 0.0)
                entry = entry_share * length
                leave = leave_share * length
            if first >= leave:
                return
            if entry < last and entry < leave:
                found.append(Overlap(first if first > entry else entry, last if last < leave else leave, piece))


def _highest_top(hits: Sequence[Hit], share: float) -> float:
    """The highest top that a base meets in the first part of a leg, or 0."""
    highest = 0.0
    for hit in hits:
        piece = hit.shape.piece
        if piece.stand and piece.height > highest and hit.alpha <= share:
            highest = piece.height
    return highest
