"""Heat maps of sight, from scan lines."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.figure import Figure, Mover, above
from game.table.ground import grid
from game.table.layout import Point
from game.table.plan import Piece, polygons
from game.table.scan import Floats, ScanLines
from game.table.table import Table

MOST_CELLS = 3600
VIEWERS = 340
ZONE_VIEWERS = 70
MOST_PERCHES = 40
SUIT = Mover()


class HeatMap(NamedTuple):
    """Shares from 0 to 1, in rows from the south. Where a suit cannot stand is NaN."""

    key: str
    title: str
    legend: str
    values: Floats


class Perch(NamedTuple):
    piece: Piece
    at: Point
    commands: float  # the share of the table that it has High Ground on, and sees
    sees: tuple[float, float]  # the share of each zone that it sees
    values: Floats


def spread(places: Floats, most: int) -> Floats:
    """Some of the places, evenly and with no pattern that could line up with the terrain."""
    order = np.argsort((np.arange(len(places)) * 0.6180339887) % 1, kind="stable")
    return places[order[:most]]


class SightMaps:
    def __init__(self, table: Table, spacing: float = 1.0) -> None:
        self.table = table
        self.spacing = spacing = max(spacing, math.ceil(math.sqrt(table.size[0] * table.size[1] / MOST_CELLS) * 4) / 4)
        points = grid(table.size, spacing)
        self.shape = (len({y for _, y in points}), len({x for x, _ in points}))
        self.origin = (points[0][0] - spacing / 2, points[0][1] - spacing / 2)
        # A spot counts if a suit's center could be on it, so that maps run right up to walls.
        footings = [table.footing(point, Mover(0.01)) for point in points]
        self.open = np.array([not fault for _, fault in footings])
        self.places = np.column_stack([np.array(points), [feet for feet, _ in footings]])[self.open]
        self.scan = table.derived(ScanLines)

    def as_grid(self, values: Floats) -> Floats:
        full = np.full(len(self.open), np.nan)
        full[self.open] = values
        return full.reshape(self.shape)

    def at_places(self, heat: HeatMap) -> Floats:
        return heat.values.ravel()[self.open]

    def within(self, area: BaseGeometry) -> Floats:
        return np.asarray(shapely.contains_xy(area, self.places[:, 0], self.places[:, 1]))

    @cached_property
    def exposure(self) -> HeatMap:
        sight = self.scan.sight(spread(self.places, VIEWERS), self.places)
        shares = (sight > 0).sum(axis=0) / max(len(sight), 1)
        return HeatMap("exposure", "Exposure", "The share of the table that sees each spot", self.as_grid(shares))

    @cached_property
    def _from_zones(self) -> list[Floats]:
        return [
            self.scan.sight(spread(self.places[self.within(z.polygon)], ZONE_VIEWERS), self.places)
            for z in self.table.zones
        ]

    def seen_from(self, zone: int) -> HeatMap:
        name, sight = self.table.zones[zone].name, self._from_zones[zone]
        shares = (sight > 0).sum(axis=0) / max(len(sight), 1)
        return HeatMap(
            f"sight-{zone + 1}",
            f"What {name} sees",
            f"The share of {name}'s zone that sees each spot",
            self.as_grid(shares),
        )

    def cover_from(self, zone: int) -> HeatMap:
        name, sight = self.table.zones[zone].name, self._from_zones[zone]
        shares = (sight < 2).sum(axis=0) / max(len(sight), 1)
        legend = f"The share of {name}'s zone from which each spot is hidden or in cover"
        return HeatMap(f"cover-{zone + 1}", f"Cover from {name}", legend, self.as_grid(shares))

    @cached_property
    def perches(self) -> list[Perch]:
        """Tops that are above a suit's head, the most commanding first."""
        found, zones = [], [self.within(zone.polygon) for zone in self.table.zones]
        tops = [piece for piece in self.table.pieces if piece.stand and above(piece.height, Figure(0, 0).head)]
        for piece in sorted(tops, key=lambda piece: -piece.height)[:MOST_PERCHES]:
            rim = [
                point
                for part in polygons(piece.polygon.buffer(-0.2).simplify(0.4))
                for point in part.exterior.coords[:-1]
            ]
            spots = [(x, y, piece.height) for x, y in rim if self.table.footing((x, y), SUIT) == (piece.height, "")]
            if spots:
                seen = self.scan.sight(spread(np.array(spots), 8), self.places).max(axis=0) > 0
                held = seen & above(piece.height, self.places[:, 2] + SUIT.height)
                south, north = (float(seen[zone].sum() / max(zone.sum(), 1)) for zone in zones)
                middle = piece.polygon.representative_point()
                found.append(Perch(piece, (middle.x, middle.y), float(held.mean()), (south, north), self.as_grid(held)))
        return sorted(found, key=lambda perch: -perch.commands)

    @property
    def commanded(self) -> HeatMap:
        values = (
            np.mean([perch.values for perch in self.perches], axis=0)
            if self.perches
            else self.as_grid(np.zeros(len(self.places)))
        )
        return HeatMap("high-ground", "High Ground", "The share of perches that have High Ground on each spot", values)

    def perch_map(self, rank: int) -> HeatMap:
        perch = self.perches[rank]
        title = f"From the {perch.piece.name} at ({perch.at[0]:.0f}, {perch.at[1]:.0f})"
        return HeatMap(
            f"perch-{rank + 1}", title, f"The {perch.commands:.0%} of the table that it commands", perch.values
        )

    def named(self, key: str) -> HeatMap:
        kind, _, number = key.rpartition("-")
        if kind in ("sight", "cover"):
            return (self.seen_from if kind == "sight" else self.cover_from)(int(number) - 1)
        return self.exposure if key == "exposure" else self.commanded

    def every(self) -> list[HeatMap]:
        keys = ("exposure", "sight-1", "sight-2", "cover-1", "cover-2", "high-ground")
        return [*map(self.named, keys), *map(self.perch_map, range(min(len(self.perches), 6)))]
