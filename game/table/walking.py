"""What one straight leg costs, and what stops it."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.table.figure import EPSILON, Figure, Mover
from game.table.layout import Point
from game.table.plan import Part, Piece, Plan, span

GRAZE = 1e-4  # a base may touch a solid; it may not overlap it


class Stretch(NamedTuple):
    """Part of a leg on one floor, in inches from the leg's start. The `rise` is paid on entering it."""

    start: float
    end: float
    floor: float
    rise: float
    rough: bool


class Crossing(NamedTuple):
    """A leg over the terrain. It gets `clear` inches before the `blocker` stops it."""

    length: float
    climb: float
    rough: float
    stretches: tuple[Stretch, ...]
    clear: float
    blocker: Piece | None

    @property
    def cost(self) -> float:
        return self.length + self.climb + self.rough

    def extent(self, budget: float) -> float:
        """How far along the leg a budget goes."""
        for start, end, _, rise, rough in self.stretches:
            budget -= rise
            if budget <= 0 or start >= self.clear:
                return min(start, self.clear)
            rate = 2 if rough else 1
            if (end - start) * rate >= budget:
                return min(start + budget / rate, self.clear)
            budget -= (end - start) * rate
        return self.clear


def _stretches(parts: list[Part], start: Point, end: Point, length: float, step: float) -> list[Stretch]:
    under = [
        (inside[0], inside[1], piece)
        for part in parts
        if ((piece := part.piece).stand or piece.difficult or piece.road) and (inside := span(part, start, end))
    ]
    if not under:
        return [Stretch(0.0, length, 0.0, 0.0, False)]
    stretches: list[Stretch] = []
    for a, b in pairwise(sorted({0.0, 1.0, *[u[0] for u in under], *[u[1] for u in under]})):
        middle, floor, thicket, paved = (a + b) / 2, 0.0, -1.0, False
        for entry, leave, piece in under:
            if entry <= middle <= leave:
                if piece.stand and piece.height > floor:
                    floor = piece.height
                if piece.difficult and piece.height > thicket:
                    thicket = piece.height
                paved = paved or piece.road
        rise = floor - stretches[-1].floor if stretches else 0.0
        climb = rise if rise > step + EPSILON else 0.0
        stretches.append(Stretch(a * length, b * length, floor, climb, thicket >= floor and not paved))
    return stretches


def walk(plan: Plan, start: Point, end: Point, mover: Mover, step: float) -> Crossing:
    length, radius = math.dist(start, end), mover.base / 2 - GRAZE
    parts = [part for part, _ in plan.along(start, end, radius) if part.piece.kind not in mover.ignores]
    if not parts:
        return Crossing(length, 0.0, 0.0, (Stretch(0.0, length, 0.0, 0.0, False),), length, None)
    stretches = _stretches(parts, start, end, length, step)
    lowest = min(s.floor for s in stretches) + step + EPSILON
    clear, blocker = length, None
    cliffs: list[tuple[float, float, int, Piece]] = []
    for part in parts:
        piece = part.piece
        if (piece.impassable or (piece.solid and piece.height > lowest)) and (touch := span(part, start, end, radius)):
            for a, b, floor, _, _ in stretches:
                a, b = max(a, touch[0] * length), min(b, touch[1] * length)
                if a < b and (piece.impassable or piece.height > floor + step + EPSILON):
                    if piece.stand:
                        cliffs.append((a, b, piece.index, piece))
                    elif a < clear:
                        clear, blocker = a, piece
    for a, b, piece in _joined(cliffs):
        # The base may overlap a cliff only on its way up or down that cliff.
        top = piece.height - step - EPSILON
        up = mover.climbs and any(abs(s.start - b) < GRAZE and s.floor >= top for s in stretches)
        down = b < length - EPSILON and any(abs(s.end - a) < GRAZE and s.floor >= top for s in stretches)
        climbed = not mover.climbs and any(s.rise and a <= s.start <= b + GRAZE for s in stretches)
        if (climbed or not (up or down)) and a < clear:
            clear, blocker = a, piece
    rough = sum([s.end - s.start for s in stretches if s.rough])
    return Crossing(length, sum([s.rise for s in stretches]), rough, tuple(stretches), clear, blocker)


def _joined(cliffs: list[tuple[float, float, int, Piece]]) -> list[tuple[float, float, Piece]]:
    """Overlapping runs as one, under their tallest piece, so that splitting a piece changes nothing."""
    runs: list[tuple[float, float, Piece]] = []
    for a, b, _, piece in sorted(cliffs):
        if runs and a <= runs[-1][1] + GRAZE:
            first, last, tallest = runs[-1]
            runs[-1] = (first, max(last, b), piece if piece.height > tallest.height else tallest)
        else:
            runs.append((a, b, piece))
    return runs


def jump(plan: Plan, start: Point, end: Point, feet: float) -> Crossing:
    """A leg over anything, paying the rise to the highest solid that it crosses or lands on."""
    length = math.dist(start, end)
    stretches = [Stretch(0.0, length, feet, 0.0, False)]
    for share, top in sorted((share, part.piece.height) for part, share in plan.along(start, end) if part.piece.solid):
        if top > stretches[-1].floor:
            stretches[-1] = stretches[-1]._replace(end=share * length)
            stretches.append(Stretch(share * length, length, top, top - stretches[-1].floor, False))
    return Crossing(length, stretches[-1].floor - feet, 0.0, tuple(stretches), length, None)


def first_base(
    start: Point, end: Point, crossing: Crossing, mover: Mover, avoid: Sequence[Figure]
) -> tuple[float, Figure] | None:
    """The first figure that the moving base would run into, and after how many inches."""
    length = crossing.length
    if length == 0:
        return None
    sx, sy = start
    ux, uy = (end[0] - sx) / length, (end[1] - sy) / length
    first = None
    for other in avoid:
        dx, dy, gap = other[0] - sx, other[1] - sy, (other[3] + mover[0]) / 2 - GRAZE
        aside = dx * uy - dy * ux
        if -gap < aside < gap:
            nearest, half = dx * ux + dy * uy, math.sqrt(gap * gap - aside * aside)
            a, b = max(nearest - half, 0.0), min(nearest + half, length)
            for s in crossing.stretches:
                level = s.floor < other.head - EPSILON and other.feet < s.floor + mover.height - EPSILON
                if level and max(a, s.start) < min(b, s.end) and (first is None or max(a, s.start) < first[0]):
                    first = (max(a, s.start), other)
    return first
