"""Quick pictures of the terrain, for while the camera moves: small, with no details, and then enlarged."""

import math
import time
from functools import lru_cache

import pygame

from game.client.view import surfaces, tints
from game.client.view.shots import Dressed, Painted
from game.render import pictures
from game.render.camera import Camera
from game.render.scenery import Scenery
from game.table.table import Table

SECONDS = 0.004  # that a rough picture should take
FEWEST_PIXELS = 75_000
USUAL_PIXELS = 110_000
MOST_SMOOTHED = 2_600_000  # pixels that are enlarged to smoothly
LOOSE_PIXELS = 45_000


def _shrunk(size: tuple[int, int], most_pixels: float) -> tuple[int, int]:
    width, height = size
    scale = min(math.sqrt(most_pixels / max(width * height, 1)), 1)
    return max(round(width * scale), 1), max(round(height * scale), 1)


def _slide_in(surface: pygame.Surface, camera: Camera, finished: Painted) -> None:
    """If the camera has only panned or zoomed, most of the last finished picture is still true."""
    was = finished.of.shot.camera
    growth = camera.zoom / was.zoom
    if (was.yaw, was.pitch) != (camera.yaw, camera.pitch) or not 0.4 < growth < 3:
        return
    left, top = camera.project(*was.unproject((0, 0)))
    if growth == 1:
        surface.blit(finished.surface, (round(left), round(top)))
        return
    seen = pygame.Rect(-left / growth, -top / growth, surface.width / growth + 2, surface.height / growth + 2)
    if seen := seen.clip(finished.surface.get_rect()):
        part = pygame.transform.scale_by(finished.surface.subsurface(seen), growth)
        surface.blit(part, (round(left + seen.x * growth), round(top + seen.y * growth)))


class Roughs:
    """Their size follows how long they take, so a quicker computer has sharper ones."""

    def __init__(self) -> None:
        self._pixels: float = USUAL_PIXELS
        self._last: Painted | None = None
        self._surface = surfaces.blank((1, 1))

    def paint(self, wanted: Dressed, finished: Painted | None) -> Painted:
        """The last is kept, since the camera often rests for some frames."""
        if self._last is None or self._last.of != wanted:
            self._last = self._paint(wanted)
            if finished and finished.of.shot.lit is wanted.shot.lit and finished.of.layers == wanted.layers:
                _slide_in(self._last.surface, wanted.shot.camera, finished)
        return self._last

    def _paint(self, wanted: Dressed) -> Painted:
        lit, camera, gone = wanted.shot
        skin = lit.bake_coarse()
        began = time.thread_time()
        lens = camera.lens.scaled(_shrunk(camera.size, self._pixels))
        picture = pictures.from_skin(skin, lens, skin.scenery.faces(gone, False))
        small = surfaces.opaque(picture.pixels)
        tints.paint(small, picture, wanted.layers, skin.scenery.tallest, smooth=False)
        haste = SECONDS / max(time.thread_time() - began, SECONDS / 2)
        self._pixels = min(max(self._pixels * haste**0.2, FEWEST_PIXELS), MOST_SMOOTHED)

        if self._surface.size != camera.size:
            self._surface = surfaces.blank(camera.size)
        smooth = math.prod(camera.size) <= MOST_SMOOTHED
        enlarge = pygame.transform.smoothscale if smooth else pygame.transform.scale
        enlarge(small, camera.size, self._surface)
        return Painted(wanted, picture, self._surface)


def paint_loose(surface: pygame.Surface, table: Table, camera: Camera) -> None:
    """A table's pieces alone, with nothing under them and no shadows. It is quick enough for every frame."""
    scenery = _loose_scenery(table)
    faces = scenery.faces(detail=False)
    if not len(faces):
        return
    corners = camera.project_all(scenery.corners[faces].reshape(-1, 3))
    box = pygame.Rect(corners.min(axis=0), corners.max(axis=0) - corners.min(axis=0) + 2).clip(surface.get_rect())
    if box:
        lens = camera.lens.cropped(box.left, box.top, box.size).scaled(_shrunk(box.size, LOOSE_PIXELS))
        picture = pictures.from_materials(scenery, lens, faces)
        surface.blit(pygame.transform.scale(surfaces.cut_out(picture.pixels), box.size), box)


@lru_cache(1)
def _loose_scenery(table: Table) -> Scenery:
    return Scenery(table, loose=True)
