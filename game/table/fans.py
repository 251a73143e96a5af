"""Fans of rays: the ground in a straight line from one place, on each level that the rays come to."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from game.table.crossing import Crossing
from game.table.figure import ahead, turn
from game.table.layout import Point, Position

RAY_GAP = 1.1  # inches between the tips of neighboring rays
WIDEST_GAP = 12.0  # degrees between them
AGREEMENT = 0.6  # inches by which neighboring rays may differ without an edge being looked for between them
CLOSE = 0.2  # inches between tips, at which the looking stops


class Fan(NamedTuple):
    """Some ground in reach, on one of the table's `levels`."""

    level: float
    area: BaseGeometry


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


class Covered:
    """The fans that have been swept for one region."""

    def __init__(self) -> None:
        self._swept: dict[Position, list[tuple[Sweep, float]]] = defaultdict(list)

    def rest_of(self, apex: Position, sweep: Sweep, budget: float) -> Sweep:
        """A sweep less any end of it that was swept from the same apex with as large a budget. It is noted as swept."""
        for earlier, earlier_budget in self._swept[apex]:
            shared = earlier.within(sweep)
            if earlier_budget >= budget and shared.degrees > 0:
                if shared.first <= sweep.first:
                    sweep = Sweep(shared.last, sweep.last)
                elif shared.last >= sweep.last:
                    sweep = Sweep(sweep.first, shared.first)
        self._swept[apex].append((sweep, budget))
        return sweep


class Run(NamedTuple):
    """Part of a ray that is on one level. It begins where the run before it ends."""

    level: float
    end: float


class Tip(NamedTuple):
    """A ray's heading, and how far it goes on each level in turn."""

    heading: float
    runs: Sequence[Run]


Ray = Callable[[float], Sequence[Run]]  # from a heading to how far the budget goes on it


def runs_of(crossing: Crossing, inches: float) -> list[Run]:
    """The first so many inches of a leg, level by level."""
    runs: list[Run] = []
    for stretch, aloft in zip(crossing.stretches, crossing.aloft, strict=False):
        level = stretch.floor if aloft else 0.0
        if runs and stretch.start >= inches:
            break
        if runs and runs[-1].level == level:
            runs.pop()
        runs.append(Run(level, min(stretch.end, inches)))
    return runs or [Run(0.0, inches)]


def swept(apex: Point, sweep: Sweep, budget: float, ray: Ray, fineness: float = 1) -> Iterator[Fan]:
    """The ground that rays from an apex cover. With less `fineness` there are fewer of them."""
    gap = min(WIDEST_GAP, math.degrees(RAY_GAP / budget))
    count = max(1, math.ceil(sweep.degrees * fineness / gap))
    tips = [Tip(sweep.first, ray(sweep.first))]
    for index in range(1, count + 1):
        heading = sweep.first + sweep.degrees * index / count
        tips += _tips_up_to(tips[-1], Tip(heading, ray(heading)), ray)

    if max(tip.runs[0].end for tip in tips) > CLOSE / 10:
        rim = _rim(apex, tips, 0)
        yield Fan(tips[0].runs[0].level, shapely.polygons(rim[:-1] if sweep.degrees >= 360 else [apex, *rim]))
    for number in range(1, max(len(tip.runs) for tip in tips)):
        yield from _later_runs(apex, tips, number)


def _later_runs(apex: Point, tips: Sequence[Tip], number: int) -> Iterator[Fan]:
    """The bands in which neighboring rays are on one level, after so many changes of level."""
    for level, group in groupby(tips, key=lambda tip: tip.runs[number].level if number < len(tip.runs) else None):
        band = list(group)
        if level is not None and len(band) > 1:
            yield Fan(level, shapely.polygons(_rim(apex, band, number) + _rim(apex, band[::-1], number - 1)))


def _rim(apex: Point, tips: Sequence[Tip], number: int) -> list[Point]:
    return [ahead(apex, tip.heading, max(tip.runs[number].end, 1e-3)) for tip in tips]


def _tips_up_to(known: Tip, tip: Tip, ray: Ray) -> list[Tip]:
    """A tip, after any that are needed before it: where neighbors disagree, an edge lies between them."""
    close = math.radians(tip.heading - known.heading) * max(known.runs[-1].end, tip.runs[-1].end) < CLOSE
    if close or _agree(known.runs, tip.runs):
        return [tip]
    heading = (known.heading + tip.heading) / 2
    middle = Tip(heading, ray(heading))
    return _tips_up_to(known, middle, ray) + _tips_up_to(middle, tip, ray)


def _agree(ones: Sequence[Run], others: Sequence[Run]) -> bool:
    if len(ones) != len(others):
        return False
    for one, other in zip(ones, others, strict=True):
        if one.level != other.level or abs(one.end - other.end) >= AGREEMENT:
            return False
    return True
