"""The picture of the terrain and its tints, which is kept for as long as neither they nor the camera change."""

from functools import partial
from typing import NamedTuple

import pygame

from game.client.jobs import Jobs, Progress, unwatched
from game.client.latest import Latest
from game.client.view import strips
from game.client.view.camera import Camera
from game.client.view.scenery import Scenery
from game.client.view.tints import TintLayer

FINE = 1300  # a picture this many pixels tall needs no smoothing


class Shot(NamedTuple):
    """All that the terrain's picture depends on. A `hasty` one is not smoothed."""

    scenery: Scenery
    camera: Camera
    hasty: bool = False


class TintedShot(NamedTuple):
    shot: Shot
    layers: tuple[TintLayer, ...]


class Painted(NamedTuple):
    of: TintedShot
    picture: pygame.Surface


def _terrain(shot: Shot, progress: Progress) -> pygame.Surface:
    scenery, camera, hasty = shot
    _, height = camera.size
    if hasty or height > FINE:
        picture = pygame.Surface(camera.size)
        scenery.paint(picture, camera, hasty, progress)
        return picture
    doubled = camera.magnified(2)
    picture = strips.unfilled(doubled.size)
    scenery.paint(picture, doubled, progress=progress)
    return strips.halved(picture, progress)


class Backdrop:
    """With `jobs`, it is painted beside the window, and a rough or an earlier picture stands in meanwhile."""

    def __init__(self, jobs: Jobs | None) -> None:
        self._painting: Latest[None] | None = Latest(jobs) if jobs else None
        self._bare: Painted | None = None
        self._tinted: Painted | None = None
        self._rough: Painted | None = None

    def paint(self, wanted: TintedShot, progress: Progress = unwatched) -> None:
        """Make the finished picture, however long that takes."""
        bare = self._bare
        if bare is None or bare.of.shot != wanted.shot:
            bare = self._bare = Painted(TintedShot(wanted.shot, ()), _terrain(wanted.shot, progress))
        progress()
        picture = bare.picture.copy()
        for layer in wanted.layers:
            progress()
            layer.paint(picture, wanted.shot.camera, smooth=not wanted.shot.hasty, progress=progress)
        progress()
        self._tinted = Painted(wanted, picture)

    def draw(self, surface: pygame.Surface, wanted: TintedShot) -> Scenery:
        """Fill a surface with the best picture that is to hand, and return the scenery that it shows."""
        if self._tinted and self._tinted.of == wanted:
            self.cancel()
        elif self._painting:
            self._painting.ask(wanted, partial(self.paint, wanted))
        else:
            self.paint(wanted)
        tinted = self._tinted
        if tinted and tinted.of.shot.camera == wanted.shot.camera:
            self._rough = None
            surface.blit(tinted.picture)
            return tinted.of.shot.scenery
        # Painting the stand-in for every frame would leave the job no time to finish the picture.
        if self._rough and self._rough.of == wanted and self._rough.picture.size == surface.size:
            surface.blit(self._rough.picture)
        else:
            draw_rough(surface, wanted)
            self._rough = Painted(wanted, surface.copy())
        return wanted.shot.scenery

    def cancel(self) -> None:
        """Stop painting a picture that is no longer wanted."""
        if self._painting:
            self._painting.forget()


def draw_rough(surface: pygame.Surface, wanted: TintedShot) -> None:
    """Quickly, and straight to the surface: such a picture is not wanted twice."""
    scenery, camera, _ = wanted.shot
    scenery.paint(surface, camera, rough=True)
    for layer in wanted.layers:
        layer.paint(surface, camera, smooth=False)
