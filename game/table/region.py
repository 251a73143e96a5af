"""The ground that a budget can reach, as fans of rays from each bend of the route tree."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.table.crossing import first_base
from game.table.figure import Figure, Mover, ahead, bearing, turn
from game.table.layout import Point
from game.table.routes import Reach
from game.table.search import START, Tree
from game.table.terrain import Terrain

Ray = Callable[[float], float]  # from a heading to the inches that the budget goes on it
Headings = Callable[[Sequence[Point]], tuple[float, float] | None]
RAY_GAP = 1.1  # inches between the tips of neighboring rays
WIDEST_GAP = 12.0  # degrees between them
FREE_TURN = 60.0  # degrees to either side that a fan covers, from a bend that takes any heading
BEND_FINENESS = 0.6  # bends' fans overlap, so they need fewer rays than the start's


class Sweep(NamedTuple):
    """The headings from `first` counter-clockwise to `last`, in degrees."""

    first: float
    last: float

    @property
    def middle(self) -> float:
        """The heading halfway round it."""
        return (self.first + self.last) / 2

    @property
    def degrees(self) -> float:
        """How wide it is."""
        return self.last - self.first

    def within(self, allowed: "Sweep") -> "Sweep":
        """The part of it that another covers too. Its width is negative if there is none."""
        whole_turns = allowed.middle + turn(allowed.middle, self.middle) - self.middle
        return Sweep(max(self.first + whole_turns, allowed.first), min(self.last + whole_turns, allowed.last))


ALL_ROUND = Sweep(0.0, 360.0)


class Tip(NamedTuple):
    """Where a ray ends."""

    heading: float
    inches: float


def standing_room(terrain: Terrain, mover: Mover, passing: bool = False) -> BaseGeometry:
    """Everywhere that the terrain lets the mover's center rest, or with `passing`, go."""
    walker = terrain.walker(mover)
    radius = mover.base / 2
    solids = [piece for piece in terrain.pieces if piece.solid]
    tree = shapely.STRtree([piece.sealed for piece in solids])
    barred: list[BaseGeometry] = []
    for piece in walker.pieces:
        if not (piece.solid or piece.impassable) or (passing and piece.stand):
            continue
        margin = piece.sealed.buffer(radius - walker.give(piece), quad_segs=6)
        near = [solids[index] for index in tree.query(margin)]
        if walker.bars(piece, 0.0):
            high_enough = [other.sealed for other in near if not walker.bars(piece, other.height)]
            barred.append(margin.difference(shapely.union_all(high_enough)))
        if piece.solid and not piece.stand and not passing:
            roofs_over_it = [other.sealed for other in near if other.stand and other.height >= piece.height]
            barred.append(piece.sealed.difference(shapely.union_all(roofs_over_it)))
    width, depth = terrain.size
    return shapely.box(radius, radius, width - radius, depth - radius).difference(shapely.union_all(barred))


def fans(reach: Reach, budget: float, headings: Headings | None = None) -> Iterator[Polygon]:
    """The ground in a straight line from each bend that a budget reaches. `merge` makes one region of them.

    `headings` is given the path to a bend. It gives the first and last heading that may follow, or None for none.
    """
    tree = reach.tree
    for corner in tree.within(budget - 0.05):
        sweep = _onward(tree, corner)
        if headings:
            if not (allowed := headings(tree.path(corner))):
                continue
            sweep = Sweep(*allowed) if corner == START else sweep.within(Sweep(*allowed))
        if sweep.degrees > 0.5:
            apex = tree.points[corner]
            left = budget - float(tree.costs[corner])
            fineness = 1.0 if corner == START else BEND_FINENESS
            yield _fan(apex, sweep, left, partial(_walked, reach, apex, left), fineness)


def jump_fan(terrain: Terrain, start: Point, budget: float, first: float = 0, last: float = 360) -> Polygon:
    """The ground that one jump reaches, on the headings from `first` to `last`."""

    def jumped(heading: float) -> float:
        return terrain.jump(start, ahead(start, heading, budget)).extent(budget)

    return _fan(start, Sweep(first, last), budget, jumped)


def _onward(tree: Tree, number: int) -> Sweep:
    """The headings on which it is worth going on from a corner."""
    if number == START:
        return ALL_ROUND
    corner = tree.corners[number]
    arrival = bearing(tree.points[tree.parents[number]], corner.at)
    if not corner.rounds_something:
        return Sweep(arrival - FREE_TURN, arrival + FREE_TURN)
    outward = math.degrees(math.atan2(corner.normal_y, corner.normal_x))
    tangent = outward + math.copysign(90, turn(outward, arrival))
    slack = math.degrees(math.asin(corner.slack)) + 1
    return Sweep(tangent - slack, tangent + slack)


def _walked(reach: Reach, apex: Point, budget: float, heading: float) -> float:
    # Overshoot, so that a climb which the budget ends on is seen to be one.
    terrain, mover, avoid = reach.going
    end = ahead(apex, heading, budget + mover.base)
    crossing = terrain.walker(mover).walk_until_stopped(apex, end)
    return min(crossing.extent(budget), first_base(apex, end, crossing, mover, avoid))


def _fan(apex: Point, sweep: Sweep, budget: float, ray: Ray, fineness: float = 1) -> Polygon:
    gap = min(WIDEST_GAP, math.degrees(RAY_GAP / budget))
    count = max(1, math.ceil(sweep.degrees * fineness / gap))
    tips = [Tip(sweep.first, ray(sweep.first))]
    for index in range(1, count + 1):
        heading = sweep.first + sweep.degrees * index / count
        tips += _tips_up_to(tips[-1], Tip(heading, ray(heading)), ray)
    rim = [ahead(apex, tip.heading, max(tip.inches, 1e-3)) for tip in tips]
    return Polygon(rim[:-1] if sweep.degrees >= 360 else [apex, *rim])


def _tips_up_to(known: Tip, tip: Tip, ray: Ray) -> list[Tip]:
    """A tip, after any that are needed before it: where neighbors disagree, an edge lies between them."""
    agree = abs(known.inches - tip.inches) < 0.6
    close = math.radians(tip.heading - known.heading) * max(known.inches, tip.inches) < 0.2
    if agree or close:
        return [tip]
    heading = (known.heading + tip.heading) / 2
    middle = Tip(heading, ray(heading))
    return _tips_up_to(known, middle, ray) + _tips_up_to(middle, tip, ray)


def merge(terrain: Terrain, fans: Iterable[Polygon], mover: Mover, others: Sequence[Figure] = ()) -> BaseGeometry:
    """Fans as one region, less wherever the terrain or the other figures would not let the mover stop."""
    whole = shapely.union_all(shapely.make_valid(np.array(list(fans), dtype=object), method="structure"))
    if whole.is_empty:
        return whole
    whole = whole.simplify(0.02).buffer(0.15, quad_segs=1).buffer(-0.15, quad_segs=1)  # closes slivers between fans
    whole = whole.intersection(terrain.derived(standing_room, mover))
    for base, figures in groupby(others, key=lambda other: other.base):
        centers = shapely.multipoints([figure.at for figure in figures])
        whole = whole.difference(centers.buffer((base + mover.base) / 2, quad_segs=5))
    return whole


def reachable(terrain: Terrain, figure: Figure, budget: float, avoid: Sequence[Figure] = ()) -> BaseGeometry:
    """The region in which a plain walker could end a move."""
    mover = Mover(figure.base, figure.height)
    reach = Reach(terrain, figure.at, mover, avoid, budget)
    return merge(terrain, fans(reach, budget), mover, avoid)


def strips(cells: Iterable[int], row: int, origin: Point, size: float) -> Iterator[tuple[int, Polygon]]:
    """A row of square cells as one box for each run of equal values, with that value."""
    west, south = origin
    start = 0
    for value, run in groupby(cells):
        end = start + len(list(run))
        yield value, shapely.box(west + start * size, south + row * size, west + end * size, south + (row + 1) * size)
        start = end


def where(area: BaseGeometry, test: Callable[[float, float], bool], cells: int = 500) -> BaseGeometry:
    """The part of an area in which a test of x and y holds, sampled in about that many squares."""
    size = max(math.sqrt(area.area / cells), 0.25)
    west, south, east, north = area.bounds
    grid = np.meshgrid(np.arange(west, east + size, size), np.arange(south, north + size, size))
    centers = np.stack(grid, axis=-1).reshape(-1, 2)
    centers = centers[shapely.contains_xy(area.buffer(size / 2, quad_segs=1), centers)]
    failed = [(x, y) for x, y in centers.tolist() if not test(x, y)]
    xs, ys = np.reshape(failed, (-1, 2)).T
    half = size * 0.505  # a little over, so that neighboring squares join
    squares = shapely.union_all(shapely.box(xs - half, ys - half, xs + half, ys + half))
    return area.difference(squares.simplify(size * 0.75))
