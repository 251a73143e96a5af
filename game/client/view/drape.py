"""Tinted areas that lie over the ground, up the hills and across the roofs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from game.client.pacing import Gradual
from game.client.theme import Color
from game.client.view.camera import Camera
from game.client.view.mesh import rings
from game.client.view.scenery import Scenery
from game.table.scan import Floats

CLEAR = (0, 0, 0, 0)


class Tint(NamedTuple):
    """Later tints replace earlier ones where they overlap. A `dashed` edge differs by more than its color."""

    area: BaseGeometry
    fill: Color | None
    edge: Color | None = None
    dashed: bool = False


class Stroke(NamedTuple):
    color: Color
    start: int
    end: int
    filled: bool
    dashed: bool


class Drape(Gradual):
    """Cut once to the terrain's tops, and then painted for any camera."""

    def __init__(self, scenery: Scenery, tints: Sequence[Tint]) -> None:
        super().__init__()
        self.scenery, self.tints = scenery, tints
        self.strokes: dict[int, list[Stroke]] = {}  # by prop; -1 is the ground

    def _make(self) -> Iterator[None]:
        scenery = self.scenery
        points: list[Floats] = []
        count = 0
        for area, fill, edge, dashed in [tint for tint in self.tints if not tint.area.is_empty]:
            border = shapely.segmentize(area.boundary, 0.4) if dashed else area.boundary
            touched = [i for i in scenery.tree.query(area, "intersects").tolist() if i < scenery.solids]
            for index in (-1, *touched):
                top = scenery.shapes[index] if index >= 0 else shapely.box(0, 0, *scenery.table.size)
                shapes = [(fill, np.array(ring), True) for ring in rings(area.intersection(top))] if fill else []
                if edge:
                    lines = shapely.get_parts(border.intersection(top))
                    shapes += [(edge, shapely.get_coordinates(line), False) for line in lines if line.length > 0]
                for color, plan, filled in shapes:
                    points.append(np.column_stack([plan, np.full(len(plan), scenery.tops[index] if index >= 0 else 0)]))
                    self.strokes.setdefault(index, []).append(Stroke(color, count, count + len(plan), filled, dashed))
                    count += len(plan)
                yield
        self.points = np.concatenate(points) if points else np.zeros((0, 3))

    def paint(self, surface: pygame.Surface, camera: Camera, smooth: bool = True) -> None:
        self.finish()
        if not len(self.points):
            return
        pixels = camera.project_all(self.points)
        (left, top), (right, bottom) = pixels.min(axis=0) - 4, pixels.max(axis=0) + 4
        box = pygame.Rect(left, top, right - left, bottom - top).clip(surface.get_rect())
        if not box:
            return
        k = 2 if smooth and box.width * box.height < 600_000 else 1
        layer = pygame.Surface((box.width * k, box.height * k), pygame.SRCALPHA)
        listed, width = ((pixels - box.topleft) * k).tolist(), max(round(camera.size[1] / 520 * k), 1)
        order, low, high = self.scenery.order(camera)
        inside = ((low < box.bottomright) & (high > box.topleft)).all(axis=1).tolist()
        for index in (-1, *[i for i in order if i < self.scenery.solids and inside[i]]):
            for outline in self.scenery.silhouette(camera, index) if index >= 0 else ():
                pygame.draw.polygon(layer, CLEAR, [((x - box.x) * k, (y - box.y) * k) for x, y in outline])
            for color, start, end, filled, dashed in self.strokes.get(index, ()):
                if filled:
                    pygame.draw.polygon(layer, color, listed[start:end])
                elif dashed:
                    for i in range(start, end - 1, 2):
                        pygame.draw.line(layer, color, listed[i], listed[i + 1], width)
                else:
                    pygame.draw.lines(layer, color, False, listed[start:end], width)
        surface.blit(pygame.transform.smoothscale(layer, box.size) if k > 1 else layer, box)
