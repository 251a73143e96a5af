"""How much of the sun and of the sky each point on the table sees."""

import numpy as np

from game.render.grid import MARGIN, Cells, Grid
from game.render.light import SUN
from game.render.pausing import Pause
from game.render.raster import Floats, Lens, Raster, Singles
from game.table.figure import Figure

SUN_CELLS_PER_INCH = 22
MOST_SUN_CELLS = 1900  # across
SKY_CELLS_PER_INCH = 8
CLOSE, WIDE = 0.22, 0.9  # inches over which the foot of a wall is darkened, sharply and softly
SUNWARD = SUN.astype(float) / np.linalg.norm(SUN)
SHADOW_LENGTH = -SUNWARD[:2] / SUNWARD[2]
"""How far east and north a shadow falls, for each inch of height."""
PROBES = np.array([(x, y, z) for x, y in ((-0.5, 0), (0.5, 0), (0, -0.5), (0, 0.5)) for z in (0.1, 0.9)])
FIGURES_KEPT = 500
HIGHEST = 128  # inches; no piece is so tall


def _nearness(corners: Floats, lens: Lens, pause: Pause) -> Singles:
    rows = []
    for band in Raster(corners, lens).bands():
        pause()
        rows.append(band.nearness())
    return np.concatenate(rows)


def _blurred(values: Singles, radius: float) -> Singles:
    """Two box blurs each way, which is near enough to a bell."""
    half = max(round(radius), 1)
    for _ in range(4):
        padded = np.pad(values, ((half, half), (0, 0)), mode="edge")
        total = sum((padded[skip : skip + len(values)] for skip in range(1, 2 * half + 1)), padded[: len(values)])
        values = np.ascontiguousarray((total / (2 * half + 1)).T)
    return values


class Shadows:
    """`casters` block the sun, and `masses` darken the ground beside them. Both are faces."""

    def __init__(self, casters: Floats, masses: Floats, table_size: tuple[float, float], pause: Pause) -> None:
        self._figures: dict[Figure, float] = {}
        # The sun's map is laid out by where a shadow would land on the table, so that an edit never shifts it.
        width, depth = table_size
        self._per_inch = min(SUN_CELLS_PER_INCH, MOST_SUN_CELLS / max(table_size))
        slant_x, slant_y = SHADOW_LENGTH
        beyond = 2 * MARGIN + 6
        size = (round((width + beyond) * self._per_inch), round((depth + beyond) * self._per_inch))
        self._sun_lens = _from_above(size, self._per_inch, slant_x, slant_y)
        self._lowest_lit = _nearness(casters, self._sun_lens, pause)[::-1].copy()

        self._grid = Grid.over(table_size, SKY_CELLS_PER_INCH)
        rows, columns = self._grid.shape
        heights = _nearness(masses, _from_above((columns, rows), self._grid.per_inch), pause)[::-1].clip(0, 6)
        self._close = _blurred(heights, CLOSE * self._grid.per_inch)
        pause()
        self._wide = _blurred(heights, WIDE * self._grid.per_inch)

    def sun(self, points: Singles) -> Singles:
        """From 0 in a shadow to 1 in the open, for rows of x, y and z."""
        x, y, z = points
        slant_x, slant_y = SHADOW_LENGTH.tolist()
        column = (x + slant_x * z + MARGIN) * self._per_inch - 0.5
        row = (y + slant_y * z + MARGIN) * self._per_inch - 0.5
        cells = Cells.at(column, row, self._lowest_lit.shape)
        clear_of = z + 0.6 / self._per_inch
        lit = cells.blend([(lowest <= clear_of).astype(np.float32) for lowest in cells.corners(self._lowest_lit)])
        rows, columns = self._lowest_lit.shape
        return np.where((column < columns) & (row < rows), lit, np.float32(1))

    def sun_on(self, points: Singles, normal: Singles) -> Singles:
        """As `sun`, for surfaces, which must not shade themselves."""
        return self.sun(points + normal * (1.5 / self._per_inch))

    def sun_on_figure(self, figure: Figure) -> float:
        """The share of it that is in the sun."""
        if len(self._figures) > FIGURES_KEPT:
            self._figures = {}
        share = self._figures.get(figure)
        if share is None:
            points = PROBES * (figure.base, figure.base, figure.height) + figure.position
            share = self._figures[figure] = float(self.sun(points.T.astype(np.float32)).mean())
        return share

    def sky_on(self, points: Singles, normal: Singles) -> Singles:
        """Nearly 1 in the open, and less in a corner."""
        x, y, z = points + normal * np.float32(0.12)
        cells = self._grid.cells(x + normal[0] * 0.2, y + normal[1] * 0.2)
        close = np.maximum(cells.smooth(self._close) - z + 0.1, 0)
        wide = np.maximum(cells.smooth(self._wide) - z, 0)
        return np.asarray((1 - 0.42 * close / (close + 0.35)) * (1 - 0.42 * wide / (wide + 1.0)))


def _from_above(size: tuple[int, int], per_inch: float, slant_x: float = 0, slant_y: float = 0) -> Lens:
    """A lens whose nearness is height, with the table's margin at its bottom left."""
    _, rows = size
    right = np.multiply((1, 0, slant_x, MARGIN), per_inch)
    down = np.multiply((0, -1, -slant_y, -MARGIN), per_inch) + np.array((0, 0, 0, rows))
    return Lens(size, np.array([right, down, (0, 0, 1, 0), (0, 0, 0, 1)]), (-2, HIGHEST))
