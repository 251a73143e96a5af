"""The search bends only at samples of each rim. Easing slides a route's bends along the rims to where they are best."""

import math
from itertools import pairwise

import numpy as np

from game.table.arrays import Floats
from game.table.crossing import ROUGH_RATE
from game.table.figure import EPSILON, Mover, ahead, apart, bearing
from game.table.layout import Position
from game.table.rims import Rims
from game.table.search import Going, Route
from game.table.terrain import Terrain

SPACING = 0.15  # between the places to which a bend may slide
SLIDE = 1.2  # inches that it may go in one pass
TRIES = 8  # places that are costed for one bend
NEAR_TRIES = 3
PASSES = 3
WORTHWHILE = 0.002  # the share of a route's cost that a change must save


def eased(going: Going, route: Route) -> Route:
    """A route between the same ends that costs no more, and often a little less."""
    easer = _Easer(going, least_saving=WORTHWHILE * route.cost)
    points = list(route.points)
    for _ in range(PASSES):
        before = points
        points = easer.bend_at_rough_edges(easer.slide_bends(points))
        if points == before:
            break
    return Route(tuple(points), sum(going.cost(start, end) for start, end in pairwise(points)))


def straightened(going: Going, route: Route) -> Route:
    """A route without the bends at which it goes straight on, where it costs no more to pass them by."""
    kept = [route.points[0]]
    for bend, end in pairwise(route.points[1:]):
        start = kept[-1]
        in_line = apart(start, bend) + apart(bend, end) < apart(start, end) + EPSILON
        if not in_line or going.cost(start, end) > going.cost(start, bend) + going.cost(bend, end) + EPSILON:
            kept.append(bend)
    return route._replace(points=(*kept, route.points[-1]))


def _places(terrain: Terrain, mover: Mover) -> dict[float, Floats]:
    """The places to which a bend may slide, as a row of xs and a row of ys: on each deck, and at 0 on the ground."""
    rims = terrain.derived(Rims, mover)
    on_level = {0.0: [rims.rough, *rims.cliffs]}
    for rim in (*rims.decks, *rims.feet_of_decks):
        on_level.setdefault(rim.floor if rim.floor < math.inf else 0.0, []).append(rim)
    return {level: np.concatenate([rim.points(SPACING) for rim in own]).T.copy() for level, own in on_level.items()}


class _Easer:
    def __init__(self, going: Going, least_saving: float) -> None:
        self.going = going
        self.least_saving = least_saving
        self.places = going.terrain.derived(_places, going.mover)

    def slide_bends(self, points: list[Position]) -> list[Position]:
        """Move each bend to a better place nearby, or drop it if a straight leg does as well."""
        cost = self.going.cost
        kept = points[:1]
        for bend, end in pairwise(points[1:]):
            start = kept[-1]
            present = cost(start, bend) + cost(bend, end)
            if present - apart(start, end) <= self.least_saving:
                kept.append(bend)
            elif cost(start, end) > present:
                rates = (self._rate(start, bend), self._rate(bend, end))
                kept.append(self._better_bend(start, bend, end, rates, present) or bend)
        return [*kept, points[-1]]

    def bend_at_rough_edges(self, points: list[Position]) -> list[Position]:
        """Bend legs where they enter or leave difficult ground, so as to spend less of the way in it."""
        bent = points[:1]
        for start, end in pairwise(points):
            while bend := self._bend_at_a_rough_edge(start, end):
                bent.append(bend)
                start = bend
            bent.append(end)
        return bent

    def _bend_at_a_rough_edge(self, start: Position, end: Position) -> Position | None:
        crossing = self.going.crossing(start, end)
        assert crossing, "a route's legs are clear"
        for before, after in pairwise(crossing.stretches):
            if before.rough != after.rough:
                x, y = ahead(start[:2], bearing(start[:2], end[:2]), before.end)
                edge = (x, y) if len(start) == 2 else (x, y, max(before.floor, after.floor))
                rates = (ROUGH_RATE, 1) if before.rough else (1, ROUGH_RATE)
                if bend := self._better_bend(start, edge, end, rates, crossing.cost):
                    return bend
        return None

    def _rate(self, start: Position, end: Position) -> float:
        """What an inch of a leg costs, on average, apart from climbing."""
        crossing = self.going.crossing(start, end)
        return 1 + crossing.rough / crossing.length if crossing and crossing.rough else 1.0

    def _better_bend(
        self, start: Position, bend: Position, end: Position, rates: tuple[float, float], present: float
    ) -> Position | None:
        """A place near a bend by way of which start to end costs less than at `present`, if there is one."""
        to_beat = present - self.least_saving
        for place in self._likely_places(start, bend, end, rates):
            there = self.going.cost(start, place)
            if there + apart(place, end) < to_beat and there + self.going.cost(place, end) < to_beat:
                return place
        return None

    def _likely_places(
        self, start: Position, bend: Position, end: Position, rates: tuple[float, float]
    ) -> list[Position]:
        """Places near a bend that would be cheaper if the legs before and after it kept their rates, best first."""
        (start_x, start_y), (bend_x, bend_y), (end_x, end_y) = start[:2], bend[:2], end[:2]
        rate_before, rate_after = rates
        level = self.going.terrain.level(bend) if len(bend) == 3 and bend[2] in self.places else 0.0
        xs, ys = self.places[level]
        near = np.flatnonzero((np.abs(xs - bend_x) < SLIDE) & (np.abs(ys - bend_y) < SLIDE))
        xs = xs[near]
        ys = ys[near]
        guesses = rate_before * np.hypot(xs - start_x, ys - start_y) + rate_after * np.hypot(xs - end_x, ys - end_y)
        present = rate_before * apart(start, bend) + rate_after * apart(bend, end)
        ranked = np.argsort(guesses, kind="stable")
        cheaper = ranked[guesses[ranked] < present - self.least_saving]
        # The best are often blocked, so take a spread of them, and end with the smallest moves.
        spread = cheaper[:: max(1, len(cheaper) // TRIES)]
        nearest_first = cheaper[np.argsort(np.hypot(xs[cheaper] - bend_x, ys[cheaper] - bend_y), kind="stable")]
        tried = np.concatenate([spread, nearest_first[:NEAR_TRIES]])
        return [
            self.going.terrain.exact((x, y, level)) for x, y in zip(xs[tried].tolist(), ys[tried].tolist(), strict=True)
        ]
