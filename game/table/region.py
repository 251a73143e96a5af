"""The ground that a budget can reach, as fans of rays from each bend of the route tree."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.table.figure import EPSILON, Figure, Mover, ahead, bearing, turn
from game.table.layout import Point
from game.table.routes import Reach
from game.table.walking import Crossing, first_base

if TYPE_CHECKING:
    from game.table.table import Table

Ray = Callable[[float], Crossing]
Headings = Callable[[Sequence[Point]], tuple[float, float] | None]
RAY_GAP = 1.1  # inches between the tips of neighboring rays


def standing_room(table: "Table", mover: Mover, passing: bool = False) -> BaseGeometry:
    """Everywhere that the terrain lets the mover's center rest, or with `passing`, go."""
    radius = mover.base / 2
    pieces = [piece for piece in table.pieces if piece.kind not in mover.ignores]
    solids = [piece for piece in table.pieces if piece.solid]
    tree = shapely.STRtree([piece.polygon for piece in solids])
    barred: list[BaseGeometry] = []
    for piece in pieces:
        if not (piece.solid or piece.impassable) or (passing and piece.stand):
            continue
        margin = piece.polygon.buffer(radius, quad_segs=6)
        near = [solids[i] for i in tree.query(margin)]
        step_below = piece.height - table.rules.step - EPSILON
        if piece.impassable:
            barred.append(margin)
        elif step_below > 0:
            barred.append(margin.difference(shapely.union_all([p.polygon for p in near if p.height >= step_below])))
        if piece.solid and not piece.stand and not passing:
            above = [p.polygon for p in near if p.stand and p.height >= piece.height]
            barred.append(piece.polygon.difference(shapely.union_all(above)))
    inside = shapely.box(radius, radius, table.size[0] - radius, table.size[1] - radius)
    return inside.difference(shapely.union_all(barred))


def _fan(apex: Point, first: float, last: float, budget: float, ray: Ray, fineness: float = 1) -> Polygon:
    def tip(heading: float) -> tuple[float, float]:
        return heading, ray(heading).extent(budget)

    def between(a: tuple[float, float], b: tuple[float, float]) -> list[tuple[float, float]]:
        # Where neighbors disagree an edge lies between them, so close in on it.
        if abs(a[1] - b[1]) < 0.6 or math.radians(b[0] - a[0]) * max(a[1], b[1]) < 0.2:
            return [b]
        middle = tip((a[0] + b[0]) / 2)
        return between(a, middle) + between(middle, b)

    count = max(1, math.ceil((last - first) * fineness / min(12.0, math.degrees(RAY_GAP / budget))))
    tips = [tip(first)]
    for i in range(1, count + 1):
        tips += between(tips[-1], tip(first + (last - first) * i / count))
    rim = [ahead(apex, heading, max(inches, 1e-3)) for heading, inches in tips]
    return Polygon(rim[:-1] if last - first >= 360 else [apex, *rim])


def fans(reach: Reach, budget: float, headings: Headings | None = None) -> Iterator[Polygon]:
    """`headings` narrows the first and last heading that may follow a path, or rules the path out."""
    for node in reach.within(budget - 0.05):
        apex, left = reach.points[node], budget - float(reach.costs[node])
        first, last = 0.0, 360.0
        if node:
            nx, ny, slack = reach.nodes[node, 2:5].tolist()
            middle, half = bearing(reach.points[reach.parents[node]], apex), 60.0
            if nx or ny:
                normal = math.degrees(math.atan2(ny, nx))
                middle, half = normal + math.copysign(90, turn(normal, middle)), math.degrees(math.asin(slack)) + 1
            first, last = middle - half, middle + half
        if headings:
            if not (allowed := headings(reach.path(node))):
                continue
            shift = turn(sum(allowed) / 2, (first + last) / 2) + sum(allowed) / 2 - (first + last) / 2
            first, last = (max(first + shift, allowed[0]), min(last + shift, allowed[1])) if node else allowed
        if last - first > 0.5:
            yield _fan(apex, first, last, left, _walker(reach, apex, left), 0.6 if node else 1)  # bends' fans overlap


def _walker(reach: Reach, apex: Point, inches: float) -> Ray:
    def ray(heading: float) -> Crossing:
        # Overshoot, so that a climb which the budget ends on is seen to be one.
        end = ahead(apex, heading, inches + reach.mover.base)
        crossing = reach.table.walk(apex, end, reach.mover)
        bump = first_base(apex, end, crossing, reach.mover, reach.avoid)
        return crossing._replace(clear=bump[0]) if bump and bump[0] < crossing.clear else crossing

    return ray


def jump_fan(table: "Table", start: Point, budget: float, first: float = 0, last: float = 360) -> Polygon:
    return _fan(start, first, last, budget, lambda heading: table.jump(start, ahead(start, heading, budget)))


def merge(table: "Table", pieces: Iterable[Polygon], mover: Mover, others: Sequence[Figure] = ()) -> BaseGeometry:
    """Fans as one region, less wherever the mover could not stop."""
    whole = shapely.union_all(shapely.make_valid(np.array(list(pieces), dtype=object), method="structure"))
    if whole.is_empty:
        return whole
    whole = whole.simplify(0.02).buffer(0.15, quad_segs=1).buffer(-0.15, quad_segs=1)  # closes slivers between fans
    whole = whole.intersection(table.derived(standing_room, mover))
    for base, figures in groupby(others, key=lambda other: other.base):
        centers = shapely.multipoints([figure.at for figure in figures])
        whole = whole.difference(centers.buffer((base + mover.base) / 2, quad_segs=5))
    return whole


def reachable(table: "Table", figure: Figure, budget: float, avoid: Sequence[Figure] = ()) -> BaseGeometry:
    """The region in which a plain walker could end a move."""
    mover = Mover(figure.base, figure.height)
    return merge(table, fans(Reach(table, figure.at, mover, avoid, budget), budget), mover, avoid)


def strips(cells: Iterable[int], row: int, origin: Point, size: float) -> Iterator[tuple[int, Polygon]]:
    """A row of square cells as one box for each run of equal values, with that value."""
    (west, south), start = origin, 0
    for value, run in groupby(cells):
        end = start + len(list(run))
        yield value, shapely.box(west + start * size, south + row * size, west + end * size, south + (row + 1) * size)
        start = end


def where(area: BaseGeometry, test: Callable[[float, float], bool], cells: int = 500) -> BaseGeometry:
    """The part of an area in which a test holds, sampled in about that many squares."""
    size = max(math.sqrt(area.area / cells), 0.25)
    west, south, east, north = area.bounds
    xs, ys = (a.ravel() for a in np.meshgrid(np.arange(west, east + size, size), np.arange(south, north + size, size)))
    inside = shapely.contains_xy(area.buffer(size / 2, quad_segs=1), xs, ys)
    failed = [(x, y) for x, y in zip(xs[inside].tolist(), ys[inside].tolist(), strict=True) if not test(x, y)]
    x, y = np.array(failed).reshape(-1, 2).T
    half = size * 0.505
    return area.difference(shapely.union_all(shapely.box(x - half, y - half, x + half, y + half)).simplify(size * 0.75))
