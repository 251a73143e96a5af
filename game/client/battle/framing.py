"""The camera frames the action, and then goes back to where the player had it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import pygame
from pygame import FRect

from game.client.view.viewport import Viewport
from game.render.camera import Camera
from game.table.figure import Figure

GLIDE = 0.3  # seconds
# Shares of the view's height
SMALL_BASE = 0.04  # figures that look smaller are worth going closer to, if that makes them `MUCH_CLOSER`
FRAMED_BASE = 0.08  # how large they are made then, if they fit
USUAL_CARD = 0.28  # what the result card takes at the foot, until it has been seen to take more
TALLEST_CARD = 0.46
GROWING_ROOM = 0.08  # for a card that is taller than any so far
MARGIN = 0.03

MUCH_CLOSER = 2.2
SLACK = 0.9  # the share of the clear room that a fight is fitted to


@dataclass
class Glide:
    start: Camera
    goal: Camera
    elapsed: float = 0.0

    @property
    def camera(self) -> Camera:
        if self.elapsed >= GLIDE:
            return self.goal
        share = pygame.math.smoothstep(0, 1, self.elapsed / GLIDE)
        x, y = pygame.Vector2(self.start.focus).lerp(self.goal.focus, share)
        return replace(self.goal, focus=(x, y), zoom=self.start.zoom * (self.goal.zoom / self.start.zoom) ** share)


def bounds_of(camera: Camera, figures: Sequence[Figure]) -> FRect:
    """What some figures take up in a camera's picture."""
    boxes = []
    for figure in figures:
        x, feet = camera.project(figure.x, figure.y, figure.feet)
        _, head = camera.project(figure.x, figure.y, figure.head)
        across = figure.base * camera.zoom
        boxes.append(FRect(x, head, 0, feet - head).inflate(across, across))
    return boxes[0].unionall(boxes[1:])


class Framing:
    """It only pans and zooms. If anyone else moves the camera, it leaves it there for the rest of that unit's turn."""

    def __init__(self, view: Viewport) -> None:
        self.view = view
        self.unit = ""  # whose action it last looked at
        self._home: Camera | None = None  # where the player had the camera, while it is away
        self._was_untouched = False
        self._left_at: Camera | None = None  # where the camera should be, unless the player has moved it
        self._glide: Glide | None = None
        self._yielded = False
        self._card = USUAL_CARD

    def make_room(self, pixels: float) -> None:
        """Keep later fights that far from the foot of the view. Some rule systems' cards are taller than others'."""
        self._card = max(self._card, min(pixels / self.view.rect.height, TALLEST_CARD))

    @property
    def away(self) -> bool:
        return self._home is not None

    def _room(self, fighting: bool) -> FRect:
        """The part of the picture that is clear of its edges and, in a fight, of the result card."""
        room = FRect((0, 0), self.view.rect.size)
        if not fighting:
            return room
        margin = room.height * MARGIN
        return FRect(margin, margin * 2, room.width - margin * 2, room.height * (1 - self._card) - margin * 2)

    def _panels(self) -> list[pygame.Rect]:
        return [panel.move(-self.view.rect.x, -self.view.rect.y) for panel in self.view.covered.values()]

    def _shows(self, camera: Camera, figures: Sequence[Figure], fighting: bool) -> bool:
        if not self._room(fighting).contains(bounds_of(camera, figures)):
            return False
        if not fighting:
            return True
        if any(bounds_of(camera, [figure]).collidelist(self._panels()) >= 0 for figure in figures):
            return False
        large_enough = self._zoom_for(figures, SMALL_BASE)
        return camera.zoom >= min(large_enough, self._fitting_zoom(camera, figures) / MUCH_CLOSER)

    def _zoom_for(self, figures: Sequence[Figure], share: float) -> float:
        return self.view.rect.height * share / max(figure.base for figure in figures)

    def _clear_room(self) -> FRect:
        room = self._room(fighting=True)
        left = max([room.x, *(panel.right for panel in self._panels())])
        height = room.height - self.view.rect.height * GROWING_ROOM
        return FRect(left, room.y, max(room.right - left, 1), height).scale_by(SLACK)

    def _fitting_zoom(self, camera: Camera, figures: Sequence[Figure]) -> float:
        room = self._clear_room()
        bounds = bounds_of(camera, figures)
        return camera.zoom * min(room.width / bounds.width, room.height / bounds.height)

    def _framed(self, camera: Camera, figures: Sequence[Figure], fighting: bool) -> Camera:
        """A fight is put in the middle, and a move is brought only just into the clear."""
        wanted = max(camera.zoom, self._zoom_for(figures, FRAMED_BASE)) if fighting else camera.zoom
        camera = replace(camera, zoom=min(wanted, self._fitting_zoom(camera, figures)))
        bounds = bounds_of(camera, figures)
        room = self._clear_room()
        x, y = room.center if fighting else bounds.clamp(room).center
        return camera.panned(x - bounds.centerx, y - bounds.centery)

    def _heed_the_player(self) -> None:
        if self._left_at and (self.view.camera != self._left_at or self.view.dragging):
            self._home = self._glide = self._left_at = None
            self._yielded = True

    def look(self, uid: str, figures: Sequence[Figure], fighting: bool) -> float:
        """Bring a unit's action into view, and say how many seconds that takes."""
        self._heed_the_player()
        another = uid != self.unit
        self.unit = uid
        self._yielded = self._yielded and not another
        if self._yielded or self.view.dragging or not figures or not self.view.rect:
            return 0.0
        now = self._glide.goal if self._glide else self.view.camera
        home = self._home or self.view.camera
        self._left_at = self.view.camera
        if another and self._shows(home, figures, fighting):
            self._go_back()
        elif not self._shows(now, figures, fighting):
            if not self._home:
                self._home = home
                self._was_untouched = self.view.untouched
            self._glide = Glide(self.view.camera, self._framed(home, figures, fighting))
        return GLIDE - self._glide.elapsed if self._glide else 0.0

    def close_in(self, figures: Sequence[Figure]) -> None:
        """Move the camera to some figures at the player's wish, and so leave it there."""
        self._home = self._glide = self._left_at = None
        if figures:
            self.view.move(self._framed(self.view.camera, figures, fighting=True))

    def _go_back(self) -> None:
        if self._home and not (self._glide and self._glide.goal == self._home):
            self._glide = Glide(self.view.camera, self._home)

    def rest(self, going_back: bool) -> None:
        """The player has the table again, so a move of the camera says nothing about the next action."""
        self._heed_the_player()
        self._yielded = False
        if going_back:
            self._go_back()

    def tick(self, seconds: float) -> bool:
        """Let time pass, and say whether the camera has moved."""
        self._heed_the_player()
        if not (glide := self._glide):
            return False
        glide.elapsed += seconds
        self.view.move(glide.camera)
        self._left_at = self.view.camera
        if glide.elapsed >= GLIDE:
            self._glide = None
            if glide.goal == self._home:
                self._home = None
                self.view.untouched = self._was_untouched
        return True
