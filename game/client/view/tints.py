"""Tinted areas that lie over the ground, up the hills and across the roofs and floors.

They are drawn as if on the bare table. A surface that is higher shows in the picture straight above where it stands, so
each pixel then takes the tint from as far below it as its height lifts it.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from game.client.jobs import Progress, unwatched
from game.client.theme import Color
from game.client.view import strips, surfaces
from game.client.view.points import rings
from game.render.mesh import Role, at_height
from game.render.pictures import Picture
from game.render.pixels import roles
from game.render.raster import Flags, Floats, Lens, Singles

DASH = 0.4  # inches
MOST_SMOOTHED = 900_000  # pixels; a larger layer is not drawn at twice its size
SAME_LEVEL = 0.1  # inches


class Tint(NamedTuple):
    """Later tints replace earlier ones where they overlap. A `dashed` edge differs by more than its color.

    With a `z` it lies only on that one of the table's `levels`, and otherwise on every surface.
    """

    area: BaseGeometry
    fill: Color | None
    edge: Color | None = None
    dashed: bool = False
    z: float | None = None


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


class Sheet:
    """Tints of one level, as strokes."""

    def __init__(self, tints: Sequence[Tint]) -> None:
        self._parts: list[Floats] = []
        self._count = 0
        self.strokes = [stroke for tint in tints for stroke in self._strokes(tint)]
        self.points = at_height(np.concatenate([np.zeros((0, 2)), *self._parts]), 0)

    def _strokes(self, tint: Tint) -> list[Stroke]:
        strokes = []
        if tint.fill:
            strokes += [Stroke(tint.fill, self._keep(np.array(ring)), filled=True) for ring in rings(tint.area)]
        if tint.edge and (border := tint.area.boundary):
            for line in shapely.get_parts(shapely.segmentize(border, DASH) if tint.dashed else border):
                strokes.append(Stroke(tint.edge, self._keep(shapely.get_coordinates(line)), dashed=tint.dashed))
        return strokes

    def _keep(self, points: Floats) -> slice:
        self._parts.append(points)
        self._count += len(points)
        return slice(self._count - len(points), self._count)

    def draw(self, canvas: pygame.Surface, lens: Lens, width: float, smooth: bool, progress: Progress) -> pygame.Rect:
        """Returns the part of the canvas that was touched."""
        projected = self.points @ lens.matrix[:2, :3].T + lens.matrix[:2, 3]
        left, top = projected.min(axis=0) - 4
        right, bottom = projected.max(axis=0) + 4
        box = pygame.Rect(left, top, right - left, bottom - top).clip(canvas.get_rect())
        if box:
            scale = 2 if smooth and box.width * box.height < MOST_SMOOTHED else 1
            layer = pygame.Surface((box.width * scale, box.height * scale), pygame.SRCALPHA)
            pixels = ((projected - box.topleft) * scale).tolist()
            for stroke in self.strokes:
                progress()
                stroke.draw(layer, pixels, max(round(width * scale), 1))
            canvas.blit(strips.halved(layer, progress) if scale > 1 else layer, box)
        return box


class TintLayer:
    """Tints, cut into strokes once and then painted for any camera."""

    def __init__(self, tints: Sequence[Tint]) -> None:
        self._tints = tints
        by_level = defaultdict(list)
        for tint in tints:
            by_level[tint.z].append(tint)
        sheets = {z: Sheet(level) for z, level in by_level.items()}
        self.sheets = {z: sheet for z, sheet in sheets.items() if sheet.strokes}

    @cached_property
    def outlines(self) -> "TintLayer":
        """The same with nothing filled in, to lie over a layer whose colors must be read."""
        return TintLayer([tint._replace(fill=None) for tint in self._tints])


def _lies_on(z: float | None, picture: Picture, area: tuple[slice, slice], heights: Singles) -> Flags:
    role = roles(picture.pixels)[area]
    if z is None:
        return role >= Role.LOOSE.value
    if z == 0:
        return np.asarray((role >= Role.LOOSE.value) & (role != Role.RAISED_LEVEL.value))
    return np.asarray((role == Role.RAISED_LEVEL.value) & (np.abs(heights - z) < SAME_LEVEL))


def _drape(canvas: pygame.Surface, box: pygame.Rect, picture: Picture, z: float | None) -> pygame.Surface:
    """What a box of the picture takes from the canvas."""
    area = slice(box.top, box.bottom), slice(box.left, box.right)
    heights = picture.heights(*area)
    lift = -float(picture.lens.matrix[1, 2])
    source = (heights * lift + 0.5).astype(np.int32).clip(0)
    source += np.arange(box.top, box.bottom, dtype=np.int32)[:, None]
    source *= canvas.width
    source += np.arange(box.left, box.right, dtype=np.int32)
    draped = surfaces.pixels_of(canvas).reshape(-1).take(source, mode="clip")
    draped *= _lies_on(z, picture, area, heights)
    return pygame.image.frombuffer(draped.data, box.size, "BGRA")


def paint(
    surface: pygame.Surface,
    picture: Picture,
    layers: Sequence[TintLayer],
    tallest: float,
    smooth: bool = True,
    progress: Progress = unwatched,
) -> None:
    """Lay tints over a surface that shows a picture, in which nothing is higher than `tallest`."""
    by_level = defaultdict(list)
    for layer in layers:
        for z, sheet in layer.sheets.items():
            by_level[z].append(sheet)
    width, height = surface.size
    lift = -float(picture.lens.matrix[1, 2])
    for z, sheets in by_level.items():
        rise = min(round((z or tallest) * lift) + 2, 2 * height)
        canvas = pygame.Surface((width, height + rise), pygame.SRCALPHA)
        drawn = [box for sheet in sheets if (box := sheet.draw(canvas, picture.lens, height / 520, smooth, progress))]
        if not drawn:
            continue
        on_the_table = drawn[0].unionall(drawn)
        lifted = on_the_table.move(0, -rise)
        reached = lifted.inflate(0, 8) if z else lifted.union(on_the_table)
        for strip in strips.strips(surface, progress):
            if box := strip.clip(reached):
                surface.blit(_drape(canvas, box, picture, z), box)
