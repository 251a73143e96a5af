"""The table on screen: its camera and the controls for it, with terrain, drapes and figures composed."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect

from game.client import theme
from game.client.view import miniatures
from game.client.view.camera import OVERHEAD, TILTED, Camera, Pixel
from game.client.view.drape import CLEAR, Drape
from game.client.view.scenery import Scenery
from game.client.widgets.ui import Ui, columns
from game.engine.components import Look
from game.table.figure import Figure
from game.table.layout import Point
from game.table.table import Table

SETTLE = 0.18  # seconds of stillness before the smooth picture is drawn
PANS = {pygame.K_LEFT: (1, 0), pygame.K_RIGHT: (-1, 0), pygame.K_UP: (0, 1), pygame.K_DOWN: (0, -1)}
PANS |= {pygame.K_a: (1, 0), pygame.K_d: (-1, 0), pygame.K_w: (0, 1), pygame.K_s: (0, -1)}
CLICK = 6  # pixels that the mouse may slip in a click


class Actor(NamedTuple):
    """A figure to draw. `style` is nothing, `done`, `prone`, `ghost` or `wreck`."""

    uid: str
    figure: Figure
    facing: float
    look: Look
    side: int | None
    style: str = ""


def scenery_of(table: Table) -> Scenery:
    return table.derived(Scenery)


class TableView:
    def __init__(self, table: Table, closeness: float = 1.0) -> None:
        self.table, self.closeness = table, closeness
        self.rect = pygame.Rect(0, 0, 0, 0)
        self.covered = pygame.Rect(0, 0, 0, 0)  # by a panel at the left
        self.camera = Camera((0, 0))
        self.mouse: Pixel = (-1, -1)
        self.untouched = True
        self.hasty = False  # skip the smoothing, while terrain is being dragged
        self.boxes: dict[str, pygame.Rect] = {}
        self._moving = 0.0
        self._grab: tuple[int, Pixel, bool] | None = None  # button, where it went down, whether it has dragged
        self._goal: Point | None = None
        self._terrain = self._backdrop = pygame.Surface((1, 1))
        self._painted: tuple[object, ...] = ()
        self._draped: tuple[object, ...] = ()
        self._figure = lru_cache(200)(self._compose)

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

    def actor_at(self) -> str:
        hits = [
            (math.dist(box.center, self.mouse), uid) for uid, box in self.boxes.items() if box.collidepoint(self.mouse)
        ]
        return min(hits)[1] if hits else ""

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
        if self.rect and self.covered.collidepoint(x, y):
            self._goal = self.camera.panned(self.covered.right + 40 - x, 0).focus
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
            self.turn(x * 4) if abs(x) > abs(y) else self.zoom(min(max(y, -4), 4), self._local())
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
        elif key in (pygame.K_t, pygame.K_f):
            self.fit() if key == pygame.K_f else self.toggle_overhead()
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

    # Drawing

    def draw_ground(self, surface: pygame.Surface, drapes: Sequence[Drape] = ()) -> None:
        camera, rough = self.camera, self._moving > 0
        if self._terrain.size != camera.size:
            self._terrain, self._backdrop = pygame.Surface(camera.size), pygame.Surface(camera.size)
        if rough:  # straight to the window: the picture will not be wanted twice
            target = surface.subsurface(self.rect)
            self.scenery.paint(target, camera, rough)
            for drape in drapes:
                drape.paint(target, camera, smooth=False)
            return
        if self._painted != (camera, self.table):
            self._painted, self._draped = (camera, self.table), (None,)
            if self.hasty or camera.size[1] > 1300:  # pixels this fine need no smoothing
                self.scenery.paint(self._terrain, camera)
            else:
                self.scenery.paint(big := pygame.Surface(camera.magnified(2).size), camera.magnified(2))
                pygame.transform.smoothscale(big, camera.size, self._terrain)
        if self._draped != tuple(drapes):
            self._draped = tuple(drapes)
            self._backdrop.blit(self._terrain)
            for drape in drapes:
                drape.paint(self._backdrop, camera, smooth=not self.hasty)
        surface.blit(self._backdrop, self.rect)

    def _compose(self, actor: Actor, camera: Camera, step: int, scenery: Scenery) -> tuple[pygame.Surface, pygame.Rect]:
        figure, ghost = actor.figure, actor.style == "ghost"
        facing = round((actor.facing + camera.yaw) / step) * step % 360
        style = "" if ghost else actor.style
        image, anchor = miniatures.sprite(
            actor.look, actor.side, figure.base, figure.height, facing, round(camera.zoom, 1), camera.pitch, style
        )
        x, y = camera.project(figure.x, figure.y, figure.feet)
        box = image.get_rect(topleft=(round(x - anchor[0]), round(y - anchor[1])))
        hiding = scenery.hiding(camera, figure, box)
        if not hiding and not ghost:
            return image, box
        front, behind = image.copy(), pygame.Surface(box.size, pygame.SRCALPHA)
        for polygon in [polygon for index in hiding for polygon in scenery.silhouette(camera, index)]:
            shifted = [(u - box.x, v - box.y) for u, v in polygon]
            pygame.draw.polygon(front, CLEAR, shifted)
            pygame.draw.polygon(behind, theme.WHITE, shifted)
        if hiding and actor.style != "wreck":
            color = theme.TEXT if actor.side is None else theme.SIDE[actor.side]
            behind.blit(miniatures.outline(image, color), special_flags=pygame.BLEND_RGBA_MIN)
            front.blit(behind)
        front.set_alpha(165 if ghost else 255)
        return front, box

    def draw_actors(self, surface: pygame.Surface, actors: Sequence[Actor]) -> None:
        camera, (ax, ay), scenery = self.camera, self.camera.away, self.scenery
        self.boxes = {}
        # Each facing is a sprite to render, so while the camera turns there are fewer of them.
        step = 6 if not self._moving else 15 if len(actors) < 40 else 30
        for actor in sorted(
            actors, key=lambda a: (a.style != "wreck", a.figure.feet - a.figure.x * ax - a.figure.y * ay)
        ):
            figure = actor.figure
            x, y = self.pixel(figure.x, figure.y, figure.feet)
            if not self.rect.inflate(camera.zoom * 12, camera.zoom * 12).collidepoint(x, y):
                continue
            if actor.style not in ("wreck", "prone") and figure.feet > (floor := self.table.floor(figure.at)) + 0.2:
                self._stand(surface, figure, floor)
            image, box = self._figure(actor, camera, step, scenery)
            surface.blit(image, box.move(self.rect.topleft))
            if actor.style in ("", "done", "prone"):
                half, foot = figure.base * camera.zoom / 2, figure.base * camera.zoom / 2 * camera.axes[2]
                tall = max(figure.height * camera.axes[3] * camera.zoom, foot)
                self.boxes[actor.uid] = pygame.Rect(x - half, y - tall, half * 2, tall + foot)

    def _stand(self, surface: pygame.Surface, figure: Figure, floor: float) -> None:
        """A figure off the ground is on a flight stand, notched every 3 inches."""
        (x, y), top = self.pixel(figure.x, figure.y, floor), self.pixel(figure.x, figure.y, figure.feet)
        half, squash = figure.base * self.camera.zoom * 0.3, self.camera.axes[2]
        pygame.draw.ellipse(surface, theme.MUTED, (x - half, y - half * squash, half * 2, half * 2 * squash), 1)
        pygame.draw.aaline(surface, theme.MUTED, (x, y), top)
        for notch in range(3, math.ceil(figure.feet - floor), 3):
            v = self.pixel(figure.x, figure.y, floor + notch)[1]
            pygame.draw.line(surface, theme.MUTED, (x - 3, v), (x + 3, v))


def picture(
    table: Table, size: tuple[int, int], actors: Sequence[Actor] = (), drapes: Sequence[Drape] = (), margin: float = 1.0
) -> pygame.Surface:
    """The whole table as a still."""
    view, surface = TableView(table), pygame.Surface(size)
    view.resize(surface.get_rect())
    view.camera = view.camera.fitted(table.size, margin)
    view.draw_ground(surface, drapes)
    view.draw_actors(surface, actors)
    return surface
