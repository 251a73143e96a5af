"""What lies flat on the ground, such as water and roads, as distances from the outlines that the rules use."""

from collections import defaultdict
from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely

from game.render.grid import Grid
from game.render.pausing import Pause
from game.render.raster import Singles
from game.table.merging import union
from game.table.plan import Piece, polygons

REACH = 1.5  # inches, inside or outside an outline, beyond which the distance is not kept
CELLS_PER_INCH = 8


class Cover(IntEnum):
    """In the order that they are painted."""

    WOODS = 0
    RUBBLE = 1
    WATER = 2
    FOOTPRINT = 3
    ROAD = 4
    CRATER = 5


def cover_of(piece: Piece) -> Cover | None:
    """A club's own kinds are told by what they do."""
    if piece.solid or (piece.obscures and not piece.flat):
        return None
    if piece.road:
        return Cover.ROAD
    if piece.impassable:
        return Cover.CRATER
    if piece.obscures:
        return Cover.FOOTPRINT
    if piece.screen:
        return Cover.WOODS
    return Cover.WATER if piece.kind == "water" else Cover.RUBBLE


class Spread(NamedTuple):
    """`inside` is how far each cell is within one kind of cover. `top` is the highest ground that it lies on there."""

    inside: Singles
    top: Singles


class Covers:
    def __init__(self, pieces: Sequence[Piece], table_size: tuple[float, float], pause: Pause) -> None:
        self.grid = Grid.over(table_size, CELLS_PER_INCH)
        self._inland = shapely.box(0, 0, *table_size).buffer(-0.01)
        by_cover = defaultdict(list)
        for piece in pieces:
            if (cover := cover_of(piece)) is not None:
                by_cover[cover].append(piece)
        self.spreads = {cover: self._spread(by_cover[cover], pause) for cover in sorted(by_cover)}

    def _spread(self, pieces: Sequence[Piece], pause: Pause) -> Spread:
        distance = np.full(self.grid.shape, REACH, np.float32)
        within = np.zeros(self.grid.shape, bool)
        top = np.full(self.grid.shape, -1, np.float32)
        for piece in pieces:
            window, _, _ = self.grid.window(piece.polygon.bounds, REACH)
            np.maximum(top[window], piece.height, out=top[window])
        for polygon in polygons(union([piece.polygon for piece in pieces])):
            window, x, y = self.grid.window(polygon.bounds, 0.5)
            # A river or a road has no bank where it runs off the table.
            within[window] |= shapely.contains_xy(polygon, *self._onto_the_table(x, y))
            for shore in shapely.get_parts(polygon.boundary.intersection(self._inland)):
                pause()
                for start, end in pairwise(shapely.get_coordinates(shore.simplify(0.01)).tolist()):
                    self._measure_from(start, end, distance)
        return Spread(np.where(within, distance, -distance), top)

    def _onto_the_table(self, x: Singles, y: Singles) -> tuple[Singles, Singles]:
        west, south, east, north = self._inland.bounds
        return x.clip(west, east), y.clip(south, north)

    def _measure_from(self, start: Sequence[float], end: Sequence[float], distance: Singles) -> None:
        (start_x, start_y), (end_x, end_y) = start, end
        bounds = (min(start_x, end_x), min(start_y, end_y), max(start_x, end_x), max(start_y, end_y))
        window, x, y = self.grid.window(bounds, REACH)
        east = end_x - start_x
        north = end_y - start_y
        share = (((x - start_x) * east + (y - start_y) * north) / max(east**2 + north**2, 1e-9)).clip(0, 1)
        away = np.sqrt((x - start_x - share * east) ** 2 + (y - start_y - share * north) ** 2)
        np.minimum(distance[window], away, out=distance[window])
