"""The spots that a unit could move to this turn, and how things look from each."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from game.bots.places import Places, gaps_between
from game.engine.floors import figure_at, floor_between, shortest_name
from game.engine.outlook import Outlook
from game.engine.threats import sight_grade
from game.table.arrays import Flags, Floats, Ints
from game.table.figure import Figure, ahead, distance, snap
from game.table.layout import Point, Position
from game.table.scan import IN_THE_OPEN
from game.table.standing import each_on_table
from game.table.table import Table

REMEMBERED = 1500  # reaches
COURTED = 3  # the nearest enemies, round which a unit looks for spots
CLOSE = 2.0  # inches; where sight matters, only ranges this short are measured out, and others are left to the grid
MARGIN = 0.03  # inches inside a range
STRIDES = (0.997, 0.5)  # shares of the budget, for steps in every direction
TOUCHING = 1.0  # inches within which an enemy is taken to be in plain sight
ASTRAY = 1.5  # inches from its place, beyond which a unit's sight from where it stands is worked out exactly
COMPASS = np.array([(*snap(ahead((0, 0), point * 22.5, 1)), 0) for point in range(16)])
NO_POINTS = np.empty((0, 3))


class Candidates:
    """Spots as arrays. `place` is the grid's place at or near each, from which it borrows its sight and way onward.

    The first spots are the `loose` points, which need not be on the grid. They are rows of x, y and, roughly, feet.
    """

    def __init__(self, outlook: Outlook, places: Places, place: Ints, cost: Floats, loose: Floats) -> None:
        self.outlook = outlook
        self.places = places
        self.place = place
        self.cost = cost
        self.loose = loose
        self.is_hindered = is_hindered(outlook)
        self.x = places.x.take(place)
        self.y = places.y.take(place)
        self.feet = places.feet.take(place)
        if count := len(loose):
            self.x[:count] = loose[:, 0]
            self.y[:count] = loose[:, 1]
            self.feet[0] = outlook.figure.feet

    def position(self, spot: int) -> Position:
        """One spot, as an order would name it."""
        x, y = round(self.x.item(spot), 3), round(self.y.item(spot), 3)
        table = self.outlook.table
        if not table.storeyed:
            return (x, y)
        feet = self.loose.item(spot, 2) if spot < len(self.loose) else self.feet.item(spot)
        return shortest_name(table, (x, y, feet))

    def level_with(self, figure: Figure) -> Flags | bool:
        """Whether the unit would be neither wholly over nor wholly under a figure. Without floors it is taken to be."""
        if not self.outlook.table.storeyed:
            return True
        return np.asarray((self.feet < figure.head) & (figure.feet < self.feet + self.outlook.figure.height))

    def apart(self, point: Point) -> Floats:
        """How far each spot is from a point, in plan."""
        return np.asarray(np.hypot(self.x - point[0], self.y - point[1]))

    def gaps(self, figure: Figure) -> Floats:
        gaps = self._gaps(figure)
        table = self.outlook.table
        if table.storeyed and not self.outlook.from_centers:
            own = self.outlook.figure
            for spot in np.flatnonzero((gaps <= CLOSE) & (self.feet != figure.feet)).tolist():
                there = Figure(self.x.item(spot), self.y.item(spot), self.feet.item(spot), own.base, own.height)
                if floor_between(table, there, figure):
                    gaps[spot] += CLOSE  # so that no blow is counted on
        return gaps

    def _gaps(self, figure: Figure) -> Floats:
        own = self.outlook.figure
        if self.outlook.from_centers:
            across = self.apart(figure.at)
            return np.asarray(np.hypot(across, own.feet - figure.feet)) if self.places.table.space else across
        if len(self.loose) > 1:
            return gaps_between(self.x, self.y, self.feet, self.places.mover, figure)
        gaps = self.places.gaps_to(figure).take(self.place)
        if len(self.loose):
            gaps[0] = distance(own, figure)
        return gaps

    def off_course(self, origin: Point, facing: float, degrees: float) -> Flags:
        east = self.x - origin[0]
        north = self.y - origin[1]
        angle = math.radians(facing)
        forward = east * math.cos(angle) + north * math.sin(angle)
        return np.asarray(forward < np.hypot(east, north) * math.cos(math.radians(degrees)))

    def sight(self, figure: Figure) -> Ints:
        return np.asarray(self.places.sight_of[self.places.nearest(figure)].take(self.place), np.intp)

    def sight_of(self, figure: Figure, gaps: Floats) -> Ints:
        """`sight`, put right where the grid is a poor guide: beside the figure, and far from any place."""
        sight = self.sight(figure)
        if len(self.loose) > 1:
            sight[gaps <= TOUCHING] = IN_THE_OPEN
        if len(self.loose) and self._is_astray():
            sight[0] = sight_grade(self.places.table.sight(self.outlook.figure, figure))
        return sight

    def _is_astray(self) -> bool:
        """Whether the unit's own place says little of what it sees. Among windows, any distance is too far."""
        apart = math.dist(self.outlook.figure.at, self.places.points[self.place[0]])
        return apart > (0 if self.outlook.table.storeyed else ASTRAY)


def everywhere(outlook: Outlook, places: Places, allowed: Ints) -> Candidates:
    """The allowed places, for a unit that is not yet on the table."""
    return Candidates(outlook, places, allowed, np.zeros(len(allowed)), NO_POINTS)


class Reach(NamedTuple):
    """The grid as a figure finds it. `place` and `cost` are of where it stands, then of the places in its budget."""

    here: int
    straight: Floats  # by place, as is `detour`
    detour: Floats
    place: Ints
    cost: Floats


def _reach(places: Places, figure: Figure, budget: float, jumps: bool, hindered: bool) -> Reach:
    here = places.nearest(figure)
    straight = places.between[here] if places.points[here] == figure.at else places.apart(figure.at)
    detour = places.detours(here, jumps) if hindered else np.zeros(len(straight))
    cost = straight + detour
    elsewhere = straight > 0
    if places.table.storeyed:
        elsewhere |= places.feet != figure.feet
    on_grid = ((cost <= budget) & elsewhere).nonzero()[0]
    return Reach(here, straight, detour, np.concatenate([[here], on_grid]), np.concatenate([[0.0], cost[on_grid]]))


def _reaches(table: Table, places: Places) -> Callable[[Figure, float, bool, bool], Reach]:
    return lru_cache(REMEMBERED)(partial(_reach, places))


def in_reach(outlook: Outlook, places: Places, steps: Sequence[Position], sight_lines: bool) -> Candidates:
    """Where the unit stands, then the given `steps`, then whatever else seems to be within its budget."""
    figure = outlook.figure
    reach = places.table.derived(_reaches, places)(figure, outlook.budget, outlook.mover.jumps, is_hindered(outlook))
    stepped_to = [(step[0], step[1], outlook.table.floor(step)) for step in steps]
    loose = np.array([figure.position, *stepped_to], float)
    if rings := _rings(outlook, sight_lines):
        loose = np.concatenate([loose, _measured_out(outlook, rings)])
    if len(loose) == 1:
        return Candidates(outlook, places, reach.place, reach.cost, loose)
    x, y, _ = loose.T
    nearby = (reach.straight <= max(outlook.budget + 2 * places.spacing, reach.straight[reach.here])).nonzero()[0]
    anchors = places.nearest_to(loose, nearby)
    if places.trails or outlook.table.storeyed:  # where the nearest place is often behind a wall
        for spot, step in enumerate(steps, start=1):
            anchors[spot] = places.nearest(figure_at(outlook.table, step, figure))
    costs = np.minimum(np.hypot(x - figure.x, y - figure.y) + reach.detour[anchors], outlook.budget)
    anchors[0] = reach.here
    costs[0] = 0
    return Candidates(
        outlook, places, np.concatenate([anchors, reach.place[1:]]), np.concatenate([costs, reach.cost[1:]]), loose
    )


def _hindering_kinds(table: Table) -> frozenset[str]:
    return frozenset(piece.kind for piece in table.pieces if piece.solid or piece.impassable or piece.difficult)


def is_hindered(outlook: Outlook) -> bool:
    """Whether any terrain can slow or stop the unit."""
    return not outlook.table.derived(_hindering_kinds) <= outlook.mover.ignores


def _rings(outlook: Outlook, sight_lines: bool) -> list[tuple[Figure, float]]:
    """Middles and radii of rings within a straight move: at the edges of its ranges and, sight allowing, all round."""
    here = outlook.figure.at
    rings = [] if sight_lines else [(outlook.figure, outlook.budget * share) for share in STRIDES]
    marks = [(lure.figure, lure.reach) for lure in outlook.lures]
    if outlook.can_attack:
        for foe in sorted(outlook.foes, key=lambda foe: math.dist(here, foe.figure.at))[:COURTED]:
            marks += [(foe.figure, edge) for edge in foe.ours.edges if edge <= CLOSE or not sight_lines]
    for mark, reach in marks:
        radius = _radius(outlook, mark, reach - MARGIN)
        if radius and abs(math.dist(here, mark.at) - radius) <= outlook.budget:
            rings.append((mark, radius))
    return rings


def _measured_out(outlook: Outlook, rings: Sequence[tuple[Figure, float]]) -> Floats:
    """The points round some rings that are on the table and within a straight move."""
    rows = np.array([(*middle.position, radius) for middle, radius in rings])[:, None]
    points = (rows[..., :3] + COMPASS * rows[..., 3:]).reshape(-1, 3)
    x, y, _ = points.T
    own = outlook.figure
    in_budget = np.hypot(x - own.x, y - own.y) <= outlook.budget
    return np.asarray(points[in_budget & each_on_table(x, y, own.base, outlook.table.size)])


def _radius(outlook: Outlook, mark: Figure, reach: float) -> float:
    """How far from a mark's center, in plan, the unit is at that range. It is 0 if their levels are too far apart."""
    if not outlook.from_centers:
        return reach + (mark.base + outlook.figure.base) / 2
    rise = mark.feet - outlook.figure.feet if outlook.world.table.space else 0.0
    return math.sqrt(max(reach**2 - rise**2, 0))
