"""What stops a base on a straight leg, and what the leg costs."""

import math
from collections.abc import Sequence

from game.table.clearance import Overlap, first_stop, joined
from game.table.crossing import Crossing, Stretch, level, stretches_over, totalled
from game.table.figure import apart
from game.table.layout import Point, Position
from game.table.plan import Hit, holds, span
from game.table.section import Section
from game.table.standing import Stander, on_table
from game.table.storeys import Storeys


class Walker(Stander):
    """The terrain as one kind of mover meets it."""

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

    def walk_to_the_edge(self, start: Position, end: Point) -> Crossing:
        """`walk_until_stopped` from a deck, for one who will not leave it. It is quicker, if it only meets walls."""
        assert len(start) == 3, "a deck is named by its height"
        feet = start[2]
        stopped = 1.0
        decks = []
        steps = []
        for hit in self._hits(start, end, feet + self.stature):
            piece = hit.shape.piece
            if piece.stand and piece.raised and piece.height == feet:
                decks.append(span(hit.shape, start[:2], end) or (1.0, 1.0))
            elif not self.meets(piece, feet):
                continue
            elif piece.stand or piece in self.gives:
                steps.append(hit.alpha)
            elif piece.height > feet + self.stride:
                stopped = min(stopped, hit.alpha)
            elif inside := span(hit.shape, start[:2], end):
                steps.append(inside[0])
        edge = 0.0
        for entry, leave in sorted(decks):
            if entry <= edge:
                edge = max(edge, leave)
        if min(steps, default=math.inf) <= min(edge, stopped):
            return self.walk_until_stopped(start, end)
        return _all_on(feet, apart(start, end), min(edge, stopped))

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
        return _all_on(feet, apart(start, end)) if held_up else None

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


def _all_on(feet: float, length: float, clear_share: float = 1.0) -> Crossing:
    """A leg with easy going at one height: on a deck, or at 0 on the table."""
    return Crossing(
        length, 0.0, 0.0, (Stretch(0.0, length, feet, 0.0, False),), length * clear_share, None, (feet > 0,)
    )


def _highest_top(hits: Sequence[Hit], share: float) -> float:
    """The highest top that a base meets in the first part of a leg, or 0."""
    highest = 0.0
    for hit in hits:
        piece = hit.shape.piece
        if piece.stand and piece.height > highest and hit.alpha <= share:
            highest = piece.height
    return highest
