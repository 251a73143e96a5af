"""The spots that a unit could move to this turn, and how things look from each."""

import math
from collections.abc import Sequence

import numpy as np

from game.bots.places import Places
from game.engine.outlook import Outlook
from game.engine.threats import sight_grade
from game.table.arrays import Flags, Floats, Ints
from game.table.figure import Figure
from game.table.layout import Point
from game.table.scan import IN_THE_OPEN

COURTED = 3  # the nearest enemies, round which a unit looks for spots
CLOSE = 2.0  # inches; where sight matters, only ranges this short are measured out, and others are left to the grid
MARGIN = 0.03  # inches inside a range
STRIDES = (0.997, 0.5)  # shares of the budget, for steps in every direction
TOUCHING = 1.0  # inches within which an enemy is taken to be in plain sight
ASTRAY = 1.5  # inches from its place, beyond which a spot's sight is worked out exactly
_TURNS = np.linspace(0, 2 * np.pi, 16, endpoint=False)
COMPASS = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)]).round(4)


class Candidates:
    """Spots as arrays: where the unit stands, then `loose` ones that are off the grid, then the grid's.

    `place` is the grid's place at or near each, from which it borrows its sight and its way onward.
    """

    def __init__(self, outlook: Outlook, places: Places, place: Ints, loose: Floats, cost: Floats) -> None:
        self.outlook = outlook
        self.places = places
        self.place = place
        self.cost = cost
        self.loose = len(loose)
        self.x = places.x[place]
        self.y = places.y[place]
        self.feet = places.feet[place]
        if self.loose:
            self.x[: self.loose], self.y[: self.loose] = loose.T
            self.feet[0] = outlook.figure.feet
        if outlook.world.table.space:
            self.feet[:] = outlook.figure.feet

    def point(self, index: int) -> Point:
        """One spot, as positions are kept."""
        return (round(float(self.x[index]), 3), round(float(self.y[index]), 3))

    def gaps(self, figure: Figure) -> Floats:
        return np.asarray(self.gaps_to(np.array([figure]))[0])

    def sight(self, figure: Figure) -> Ints:
        return np.asarray(self.places.sight[self.places.nearest(figure)][self.place])

    def gaps_to(self, figures: Floats) -> Floats:
        """By figure and spot, how far apart they are as ranges are measured. Each row of `figures` is a Figure."""
        own = self.outlook.figure
        x, y, feet, base, height = figures.T[:, :, None]
        across = np.sqrt(np.square(self.x - x) + np.square(self.y - y))
        if self.outlook.from_centers:
            return np.asarray(np.hypot(across, own.feet - feet) if self.outlook.world.table.space else across)
        across = np.maximum(across - (base + own.base) / 2, 0)
        rise = np.maximum(np.maximum(self.feet - (feet + height), feet - own.height - self.feet), 0)
        return np.asarray(np.sqrt(across * across + rise * rise))

    def sights(self, figures: Sequence[Figure], gaps: Floats) -> tuple[Ints, Ints]:
        """By figure and spot: how well the unit would see it, and how well it would see the unit."""
        places = self.places
        theirs = [places.nearest(figure) for figure in figures]
        seeing = places.sight_of.take(theirs, axis=0).take(self.place, axis=1)
        seen = places.sight.take(theirs, axis=0).take(self.place, axis=1)
        if self.loose > 1:
            seeing[gaps <= TOUCHING] = IN_THE_OPEN
        own = self.outlook.figure
        if self.loose and math.dist(own.at, places.points[self.place[0]]) > ASTRAY:
            seeing[:, 0] = seen[:, 0] = [sight_grade(places.table.sight(own, figure)) for figure in figures]
        return seeing, seen


def everywhere(outlook: Outlook, places: Places, allowed: Ints) -> Candidates:
    """The allowed places, for a unit that is not yet on the table."""
    return Candidates(outlook, places, allowed, np.zeros((0, 2)), np.zeros(len(allowed)))


def in_reach(outlook: Outlook, places: Places, steps: Sequence[Point], sight_lines: bool) -> Candidates:
    """Where the unit stands, then the given `steps`, then whatever else seems to be within its budget and free."""
    figure = outlook.figure
    here = places.nearest(figure)
    bases = [base for base in outlook.bases() if _could_touch(outlook, base)]
    straight = places.between[here] if places.points[here] == figure.at else places.apart(figure.at)
    detour = _detours(outlook, places, here)
    cost = straight + detour
    on_grid = np.nonzero((cost <= outlook.budget) & (straight > 0))[0]
    on_grid = on_grid[_are_free(figure, bases, places.x[on_grid], places.y[on_grid])]
    place = np.concatenate([[here], on_grid])
    measured = _measured_out(outlook, sight_lines)
    if not steps and not len(measured):
        cost = cost[place]
        cost[0] = 0
        return Candidates(outlook, places, place, np.array([figure.at]), cost)
    loose = np.concatenate([[figure.at, *steps], measured[_are_free(figure, bases, *measured.T)]])
    nearby = np.nonzero(straight <= max(outlook.budget + 2 * places.spacing, straight[here]))[0]
    offsets = np.square(loose[:, :1] - places.x[nearby]) + np.square(loose[:, 1:] - places.y[nearby])
    anchors = nearby[offsets.argmin(axis=1)]
    anchors[0] = here
    loose_cost = np.minimum(np.hypot(*(loose - figure.at).T) + detour[anchors], outlook.budget)
    loose_cost[0] = 0
    place = np.concatenate([anchors, on_grid])
    return Candidates(outlook, places, place, loose, np.concatenate([loose_cost, cost[on_grid]]))


def is_unhindered(outlook: Outlook) -> bool:
    """Whether no terrain can slow or stop the unit."""
    ignored = outlook.mover.ignores
    hindering = (piece for piece in outlook.table.pieces if piece.solid or piece.impassable or piece.difficult)
    return all(piece.kind in ignored for piece in hindering)


def _detours(outlook: Outlook, places: Places, here: int) -> Floats:
    """How much more than a straight line it costs to get to each place."""
    if is_unhindered(outlook):
        return np.zeros(len(places.points))
    cost = np.minimum(places.cost[here], places.jumps(here)) if outlook.mover.jumps else places.cost[here]
    return np.asarray(cost - places.between[here])


def _measured_out(outlook: Outlook, sight_lines: bool) -> Floats:
    """Points on the table and within a straight move: at the edges of its ranges and, sight allowing, all round."""
    figure = outlook.figure
    rings = [] if sight_lines else [(figure.at, outlook.budget * share) for share in STRIDES]
    marks = [(lure.figure, lure.reach) for lure in outlook.lures]
    courted = sorted(outlook.foes, key=lambda foe: _plan_distance(figure, foe.figure))[:COURTED]
    for foe in courted if outlook.can_attack else ():
        marks += [(foe.figure, edge) for edge in foe.ours.edges if edge <= CLOSE or not sight_lines]
    for mark, reach in marks:
        radius = _radius(outlook, mark, reach - MARGIN)
        if radius and abs(_plan_distance(figure, mark) - radius) <= outlook.budget:
            rings.append((mark.at, radius))
    if not rings:
        return np.zeros((0, 2))
    points = np.concatenate([COMPASS * radius + center for center, radius in rings])
    edge = figure.base / 2
    on_table = ((points >= edge) & (points <= np.array(outlook.table.size) - edge)).all(axis=1)
    return np.asarray(points[on_table & (np.hypot(*(points - figure.at).T) <= outlook.budget)])


def _plan_distance(first: Figure, second: Figure) -> float:
    return math.hypot(first.x - second.x, first.y - second.y)


def _radius(outlook: Outlook, mark: Figure, reach: float) -> float:
    """How far from a mark's center, in plan, the unit is at that range. It is 0 if their levels are too far apart."""
    if not outlook.from_centers:
        return reach + (mark.base + outlook.figure.base) / 2
    rise = mark.feet - outlook.figure.feet if outlook.world.table.space else 0.0
    return math.sqrt(max(reach**2 - rise**2, 0))


def _could_touch(outlook: Outlook, base: Figure) -> bool:
    return _plan_distance(outlook.figure, base) < outlook.budget + (outlook.figure.base + base.base) / 2


def _are_free(figure: Figure, bases: list[Figure], x: Floats, y: Floats) -> Flags | slice:
    """The points at which a figure would be clear of some bases, as an index."""
    if not bases:
        return slice(None)
    their_x, their_y, _, their_base, _ = np.array(bases).T[:, :, None]
    touching = (their_base + figure.base) / 2
    return np.asarray((np.square(x - their_x) + np.square(y - their_y) >= touching * touching).all(axis=0))
