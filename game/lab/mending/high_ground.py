"""How much more of the enemy's approach one zone overlooks than the other does, without playing a battle.

On generated tables this is most of what makes one unfair. It is a rough sum over a grid of heights, quick enough to do
again for every move that a search considers. It only chooses what to try.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from game.bots.places import grid
from game.lab.floors import SUIT
from game.lab.mending.changes import Change
from game.lab.mending.room import Room
from game.lab.mending.things import Thing
from game.table.arrays import Floats, Ints
from game.table.figure import above
from game.table.plan import Piece
from game.table.table import Table

# In spans, which is the distance between the zones. Each band fades like a bell curve.
PERCH_BAND = (0.3, 0.12)  # how far on its own side of halfway a perch is wholly a zone's, and how fast that fades
APPROACH_BAND = (0.22, 0.13)  # the same for where the enemy comes, on the other side
FLANKS = 0.3  # how fast both fade toward the sides
TARGETS_APART = 0.11
NEGLIGIBLE = 0.05  # of the weight in the middle of a band
ENOUGH = 0.04  # the command at which more is worth half as much as the first was
VIEWS_OF_A_THING = 3
MOST_THINGS = 40  # whose perches are looked from; a table with more is judged by its largest
ALONG_A_LINE = np.linspace(0.03, 0.97, 24, dtype=np.float32)


class Block(NamedTuple):
    """A thing's solid cells as (column, row) with their `heights`, and its `perches` as (x, y, feet, area)."""

    cells: Ints
    heights: Floats
    perches: Floats


def _tops(pieces: Iterable[Piece], points: Floats, thinnest: float = 0) -> Floats:
    """A thinner piece is thickened, so that it does not fall between the points."""
    tops = np.zeros(len(points))
    for piece in pieces:
        is_thin = piece.polygon.buffer(-thinnest / 2).is_empty
        outline = piece.polygon.buffer(thinnest / 4) if is_thin else piece.polygon
        tops = np.maximum(tops, shapely.contains_xy(outline, *points.T) * piece.height)
    return tops


def _block(pieces: Sequence[Piece], cell: int) -> Block:
    west, south, east, north = (shapely.total_bounds([piece.polygon for piece in pieces]) // cell).astype(int)
    cells = np.mgrid[west : east + 1, south : north + 1].reshape(2, -1).T
    middles = (cells + 0.5) * cell
    heights = _tops((piece for piece in pieces if not piece.raised), middles, cell)
    feet = _tops((piece for piece in pieces if piece.stand), middles)
    high = np.column_stack([middles, feet])[above(feet, SUIT.height)]
    parts = np.array_split(high, VIEWS_OF_A_THING)
    perches = [(*part.mean(axis=0), len(part) * cell**2) for part in parts if len(part)]
    return Block(cells[heights > 0], heights[heights > 0], np.reshape(perches, (-1, 4)))


def _bell(distance: Floats, width: float) -> Floats:
    return np.asarray(np.exp(-((distance / width) ** 2) / 2))


def edge(commands: Floats) -> Floats:
    """How much better the first zone's command is, along the last axis. More perches add less and less."""
    first, second = np.moveaxis(commands.clip(0) + ENOUGH, -1, 0)
    return np.asarray(np.log(first / second))


class HighGround:
    """A perch's *command* is its share of its zone's band, times the share of the enemy's approach that it sees."""

    def __init__(self, table: Table, room: Room) -> None:
        self._room = room
        self._shape = tuple(int(length // room.step) + 1 for length in table.size)
        solid = {thing: [it for it in table.pieces if it.entry in thing.numbers and it.solid] for thing in room.pieces}
        self._blocks = {thing: _block(pieces, room.step) for thing, pieces in solid.items() if pieces}
        self.areas = {thing: float(block.perches[:, 3].sum()) for thing, block in self._blocks.items()}
        """Of each solid thing, the square inches from which a unit looks down on one on the table."""
        self._watching = set(sorted(self.areas, key=self.areas.__getitem__, reverse=True)[:MOST_THINGS])
        spacing = min(room.span * TARGETS_APART, *table.size)
        self._points = np.array(grid(table.size, spacing))
        self._band_area = max(self._in_perch_band(self._points, 1).sum(), NEGLIGIBLE) * spacing**2

    def _in_perch_band(self, points: Floats, sign: int) -> Floats:
        along, across = self._room.spans_from_halfway(points)
        home, fading = PERCH_BAND
        return _bell((home - sign * along).clip(0), fading) * _bell(across, FLANKS)

    def _in_approach(self, points: Floats, sign: int) -> Floats:
        along, across = self._room.spans_from_halfway(points)
        away, fading = APPROACH_BAND
        return _bell(sign * along + away, fading) * _bell(across, FLANKS)

    def commands(self, changes: Iterable[Change] = ()) -> Floats:
        """Each zone's command, after some moves."""
        return np.asarray(self._commands(changes).sum(axis=1))

    def shares(self) -> dict[Thing, float]:
        """How much of the `edge` would go with each solid thing's perches."""
        commands = self._commands(())
        whole = commands.sum(axis=1)
        return dict(zip(self._blocks, (edge(whole) - edge(whole - commands.T)).tolist(), strict=True))

    def _commands(self, changes: Iterable[Change]) -> Floats:
        """By zone and solid thing."""
        shifts = {change.numbers: (change.east, change.north) for change in changes if change.part == "terrain"}
        heights = np.zeros(self._shape, np.float32)
        owners = np.full(self._shape, -1, np.int32)
        views = [np.zeros((0, 5))]
        for owner, (thing, block) in enumerate(self._blocks.items()):
            shift = np.array(shifts.get(thing.numbers, (0, 0)))
            cells = self._cells(*(block.cells + shift // self._room.step).T)
            heights.put(cells, block.heights)
            owners.put(cells, owner)
            if thing in self._watching:
                views.append(np.insert(block.perches + np.pad(shift, (0, 2)), 4, owner, axis=1))
        perches = np.concatenate(views)
        commands = [self._command(perches, sign, heights, owners) for sign in (1, -1)]
        return np.array([np.bincount(perches[:, 4].astype(int), each, len(self._blocks)) for each in commands], float)

    def _cells(self, columns: Floats, rows: Floats) -> Ints:
        return np.asarray(np.ravel_multi_index((columns.astype(int), rows.astype(int)), self._shape, mode="clip"))

    def _command(self, perches: Floats, sign: int, heights: Floats, owners: Ints) -> Floats:
        """By perch, for the first zone if `sign` is 1. A thing hides nothing from those who stand on it."""
        belonging = self._in_perch_band(perches[:, :2], sign)
        used = belonging > NEGLIGIBLE
        approach = self._in_approach(self._points, sign)
        wanted = approach > NEGLIGIBLE
        x, y, feet, area, owner = perches[used].T[..., None, None].astype(np.float32)  # by perch, target and step
        target_x, target_y = self._points[wanted].T[..., None].astype(np.float32)
        step = self._room.step
        cells = self._cells((x + (target_x - x) * ALONG_A_LINE) / step, (y + (target_y - y) * ALONG_A_LINE) / step)
        head_to_head = feet * (1 - ALONG_A_LINE) + SUIT.height
        hidden = ((heights.take(cells) >= head_to_head) & (owners.take(cells) != owner)).any(axis=2)
        seen = ~hidden @ approach[wanted] / max(approach[wanted].sum(), NEGLIGIBLE)
        command = np.zeros(len(perches))
        command[used] = belonging[used] * area.ravel() / self._band_area * seen
        return command


def edge_of(table: Table) -> float:
    """The `edge` of a table as it stands."""
    return float(edge(HighGround(table, Room(table, SUIT.base)).commands()))
