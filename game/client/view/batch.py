"""Painting thousands of faces quickly."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pygame

from game.client import theme
from game.client.view.camera import Camera
from game.client.view.mesh import Face

BUSY = 4000  # faces; with more, the small ones wait until the camera stops


class Batch:
    """Faces packed so that one multiplication projects them all."""

    def __init__(self, faces: Sequence[Face]) -> None:
        self.points = np.array([point for face in faces for point in face.points], float).reshape(-1, 3)
        self.counts = np.array([len(face.points) for face in faces], int)
        self.starts = np.cumsum(self.counts) - self.counts
        self.colors = [face.color for face in faces]
        self.normals = np.array([face.normal or (0, 0) for face in faces], float).reshape(-1, 2)
        self.detail = np.array([face.detail for face in faces], bool)

    def paint(
        self,
        surface: pygame.Surface,
        camera: Camera,
        order: Any = None,
        rough: bool = False,
        color: theme.Color | None = None,
    ) -> None:
        if not self.colors:
            return
        pixels = camera.project_all(self.points)
        low, high = np.minimum.reduceat(pixels, self.starts), np.maximum.reduceat(pixels, self.starts)
        shown = (self.normals @ camera.away <= 0) & (high > 0).all(axis=1) & (low < camera.size).all(axis=1)
        shown &= (high - low).max(axis=1) > (1 if not rough else 3 if len(self.colors) < BUSY else 10)
        if rough:
            shown &= ~self.detail
        # Making Python lists is the dear part, so only of the corners that will be drawn.
        listed, polygon = np.rint(pixels[shown.repeat(self.counts)]).astype(int).tolist(), pygame.draw.polygon
        ends, counts = np.cumsum(self.counts * shown).tolist(), self.counts.tolist()
        colors = [color] * len(counts) if color else self.colors
        thickness = max(round(camera.zoom / 26), 1)
        for index in (np.flatnonzero(shown) if order is None else order[shown[order]]).tolist():
            start, end = ends[index] - counts[index], ends[index]
            if end - start == 2:
                pygame.draw.line(surface, colors[index], listed[start], listed[start + 1], thickness)
            else:
                polygon(surface, colors[index], listed[start:end])
