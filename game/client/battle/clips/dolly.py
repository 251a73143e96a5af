"""The terrain under a gliding camera. It is painted once for the whole glide, and each frame is cut from that."""

import math
from dataclasses import replace

import numpy as np
import pygame
from pygame import FRect

from game.client.battle.framing import GLIDE, Glide
from game.client.view.backdrop import Stills
from game.client.view.shots import Dressed, Painted
from game.client.view.table_view import TableView
from game.render.camera import Camera
from game.render.pictures import Picture
from game.table.table import Table

MOST_FRAMES = 1.5  # the pixels of the picture that is cut from, in frames
SAMPLES = 8  # cameras along a glide
DEPTH_STRIDE = 3  # pixels of a frame to one of its depth picture


def _footprint(camera: Camera, within: Camera) -> FRect:
    """Where one camera's picture lies in another's."""
    left, top = within.project(*camera.unproject((0, 0)))
    right, bottom = within.project(*camera.unproject(camera.size))
    return FRect(left, top, right - left, bottom - top)


def _covering(glide: Glide) -> Camera:
    """A camera that sees all that a glide passes over."""
    closest = max(glide.start, glide.goal, key=lambda camera: camera.zoom)
    cameras = [replace(glide, elapsed=GLIDE * nth / SAMPLES).camera for nth in range(SAMPLES + 1)]
    first, *rest = [_footprint(camera, closest) for camera in cameras]
    whole = first.unionall(rest).scale_by(1.02)
    scale = min(math.sqrt(MOST_FRAMES * math.prod(closest.size) / (whole.width * whole.height)), 1)
    size = math.ceil(whole.width * scale), math.ceil(whole.height * scale)
    return replace(closest, size=size, focus=closest.unproject(whole.center), zoom=closest.zoom * scale)


def _cut_from(plate: Painted, wanted: Dressed) -> Painted:
    camera = wanted.shot.camera
    seen = _footprint(camera, plate.of.shot.camera)
    box = pygame.Rect([round(side) for side in seen]).clip(plate.surface.get_rect())
    surface = pygame.transform.smoothscale(plate.surface.subsurface(box), camera.size)
    width, height = (length // DEPTH_STRIDE for length in camera.size)
    rows = np.linspace(box.top, box.bottom - 1, height).astype(int)
    columns = np.linspace(box.left, box.right - 1, width).astype(int)
    pixels, nearness = (layer[rows][:, columns] for layer in (plate.picture.pixels, plate.picture.nearness))
    return Painted(wanted, Picture(camera.lens.scaled((width, height)), pixels, nearness), surface)


class Dolly(Stills):
    """At rest it is painted at its best."""

    def __init__(self) -> None:
        super().__init__()
        self.glide: Glide | None = None
        self._plate: tuple[Glide, Painted] | None = None

    def best(self, wanted: Dressed, moving: bool) -> Painted:
        if not self.glide:
            return self.prepare(wanted)
        if self._plate is None or self._plate[0] is not self.glide:
            shot = wanted.shot._replace(camera=_covering(self.glide))
            self._plate = self.glide, self.prepare(Dressed(shot, wanted.layers))
        self.shown = _cut_from(self._plate[1], wanted)
        return self.shown


class DollyView(TableView):
    """A view whose camera is put in place for each frame."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._backdrop = self._dolly = Dolly()

    @property
    def moving(self) -> bool:
        return self._dolly.glide is not None

    def place(self, camera: Camera, glide: Glide | None) -> None:
        """`glide` is the one that the camera is in the middle of, if any."""
        self.rect = pygame.Rect((0, 0), camera.size)
        self.camera = camera
        self._dolly.glide = glide
