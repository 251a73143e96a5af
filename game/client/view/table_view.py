"""The table on screen: terrain, tints and figures composed."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.client import theme
from game.client.jobs import Jobs, Progress, unwatched
from game.client.view import miniatures
from game.client.view.actors import Actor
from game.client.view.backdrop import Backdrop, Shot, TintedShot
from game.client.view.miniatures import Sprite
from game.client.view.scenery import Scenery, scenery_of
from game.client.view.tints import CLEAR, TintLayer
from game.client.view.viewport import Viewport
from game.render.camera import Camera
from game.table.figure import Figure, turn
from game.table.table import Table

RENDERS = 2  # new pictures of miniatures in a frame; the rest make do with a near one until a later frame
ANGLES_KEPT = 64  # pictures of each miniature
ARMY = 40  # figures; so many are drawn more plainly
FINE_TURN = 6  # degrees between the facings that a miniature is drawn at
GHOST_OPACITY = 165


class Angle(NamedTuple):
    """How the camera sees a miniature."""

    facing: int
    zoom: float
    pitch: float

    def unlikeness(self, other: "Angle") -> float:
        scaling = abs(math.log(self.zoom / other.zoom)) * 100
        return abs(turn(self.facing, other.facing)) + scaling + abs(self.pitch - other.pitch) * 10


class TableView(Viewport):
    """With `jobs`, the smooth picture of the terrain is painted beside the window, and no frame waits for it."""

    def __init__(self, table: Table, closeness: float = 1.0, jobs: Jobs | None = None) -> None:
        super().__init__(table, closeness)
        self.hasty = False  # skip the smoothing, while terrain is being dragged
        self.pictured = table  # the one whose terrain was last drawn, which may trail `table`
        self.boxes: dict[str, pygame.Rect] = {}  # where each unit can be clicked, in pixels
        self._backdrop = Backdrop(jobs)
        self._cut_out = lru_cache(500)(_cut_out)
        self._scaled = lru_cache(100)(Sprite.scaled)
        self._sprites: dict[tuple[object, ...], dict[Angle, Sprite]] = {}
        self._renders_left = math.inf  # until time passes: a still has no later frame

    def tick(self, seconds: float) -> bool:
        made_do = self._renders_left < 0
        self._renders_left = RENDERS
        return super().tick(seconds) or made_do

    def close(self) -> None:
        self._backdrop.cancel()

    def warm_up(self, layers: Sequence[TintLayer], actors: Sequence[Actor], progress: Progress) -> None:
        """Work for a job, after `resize` and before anything is drawn: all that would make the first frame slow."""
        scenery = scenery_of(self.table, progress)
        self._backdrop.paint(self._shot(layers), progress)
        for actor in actors:
            progress()
            self._renders_left = math.inf
            self._cut_out(actor, self._sprite(actor, FINE_TURN), self.camera, scenery)

    def actor_at(self) -> str:
        """The id of the unit under the mouse, or nothing."""
        under = [uid for uid, box in self.boxes.items() if box.collidepoint(self.mouse)]
        return min(under, key=lambda uid: math.dist(self.boxes[uid].center, self.mouse), default="")

    def _shot(self, layers: Sequence[TintLayer]) -> TintedShot:
        return TintedShot(Shot(self.scenery, self.camera, self.hasty), tuple(layers))

    def draw_ground(self, surface: pygame.Surface, layers: Sequence[TintLayer] = ()) -> None:
        """The terrain, with layers of tints over it."""
        target = surface.subsurface(self.rect.clip(surface.get_rect()))
        if self.moving:
            self._backdrop.cancel()
            self._backdrop.draw_rough(target, self._shot(layers))
            self.pictured = self.table
        else:
            self.pictured = self._backdrop.draw(target, self._shot(layers)).table

    def _sprite(self, actor: Actor, turn_step: int) -> Sprite:
        camera = self.camera
        miniature = (actor.look, actor.side, actor.figure.base, actor.figure.height)
        made = self._sprites.setdefault((*miniature, actor.pose), {})
        facing = round((actor.facing + camera.yaw) / turn_step) * turn_step % 360
        angle = Angle(facing, round(camera.zoom, 1), camera.pitch)
        if angle not in made:
            self._renders_left -= 1
            if made and self._renders_left < 0:
                nearest = min(made, key=angle.unlikeness)
                return self._scaled(made[nearest], angle.zoom / nearest.zoom)
            if len(made) > ANGLES_KEPT:
                del made[next(iter(made))]
            made[angle] = miniatures.sprite(*miniature, *angle, actor.pose)
        return made[angle]

    def draw_actors(self, surface: pygame.Surface, actors: Sequence[Actor]) -> None:
        """Draw figures from back to front, and note their `boxes`."""
        camera = self.camera
        scenery = self.scenery
        away_x, away_y = camera.away
        self.boxes = {}
        army = len(actors) >= ARMY
        # Each facing is a sprite to render, so while the camera turns there are fewer of them.
        coarse_turn = 30 if army else 15
        turn_step = coarse_turn if self.moving else FINE_TURN
        near_view = self.rect.inflate(camera.zoom * 12, camera.zoom * 12)

        def nearness(actor: Actor) -> tuple[bool, float]:
            figure = actor.figure
            return not actor.wrecked, figure.feet - figure.x * away_x - figure.y * away_y

        for actor in sorted(actors, key=nearness):
            figure = actor.figure
            if not near_view.collidepoint(self.pixel(figure.x, figure.y, figure.feet)):
                continue
            if figure.feet and not actor.pose.fallen:
                self._draw_flight_stand(surface, figure)
            uncut = army and actor.ghost  # a whole army's ghosts are not cut to what hides them
            image, box = self._cut_out(actor, self._sprite(actor, turn_step), camera, None if uncut else scenery)
            surface.blit(image, box.move(self.rect.topleft))
            if not actor.wrecked and not actor.ghost:
                self.boxes[actor.uid] = self._box(figure)

    def _box(self, figure: Figure) -> pygame.Rect:
        camera = self.camera
        x, y = self.pixel(figure.x, figure.y, figure.feet)
        half_width = figure.base * camera.zoom / 2
        below = half_width * camera.axes.depth
        above = max(figure.height * camera.axes.lift * camera.zoom, below)
        return pygame.Rect(x - half_width, y - above, half_width * 2, above + below)

    def _draw_flight_stand(self, surface: pygame.Surface, figure: Figure) -> None:
        """A figure off the ground is on a stand, notched every 3 inches."""
        floor = self.table.floor(figure.at)
        if figure.feet <= floor + 0.2:
            return
        x, y = self.pixel(figure.x, figure.y, floor)
        across = figure.base * self.camera.zoom * 0.3
        deep = across * self.camera.axes.depth
        pygame.draw.ellipse(surface, theme.MUTED, (x - across, y - deep, across * 2, deep * 2), 1)
        pygame.draw.aaline(surface, theme.MUTED, (x, y), self.pixel(figure.x, figure.y, figure.feet))
        for notch in range(3, math.ceil(figure.feet - floor), 3):
            _, level = self.pixel(figure.x, figure.y, floor + notch)
            pygame.draw.line(surface, theme.MUTED, (x - 3, level), (x + 3, level))


def _cut_out(
    actor: Actor, sprite: Sprite, camera: Camera, scenery: Scenery | None
) -> tuple[pygame.Surface, pygame.Rect]:
    """A figure's picture and its place, with only an outline where the scenery hides it."""
    figure = actor.figure
    x, y = camera.project(figure.x, figure.y, figure.feet)
    anchor_x, anchor_y = sprite.anchor
    box = sprite.image.get_rect(topleft=(round(x - anchor_x), round(y - anchor_y)))
    hiding = scenery.hiding(camera, figure, box) if scenery else []
    if not hiding and not actor.ghost:
        return sprite.image, box
    seen = sprite.image.copy()
    hidden = pygame.Surface(box.size, pygame.SRCALPHA)
    for outline in hiding:
        shifted = [(right - box.x, down - box.y) for right, down in outline]
        pygame.draw.polygon(seen, CLEAR, shifted)
        pygame.draw.polygon(hidden, theme.WHITE, shifted)
    if hiding and not actor.wrecked:
        color = theme.TEXT if actor.side is None else theme.SIDE[actor.side]
        hidden.blit(miniatures.outline(sprite.image, color), special_flags=pygame.BLEND_RGBA_MIN)
        seen.blit(hidden)
    if actor.ghost:
        seen.set_alpha(GHOST_OPACITY)
    return seen, box


def picture(
    table: Table,
    size: tuple[int, int],
    actors: Sequence[Actor] = (),
    layers: Sequence[TintLayer] = (),
    margin: float = 1.0,
    progress: Progress = unwatched,
) -> pygame.Surface:
    """The whole table as a still. A job may make one."""
    surface = pygame.Surface(size)
    view = TableView(table, margin)
    view.resize(surface.get_rect())
    view.warm_up(layers, actors, progress)
    view.draw_ground(surface, layers)
    view.draw_actors(surface, actors)
    return surface
