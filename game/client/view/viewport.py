"""A table in a window: its camera, the controls for it, and what lies under the mouse."""

import math
from dataclasses import replace

import pygame
from pygame import FRect

from game.client.view.camera import OVERHEAD, TILTED, Camera, Pixel
from game.client.view.scenery import Scenery, scenery_of
from game.client.widgets.ui import Ui, columns
from game.table.figure import Figure
from game.table.layout import Point
from game.table.table import Table

SETTLE = 0.18  # seconds of stillness before the smooth picture is drawn
PANS = {pygame.K_LEFT: (1, 0), pygame.K_RIGHT: (-1, 0), pygame.K_UP: (0, 1), pygame.K_DOWN: (0, -1)}
PANS |= {pygame.K_a: (1, 0), pygame.K_d: (-1, 0), pygame.K_w: (0, 1), pygame.K_s: (0, -1)}
CLICK = 6  # pixels that the mouse may slip in a click


class Viewport:
    def __init__(self, table: Table, closeness: float = 1.0) -> None:
        self.table, self.closeness = table, closeness
        self.rect = pygame.Rect(0, 0, 0, 0)
        self.covered: dict[str, pygame.Rect] = {}  # by panels at the left
        self.camera = Camera((0, 0))
        self.mouse: Pixel = (-1, -1)
        self.untouched = True
        self._moving = 0.0
        self._grab: tuple[int, Pixel, bool] | None = None  # button, where it went down, whether it has dragged
        self._goal: Point | None = None

    @property
    def scenery(self) -> Scenery:
        return scenery_of(self.table)

    # Between the window and the table

    def resize(self, rect: pygame.Rect) -> None:
        if rect.size != self.rect.size:
            sized = replace(self.camera, size=rect.size)
            ratio = sized.fitted(self.table.size).zoom / self.camera.fitted(self.table.size).zoom
            self.camera = (
                replace(sized, zoom=sized.zoom * ratio) if self.rect else sized.fitted(self.table.size, self.closeness)
            )
        self.rect = rect

    def pixel(self, x: float, y: float, z: float = 0) -> Pixel:
        u, v = self.camera.project(x, y, z)
        return u + self.rect.x, v + self.rect.y

    def _local(self) -> Pixel:
        return self.mouse[0] - self.rect.x, self.mouse[1] - self.rect.y

    def pick(self) -> Point:
        return self.scenery.pick(self.camera, self._local())[0]

    def pick_at(self, z: float) -> Point:
        return self.camera.unproject(self._local(), z)

    def box_from(self, corner: Pixel) -> pygame.Rect:
        """The box that a drag from a corner to the mouse encloses."""
        box = pygame.Rect(corner, (self.mouse[0] - corner[0], self.mouse[1] - corner[1]))
        box.normalize()
        return box

    # The camera

    def move(self, camera: Camera) -> None:
        (x, y), (width, height) = camera.focus, self.table.size
        self.camera = replace(camera, focus=(min(max(x, 0), width), min(max(y, 0), height)), yaw=camera.yaw % 360)
        self._moving, self._goal, self.untouched = SETTLE, None, False

    def zoom(self, notches: float, about: Pixel | None = None) -> None:
        least, size = self.camera.fitted(self.table.size).zoom * 0.6, self.camera.size
        zoom = min(max(self.camera.zoom * 1.14**notches, least), max(size[1] / 8, least))
        self.move(self.camera.zoomed(zoom, about or (size[0] / 2, size[1] / 2)))

    def turn(self, degrees: float) -> None:
        self.move(replace(self.camera, yaw=self.camera.yaw + degrees))

    def toggle_overhead(self) -> None:
        tilted = self.camera.pitch == TILTED
        self.move(
            replace(
                self.camera,
                pitch=OVERHEAD if tilted else TILTED,
                yaw=round(self.camera.yaw / 90) * 90 - 16 * (not tilted),
            )
        )

    def fit(self) -> None:
        self.move(self.camera.fitted(self.table.size))

    def reveal(self, figure: Figure) -> None:
        """Glide just far enough to bring a figure clear of the picture's edge."""
        x, y = self.pixel(figure.x, figure.y, figure.feet)
        inner = self.rect.inflate(-self.rect.width * 0.12, -self.rect.height * 0.24)
        if panel := next((rect for rect in self.covered.values() if rect.collidepoint(x, y)), None):
            self._goal = self.camera.panned(panel.right + 40 - x, 0).focus
        elif self.rect and not inner.collidepoint(x, y):
            spot = pygame.Rect(x, y, 0, 0).clamp(inner.inflate(-40, -40))
            self._goal = self.camera.panned(spot.x - x, spot.y - y).focus

    def tick(self, seconds: float) -> bool:
        if goal := self._goal:
            (x, y), share = self.camera.focus, min(seconds * 7, 1)
            self.move(replace(self.camera, focus=(x + (goal[0] - x) * share, y + (goal[1] - y) * share)))
            self._goal = goal if math.dist((x, y), self.camera.focus) > seconds else None
        was, self._moving = self._moving, max(self._moving - seconds, 1e-3 if self.dragging and self._moving else 0)
        return was > 0 and not self.dragging

    @property
    def dragging(self) -> bool:
        return self._grab is not None and self._grab[2]

    def grab(self, button: int) -> None:
        """Let a drag of this button move the camera."""
        self._grab = (button, self.mouse, False)

    def event(self, event: pygame.Event, mods: int) -> bool:
        """Whether the camera used the event. A button that is let go without a drag is left to the caller."""
        before = self.mouse
        self.mouse = getattr(event, "pos", before)
        if event.type == pygame.MOUSEBUTTONDOWN and (
            event.button in (2, 3) or (event.button == 1 and mods & pygame.KMOD_ALT)
        ):
            self.grab(event.button)
        elif event.type == pygame.MOUSEBUTTONUP and self._grab and self._grab[0] == event.button:
            dragged, self._grab = self._grab[2], None
            return dragged
        elif event.type == pygame.MOUSEMOTION and self._grab:
            button, origin, dragged = self._grab
            self._grab = (button, origin, dragged or math.dist(origin, self.mouse) > CLICK)
            if self.dragging and button == 3:
                self.turn((self.mouse[0] - before[0]) * 360 / max(self.rect.width, 1))
            elif self.dragging:
                self.move(self.camera.panned(self.mouse[0] - before[0], self.mouse[1] - before[1]))
        elif event.type == pygame.MOUSEWHEEL:
            x, y = getattr(event, "precise_x", event.x), getattr(event, "precise_y", event.y)
            if abs(x) > abs(y):
                self.turn(x * 4)
            else:
                self.zoom(min(max(y, -4), 4), self._local())
        else:
            return (
                event.type == pygame.KEYDOWN
                and not mods & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
                and self._key(event.key)
            )
        return True

    def _key(self, key: int) -> bool:
        if key in PANS:
            self.move(self.camera.panned(*(axis * self.rect.height / 22 for axis in PANS[key])))
        elif key in (pygame.K_q, pygame.K_e):
            self.turn(7.5 if key == pygame.K_e else -7.5)
        elif key in (pygame.K_EQUALS, pygame.K_PLUS, pygame.K_MINUS):
            self.zoom(-1 if key == pygame.K_MINUS else 1)
        elif key == pygame.K_f:
            self.fit()
        elif key == pygame.K_t:
            self.toggle_overhead()
        else:
            return False
        return True

    def buttons(self, ui: Ui, right: float, top: float) -> None:
        actions = (
            ("↺", lambda: self.turn(30), "Turn the table (E, or right-drag)"),
            ("↻", lambda: self.turn(-30), "Turn the table (Q, or right-drag)"),
            ("−", lambda: self.zoom(-2), "Zoom out (wheel)"),
            ("+", lambda: self.zoom(2), "Zoom in (wheel)"),
            ("Fit", self.fit, "Show the whole table (F)"),
            ("Top", self.toggle_overhead, "Look straight down (T)"),
        )
        for cell, (label, action, tip) in zip(columns(FRect(right - 231, top, 231, 30), 6, 3), actions, strict=True):
            ui.button(cell, label, action, chosen=label == "Top" and self.camera.pitch == OVERHEAD, tip=tip, size=13)
