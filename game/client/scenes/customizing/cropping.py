"""Choosing the part of a photo that shows the miniature."""

from collections.abc import Callable

import pygame
from PIL import Image
from pygame import FRect, Vector2

from game.client import theme
from game.client.app import App
from game.client.ui import Ui
from game.client.widgets import likeness
from game.client.widgets.dialogs import Dialog, foot_of

SMALLEST = 16  # on screen; a smaller frame is a slip of the mouse
DIMMED = (0, 0, 0, 165)


class Cropping(Dialog):
    """`kept` is the part that is framed, in shares of the photo's width and height."""

    def __init__(self, app: App, photo: Image.Image, use: Callable[[Image.Image], object]) -> None:
        super().__init__(app)
        self.photo = photo
        self.use = use
        self.kept = FRect(0, 0, 1, 1)
        self._place = FRect()  # of the photo, on screen
        self._corner = Vector2()
        self._shown: tuple[tuple[int, int], pygame.Surface] | None = None

    def _begin(self) -> None:
        self._corner = Vector2(self.app.ui.mouse)

    def _drag(self, _: float) -> None:
        place = self._place
        frame = FRect(self._corner, self.app.ui.mouse - self._corner)
        frame.normalize()
        frame = frame.clip(place)
        if min(frame.size) >= SMALLEST:
            left, top = (frame.x - place.x) / place.width, (frame.y - place.y) / place.height
            self.kept = FRect(left, top, frame.width / place.width, frame.height / place.height)

    def _keep_all(self) -> None:
        self.kept = FRect(0, 0, 1, 1)

    def _turn(self) -> None:
        self.photo = self.photo.transpose(Image.Transpose.ROTATE_270)
        self._shown = None
        self._keep_all()

    def _accept(self) -> None:
        part = _within(FRect((0, 0), self.photo.size), self.kept)
        left, top = int(part.left), int(part.top)
        self.use(self.photo.crop((left, top, max(int(part.right), left + 1), max(int(part.bottom), top + 1))))

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, "Drag a frame round your miniature", 760, 680)
        room = FRect(body.topleft, (body.width, body.height - 52))
        ui.box(room, theme.INK)
        ui.hotspot(room, "Photo", drag=self._drag, press=self._begin)
        self._draw_photo(ui, room.inflate(-16, -16))
        cancel, turn, whole, accept = foot_of(body, 4)
        ui.button(cancel, "Cancel", self.close)
        ui.button(turn, "Turn it", self._turn, icon="turn-right")
        ui.button(whole, "Keep it all", self._keep_all)
        ui.button(accept, "Use it", self.then(self._accept), "primary")

    def _draw_photo(self, ui: Ui, room: FRect) -> None:
        size = ui.pixels(room).size
        if self._shown is None or self._shown[0] != size:
            self._shown = (size, likeness.surface(likeness.contained(self.photo, size)))
        _, picture = self._shown
        self._place = FRect((0, 0), Vector2(picture.size) / ui.scale).move_to(center=room.center)
        frame = _within(self._place, self.kept)
        veil = pygame.Surface(picture.size, pygame.SRCALPHA)
        veil.fill(DIMMED)
        veil.fill((0, 0, 0, 0), _within(FRect(veil.get_rect()), self.kept))
        for layer in (picture, veil):
            ui.image(layer, self._place.x, self._place.y)
        ui.box(frame, None, 2, theme.GOLD)


def _within(whole: FRect, shares: FRect) -> FRect:
    size = Vector2(whole.size).elementwise()
    return FRect(whole.topleft + size * Vector2(shares.topleft), size * Vector2(shares.size))
