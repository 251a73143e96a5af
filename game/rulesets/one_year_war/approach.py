"""Closing on an enemy: into range if the unit can get there, or else as near as it can."""

import math
from collections.abc import Iterator, Sequence

from game.engine.orders import Leg, MoveOrder, Order, PickOrder
from game.engine.world import World
from game.rulesets.one_year_war import movement
from game.rulesets.one_year_war.hexes import out_of_range, span
from game.rulesets.one_year_war.movement import HexMove, Movement
from game.rulesets.one_year_war.wargame import Wargame
from game.table.figure import Figure, ahead, bearing
from game.table.layout import Point

INSIDE = 0.05  # inches within a range at which a unit stops
ROUND_THE_TARGET = sorted(range(-165, 181, 15), key=abs)
ASIDE = (0, 20, -20, 40, -40, 65, -65)
SHARES = (0.99, 0.75, 0.5, 0.25)  # of its movement
SEARCHES = 3  # places for which a way round obstacles is sought, which is slow


def _first_open(own: Movement, points: Sequence[Point]) -> HexMove | None:
    for number, point in enumerate(points):
        if move := own.to(own.on_its_floor(point), search=number < SEARCHES):
            return move
    return None


def _in_range(own: Movement, target: Figure, reach: float) -> list[Point]:
    """Places at the edge of a range that the unit might get to, the nearest first."""
    rise = own.figure.feet - target.feet if own.world.table.space else 0
    if abs(rise) >= reach:
        return []
    radius = math.sqrt(reach**2 - rise**2) - INSIDE
    back = bearing(target.at, own.figure.at)
    ring = [ahead(target.at, back + turn, radius) for turn in ROUND_THE_TARGET]
    return [point for point in ring if math.dist(point, own.figure.at) <= own.left]


def _on_the_way(own: Movement, target: Figure, reach: float) -> list[Point]:
    """Places nearer to the target, the nearest to it first."""
    here = own.figure.at
    gap = math.dist(here, target.at)
    far = min(own.left, gap - reach)
    if far < movement.LEAST:
        return []
    points = [ahead(here, bearing(here, target.at) + turn, far * share) for share in SHARES for turn in ASIDE]
    nearer = [point for point in points if math.dist(point, target.at) < gap]
    return sorted(nearer, key=lambda point: round(math.dist(point, target.at), 3))


def _tries(own: Movement, target: Figure, reaches: Sequence[float]) -> Iterator[list[Point]]:
    for reach in reaches:
        if not out_of_range(span(own.world, own.figure, target), reach):
            return
        yield _in_range(own, target, reach)
    yield _on_the_way(own, target, reaches[0])


def next_step(game: Wargame, world: World, uid: str, enemy: str, reaches: Sequence[float]) -> Order | None:
    """A change of level or a move, or None if the unit can do no better. `reaches` are its ranges, the best first."""
    own = Movement(game, world, uid)
    target = world.get(enemy, Figure)
    rise = target.feet - own.figure.feet if world.table.space else 0
    by = 1 if rise > 0 else -1
    if abs(rise) >= reaches[0] and not movement.cannot_change_level(game, world, uid, by):
        return PickOrder("climb" if by > 0 else "dive", uid)
    for points in _tries(own, target, reaches):
        if move := _first_open(own, points):
            return MoveOrder("move", uid, legs=tuple(Leg.to(leg.end) for leg in move.path[1:]))
    return None
