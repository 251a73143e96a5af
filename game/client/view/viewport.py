"""A table in a window: its camera, the controls for it, and what lies under the mouse."""

import math
from dataclasses import dataclass, replace

import pygame
from pygame import FRect

from game.client.keyboard import is_command
from game.client.ui import Ui, columns
from game.client.view.storeys import Storeys
from game.render.camera import LOWEST, OVERHEAD, TILTED, USUAL_YAW, Camera, Pixel
from game.table.figure import Figure
from game.table.layout import Point
from game.table.table import Table

SETTLE = 0.045  # seconds of stillness before the full picture is begun
BUTTONS_WIDTH = 269
TILT_STEP = 10  # degrees
CLICK = 6  # pixels that the mouse may slip in a click
ZOOM_PER_NOTCH = 1.14
NEARLY_WHOLE = 1.2  # a table this many times too large for the view has lost only its corners
PANS = {pygame.K_LEFT: (1, 0), pygame.K_RIGHT: (-1, 0), pygame.K_UP: (0, 1), pygame.K_DOWN: (0, -1)}
PANS |= {pygame.K_a: (1, 0), pygame.K_d: (-1, 0), pygame.K_w: (0, 1), pygame.K_s: (0, -1)}


@dataclass
class Grab:
    """A mouse button that is held down to move the camera."""

    button: int
    origin: Pixel
    dragged: bool = False


class Viewport:
    """At first the table is fitted to the view, `closeness` times as large as would just fit."""

    def __init__(self, table: Table, closeness: float = 1.0) -> None:
        self.table = table
        self.closeness = closeness
        self.rect = pygame.Rect(0, 0, 0, 0)
        self.covered: dict[str, pygame.Rect] = {}  # by panels at the left
        self.camera = Camera((0, 0))
        self.mouse: Pixel = (-1, -1)
        self.subject: Figure | None = None  # what must stay in the picture when the camera tilts
        self.untouched = True
        self.storeys = Storeys()
        self._settling = 0.0  # seconds
        self._grab: Grab | None = None
        self._gliding_to: Point | None = None

    # Between the window and the table

    def resize(self, rect: pygame.Rect) -> None:
        """Take up a place in the window, keeping the framing."""
        sized = replace(self.camera, size=rect.size)
        if not self.rect:
            self.camera = sized.fitted(self.table.size, self.closeness)
        elif rect.size != self.rect.size:
            growth = sized.fitted(self.table.size).zoom / self.camera.fitted(self.table.size).zoom
            self.camera = replace(sized, zoom=sized.zoom * growth)
        self.rect = rect

    def pixel(self, x: float, y: float, z: float = 0) -> Pixel:
        """Where a point above the table is in the window."""
        right, down = self.camera.project(x, y, z)
        return right + self.rect.x, down + self.rect.y

    def mouse_in_picture(self) -> Pixel:
        x, y = self.mouse
        return x - self.rect.x, y - self.rect.y

    def pick_at(self, z: float) -> Point:
        """The point under the mouse at height `z`, whatever the terrain."""
        return self.camera.unproject(self.mouse_in_picture(), z)

    def box_from(self, corner: Pixel) -> pygame.Rect:
        """The box that a drag from a corner to the mouse encloses."""
        box = pygame.Rect(corner, pygame.Vector2(self.mouse) - corner)
        box.normalize()
        return box

    # The camera

    @property
    def moving(self) -> bool:
        return self._settling > 0

    def move(self, camera: Camera) -> None:
        """Change the camera, keeping its focus on the table."""
        x, y = camera.focus
        width, height = self.table.size
        self.camera = replace(camera, focus=(min(max(x, 0), width), min(max(y, 0), height)), yaw=camera.yaw % 360)
        self.untouched = False
        self._settling = SETTLE
        self._gliding_to = None

    def zoom(self, notches: float, about: Pixel | None = None) -> None:
        farthest = self.camera.fitted(self.table.size).zoom * 0.6
        nearest = max(self.rect.height / 8, farthest)
        zoom = min(max(self.camera.zoom * ZOOM_PER_NOTCH**notches, farthest), nearest)
        self.move(self.camera.zoomed(zoom, about or self.camera.middle))

    def turn(self, degrees: float) -> None:
        self.move(replace(self.camera, yaw=self.camera.yaw + degrees))

    def tilt(self, degrees: float) -> None:
        """Toward overhead, or with a negative angle toward the table."""
        self.move(replace(self.camera, pitch=min(max(self.camera.pitch + degrees, LOWEST), OVERHEAD)))

    def toggle_overhead(self) -> None:
        """Look straight down, or tilt again. A whole table stays whole, and otherwise the `subject` stays put."""
        before = self.camera
        square = round(before.yaw / 90) * 90
        if before.overhead:
            after = replace(before, pitch=TILTED, yaw=square + USUAL_YAW)
        else:
            after = replace(before, pitch=OVERHEAD, yaw=square)
        subject = self.subject
        if before.zoom <= before.fitted(self.table.size, NEARLY_WHOLE).zoom:
            after = after.fitted(self.table.size)
        elif subject:
            after = after.showing(subject.at, subject.feet, before.project(subject.x, subject.y, subject.feet))
        self.move(after)
        if subject:
            self.reveal(subject)

    def fit(self) -> None:
        self.move(self.camera.fitted(self.table.size))

    def reveal(self, figure: Figure) -> None:
        """Glide just far enough to bring a figure clear of the picture's edge and of the panels over it."""
        x, y = self.pixel(figure.x, figure.y, figure.feet)
        inner = self.rect.inflate(-self.rect.width * 0.12, -self.rect.height * 0.24)
        spot = pygame.Rect(x, y, 0, 0)
        if self.rect and not inner.collidepoint(x, y):
            spot.clamp_ip(inner.inflate(-40, -40))
        for panel in self.covered.values():
            if panel.collidepoint(spot.topleft):
                spot.x = panel.right + 40
        if math.dist(spot.topleft, (x, y)) > 2:
            self._gliding_to = self.camera.panned(spot.x - x, spot.y - y).focus

    def tick(self, seconds: float) -> bool:
        """Let time pass, and say whether to draw again."""
        goal = self._gliding_to
        if goal:
            start = self.camera.focus
            x, y = pygame.Vector2(start).lerp(goal, min(seconds * 7, 1))
            self.move(replace(self.camera, focus=(x, y)))
            if math.dist(start, self.camera.focus) >= seconds:
                self._gliding_to = goal
        if not self.moving:
            return False
        self._settling = max(self._settling - seconds, 0)
        return goal is not None or not self.moving

    # Input

    @property
    def dragging(self) -> bool:
        return self._grab is not None and self._grab.dragged

    def grab(self, button: int) -> None:
        """Let a drag of this button move the camera."""
        self._grab = Grab(button, self.mouse)

    def event(self, event: pygame.Event, mods: int) -> bool:
        """Whether the camera used the event. A button that is let go without a drag is left to the caller."""
        before = self.mouse
        self.mouse = getattr(event, "pos", before)
        match event.type:
            case pygame.MOUSEBUTTONDOWN if _is_for_the_camera(event.button, mods):
                self.grab(event.button)
            case pygame.MOUSEBUTTONUP if self._grab and self._grab.button == event.button:
                dragged = self._grab.dragged
                self._grab = None
                return dragged
            case pygame.MOUSEMOTION if self._grab:
                self._drag(self._grab, before)
            case pygame.MOUSEWHEEL:
                self._wheel(getattr(event, "precise_x", event.x), getattr(event, "precise_y", event.y))
            case pygame.KEYDOWN if not is_command(mods):
                return self._key(event.key)
            case _:
                return False
        return True

    def _drag(self, grab: Grab, before: Pixel) -> None:
        grab.dragged = grab.dragged or math.dist(grab.origin, self.mouse) > CLICK
        if not grab.dragged:
            return
        right, down = pygame.Vector2(self.mouse) - before
        if grab.button == pygame.BUTTON_RIGHT:
            self.turn(right * 360 / max(self.rect.width, 1))
            self.tilt(down * 120 / max(self.rect.height, 1))
        else:
            self.move(self.camera.panned(right, down))

    def _wheel(self, sideways: float, upward: float) -> None:
        if abs(sideways) > abs(upward):
            self.turn(sideways * 4)
        else:
            self.zoom(min(max(upward, -4), 4), self.mouse_in_picture())

    def _key(self, key: int) -> bool:
        if key in PANS:
            right, down = PANS[key]
            stride = self.rect.height / 22
            self.move(self.camera.panned(right * stride, down * stride))
        elif key in (pygame.K_q, pygame.K_e):
            self.turn(7.5 if key == pygame.K_e else -7.5)
        elif key in (pygame.K_EQUALS, pygame.K_PLUS, pygame.K_MINUS):
            self.zoom(-1 if key == pygame.K_MINUS else 1)
        elif key in (pygame.K_g, pygame.K_y):
            self.tilt(TILT_STEP / 2 if key == pygame.K_y else -TILT_STEP / 2)
        elif key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN) and self.table.storeyed:
            self.storeys.step(self.table, self.subject, upward=key == pygame.K_PAGEUP)
        elif key == pygame.K_f:
            self.fit()
        elif key == pygame.K_t:
            self.toggle_overhead()
        else:
            return False
        return True

    def buttons(self, ui: Ui, right: float, top: float) -> None:
        """Draw the camera's buttons in a row that ends at `right`, and the level control under them."""
        actions = (
            ("Turn left", "turn-left", lambda: self.turn(30), "Turn left (E, or right-drag)"),
            ("Turn right", "turn-right", lambda: self.turn(-30), "Turn right (Q, or right-drag)"),
            ("Tilt down", "tilt-down", lambda: self.tilt(-TILT_STEP), "Tilt down toward the table (G, or right-drag)"),
            ("Tilt up", "tilt-up", lambda: self.tilt(TILT_STEP), "Tilt up toward overhead (Y, or right-drag)"),
            ("Zoom out", "zoom-out", lambda: self.zoom(-2), "Zoom out (wheel)"),
            ("Zoom in", "zoom-in", lambda: self.zoom(2), "Zoom in (wheel)"),
            ("Fit", "fit", self.fit, "Fit the whole table in (F)"),
            ("Top", "overhead", self.toggle_overhead, "Look straight down on the top (T)"),
        )
        cells = columns(FRect(right - BUTTONS_WIDTH, top, BUTTONS_WIDTH, 30), len(actions), 3)
        for cell, (label, icon, action, tip) in zip(cells, actions, strict=True):
            chosen = label == "Top" and self.camera.overhead
            ui.button(cell, label, action, chosen=chosen, tip=tip, size=13, icon=icon, bare=True)
        self.storeys.draw(ui, self.table, self.subject, right - 3, top + 41)


def _is_for_the_camera(button: int, mods: int) -> bool:
    if button == pygame.BUTTON_LEFT:
        return bool(mods & pygame.KMOD_ALT)
    return button in (pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
