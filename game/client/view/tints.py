"""Tinted areas that lie over the ground, up the hills and across the roofs."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from game.client.jobs import Progress, unwatched
from game.client.theme import Color
from game.client.view import strips
from game.client.view.mesh import Vertex, raised, rings
from game.client.view.scenery import Scenery
from game.render.camera import Camera

CLEAR = (0, 0, 0, 0)
DASH = 0.4  # inches
MOST_SMOOTHED = 600_000  # pixels; a larger layer is not drawn at twice its size


class Tint(NamedTuple):
    """Later tints replace earlier ones where they overlap. A `dashed` edge differs by more than its color."""

    area: BaseGeometry
    fill: Color | None
    edge: Color | None = None
    dashed: bool = False


class Stroke(NamedTuple):
    """An outline to fill or a line to draw. `span` is where its points are among the layer's."""

    color: Color
    span: slice
    filled: bool = False
    dashed: bool = False

    def draw(self, surface: pygame.Surface, pixels: list[list[float]], width: int) -> None:
        points = pixels[self.span]
        if self.filled:
            pygame.draw.polygon(surface, self.color, points)
        elif self.dashed:
            for start, end in zip(points[::2], points[1::2], strict=False):
                pygame.draw.line(surface, self.color, start, end, width)
        else:
            pygame.draw.lines(surface, self.color, False, points, width)


class TintLayer:
    """Tints, cut once to the terrain's tops and then painted for any camera. Cutting is slow enough for a job."""

    def __init__(self, scenery: Scenery, tints: Sequence[Tint], progress: Progress = unwatched) -> None:
        self.scenery = scenery
        self._vertices: list[Vertex] = []
        self._on_ground: list[Stroke] = []
        self._on_solid: dict[int, list[Stroke]] = {}
        for tint in tints:
            if not tint.area.is_empty:
                self._lay(tint, progress)
        self._points = np.array(self._vertices, float)

    def _lay(self, tint: Tint, progress: Progress) -> None:
        scenery = self.scenery
        border = shapely.segmentize(tint.area.boundary, DASH) if tint.dashed else tint.area.boundary
        self._on_ground += self._cut(tint, border, shapely.box(0, 0, *scenery.table.size), 0)
        for index in scenery.depth.tree.query(tint.area, "intersects").tolist():
            prop = scenery.props[index]
            if prop.solid:
                progress()
                strokes = self._cut(tint, border, scenery.depth.shapes[index], prop.top)
                self._on_solid.setdefault(index, []).extend(strokes)

    def _cut(self, tint: Tint, border: BaseGeometry, top: BaseGeometry, z: float) -> list[Stroke]:
        """The part of a tint that lies on one level top."""
        strokes = []
        if tint.fill:
            for ring in rings(tint.area.intersection(top)):
                strokes.append(Stroke(tint.fill, self._keep(raised(ring, z)), filled=True))
        if tint.edge:
            for line in shapely.get_parts(border.intersection(top)):
                if line.length > 0:
                    points = raised(shapely.get_coordinates(line).tolist(), z)
                    strokes.append(Stroke(tint.edge, self._keep(points), dashed=tint.dashed))
        return strokes

    def _keep(self, vertices: list[Vertex]) -> slice:
        start = len(self._vertices)
        self._vertices += vertices
        return slice(start, len(self._vertices))

    def paint(
        self, surface: pygame.Surface, camera: Camera, smooth: bool = True, progress: Progress = unwatched
    ) -> None:
        if not self._vertices:
            return
        projected = camera.project_all(self._points)
        left, top = projected.min(axis=0) - 4
        right, bottom = projected.max(axis=0) + 4
        box = pygame.Rect(left, top, right - left, bottom - top).clip(surface.get_rect())
        if not box:
            return
        scale = 2 if smooth and box.width * box.height < MOST_SMOOTHED else 1
        layer = pygame.Surface((box.width * scale, box.height * scale), pygame.SRCALPHA)
        pixels = ((projected - box.topleft) * scale).tolist()
        _, picture_height = camera.size
        width = max(round(picture_height / 520 * scale), 1)
        for stroke in self._on_ground:
            progress()
            stroke.draw(layer, pixels, width)
        for index in self._solids_within(box, camera):
            progress()
            for outline in self.scenery.silhouette(camera, index):
                pygame.draw.polygon(layer, CLEAR, [((x - box.x) * scale, (y - box.y) * scale) for x, y in outline])
            for stroke in self._on_solid.get(index, ()):
                stroke.draw(layer, pixels, width)
        surface.blit(strips.halved(layer, progress) if scale > 1 else layer, box)

    def _solids_within(self, box: pygame.Rect, camera: Camera) -> list[int]:
        """From back to front."""
        order = self.scenery.depth.sorted_for(camera)
        within = order.overlapping(box).tolist()
        solids = len(self.scenery.solids)
        return [index for index in order.back_to_front if index < solids and within[index]]
