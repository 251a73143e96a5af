"""Numbers laid over the table in plan."""

from typing import NamedTuple

import numpy as np

from game.render.raster import Ints, Singles

MARGIN = 2  # inches that a grid reaches beyond the table
MOST_CELLS = 1000  # along the table's longer side


class Cells(NamedTuple):
    """Where some points fall: the cell to the south-west of each, and how far it is toward the next ones."""

    number: Ints
    east: Singles
    north: Singles
    row_length: int

    @classmethod
    def at(cls, column: Singles, row: Singles, shape: tuple[int, ...]) -> "Cells":
        rows, columns = shape
        column = column.clip(0, columns - 1.001)
        row = row.clip(0, rows - 1.001)
        whole_column = np.floor(column)
        whole_row = np.floor(row)
        number = (whole_row * columns + whole_column).astype(np.int64)
        return cls(number, column - whole_column, row - whole_row, columns)

    def corners(self, values: Singles) -> list[Singles]:
        flat = values.reshape(-1)
        return [flat[skip:].take(self.number) for skip in (0, 1, self.row_length, self.row_length + 1)]

    def blend(self, corners: list[Singles]) -> Singles:
        south_west, south_east, north_west, north_east = corners
        south = south_west + (south_east - south_west) * self.east
        north = north_west + (north_east - north_west) * self.east
        return south + (north - south) * self.north

    def smooth(self, values: Singles) -> Singles:
        return self.blend(self.corners(values))


class Grid(NamedTuple):
    """Its arrays have rows from south to north. Values stand at the middles of cells."""

    shape: tuple[int, int]
    per_inch: float

    @classmethod
    def over(cls, table_size: tuple[float, float], per_inch: float) -> "Grid":
        width, depth = table_size
        per_inch = min(per_inch, MOST_CELLS / max(table_size))
        return cls((round((depth + 2 * MARGIN) * per_inch), round((width + 2 * MARGIN) * per_inch)), per_inch)

    def cells(self, x: Singles, y: Singles) -> Cells:
        first = MARGIN * self.per_inch - 0.5
        return Cells.at(x * self.per_inch + first, y * self.per_inch + first, self.shape)

    def window(self, bounds: tuple[float, ...], reach: float) -> tuple[tuple[slice, slice], Singles, Singles]:
        """The cells within reach of a box, with a row of their x and a column of their y."""
        west, south, east, north = bounds
        rows, columns = self.shape
        across = self._between(west - reach, east + reach, columns)
        up = self._between(south - reach, north + reach, rows)
        return (up, across), self._middles(across)[None], self._middles(up)[:, None]

    def _between(self, low: float, high: float, count: int) -> slice:
        first, last = (min(max(round((end + MARGIN) * self.per_inch), 0), count) for end in (low, high))
        return slice(first, last)

    def _middles(self, cells: slice) -> Singles:
        return (np.arange(cells.start, cells.stop, dtype=np.float32) + 0.5) / self.per_inch - MARGIN
