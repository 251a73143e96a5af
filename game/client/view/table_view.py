"""The table on screen: terrain, drapes and figures composed."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.client import theme
from game.client.view import miniatures
from game.client.view.camera import Camera
from game.client.view.drape import CLEAR, Drape
from game.client.view.miniatures import Sprite
from game.client.view.scenery import Scenery
from game.client.view.viewport import Viewport
from game.engine.components import Look
from game.table.figure import Figure, turn
from game.table.table import Table

RENDERS = 2  # new pictures of miniatures in a frame; the rest make do with a near one until a later frame


class Actor(NamedTuple):
    """A figure to draw. `style` is nothing, `done`, `prone`, `ghost` or `wreck`."""

    uid: str
    figure: Figure
    facing: float
    look: Look
    side: int | None
    style: str = ""


class TableView(Viewport):
    def __init__(self, table: Table, closeness: float = 1.0) -> None:
        super().__init__(table, closeness)
        self.hasty = False  # skip the smoothing, while terrain is being dragged
        self.boxes: dict[str, pygame.Rect] = {}
        self._terrain = self._backdrop = pygame.Surface((1, 1))
        self._painted: tuple[object, ...] = ()
        self._draped: tuple[object, ...] = ()
        self._owed = False
        self._figure = lru_cache(500)(self._compose)
        self._sprites: dict[tuple[object, ...], dict[tuple[int, float], Sprite]] = {}
        self._allowance = self._renders = math.inf  # a still has no later frame

    def tick(self, seconds: float) -> bool:
        self._allowance = RENDERS
        return super().tick(seconds) or self._renders < 0 or self._owed

    def actor_at(self) -> str:
        hits = [
            (math.dist(box.center, self.mouse), uid) for uid, box in self.boxes.items() if box.collidepoint(self.mouse)
        ]
        return min(hits)[1] if hits else ""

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
        # In a drag, new terrain and the drapes over it take a frame each.
        self._owed = self.hasty and self._painted != (camera, self.table)
        if self._painted != (camera, self.table):
            self._painted, self._draped = (camera, self.table), (None,)
            if self.hasty or camera.size[1] > 1300:  # pixels this fine need no smoothing
                self.scenery.paint(self._terrain, camera, rough=self.hasty)
            else:
                self.scenery.paint(big := pygame.Surface(camera.magnified(2).size), camera.magnified(2))
                pygame.transform.smoothscale(big, camera.size, self._terrain)
        if self._draped != tuple(drapes) and not self._owed:
            self._draped = tuple(drapes)
            self._backdrop.blit(self._terrain)
            for drape in drapes:
                drape.paint(self._backdrop, camera, smooth=not self.hasty)
        surface.blit(self._backdrop, self.rect)

    def _sprite(self, actor: Actor, step: int) -> Sprite:
        figure, camera, style = actor.figure, self.camera, actor.style.replace("ghost", "")
        kind = (actor.look, actor.side, figure.base, figure.height)
        made = self._sprites.setdefault((*kind, camera.pitch, style), {})
        facing, zoom = round((actor.facing + camera.yaw) / step) * step % 360, round(camera.zoom, 1)
        if (facing, zoom) not in made:
            self._renders -= 1
            if made and self._renders < 0:
                near = min(made, key=lambda key: abs(turn(key[0], facing)) + abs(math.log(key[1] / zoom)) * 100)
                return made[near].scaled(zoom / near[1])
            if len(made) > 64:
                del made[next(iter(made))]
            made[facing, zoom] = miniatures.sprite(*kind, facing, zoom, camera.pitch, style)
        return made[facing, zoom]

    def _compose(
        self, actor: Actor, sprite: Sprite, camera: Camera, scenery: Scenery | None
    ) -> tuple[pygame.Surface, pygame.Rect]:
        (image, anchor), figure, ghost = sprite, actor.figure, actor.style == "ghost"
        x, y = camera.project(figure.x, figure.y, figure.feet)
        box = image.get_rect(topleft=(round(x - anchor[0]), round(y - anchor[1])))
        hiding = (
            [shape for i in scenery.hiding(camera, figure, box) for shape in scenery.silhouette(camera, i)]
            if scenery
            else []
        )
        if not hiding and not ghost:
            return image, box
        front, behind = image.copy(), pygame.Surface(box.size, pygame.SRCALPHA)
        for polygon in hiding:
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
        self.boxes, self._renders = {}, self._allowance
        # Each facing is a sprite to render, so while the camera turns there are fewer of them.
        crowd = len(actors) >= 40
        step = 6 if not self._moving else 30 if crowd else 15
        for actor in sorted(
            actors, key=lambda a: (a.style != "wreck", a.figure.feet - a.figure.x * ax - a.figure.y * ay)
        ):
            figure = actor.figure
            x, y = self.pixel(figure.x, figure.y, figure.feet)
            if not self.rect.inflate(camera.zoom * 12, camera.zoom * 12).collidepoint(x, y):
                continue
            upright = actor.style not in ("wreck", "prone")
            if upright and figure.feet and figure.feet > (floor := self.table.floor(figure.at)) + 0.2:
                self._stand(surface, figure, floor)
            plain = crowd and actor.style == "ghost"  # a whole army's ghosts are not cut to what hides them
            image, box = self._figure(actor, self._sprite(actor, step), camera, None if plain else scenery)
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
