"""How dangerous each part of the table is for one unit. It is an estimate, from the scan and the bots' tables."""

import math
from typing import NamedTuple

import numpy as np
import shapely

from game.engine.advice import advisor_of
from game.engine.components import Snapshot
from game.engine.danger import enemies_of, turns_of
from game.engine.footholds import Pause
from game.engine.menacing import EnemyTurn
from game.engine.setup import Setup
from game.engine.vantages import Vantages, gaps
from game.engine.world import World
from game.table.arrays import Floats, Ints
from game.table.figure import EPSILON, Figure, above
from game.table.room import deck
from game.table.scan import IN_THE_OPEN, UNSEEN, ScanLines
from game.table.table import Table

CELLS = 2500  # on the ground
GRADES = 4  # of danger, besides none
APART = 3.5  # inches between the places that an enemy is tried at
TRACE = 1e-4  # what an attack is worth that could be made, but should do no harm


class DangerMap(NamedTuple):
    """For each level, rows of square cells from the south-west. 0 is out of reach, and `GRADES` the table's worst."""

    cell: float
    levels: dict[float, Ints]


def _spread(turn: EnemyTurn, pause: Pause) -> tuple[Floats, Floats]:
    """Places all over an enemy's reach, and by arm the share of its attacks that it would have at each."""
    vantages = Vantages.all(turn, pause)
    spares = np.array([turn.spare(arm, vantages.places, vantages.costs, vantages.rises) for arm in turn.arms])
    spares[[arm.rooted for arm in turn.arms], 1:] = 0
    places = vantages.lifted
    squares = np.column_stack([places[:, :2] // APART, places[:, 2] // 2, spares.max(axis=0) == 1])
    farthest_first = np.argsort(-vantages.costs)
    farthest_first = farthest_first[spares.max(axis=0)[farthest_first] > 0]
    _, firsts = np.unique(squares[farthest_first], axis=0, return_index=True)
    kept = np.union1d(farthest_first[firsts], [0])
    return places[kept], spares[:, kept]


def _harm(setup: Setup, turn: EnemyTurn, spots: Floats, pause: Pause) -> Floats:
    """The most that an enemy's turn would be worth against its target at each spot."""
    mark = turn.state[turn.target][Figure]
    with World(setup, turn.state) as world:
        worth = advisor_of(setup.ruleset).threat(world, turn.uid, turn.target)
    scan = setup.table.derived(ScanLines) if setup.ruleset.showing.sight_lines else None
    places, spares = _spread(turn, pause)
    longest = max(arm.reach for arm in turn.arms)
    harm = np.zeros(len(spots))
    for place, shares in zip(places, spares.T, strict=True):
        pause()
        x, y, feet = place.tolist()
        apart = gaps(turn, spots, mark._replace(x=x, y=y, feet=feet))
        near = np.flatnonzero(apart <= longest + EPSILON)
        apart = apart[near]
        seen = np.full(len(near), IN_THE_OPEN)
        if scan and len(near):
            seen = scan.sight(place[None], spots[near], mark.base, mark.height)[0]
        effort = np.zeros(len(near))
        for arm, share in zip(turn.arms, shares, strict=True):
            bears = (apart > arm.least) & (apart <= arm.reach + EPSILON) & (seen != UNSEEN)
            effort = np.maximum(effort, bears * share)
        from_above = above(place[2], spots[near, 2] + mark.height).astype(int)
        whole = worth.head_on[worth.bands.searchsorted(apart), from_above, seen]
        harm[near] = np.maximum(harm[near], effort * np.maximum(whole, TRACE))
    return harm


def _heights(table: Table, level: float, points: Floats, pause: Pause) -> Floats:
    """Of a level's surface at each point, or NaN where it has none."""
    if level:
        return np.where(shapely.contains_xy(deck(table, level).buffer(1), *points.T), level, np.nan)
    heights = []
    for x, y in points.tolist():
        pause()
        heights.append(table.floor((x, y, 0)))
    return np.array(heights)


def danger_map(setup: Setup, state: Snapshot, uid: str, pause: Pause) -> DangerMap:
    """Where a unit's enemies could attack it with their next turns, and how hard, leaving its facing out of it."""
    table = setup.table
    width, depth = table.size
    cell = math.sqrt(width * depth / CELLS)
    grid = np.meshgrid(np.arange(cell / 2, width + cell / 2, cell), np.arange(cell / 2, depth + cell / 2, cell))
    points = np.stack(grid, axis=-1).reshape(-1, 2)
    heights = np.array([_heights(table, level, points, pause) for level in table.levels])
    exists = ~np.isnan(heights)
    spots = np.column_stack([np.tile(points, (len(heights), 1))[exists.ravel()], heights[exists]])
    total = np.zeros(len(spots))
    for enemy in enemies_of(state, uid):
        turns = turns_of(setup, state, enemy, uid)
        if turns and turns[0].level is not None:
            spots[:, 2] = state[uid][Figure].feet
        total += np.max([_harm(setup, turn, spots, pause) for turn in turns], axis=0, initial=0)
    grades = np.zeros(heights.shape, int)
    grades[exists] = np.ceil(total / (total.max() or 1) * GRADES)
    return DangerMap(cell, dict(zip(table.levels, grades.reshape(len(heights), *grid[0].shape), strict=True)))
