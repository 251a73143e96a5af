"""Heat maps of sight, from scan lines."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.bots.places import grid
from game.lab.floors import SUIT, storeys
from game.lab.pictures import Storey
from game.table.arrays import Floats
from game.table.figure import Mover, above
from game.table.layout import Point
from game.table.plan import Piece, polygons
from game.table.scan import IN_THE_OPEN, UNSEEN, ScanLines
from game.table.table import Table

MOST_CELLS = 3600
VIEWERS = 340
ZONE_VIEWERS = 70
PERCH_VIEWERS = 8
MOST_PERCHES = 40
PERCHES_MAPPED = 6
GOLDEN_RATIO = 0.6180339887
SPECK = Mover(0.01)  # a cell counts if a suit's center could be on it, so that maps run right up to walls


class HeatMap(NamedTuple):
    """A share from 0 to 1 for each place."""

    key: str
    title: str
    legend: str
    shares: Floats


class Perch(NamedTuple):
    """A top above a suit's head."""

    piece: Piece
    at: Point
    commands: float  # the share of the table that it has High Ground on, and sees
    sees: tuple[float, ...]  # the share of each zone that it sees
    commanded: Floats  # for each place, whether it does


def spread(places: Floats, most: int) -> Floats:
    """Some of the places, evenly and with no pattern that could line up with the terrain."""
    order = np.argsort((np.arange(len(places)) * GOLDEN_RATIO) % 1, kind="stable")
    return places[order[:most]]


def _share_of_viewers(flags: Floats) -> Floats:
    """From a flag for each viewer and place, the share of viewers for each place."""
    return np.asarray(flags.sum(axis=0) / max(len(flags), 1))


def _open_surfaces(table: Table, point: Point) -> list[float]:
    footings = [table.footing(table.position(point, height), SPECK) for height in table.surfaces(point)]
    return sorted({feet for feet, fault in footings if not fault})


class SightMaps:
    """A table cut into cells `spacing` inches wide, or wider on a large table.

    A place is a surface over a cell, on which a suit's center could be. `places` holds x, y and feet for each, and
    `raised` and `storey` say whether it is on a raised piece, and on which storey.
    """

    def __init__(self, table: Table, spacing: float = 1.0) -> None:
        finest = math.sqrt(math.prod(table.size) / MOST_CELLS)
        self.table = table
        self.spacing = max(spacing, math.ceil(finest * 4) / 4)
        points = grid(table.size, self.spacing)
        self.shape = (len({y for _, y in points}), len({x for x, _ in points}))
        first_x, first_y = points[0]
        self.origin = (first_x - self.spacing / 2, first_y - self.spacing / 2)
        found = [(cell, *point, feet) for cell, point in enumerate(points) for feet in _open_surfaces(table, point)]
        rows = np.reshape(found, (-1, 4))
        self._cells = rows[:, 0].astype(int)
        self.places = rows[:, 1:].copy()
        self.x, self.y, self.feet = self.places.T
        self.raised = np.zeros(len(rows), bool)
        self.storey = np.zeros(len(rows), int)
        for piece, storey in storeys(table).items():
            on_it = self._on(piece)
            self.raised[on_it] = True
            self.storey[on_it] = storey
        self.scan = table.derived(ScanLines)

    def as_grid(self, shares: Floats, chosen: Floats) -> Floats:
        """The `chosen` places' shares as cells, in rows from the south. Any other cell is NaN."""
        cells = np.full(self.shape, np.nan)
        cells.flat[self._cells[chosen]] = shares[chosen]
        return cells

    def by_storey(self, heat: HeatMap) -> list[Storey]:
        """A heat map as cells, for the ground and then for each storey that has any."""
        found = [Storey("Ground", self.as_grid(heat.shares, self.storey == 0))]
        for storey in sorted(set(self.storey.tolist()) - {0}):
            on_it = self.storey == storey
            lowest, highest = self.feet[on_it].min(), self.feet[on_it].max()
            heights = f"{lowest:g}″" if lowest == highest else f"{lowest:g}″ to {highest:g}″"
            found.append(Storey(f"Level {storey}, {heights} up", self.as_grid(heat.shares, on_it)))
        return found

    def _on(self, piece: Piece) -> Floats:
        """For each place, whether it is on a piece's top."""
        return np.asarray((self.feet == piece.height) & shapely.intersects_xy(piece.sealed, self.x, self.y))

    def within(self, area: BaseGeometry) -> Floats:
        """For each place, whether it is in the area."""
        return np.asarray(shapely.contains_xy(area, self.x, self.y))

    @cached_property
    def exposure(self) -> HeatMap:
        sight = self.scan.sight(spread(self.places, VIEWERS), self.places)
        shares = _share_of_viewers(sight > UNSEEN)
        return HeatMap("exposure", "Exposure", "The share of the table that sees each spot", shares)

    @cached_property
    def _sight_from_zones(self) -> list[Floats]:
        in_zones = [self.places[self.within(zone.polygon)] for zone in self.table.zones]
        return [self.scan.sight(spread(places, ZONE_VIEWERS), self.places) for places in in_zones]

    def seen_from(self, zone: int) -> HeatMap:
        name = self.table.zones[zone].name
        shares = _share_of_viewers(self._sight_from_zones[zone] > UNSEEN)
        legend = f"The share of {name}'s zone that sees each spot"
        return HeatMap(f"sight-{zone + 1}", f"What {name} sees", legend, shares)

    def cover_from(self, zone: int) -> HeatMap:
        name = self.table.zones[zone].name
        shares = _share_of_viewers(self._sight_from_zones[zone] < IN_THE_OPEN)
        legend = f"The share of {name}'s zone from which each spot is hidden or in cover"
        return HeatMap(f"cover-{zone + 1}", f"Cover from {name}", legend, shares)

    @cached_property
    def perches(self) -> list[Perch]:
        """The most commanding first."""
        tops = [piece for piece in self.table.pieces if piece.stand and above(piece.height, SUIT.height)]
        highest = sorted(tops, key=lambda piece: -piece.height)[:MOST_PERCHES]
        found = [perch for piece in highest if (perch := self._perch(piece))]
        return sorted(found, key=lambda perch: -perch.commands)

    def _perch(self, piece: Piece) -> Perch | None:
        """What is seen from the rim of a top, or None if a suit cannot stand there."""
        rims = polygons(piece.polygon.buffer(-0.2).simplify(0.4))
        points = [(x, y) for rim in rims for x, y in rim.exterior.coords[:-1]]
        if piece.raised:  # walls may keep a suit from the rim, and it looks out of their windows instead
            points += [(x, y) for x, y, _ in self.places[self._on(piece)].tolist()]
        spots = []
        for point in points:
            feet, fault = self.table.footing(self.table.position(point, piece.height), SUIT)
            if feet == piece.height and not fault:
                spots.append((*point, feet))
        if not spots:
            return None
        seen = self.scan.sight(spread(np.array(spots), PERCH_VIEWERS), self.places).max(axis=0) > UNSEEN
        commanded = seen & above(piece.height, self.feet + SUIT.height)
        in_zones = [seen[self.within(zone.polygon)] for zone in self.table.zones]
        sees = tuple(float(flags.mean()) if len(flags) else 0.0 for flags in in_zones)
        middle = piece.polygon.representative_point()
        return Perch(piece, (middle.x, middle.y), float(commanded.mean()), sees, commanded.astype(float))

    @property
    def commanded(self) -> HeatMap:
        shares = np.mean([perch.commanded for perch in self.perches] or [np.zeros(len(self.places))], axis=0)
        return HeatMap("high-ground", "High Ground", "The share of perches that have High Ground on each spot", shares)

    def perch_map(self, rank: int) -> HeatMap:
        perch = self.perches[rank]
        x, y = perch.at
        title = f"From the {perch.piece.name} at ({x:.0f}, {y:.0f})"
        if perch.piece.raised:
            title += f", {perch.piece.height:g}″ up"
        legend = f"The {perch.commands:.0%} of the table that it commands"
        return HeatMap(f"perch-{rank + 1}", title, legend, perch.commanded)

    def named(self, key: str) -> HeatMap:
        """The heat map with a key, such as `exposure` or `cover-2`."""
        match key.split("-"):
            case ["sight", number]:
                return self.seen_from(int(number) - 1)
            case ["cover", number]:
                return self.cover_from(int(number) - 1)
            case ["exposure"]:
                return self.exposure
            case ["high", "ground"]:
                return self.commanded
        raise KeyError(key)

    def every(self) -> list[HeatMap]:
        """The heat maps of a report."""
        zones = range(len(self.table.zones))
        ranks = range(min(len(self.perches), PERCHES_MAPPED))
        return [
            self.exposure,
            *map(self.seen_from, zones),
            *map(self.cover_from, zones),
            self.commanded,
            *map(self.perch_map, ranks),
        ]
