"""What a rule system tells the bots: scores for its options, and the value of a state."""

import math
from abc import ABC, abstractmethod
from random import Random
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.engine.battle import Battle
from game.engine.components import BATTLE, Score, Unit, strength
from game.engine.deployment import inset
from game.engine.orders import Order
from game.engine.world import World
from game.table.figure import Mover, intersect, snap
from game.table.ground import Ground, ground_of
from game.table.layout import Point
from game.table.plan import polygons
from game.table.scan import Floats, Ints
from game.table.table import Table, Zone


class Temperament(NamedTuple):
    """How much harm to oneself weighs against harm done, and how hard a unit presses forward."""

    caution: float
    drive: float


TEMPERAMENTS = {
    "steady": Temperament(0.4, 1.0),
    "cautious": Temperament(0.8, 0.7),
    "aggressive": Temperament(0.15, 1.5),
}


class Advice(NamedTuple):
    score: float
    order: Order
    why: str = ""


class Advisor(ABC):
    @abstractmethod
    def advise(self, battle: Battle, temperament: Temperament, rng: Random, breadth: int = 1) -> list[Advice]:
        """Up to `breadth` legal orders for the present decision, best first, and at least one.

        Draw only `rng.random()`, which is the same in every Python, and never read the battle's dice.
        """

    def prepare(self, battle: Battle) -> None:
        """Work out whatever depends only on the map, so that the first decision is not slow."""
        for parts in battle.state.values():
            if unit := parts.get(Unit):
                ground_of(battle.table, Mover(unit.base, unit.height))

    def value(self, battle: Battle, side: int) -> float:
        """How well a side stands: about -1 to 1, and beyond that once the battle is decided."""
        first, scores = battle.state, battle.state[BATTLE][Score].sides
        total = sum(max(unit.points, 1) for parts in first.values() if (unit := parts.get(Unit))) / 2
        worth: float = (strength(first, side) - strength(first, 1 - side)) / total + 0.15 * (
            scores[side] - scores[1 - side]
        )
        if (result := battle.result) and result.winner is not None:
            return worth + (1 if result.winner == side else -1)
        return worth


def anywhere(area: BaseGeometry, rng: Random) -> Point:
    """A random point well inside an area."""
    inner = area.buffer(-0.04)  # clear of the chords that stand for a base's arcs
    parts = polygons(inner) or polygons(area)
    if not parts:
        return (0.0, 0.0)
    part = parts[int(rng.random() * len(parts))]
    west, south, east, north = part.bounds
    for _ in range(20):
        x, y = west + rng.random() * (east - west), south + rng.random() * (north - south)
        if shapely.contains_xy(part, x, y):
            return snap((x, y))
    point = part.representative_point()
    return snap((point.x, point.y))


def _zone_places(table: Table, ground: Ground, zone: Zone, enemy: Zone) -> tuple[Ints, Floats, Floats]:
    """A zone's places, with how open each is to the enemy's zone and how far from the middle of the table."""
    own = np.flatnonzero(shapely.contains_xy(table.derived(inset, zone, ground.mover.base), ground.x, ground.y))
    theirs = np.flatnonzero(shapely.contains_xy(enemy.polygon, ground.x, ground.y))
    exposed = ground.sight[np.ix_(theirs, own)].mean(axis=0) / 2 if len(theirs) else np.zeros(len(own))
    return own, exposed, np.hypot(ground.x[own] - table.size[0] / 2, ground.y[own] - table.size[1] / 2)


def deployment_spot(world: World, order: Order, temperament: Temperament, rng: Random) -> Point:
    """A sheltered, forward place in the unit's zone that differs from seed to seed."""
    unit, setup = world.get(order.unit, Unit), world.setup
    ground = ground_of(world.table, Mover(unit.base, unit.height))
    own, exposed, far = world.table.derived(_zone_places, ground, setup.zone(unit.side), setup.zone(1 - unit.side))
    scores = ground.noise(rng)[own] * 0.8 - exposed * (0.5 + temperament.caution) - far * 0.04 * temperament.drive
    others = [figure for _, figure in world.figures()]
    for other in others:  # a huddle blocks its own lanes and invites a blast
        scores -= 0.4 * (ground.gap[ground.nearest(other)][own] < 2.5)
    for index in own[np.argsort(-scores, kind="stable")].tolist():
        figure = ground.figure(index)
        if not any(intersect(figure, other) or math.dist(figure.at, other.at) < unit.base for other in others):
            return figure.at
    return anywhere(setup.ruleset.area(world, order), rng)
