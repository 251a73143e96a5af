"""Heat maps of sight, from scan lines."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.bots.places import grid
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
SUIT = Mover()
SPECK = Mover(0.01)  # a cell counts if a suit's center could be on it, so that maps run right up to walls


class HeatMap(NamedTuple):
    """Shares from 0 to 1, in rows from the south. Where a suit cannot stand is NaN."""

    key: str
    title: str
    legend: str
    values: Floats


class Perch(NamedTuple):
    """A top above a suit's head."""

    piece: Piece
    at: Point
    commands: float  # the share of the table that it has High Ground on, and sees
    sees: tuple[float, ...]  # the share of each zone that it sees
    values: Floats  # the cells that it commands, as in a heat map


def spread(places: Floats, most: int) -> Floats:
    """Some of the places, evenly and with no pattern that could line up with the terrain."""
    order = np.argsort((np.arange(len(places)) * GOLDEN_RATIO) % 1, kind="stable")
    return places[order[:most]]


def _share_of_viewers(flags: Floats) -> Floats:
    """From a flag for each viewer and place, the share of viewers for each place."""
    return np.asarray(flags.sum(axis=0) / max(len(flags), 1))


class SightMaps:
    """A table cut into cells `spacing` inches wide, or wider on a large table.

    `open` marks the cells that can be stood on. `places` holds x, y and feet for each of those.
    """

    def __init__(self, table: Table, spacing: float = 1.0) -> None:
        finest = math.sqrt(math.prod(table.size) / MOST_CELLS)
        self.table = table
        self.spacing = max(spacing, math.ceil(finest * 4) / 4)
        points = grid(table.size, self.spacing)
        self.shape = (len({y for _, y in points}), len({x for x, _ in points}))
        first_x, first_y = points[0]
        self.origin = (first_x - self.spacing / 2, first_y - self.spacing / 2)
        footings = [table.footing(point, SPECK) for point in points]
        self.open = np.array([not fault for _, fault in footings])
        self.places = np.column_stack([np.array(points), [feet for feet, _ in footings]])[self.open]
        self.x, self.y, self.feet = self.places.T
        self.scan = table.derived(ScanLines)

    def as_grid(self, values: Floats) -> Floats:
        """From a value for each place, the values of a heat map."""
        cells = np.full(len(self.open), np.nan)
        cells[self.open] = values
        return cells.reshape(self.shape)

    def at_places(self, heat: HeatMap) -> Floats:
        """A heat map's value for each place."""
        return np.asarray(heat.values.ravel()[self.open])

    def within(self, area: BaseGeometry) -> Floats:
        """For each place, whether it is in the area."""
        return np.asarray(shapely.contains_xy(area, self.x, self.y))

    @cached_property
    def exposure(self) -> HeatMap:
        sight = self.scan.sight(spread(self.places, VIEWERS), self.places)
        shares = _share_of_viewers(sight > UNSEEN)
        return HeatMap("exposure", "Exposure", "The share of the table that sees each spot", self.as_grid(shares))

    @cached_property
    def _sight_from_zones(self) -> list[Floats]:
        in_zones = [self.places[self.within(zone.polygon)] for zone in self.table.zones]
        return [self.scan.sight(spread(places, ZONE_VIEWERS), self.places) for places in in_zones]

    def seen_from(self, zone: int) -> HeatMap:
        name = self.table.zones[zone].name
        shares = _share_of_viewers(self._sight_from_zones[zone] > UNSEEN)
        legend = f"The share of {name}'s zone that sees each spot"
        return HeatMap(f"sight-{zone + 1}", f"What {name} sees", legend, self.as_grid(shares))

    def cover_from(self, zone: int) -> HeatMap:
        name = self.table.zones[zone].name
        shares = _share_of_viewers(self._sight_from_zones[zone] < IN_THE_OPEN)
        legend = f"The share of {name}'s zone from which each spot is hidden or in cover"
        return HeatMap(f"cover-{zone + 1}", f"Cover from {name}", legend, self.as_grid(shares))

    @cached_property
    def perches(self) -> list[Perch]:
        """The most commanding first."""
        tops = [piece for piece in self.table.pieces if piece.stand and above(piece.height, SUIT.height)]
        highest = sorted(tops, key=lambda piece: -piece.height)[:MOST_PERCHES]
        found = [perch for piece in highest if (perch := self._perch(piece))]
        return sorted(found, key=lambda perch: -perch.commands)

    def _perch(self, piece: Piece) -> Perch | None:
        """What is seen from the rim of a top, or None if a suit cannot stand there."""
        spots = []
        for part in polygons(piece.polygon.buffer(-0.2).simplify(0.4)):
            for x, y in part.exterior.coords[:-1]:
                feet, fault = self.table.footing((x, y), SUIT)
                if feet == piece.height and not fault:
                    spots.append((x, y, feet))
        if not spots:
            return None
        seen = self.scan.sight(spread(np.array(spots), PERCH_VIEWERS), self.places).max(axis=0) > UNSEEN
        commanded = seen & above(piece.height, self.feet + SUIT.height)
        in_zones = [seen[self.within(zone.polygon)] for zone in self.table.zones]
        sees = tuple(float(flags.mean()) if len(flags) else 0.0 for flags in in_zones)
        middle = piece.polygon.representative_point()
        return Perch(piece, (middle.x, middle.y), float(commanded.mean()), sees, self.as_grid(commanded))

    @property
    def commanded(self) -> HeatMap:
        if self.perches:
            values = np.mean([perch.values for perch in self.perches], axis=0)
        else:
            values = self.as_grid(np.zeros(len(self.places)))
        return HeatMap("high-ground", "High Ground", "The share of perches that have High Ground on each spot", values)

    def perch_map(self, rank: int) -> HeatMap:
        perch = self.perches[rank]
        x, y = perch.at
        title = f"From the {perch.piece.name} at ({x:.0f}, {y:.0f})"
        legend = f"The {perch.commands:.0%} of the table that it commands"
        return HeatMap(f"perch-{rank + 1}", title, legend, perch.values)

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
