"""The terrain as a camera sees it: a color and a nearness for every pixel."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.render import pixels
from game.render.pausing import Pause, unpaused
from game.render.pixels import NO_SURFACE, Pixels
from game.render.raster import NO_FACE, Band, Ints, Lens, Raster, Singles
from game.render.scenery import Scenery
from game.render.skins import Skin


@dataclass(frozen=True, eq=False)
class Picture:
    lens: Lens
    pixels: Pixels
    nearness: Singles

    def points(self, rows: slice, columns: slice) -> Singles:
        """Where on the table some of its pixels are, as an array each of x, y and z."""
        width, height = self.lens.size
        right = np.arange(width, dtype=np.float32)[None, columns] + 0.5
        down = np.arange(height, dtype=np.float32)[rows, None] + 0.5
        return self.lens.points(right, down, self.nearness[rows, columns])

    @cached_property
    def _rise(self) -> tuple[Singles, float]:
        """Height is a number for each row, plus so much for each inch of nearness."""
        _, height = self.lens.size
        _, by_row, by_nearness, base = np.linalg.inv(self.lens.matrix)[2].tolist()
        return (np.arange(height, dtype=np.float32)[:, None] + 0.5) * by_row + base, by_nearness

    def heights(self, rows: slice, columns: slice = slice(None)) -> Singles:
        """The z of `points`, for a lens with no perspective or roll."""
        of_row, by_nearness = self._rise
        return self.nearness[rows, columns] * by_nearness + of_row[rows]


def _enlarged(lens: Lens, smooth: bool) -> Lens:
    width, height = lens.size
    return lens.scaled((width * 2, height * 2)) if smooth else lens


def _assembled(raster: Raster, lens: Lens, color: Callable[[Band], Pixels], pause: Pause) -> Picture:
    """A raster of twice the lens's size is shrunk, which smooths it."""
    width, height = lens.size
    picture = Picture(lens, np.empty((height, width), np.uint32), np.empty((height, width), np.float32))
    for band in raster.bands():
        pause()
        colors = color(band)
        if raster.size != lens.size:
            colors = pixels.halved(colors)
            band = band._replace(top=band.top // 2, keys=band.keys[::2, ::2])
        rows = slice(band.top, band.top + len(colors))
        picture.pixels[rows] = colors
        picture.nearness[rows] = band.nearness()
    return picture


def from_skin(skin: Skin, lens: Lens, faces: Ints, smooth: bool = False, pause: Pause = unpaused) -> Picture:
    """Of the faces with those numbers: one look into the texture for each pixel, or four if it is `smooth`."""
    raster = Raster(skin.scenery.corners.take(faces, axis=0), _enlarged(lens, smooth), skin.places.take(faces, axis=0))
    return _assembled(raster, lens, lambda band: skin.texture.take(band.texels()), pause)


def surfaces(scenery: Scenery, lens: Lens, band: Band, faces: Ints, spacing: float, pause: Pause) -> Pixels:
    """A band's colors, lit pixel by pixel. `faces` has the number of the scenery's face at each, or `NO_FACE`."""
    _, width = faces.shape
    covered = np.flatnonzero(faces != NO_FACE)
    down, right = np.divmod(covered.astype(np.int32), width)
    nearness = band.nearness().reshape(-1).take(covered)
    points = lens.points(right.astype(np.float32) + 0.5, down.astype(np.float32) + (band.top + 0.5), nearness)
    colors = np.full(faces.shape, NO_SURFACE)
    panels = scenery.panels.of_face.take(faces.reshape(-1).take(covered))
    colors.reshape(-1)[covered] = scenery.colors(panels, points, spacing, pause)
    return colors


def from_materials(
    scenery: Scenery, lens: Lens, faces: Ints | None = None, smooth: bool = False, pause: Pause = unpaused
) -> Picture:
    """Slower than `from_skin`, but it needs nothing baked and is sharp however close it is."""
    chosen = scenery.faces() if faces is None else faces
    numbers = np.append(chosen, NO_FACE)
    sampling = _enlarged(lens, smooth)
    spacing = 1 / float(np.linalg.norm(sampling.matrix[0, :3]))

    def color(band: Band) -> Pixels:
        return surfaces(scenery, sampling, band, numbers.take(band.faces()), spacing, pause)

    return _assembled(Raster(scenery.corners.take(chosen, axis=0), sampling), lens, color, pause)
