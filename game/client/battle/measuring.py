"""Measuring at any moment: the ruler, sight lines from a unit, and everything that a unit can see."""

import math
from collections.abc import Iterator, Sequence

import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from game.client import theme
from game.client.battle.stage import Stage
from game.client.battle.tool import Tool, pressed, released
from game.client.pacing import Gradual
from game.client.view.drape import Drape, Tint
from game.client.view.marks import Marks
from game.client.view.scenery import scenery_of
from game.client.view.table_view import Actor
from game.engine.views import inches
from game.table.figure import Figure
from game.table.region import strips
from game.table.table import Table

CELLS = 6000


class Ruler(Tool):
    hint = "Ruler: drag between any two points or units · Esc puts it away"

    def __init__(self, stage: Stage) -> None:
        self.stage, self.view = stage, stage.view
        self.start: Figure | None = None
        self.end: Figure | None = None

    def _under_mouse(self) -> Figure:
        if actor := self.stage.playback.actors.get(self.view.actor_at()):
            return actor.figure
        return self.view.table.place(*self.view.pick(), 0, 0)

    def event(self, event: pygame.Event) -> None:
        if pressed(event) and (self.start is None or self.end):
            self.start, self.end = self._under_mouse(), None
        elif released(event) and self.start and math.dist(self.start.at, self._under_mouse().at) > 0.3:
            self.end = self._under_mouse()

    def over(self, marks: Marks) -> None:
        if self.start is None:
            return
        a, b = self.start, self.end or self._under_mouse()
        marks.line([a[:3], b[:3]], theme.WHITE, 2)
        for end in (a, b):
            marks.ring(end.at, end.feet, end.base / 2 or 0.15, theme.WHITE)
        if a.base and b.base and a != b:
            marks.measure(a, b)
        else:
            rise = f" ({inches(abs(a.feet - b.feet))} in height)" if a.feet != b.feet else ""
            marks.label(f"{self.view.table.distance(a, b):.2f}″{rise}", b[:3], -22, theme.WHITE, theme.INK, 13)


def sight_lines(marks: Marks, viewer: Actor, actors: Sequence[Actor], hovered: str) -> None:
    for actor in actors:
        if actor.side != viewer.side and actor.style != "wreck":
            marks.measure(viewer.figure, actor.figure, actor.uid == hovered)


class SightOverlay(Gradual):
    """Where a suit would be in the open, in cover or hidden from a figure, by the table's exact sight."""

    def __init__(self, table: Table, viewer: Figure) -> None:
        super().__init__()
        self.table, self.viewer = table, viewer
        self.drape: Drape | None = None

    def _make(self) -> Iterator[None]:
        table, (width, height) = self.table, self.table.size
        size = math.sqrt(width * height / CELLS)
        found: list[list[BaseGeometry]] = [[], [], []]
        for row in range(math.ceil(height / size)):
            targets = [
                table.place((column + 0.5) * size, (row + 0.5) * size) for column in range(math.ceil(width / size))
            ]
            sights = [table.optics.sight(self.viewer, target) for target in targets]
            for level, box in strips((sight.visible * (2 - sight.cover) for sight in sights), row, (0, 0), size):
                found[level].append(box)
            yield
        hidden, cover = (shapely.union_all(boxes).simplify(size * 0.8) for boxes in found[:2])
        yield
        tints = [Tint(cover, (*theme.GOLD, 70), (*theme.GOLD, 220), dashed=True), Tint(hidden, (8, 10, 20, 150))]
        drape = Drape(scenery_of(table), tints)
        while not drape.proceed():
            yield
        self.drape = drape

    def tick(self) -> bool:
        waiting = not self.ready
        self.proceed(0.01)
        return waiting
