"""How one battle used its table: when the fighting began, the ground that was crossed, and the pieces that mattered."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString, STRtree

from game.engine.components import Snapshot, Unit, lineup_in
from game.engine.events import Activated, Attacked, Moved, RoundBegan
from game.engine.steps import Step
from game.table.figure import Figure
from game.table.layout import Point
from game.table.plan import Piece
from game.table.table import Table

SQUARE = 6  # inches, about; the table is divided into a whole number of them
BESIDE = 1  # inches from a base


class FirstAttack(NamedTuple):
    round: int
    activations_before: int


class Trace(NamedTuple):
    """`ground` is the share of the table's squares that were entered. `pieces` are numbers of map entries."""

    first_attack: FirstAttack | None
    ground: float
    pieces: frozenset[int]


def opener(steps: Sequence[Step]) -> int | None:
    """The side that had the first activation."""
    for step in steps:
        for event in step.events:
            if isinstance(event, Activated):
                side: int = step.state[event.unit][Unit].side
                return side
    return None


def trace(table: Table, steps: Sequence[Step]) -> Trace:
    """A piece matters if a unit passes over or beside it, or if it can block or screen a line between two enemies."""
    walks = list(_walks(steps))
    routes = np.array([route for route, _ in walks], object)
    lines = np.array(list(_confrontations(steps)), object)

    outlines = table.derived(_pieces)
    _, touched = outlines.query(routes, "dwithin", [base / 2 + BESIDE for _, base in walks])
    _, crossed = outlines.query(lines, "intersects")
    in_the_way = {index for index in set(crossed) if _can_hide(table.pieces[index])}
    mattered = {table.pieces[index].entry for index in in_the_way.union(touched)}

    squares = table.derived(_squares)
    entered = set(squares.query(routes, "intersects")[1])
    return Trace(_first_attack(steps), len(entered) / len(squares), frozenset(mattered))


def _can_hide(piece: Piece) -> bool:
    return piece.solid or piece.screen or piece.obscures


def _pieces(table: Table) -> STRtree:
    return STRtree([piece.polygon for piece in table.pieces])


def _squares(table: Table) -> STRtree:
    """Each is open to the east and north, so that a unit on a boundary is in only one."""
    xs, ys = (np.linspace(0, side, max(round(side / SQUARE), 1) + 1) for side in table.size)
    hair = 1e-6
    return STRtree([shapely.box(w, s, e - hair, n - hair) for w, e in pairwise(xs) for s, n in pairwise(ys)])


def _first_attack(steps: Sequence[Step]) -> FirstAttack | None:
    current = 1
    activations = 0
    for step in steps:
        for event in step.events:
            if isinstance(event, RoundBegan):
                current = event.round
            elif isinstance(event, Activated):
                activations += 1
            elif isinstance(event, Attacked):
                return FirstAttack(current, max(activations - 1, 0))
    return None


def _walks(steps: Sequence[Step]) -> Iterator[tuple[shapely.Geometry, float]]:
    """Every route taken and every place where a unit began an activation, each with the width of that unit's base."""
    for before, step in pairwise(steps):
        for event in step.events:
            if isinstance(event, Moved | Activated) and (figure := before.state.get(event.unit, {}).get(Figure)):
                route = [(leg.x, leg.y) for leg in event.path] if isinstance(event, Moved) else []
                yield LineString(route) if len(set(route)) > 1 else shapely.Point(figure.at), figure.base


def _confrontations(steps: Sequence[Step]) -> Iterator[LineString]:
    """The line of each attack, and that from each unit that has moved to its nearest enemy."""
    ends: set[tuple[Point, Point]] = set()
    for before, step in pairwise(steps):
        for event in step.events:
            if isinstance(event, Attacked):
                attacker, target = (before.state[uid].get(Figure) for uid in (event.unit, event.target))
                if attacker and target:
                    ends.add((attacker.at, target.at))
            elif isinstance(event, Moved) and (enemies := _enemies_of(event.unit, step.state)):
                stop = (event.path[-1].x, event.path[-1].y)
                ends.add((stop, min((math.dist(stop, enemy), enemy) for enemy in enemies)[1]))
    return (LineString(pair) for pair in ends)


def _enemies_of(uid: str, state: Snapshot) -> list[Point]:
    side = state[uid][Unit].side
    standing = [parts for parts in state.values() if Figure in parts and Unit in parts]
    return [parts[Figure].at for parts in standing if lineup_in(state).hostile(parts[Unit].side, side)]
