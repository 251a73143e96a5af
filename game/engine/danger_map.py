"""How dangerous each part of the table is for one unit. It is an estimate, from the scan and the bots' tables."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from game.engine.advice import advisor_of
from game.engine.breakage import table_in
from game.engine.components import Snapshot
from game.engine.danger import enemies_of, turns_of
from game.engine.menacing import EnemyTurn
from game.engine.setup import Setup
from game.engine.vantages import Vantages, gaps
from game.engine.world import World
from game.table.arrays import Flags, Floats, Ints
from game.table.figure import EPSILON, Figure, above
from game.table.pausing import Pause
from game.table.room import deck
from game.table.scan import IN_THE_OPEN, UNSEEN, ScanLines
from game.table.terrain import Terrain

CELLS = 2500  # on the ground
GRADES = 4  # of danger, besides none
APART = 3.5  # inches between the places that an enemy is tried at
FIRST_STRIDE = 16  # the first wave tries one in so many of an enemy's places
AT_ONCE = 8000  # pairs that are scanned between pauses
REMEMBERED = 3000  # places whose sight of the spots is kept
NOT_SCANNED = -1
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


def _heights(table: Terrain, level: float, points: Floats) -> Floats:
    """Of a level's surface at each point, or NaN where it has none."""
    if level:
        return np.where(shapely.contains_xy(deck(table, level).buffer(1), *points.T), level, np.nan)
    return np.array([table.floor((x, y, 0)) for x, y in points.tolist()])


class Spots:
    """The middles of a table's cells, on each level that `exists` there. Get it by `table.derived(Spots)`."""

    def __init__(self, table: Terrain) -> None:
        self.table = table
        width, depth = table.size
        self.cell = cell = math.sqrt(width * depth / CELLS)
        grid = np.meshgrid(np.arange(cell / 2, width + cell / 2, cell), np.arange(cell / 2, depth + cell / 2, cell))
        points = np.stack(grid, axis=-1).reshape(-1, 2)
        heights = np.array([_heights(table, level, points) for level in table.levels])
        exists = ~np.isnan(heights)
        self.places = np.column_stack([np.tile(points, (len(heights), 1))[exists.ravel()], heights[exists]])
        self.exists = exists.reshape(len(heights), *grid[0].shape)
        self._row = lru_cache(REMEMBERED)(self._blank_row)

    def _blank_row(self, *viewer: float) -> NDArray[np.int8]:
        return np.full(len(self.places), NOT_SCANNED, np.int8)

    def sights(self, viewers: Floats, wanted: Flags, mark: Figure, pause: Pause) -> NDArray[np.int8]:
        """By viewer and spot, how a figure there would be seen, for the pairs that are wanted. They are remembered."""
        scan = self.table.derived(ScanLines)
        rows = [self._row(*viewer, mark.base, mark.height) for viewer in viewers.tolist()]
        sights = np.array(rows)
        unknown = np.flatnonzero(wanted & (sights == NOT_SCANNED))
        for first in range(0, len(unknown), AT_ONCE):
            pause()
            some = unknown[first : first + AT_ONCE]
            sights.flat[some] = scan.sight_of_some(viewers, self.places, some, mark.base, mark.height)
        for row, scanned in zip(rows, sights, strict=True):
            row[:] = scanned
        return sights


def _waves(count: int) -> Iterator[Ints]:
    """The numbers up to a count, in ever larger shares that are each spread over the whole."""
    numbers = np.arange(count)
    yield numbers[::FIRST_STRIDE]
    stride = FIRST_STRIDE
    while stride > 1:
        if len(wave := numbers[stride // 2 :: stride]):
            yield wave
        stride //= 2


def _harm(setup: Setup, turn: EnemyTurn, pause: Pause) -> Floats:
    """The most that an enemy's turn would be worth against its target at each spot."""
    mark = turn.state[turn.target][Figure]
    with World(setup, turn.state) as world:
        worth = advisor_of(setup.ruleset).threat(world, turn.uid, turn.target)
    spots = world.table.derived(Spots)
    there = spots.places.copy()
    if turn.level is not None:
        there[:, 2] = mark.feet
    places, spares = _spread(turn, pause)

    def by_sight(number: int) -> Floats:
        """By spot and sight, what the attack from one place is worth."""
        pause()
        x, y, feet = places[number].tolist()
        apart = gaps(turn, there, mark._replace(x=x, y=y, feet=feet))
        effort = np.zeros(len(there))
        for arm, share in zip(turn.arms, spares[:, number], strict=True):
            effort = np.maximum(effort, ((apart > arm.least) & (apart <= arm.reach + EPSILON)) * share)
        from_above = above(feet, there[:, 2] + mark.height).astype(int)
        worths = effort[:, None] * np.maximum(worth.head_on[worth.bands.searchsorted(apart), from_above], TRACE)
        worths[:, UNSEEN] = 0
        return np.asarray(worths)

    harm = np.zeros(len(there))
    for wave in _waves(len(places)):
        worths = np.array([by_sight(number) for number in wave])
        # Sight is the dear part, so it is asked only where a clear view would do more than has been found.
        wanted = worths[..., IN_THE_OPEN] > harm
        seen = np.full(wanted.shape, IN_THE_OPEN, np.int8)
        if setup.ruleset.showing.sight_lines:
            seen = np.where(wanted, spots.sights(places[wave], wanted, mark, pause), UNSEEN)
        harm = np.maximum(harm, np.take_along_axis(worths, seen[..., None], axis=2).max(axis=(0, 2)))
    return harm


def danger_map(setup: Setup, state: Snapshot, uid: str, pause: Pause) -> DangerMap:
    """Where a unit's enemies could attack it with their next turns, and how hard, leaving its facing out of it."""
    table = table_in(setup.table, state)
    spots = table.derived(Spots)
    total = np.zeros(len(spots.places))
    for enemy in enemies_of(state, uid):
        total += np.max([_harm(setup, turn, pause) for turn in turns_of(setup, state, enemy, uid)], axis=0, initial=0)
    grades = np.zeros(spots.exists.shape, int)
    grades[spots.exists] = np.ceil(total / (total.max() or 1) * GRADES)
    return DangerMap(spots.cell, dict(zip(table.levels, grades, strict=True)))
