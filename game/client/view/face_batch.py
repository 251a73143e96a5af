"""Painting thousands of faces quickly."""

from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray

from game.client import theme
from game.client.jobs import Progress, unwatched
from game.client.view.mesh import Face
from game.render.camera import Camera
from game.render.raster import Floats

FACES_A_STEP = 400
BUSY = 4000  # faces; with more, the small ones wait until the camera stops


class FaceBatch:
    """Faces packed so that one multiplication projects them all."""

    def __init__(self, faces: Sequence[Face]) -> None:
        self.colors = [face.color for face in faces]
        self._points = np.array([point for face in faces for point in face.points], float).reshape(-1, 3)
        self._counts = np.array([len(face.points) for face in faces], int)
        self._starts = np.cumsum(self._counts) - self._counts
        self._normals = np.array([face.normal or (0, 0) for face in faces], float).reshape(-1, 2)
        self._is_detail = np.array([face.detail for face in faces], bool)

    def _worth_painting(self, pixels: Floats, camera: Camera, rough: bool) -> NDArray[np.bool_]:
        top_left = np.minimum.reduceat(pixels, self._starts)
        bottom_right = np.maximum.reduceat(pixels, self._starts)
        facing = self._normals @ camera.away <= 0
        in_picture = (bottom_right > 0).all(axis=1) & (top_left < camera.size).all(axis=1)
        size = (bottom_right - top_left).max(axis=1)
        if rough:
            smallest = 3 if len(self.colors) < BUSY else 10
            big_enough = (size > smallest) & ~self._is_detail
        else:
            big_enough = size > 1
        return np.asarray(facing & in_picture & big_enough)

    def paint(
        self,
        surface: pygame.Surface,
        camera: Camera,
        order: NDArray[np.int_] | None = None,
        rough: bool = False,
        color: theme.Color | None = None,
        progress: Progress = unwatched,
    ) -> None:
        """Paint the faces by their indexes in `order`, or as they were given. A `color` replaces their own."""
        if not self.colors:
            return
        pixels = camera.project_all(self._points)
        shown = self._worth_painting(pixels, camera, rough)
        indexes = np.flatnonzero(shown) if order is None else order[shown[order]]
        thickness = max(round(camera.zoom / 26), 1)
        # A few at a time: the corners of all the faces at once would bring on the garbage collector.
        for first in range(0, len(indexes), FACES_A_STEP):
            progress()
            some = indexes[first : first + FACES_A_STEP]
            for index, outline in zip(some.tolist(), self._outlines(pixels, some), strict=True):
                if len(outline) == 2:
                    pygame.draw.lines(surface, color or self.colors[index], False, outline, thickness)
                else:
                    pygame.draw.polygon(surface, color or self.colors[index], outline)

    def _outlines(self, pixels: Floats, indexes: NDArray[np.int_]) -> list[list[tuple[int, int]]]:
        """The corners of some faces, in whole pixels."""
        counts = self._counts[indexes]
        ends = np.cumsum(counts)
        starts = ends - counts
        rows = np.arange(counts.sum()) + (self._starts[indexes] - starts).repeat(counts)
        xs, ys = np.rint(pixels[rows]).astype(int).T.tolist()
        corners = list(zip(xs, ys, strict=True))
        return [corners[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
