"""The camera of a clip that follows the action. It only pans and zooms."""

import math
from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.client.battle.framing import GLIDE, Glide, bounds_of
from game.render.camera import Camera
from game.table.figure import Figure

SECONDS = 0.5  # that a glide takes
ZOOM_STEP = 1.12  # zooms come in steps, so that the miniatures' pictures are used again
WORTH_CLOSING_IN = 1.6  # times as close
# Shares of the picture's height
CLOSEST_BASE = 0.085
MARGIN = 0.07
TALLEST_CARD = 0.55
SLACK = 0.85  # the share of the room that the action is fitted to, so that a little more of it needs no new shot


class Director:
    """`camera` is where it is now. One that `cuts` goes from shot to shot at once."""

    def __init__(self, wide: Camera, cuts: bool) -> None:
        self.camera = wide
        self.glide: Glide | None = None
        self.card = 0.0
        """The pixels that the result card of the coming fight will take at the foot."""
        self._wide = wide
        self._cuts = cuts

    def _room(self, fighting: bool) -> FRect:
        """The part of the picture that is clear of its edges and, in a fight, of the result card."""
        width, height = self._wide.size
        margin = height * MARGIN
        foot = min(self.card, height * TALLEST_CARD) + margin / 3 if fighting else margin
        return FRect(margin, margin * 1.5, width - margin * 2, height - margin * 1.5 - foot)

    def _framed(self, figures: Sequence[Figure], fighting: bool) -> Camera:
        wide = self._wide
        room = self._room(fighting)
        bounds = bounds_of(wide, figures)
        fitting = min(room.width / bounds.width, room.height / bounds.height) * SLACK
        closest = wide.size[1] * CLOSEST_BASE / max(figure.base for figure in figures) / wide.zoom
        steps = math.floor(math.log(min(fitting, max(closest, 1)), ZOOM_STEP))
        camera = replace(wide, zoom=wide.zoom * ZOOM_STEP**steps)
        bounds = bounds_of(camera, figures)
        return camera.panned(room.centerx - bounds.centerx, room.centery - bounds.centery)

    def look(self, figures: Sequence[Figure], fighting: bool, at_once: bool = False) -> float:
        """Bring some figures into view, and say how many seconds that takes."""
        if not figures:
            return 0.0
        now = self.glide.goal if self.glide else self.camera
        best = self._framed(figures, fighting)
        in_view = self._room(fighting).contains(bounds_of(now, figures))
        too_far = fighting and best.zoom > now.zoom * WORTH_CLOSING_IN
        if at_once or too_far or not in_view:
            self._go_to(best, at_once)
        return SECONDS * (1 - self.glide.elapsed / GLIDE) if self.glide else 0.0

    def _go_to(self, goal: Camera, at_once: bool) -> None:
        if at_once or self._cuts:
            self.camera = goal
            self.glide = None
        else:
            self.glide = Glide(self.camera, goal)

    def tick(self, seconds: float) -> None:
        if glide := self.glide:
            glide.elapsed += seconds * GLIDE / SECONDS
            self.camera = glide.camera
            if glide.elapsed >= GLIDE:
                self.glide = None
