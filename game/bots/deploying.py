"""Where a unit is set on the table."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import filterfalse, islice
from random import Random
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.bots import candidates
from game.bots.appraisal import Appraisal
from game.bots.deliberation import Deliberation
from game.bots.goals import goal_of
from game.bots.places import Places, crowds, noise
from game.bots.routing import guard
from game.bots.temperaments import nerve
from game.bots.ways import FAR, Ways
from game.engine.advice import Advice, Placing
from game.engine.components import Unit
from game.engine.deployment import inset
from game.engine.floors import shortest_name
from game.engine.outlook import Outlook
from game.engine.turns import undeployed
from game.table.arrays import Flags, Floats, Ints
from game.table.figure import Figure, snap
from game.table.layout import Point, Position
from game.table.merging import union
from game.table.plan import polygons
from game.table.scan import IN_THE_OPEN
from game.table.table import Table, Zone

WHIM = 0.8  # so that deployment differs from seed to seed
FORWARD = 0.04  # for each inch nearer the middle of the table
HUDDLE = 0.4  # for each unit within ELBOW_ROOM inches, since a huddle blocks its own lanes and invites a blast
ELBOW_ROOM = 2.5
PERCH = 0.15  # for an upper floor, which sees farther and costs nothing to leave
SEALED = 100.0  # for a place with no way to the enemy
FRONT = 7  # the best places of a formation, among which a unit takes any
SAMPLES = 12  # random points, for an area that has none of the grid's places


def anywhere(area: BaseGeometry, rng: Random) -> Point:
    """A random point well inside an area."""
    inner = area.buffer(-0.04)  # clear of the chords that stand for a base's arcs
    parts = polygons(inner) or polygons(area)
    if not parts:
        return (0.0, 0.0)
    part = parts[int(rng.random() * len(parts))]
    west, south, east, north = part.bounds
    for _ in range(20):
        x = west + rng.random() * (east - west)
        y = south + rng.random() * (north - south)
        if shapely.contains_xy(part, x, y):
            return snap((x, y))
    point = part.representative_point()
    return snap((point.x, point.y))


def any_position(table: Table, areas: dict[float, BaseGeometry], rng: Random) -> Position:
    """A random position in some areas, which are by level."""
    levels = list(areas) or [0.0]
    level = levels[int(rng.random() * len(levels))] if len(levels) > 1 else levels[0]
    x, y = anywhere(areas.get(level, shapely.Polygon()), rng)
    return shortest_name(table, (x, y, level))


class Lie(NamedTuple):
    """How each place lies toward the enemy's zones."""

    exposure: Floats  # from 0, unseen from anywhere in them, to 1
    from_middle: Floats
    sealed: Flags  # no walk leads from it to them
    perch: Flags  # it is on an upper floor


def _in_zone(table: Table, places: Places, zone: Zone) -> Ints:
    return np.flatnonzero(shapely.contains_xy(table.derived(inset, zone, places.mover.base), places.x, places.y))


def _lie(table: Table, places: Places, ways: Ways, enemy_zones: tuple[Zone, ...], sight_lines: bool) -> Lie:
    area = union([zone.polygon for zone in enemy_zones])
    outside = shapely.distance(area, shapely.points(places.x, places.y))
    theirs = np.flatnonzero(outside <= outside.min())
    exposure = places.sight[theirs].mean(axis=0) / IN_THE_OPEN if sight_lines else np.zeros(len(places.points))
    width, depth = table.size
    sealed = ways.cost[:, theirs].min(axis=1) >= FAR
    perch = np.isin(places.feet, table.levels[1:]) & (places.feet > places.mover.height)
    return Lie(exposure, places.apart((width / 2, depth / 2)), sealed, perch)


class Deployer:
    """Chooses the place for one waiting unit."""

    def __init__(self, mind: Deliberation, placing: Placing) -> None:
        self.world = world = mind.world
        self.playing = mind.battle.ruleset.playing
        self.temperament = mind.temperament
        self.rng = mind.rng
        self.sight_lines = mind.sight_lines
        self.placing = placing
        self.uid = placing.order.unit
        self.unit = world.get(self.uid, Unit)
        self.places, self.ways = mind.chart(self.uid)
        enemy_zones = tuple(world.setup.zone(side) for side in world.rivals(self.unit.side))
        self.lie: Lie = world.table.derived(_lie, self.places, self.ways, enemy_zones, self.sight_lines)

    def advice(self) -> Advice:
        """The whole order."""
        placing = self.placing
        if in_formation := self._in_formation():
            return in_formation
        allowed = self._allowed()
        outlook = placing.outlook
        if outlook and outlook.foes and (at := self._first_free(allowed, self._among_the_enemy(outlook, allowed))):
            order = replace(placing.order, at=at, facing=guard(at[:2], outlook.foes))
            return Advice(0, order, "it is the best ground on offer")
        at = self._first_free(allowed, self._likings(allowed))
        if at is None or self._is_sealed(at):
            at = self._off_the_grid(at)
        return Advice(0, replace(placing.order, at=at), "it is a sheltered way forward")

    def _is_sealed(self, point: Position) -> bool:
        feet, _ = self.world.table.footing(point, self.places.mover)
        return bool(self.lie.sealed[self.places.nearest(Figure(*point[:2], feet, self.unit.base, self.unit.height))])

    def _in_formation(self) -> Advice | None:
        """A place in the ranks, or the whole formation at once if none of it would be shut in."""
        placing = self.placing
        if not placing.ranks:
            return None
        needed = len(undeployed(self.world, self.unit.side))
        open_ranks = list(islice(filterfalse(self._is_sealed, placing.ranks), max(needed, FRONT)))
        if placing.form_up and (not open_ranks or open_ranks[:needed] == list(placing.ranks[:needed])):
            return Advice(0, placing.form_up, "a formation keeps the force together")
        front = (open_ranks or placing.ranks)[:FRONT]
        at = front[int(self.rng.random() * len(front))]
        return Advice(0, replace(placing.order, at=at), "it is near the middle of the front")

    def _allowed(self) -> Ints:
        if self.placing.area is None:
            return self.world.table.derived(_in_zone, self.places, self.world.setup.zone(self.unit.side))
        return np.flatnonzero(shapely.contains_xy(self.placing.area, self.places.x, self.places.y))

    def _likings(self, allowed: Ints) -> Floats:
        return self._shelter(allowed) + noise(self.rng, len(allowed)) * WHIM

    def _shelter(self, allowed: Ints) -> Floats:
        lie = self.lie
        scores = -lie.exposure[allowed] * (0.5 + self.temperament.caution)
        scores -= lie.from_middle[allowed] * (FORWARD * self.temperament.drive)
        scores[lie.sealed[allowed]] -= SEALED
        scores[lie.perch[allowed]] += PERCH
        taken = [self.places.nearest(other) for _, other in self.world.figures()]
        neighbors = (self.places.gap.take(taken, axis=0).take(allowed, axis=1) < ELBOW_ROOM).sum(axis=0)
        return np.asarray(scores - neighbors * HUDDLE)

    def _among_the_enemy(self, outlook: Outlook, allowed: Ints) -> Floats:
        appraisal = Appraisal(candidates.everywhere(outlook, self.places, allowed), self.sight_lines)
        goal = goal_of(self.world, self.uid, self.places, self.ways)
        temperament = nerve(self.world, self.unit.side, self.temperament)
        scores = appraisal.fighting(temperament) + appraisal.progress(self.ways, goal, temperament)
        return np.asarray(scores + noise(self.rng, len(allowed)) * outlook.weights.whim)

    def _first_free(self, allowed: Ints, scores: Floats) -> Position | None:
        others = [figure for _, figure in self.world.figures()]
        for place in allowed[np.argsort(-scores, kind="stable")].tolist():
            figure = self.places.figure(place)
            if not any(crowds(self.world.table, figure, other) for other in others):
                position: Position = self.places.positions[place]
                return position
        return None

    def _off_the_grid(self, otherwise: Position | None) -> Position:
        """For an area with no open place of the grid's: the most forward of some random points that is not shut in."""
        table = self.world.table
        areas = self.playing.area_by_level(self.world, self.placing.order)
        width, depth = table.size
        points = [any_position(table, areas, self.rng) for _ in range(SAMPLES)]
        points.sort(key=lambda point: math.dist(point[:2], (width / 2, depth / 2)))
        return next((point for point in points if not self._is_sealed(point)), otherwise or points[0])


def deploy(
    mind: Deliberation, placings: Sequence[Placing], deployer: Callable[[Deliberation, Placing], Deployer] = Deployer
) -> Advice:
    """The cheapest unit goes down first, so that the best can be placed with the most known."""
    cheapest = min(placings, key=lambda placing: mind.world.get(placing.order.unit, Unit).points + mind.rng.random())
    return deployer(mind, cheapest).advice()
