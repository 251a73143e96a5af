"""The ground that a budget can reach, level by level, as fans of rays from each bend of the route tree."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.table.crossing import Crossing, first_base
from game.table.fans import ALL_ROUND, Run, runs_of, swept
from game.table.fans import Covered as Covered
from game.table.fans import Fan as Fan
from game.table.fans import Sweep as Sweep
from game.table.figure import Figure, Mover, ahead, bearing, turn
from game.table.layout import Point, Position
from game.table.merging import union
from game.table.room import covered
from game.table.room import standing_room as standing_room
from game.table.routes import Reach
from game.table.search import START, Going, Tree
from game.table.terrain import Terrain

Walk = Callable[[Position, Point], Crossing]
Headings = Callable[[Sequence[Point]], tuple[float, float] | None]
FREE_TURN = 60.0  # degrees to either side that a fan covers, from a bend that takes any heading
BRINK_TURN = 90.0  # the same on getting onto a deck, which no fan from below covers
GLANCING = 5.0  # degrees within which a heading runs along an edge
BEND_FINENESS = 0.6  # bends' fans overlap, so they need fewer rays than the start's
BRINK_FINENESS = 0.35  # those along a deck's edge overlap most
SLIVER = 0.15  # half the width of the widest gap between fans that is closed


def fans(reach: Reach, budget: float, headings: Headings | None = None, done: Covered | None = None) -> Iterator[Fan]:
    """The ground in a straight line from each bend that a budget reaches. `merge_levels` makes regions of them.

    `headings` is given the path to a bend, in plan. It gives the first and last heading that may follow, or None
    if the path itself may not be taken.
    Fans from several starts that are to be merged can share `done`, so as not to cover the same ground twice.
    """
    tree = reach.tree
    if headings and (first := headings([reach.start[:2]])):
        tree = reach.tree_toward(*first)
    refused = set()
    for corner in tree.within(budget - 0.05):
        allowed: tuple[float, float] | None = ALL_ROUND
        if headings:
            is_hopeless = tree.parents[corner] in refused
            allowed = None if is_hopeless else headings([point[:2] for point in tree.path(corner)])
        if not allowed:
            refused.add(corner)
            continue
        left = budget - tree.costs[corner]
        for apex, sweep in onward(tree, corner):
            if headings:
                sweep = Sweep(*allowed) if sweep is ALL_ROUND else sweep.within(Sweep(*allowed))
            if done:
                sweep = done.rest_of(apex, sweep, left)
            if sweep.degrees > 0.5:
                ray = partial(_walked, reach.going, _walk_from(tree, corner, apex), apex, left)
                yield from swept(apex[:2], sweep, left, ray, _fineness(tree, corner))


def jump_fans(terrain: Terrain, start: Position, budget: float, first: float = 0, last: float = 360) -> Iterator[Fan]:
    """The ground that one jump reaches, on the headings from `first` to `last`."""

    def jumped(heading: float) -> list[Run]:
        return [Run(0.0, terrain.jump(start, ahead(start[:2], heading, budget)).extent(budget))]

    if terrain.ceiling(start) < math.inf:
        return
    for fan in swept(start[:2], Sweep(first, last), budget, jumped):
        whole = shapely.make_valid(fan.area, method="structure")
        for level in terrain.levels:
            yield Fan(level, whole.difference(terrain.derived(covered, level)))


def onward(tree: Tree, number: int) -> Iterator[tuple[Position, Sweep]]:
    """The headings on which it is worth going on from a corner, each after the surface to set out on."""
    here = tree.points[number]
    if number == START:
        yield here, ALL_ROUND
        return
    corner = tree.corners[number]
    before = tree.points[tree.parents[number]]
    arrival = bearing(before[:2], corner.at)
    if corner.rounds_something:
        outward = math.degrees(math.atan2(corner.normal_y, corner.normal_x))
        tangent = outward + math.copysign(90, turn(outward, arrival))
        slack = math.degrees(math.asin(corner.slack)) + 1
        yield here, Sweep(tangent - slack, tangent + slack)
        return
    straight_on = Sweep(arrival - FREE_TURN, arrival + FREE_TURN)
    if not corner.brink:
        yield here, straight_on
        return
    assert len(before) == 3 and len(here) == 3, "only a storeyed table has brinks"
    walker = tree.going.terrain.walker(tree.going.mover)
    back = ALL_ROUND if corner.pivot else _rebound(arrival, walker.way_off(corner.at))
    if before[2] == here[2]:
        yield here, straight_on
    elif back:
        yield here, back
    else:
        yield here, Sweep(arrival - BRINK_TURN, arrival + BRINK_TURN)
    if back and before[2] >= here[2]:
        for lower in tree.going.terrain.surfaces(corner.at):
            if lower < here[2] and walker.at_a_brink(corner.at, here[2], lower):
                yield (*corner.at, lower), back


def _rebound(arrival: float, outward: float | None) -> Sweep | None:
    """The headings back from an edge, over it or under it, for one who came to it from the inside."""
    if outward is None or abs(turn(outward, arrival)) > 90 + GLANCING:
        return None
    rebound = outward + 180 - turn(outward, arrival)
    return Sweep(rebound - BRINK_TURN, rebound + BRINK_TURN).within(Sweep(outward + 90, outward + 270))


def _fineness(tree: Tree, corner: int) -> float:
    if corner == START:
        return 1.0
    return BRINK_FINENESS if tree.corners[corner].brink else BEND_FINENESS


def _walk_from(tree: Tree, corner: int, apex: Position) -> Walk:
    """Rays from a deck that was just climbed end at its edge, since the fans from there cover what is beyond."""
    walker = tree.going.terrain.walker(tree.going.mover)
    climbed = tree.points[tree.parents[corner]][2:] < apex[2:] == tree.points[corner][2:]
    return walker.walk_to_the_edge if climbed and tree.going.terrain.level(apex) else walker.walk_until_stopped


def _walked(going: Going, walk: Walk, apex: Position, budget: float, heading: float) -> list[Run]:
    # Overshoot, so that a climb which the budget ends on is seen to be one.
    _, mover, avoid = going
    end = ahead(apex[:2], heading, budget + mover.base)
    crossing = walk(apex, end)
    return runs_of(crossing, min(crossing.extent(budget), first_base(apex, end, crossing, mover, avoid)))


def merge_levels(
    terrain: Terrain, fans: Iterable[Fan], mover: Mover, others: Sequence[Figure] = ()
) -> dict[float, BaseGeometry]:
    """Fans as a region for each level, less wherever the terrain or the other figures would not let the mover stop.

    The ground, level 0, is always there. A raised level is left out if none of it is reached.
    """
    areas: dict[float, list[BaseGeometry]] = defaultdict(list, {0.0: []})
    for level, area in fans:
        areas[level].append(area)
    regions = {}
    for level in sorted(areas):
        in_the_way = [other for other in others if is_level_with(terrain, other, level, mover)]
        region = _merged(areas[level], terrain.derived(standing_room, mover, False, level), mover, in_the_way)
        if level == 0 or not region.is_empty:
            regions[level] = region
    return regions


def is_level_with(terrain: Terrain, figure: Figure, level: float, mover: Mover) -> bool:
    """Whether a figure takes up room on a level. One that is on the ground's own hills and roofs always does there."""
    if level:
        return figure.feet < level + mover.height and level < figure.head
    if not terrain.storeyed or not terrain.level(figure.position):
        return True
    ground = [piece.height for piece in terrain.over(figure.at) if piece.stand and not piece.raised]
    return figure.feet < max(ground, default=0.0) + mover.height


def _merged(areas: Sequence[BaseGeometry], room: BaseGeometry, mover: Mover, others: Sequence[Figure]) -> BaseGeometry:
    whole = union(shapely.make_valid(np.array(areas, dtype=object), method="structure"))
    if whole.is_empty:
        return whole
    whole = whole.simplify(0.02).buffer(SLIVER, quad_segs=1).buffer(-SLIVER, quad_segs=1)
    whole = whole.intersection(room)
    for base, figures in groupby(others, key=lambda other: other.base):
        centers = shapely.multipoints([figure.at for figure in figures])
        whole = whole.difference(centers.buffer((base + mover.base) / 2, quad_segs=5))
    return whole


def merge(terrain: Terrain, fans: Iterable[Fan], mover: Mover, others: Sequence[Figure] = ()) -> BaseGeometry:
    """`merge_levels` seen from above, as one region."""
    ground, *decks = merge_levels(terrain, fans, mover, others).values()
    return union([ground, *decks]) if decks else ground


def reachable_levels(
    terrain: Terrain, figure: Figure, budget: float, avoid: Sequence[Figure] = ()
) -> dict[float, BaseGeometry]:
    """The region on each level in which a plain walker could end a move."""
    mover = Mover(figure.base, figure.height)
    reach = Reach(terrain, figure.position, mover, avoid, budget)
    return merge_levels(terrain, fans(reach, budget), mover, avoid)


def reachable(terrain: Terrain, figure: Figure, budget: float, avoid: Sequence[Figure] = ()) -> BaseGeometry:
    """`reachable_levels` seen from above, as one region."""
    return union(list(reachable_levels(terrain, figure, budget, avoid).values()))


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
    squares = union(shapely.box(xs - half, ys - half, xs + half, ys + half))
    return area.difference(squares.simplify(size * 0.75))
