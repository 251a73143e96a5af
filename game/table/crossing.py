"""One straight leg, as the terrain under it divides it into stretches."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.table.figure import EPSILON, TOLERANCE, Figure, Mover
from game.table.layout import Point, Position
from game.table.plan import Hit, Piece, Plan, span

GRAZE = 1e-4  # a base may touch a solid or another base; it may not overlap it
SEAM = 1e-3  # a stretch shorter than this is where two pieces share an edge, and is no step to stand on
ROUGH_RATE = 2  # what an inch of difficult ground costs


class Stretch(NamedTuple):
    """Part of a leg on one floor, in inches from the leg's start. The `rise` is paid on entering it."""

    start: float
    end: float
    floor: float
    rise: float
    rough: bool


class Crossing(NamedTuple):
    """A leg over the terrain. It gets `clear` inches before the `blocker` stops it.

    `aloft` says of each stretch whether it is on a raised piece. It is empty if the leg goes near none.
    """

    length: float
    climb: float
    rough: float
    stretches: tuple[Stretch, ...]
    clear: float
    blocker: Piece | None
    aloft: tuple[bool, ...] = ()

    @property
    def feet(self) -> float:
        """The height of the feet at its end."""
        return self.stretches[-1].floor

    @property
    def cost(self) -> float:
        """The inches of movement that the whole leg takes."""
        return self.length + self.climb + self.rough

    def extent(self, budget: float) -> float:
        """How many inches along the leg a budget goes."""
        for stretch in self.stretches:
            budget -= stretch.rise
            if budget <= 0 or stretch.start >= self.clear:
                return min(stretch.start, self.clear)
            rate = ROUGH_RATE if stretch.rough else 1
            cost = (stretch.end - stretch.start) * rate
            if cost >= budget:
                return min(stretch.start + budget / rate, self.clear)
            budget -= cost
        return self.clear


def totalled(
    stretches: Sequence[Stretch], clear: float, blocker: Piece | None, aloft: tuple[bool, ...] = ()
) -> Crossing:
    """The leg that some stretches make up."""
    climb = 0.0
    rough = 0.0
    for start, end, _, rise, is_rough in stretches:
        climb += rise
        if is_rough:
            rough += end - start
    return Crossing(stretches[-1].end, climb, rough, tuple(stretches), clear, blocker, aloft)


def level(length: float) -> Stretch:
    """A whole leg on the bare table."""
    return Stretch(0.0, length, 0.0, 0.0, False)


def stretches_over(hits: Sequence[Hit], start: Point, end: Point, step: float) -> list[Stretch]:
    """The stretches of a walk whose base makes these hits. A rise of no more than `step` is free."""
    length = math.dist(start, end)
    underfoot = []
    cuts = {0.0, 1.0}
    for hit in hits:
        part = hit.shape
        if (going := part.piece.going) and (inside := span(part, start, end)):
            underfoot.append(inside + going)
            cuts.update(inside)
    if not underfoot:
        return [level(length)]

    stretches: list[Stretch] = []
    stride = step + EPSILON
    reached = 0.0
    feet = math.inf
    for first, last in pairwise(sorted(cuts)):
        floor, rough = ground_at((first + last) / 2, underfoot)
        if floor > feet and len(stretches) > 1 and stretches[-2].end >= reached - TOLERANCE:
            _drop_slivers(stretches, floor)
            _, reached, feet, _, _ = stretches[-1]
        rise = floor - feet
        stretches.append(Stretch(reached, last * length, floor, rise if rise > stride else 0.0, rough))
        reached = last * length
        feet = floor
    return stretches


def ground_at(share: float, underfoot: Sequence[tuple[float, float, float, float, bool]]) -> tuple[float, bool]:
    """The floor at one place on a leg, and whether it is difficult. A piece is its entry, exit and `going`."""
    floor = 0.0
    thicket = -1.0
    paved = False
    for entry, leave, top, growth, road in underfoot:
        if entry <= share <= leave:
            if top > floor:
                floor = top
            if growth > thicket:
                thicket = growth
            if road:
                paved = True
    return floor, thicket >= floor and not paved


def _drop_slivers(stretches: list[Stretch], next_floor: float) -> None:
    """Before a rise, take back the last stretches if they are too short to count."""
    edge = stretches[-1].end
    # A dip between two tops that is no longer than the tolerance is a crack, and the feet never go down it.
    at_the_edge = [stretch for stretch in stretches if stretch.end >= edge - TOLERANCE]
    brink = max(reversed(at_the_edge), key=lambda stretch: stretch.floor)
    while stretches[-1] is not brink:
        stretches.pop()
    # A lower piece that only shares the higher's edge makes no step, though its skin may be met first.
    while len(stretches) > 1 and stretches[-1].start > edge - SEAM:
        if not stretches[-2].floor <= stretches[-1].floor < next_floor:
            break
        stretches.pop()


def jump(plan: Plan, start: Point, end: Point, feet: float) -> Crossing:
    """A leg over anything, from feet at this height. It pays the rise to the highest solid crossed or landed on."""
    length = math.dist(start, end)
    solids = [(hit.alpha * length, hit.shape.piece.height) for hit in plan.along(start, end) if hit.shape.piece.solid]
    stretches = [Stretch(0.0, length, feet, 0.0, False)]
    for entry, top in sorted(solids):
        last = stretches[-1]
        if top > last.floor:
            stretches[-1] = last._replace(end=entry)
            stretches.append(Stretch(entry, length, top, top - last.floor, False))
    return Crossing(length, stretches[-1].floor - feet, 0.0, tuple(stretches), length, None)


def first_base(start: Position, end: Position, crossing: Crossing, mover: Mover, avoid: Sequence[Figure]) -> float:
    """After how many inches the moving base would run into one of these figures. Infinite if it never does."""
    first = math.inf
    length = crossing.length
    if length == 0:
        return first
    start_x, start_y = start[:2]
    end_x, end_y = end[:2]
    heading_x = (end_x - start_x) / length
    heading_y = (end_y - start_y) / length
    for other in avoid:
        east = other.x - start_x
        north = other.y - start_y
        aside = east * heading_y - north * heading_x
        contact = (other.base + mover.base) / 2 - GRAZE
        if not -contact < aside < contact:
            continue
        abreast = east * heading_x + north * heading_y
        half_chord = math.sqrt(contact * contact - aside * aside)
        for stretch in crossing.stretches:
            meets = max(abreast - half_chord, stretch.start)
            parts = min(abreast + half_chord, stretch.end)
            same_level = stretch.floor < other.head - EPSILON and other.feet < stretch.floor + mover.height - EPSILON
            if same_level and meets < parts:
                first = min(first, meets)
    return first


def cost_among(
    crossing: Crossing | None, start: Position, end: Position, mover: Mover, avoid: Sequence[Figure]
) -> float:
    """What a leg costs among figures to avoid. It is infinite if one is in the way, or if there is no crossing."""
    if crossing is None or (avoid and first_base(start, end, crossing, mover, avoid) < math.inf):
        return math.inf
    return crossing.cost
