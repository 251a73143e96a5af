"""What can be said of a spot without planning a turn: the ground there, and how far it is from everything else."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.bots.ace.field import Field, Fighter
from game.bots.places import Places
from game.engine.victory import fighting, stands_on
from game.engine.world import World
from game.table.arrays import Floats, Ints
from game.table.scan import IN_THE_OPEN, UNSEEN
from game.table.table import Table, Zone

NEAR = 12  # inches at which a nearness is a half
CLOSE = 3
TALL = 4
FARTHEST_WALK = 60


class Ground(NamedTuple):
    """Each is by place."""

    openness: Floats  # how much of the table sees it
    height: Floats
    inland: Floats  # 0 at the table's edge
    central: Floats
    forward: Floats  # 0 in the middle of the side's own zone, and 1 in the middle of the enemy's


def _ground(table: Table, places: Places, home: Zone, away: Zone, sight_lines: bool) -> Ground:
    width, depth = table.size
    from_edge = np.minimum.reduce([places.x, places.y, width - places.x, depth - places.y])
    from_home, from_away = (places.apart((zone.polygon.centroid.x, zone.polygon.centroid.y)) for zone in (home, away))
    return Ground(
        openness=(places.sight != UNSEEN).mean(axis=0) if sight_lines else np.zeros(len(places.x)),
        height=np.minimum(places.feet / TALL, 2),
        inland=np.minimum(from_edge / NEAR, 1),
        central=_nearness(places.apart((width / 2, depth / 2))),
        forward=from_home / (from_home + from_away + 1e-6),
    )


def _nearness(inches: Floats, half: float = NEAR) -> Floats:
    return half / (np.maximum(inches, 0) + half)


class Surroundings:
    """For one unit on each of some spots, which are given by their nearest places and by where they lie."""

    def __init__(self, field: Field, own: Fighter, place: Ints, x: Floats, y: Floats) -> None:
        self._field = field
        self._own = own
        self._place = place
        self._x = x
        self._y = y

    def terms(self, friends: Sequence[Fighter], foes: Sequence[Fighter]) -> dict[str, Floats]:
        terms = self._of_the_ground()
        if friends:
            nearest = self._apart([friend.figure.at for friend in friends]).min(axis=0)
            terms |= {"company": _nearness(nearest), "huddle": _nearness(nearest, CLOSE)}
        if foes:
            terms |= self._of_the_enemy(foes)
        world = self._field.world
        if world.setup.mission.victory == "objectives" and world.table.objectives:
            terms |= self._of_the_objectives(world)
        return terms

    def _apart(self, points: Sequence[tuple[float, float]]) -> Floats:
        """By point and spot."""
        x, y = np.array(points).T[:, :, None]
        return np.asarray(np.sqrt(np.square(x - self._x) + np.square(y - self._y)))

    def _of_the_ground(self) -> dict[str, Floats]:
        field = self._field
        world = field.world
        side = world.side(self._own.uid)
        zones = (world.setup.zone(side), world.setup.zone(world.rivals(side)[0]))
        ground: Ground = world.table.derived(_ground, field.places, *zones, field.reaches is not None)
        return {name: by_place.take(self._place) for name, by_place in ground._asdict().items()}

    def _of_the_enemy(self, foes: Sequence[Fighter]) -> dict[str, Floats]:
        field = self._field
        stands = [foe.place for foe in foes]
        gaps = self._apart([foe.figure.at for foe in foes])
        nearest = gaps.min(axis=0)
        walks = np.minimum(field.places.cost.take(stands, axis=0).take(self._place, axis=1), FARTHEST_WALK)
        strides = np.array([[max(foe.stride, 1)] for foe in foes])
        quarry = max(range(len(foes)), key=lambda row: foes[row].worth * (1 + foes[row].claim))
        terms = {
            "nearest-foe": _nearness(nearest),
            "at-close-quarters": _nearness(nearest, CLOSE),
            "foes-near": _nearness(gaps).mean(axis=0),
            "turns-away": np.minimum((walks / strides).min(axis=0), 4),
            "quarry": _nearness(walks[quarry]),
        }
        if field.reaches:
            sights = field.places.sight.take(stands, axis=0).take(self._place, axis=1)
            terms["seen"] = (sights != UNSEEN).mean(axis=0)
            terms["seen-in-the-open"] = (sights == IN_THE_OPEN).mean(axis=0)
            terms["hidden"] = (terms["seen"] == 0) * 1.0
        return terms

    def _of_the_objectives(self, world: World) -> dict[str, Floats]:
        """Each is free, or has a friend on it, or an enemy."""
        objectives = world.table.objectives
        others = [(uid, figure) for uid, figure in fighting(world) if uid != self._own.uid]
        outside = self._apart([objective.at for objective in objectives])
        outside -= [[objective.radius] for objective in objectives]
        kinds: dict[str, list[int]] = {}
        for row, objective in enumerate(objectives):
            hostile = {world.hostile(uid, self._own.uid) for uid, figure in others if stands_on(figure, objective)}
            kind = "friend" if False in hostile else "enemy" if hostile else "free"
            kinds.setdefault(kind, []).append(row)
        terms = {}
        stride = max(self._own.stride, 1)
        for kind, rows in kinds.items():
            to_go = outside[rows].min(axis=0, initial=math.inf)
            terms[f"on-{kind}-objective"] = (to_go <= 0) * 1.0
            terms[f"near-{kind}-objective"] = _nearness(to_go, stride)
        return terms
