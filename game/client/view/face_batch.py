"""Painting thousands of faces quickly."""

from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray

from game.client import theme
from game.client.jobs import Progress, unwatched
from game.client.view.camera import Camera, Floats
from game.client.view.mesh import Face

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
        # Making Python lists is the dear part, so they hold only the corners that will be drawn.
        corners = np.rint(pixels[shown.repeat(self._counts)]).astype(int).tolist()
        ends = np.cumsum(np.where(shown, self._counts, 0)).tolist()
        counts = self._counts.tolist()
        thickness = max(round(camera.zoom / 26), 1)
        indexes = np.flatnonzero(shown) if order is None else order[shown[order]]
        for count, index in enumerate(indexes.tolist()):
            if count % FACES_A_STEP == 0:
                progress()
            end = ends[index]
            outline = corners[end - counts[index] : end]
            if len(outline) == 2:
                pygame.draw.lines(surface, color or self.colors[index], False, outline, thickness)
            else:
                pygame.draw.polygon(surface, color or self.colors[index], outline)
