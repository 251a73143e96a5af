"""The picture of the terrain and its tints, which is kept for as long as neither they nor the camera change."""

from functools import partial
from typing import NamedTuple

import pygame

from game.client.jobs import Jobs, Progress, unwatched
from game.client.latest import Latest
from game.client.view import strips
from game.client.view.scenery import Scenery
from game.client.view.tints import TintLayer
from game.render.camera import Camera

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
            surface.blit(tinted.picture)
            return tinted.of.shot.scenery
        self.draw_rough(surface, wanted)
        return wanted.shot.scenery

    def draw_rough(self, surface: pygame.Surface, wanted: TintedShot) -> None:
        """Fill a surface with a quick picture. It is kept, since the camera often rests for some frames."""
        rough = self._rough
        if rough is None or rough.of != wanted:
            scenery, camera, _ = wanted.shot
            fits = rough and rough.picture.size == camera.size
            picture = rough.picture if rough and fits else pygame.Surface(camera.size)
            scenery.paint(picture, camera, rough=True)
            for layer in wanted.layers:
                layer.paint(picture, camera, smooth=False)
            rough = self._rough = Painted(wanted, picture)
        surface.blit(rough.picture)

    def cancel(self) -> None:
        """Stop painting a picture that is no longer wanted."""
        if self._painting:
            self._painting.forget()
