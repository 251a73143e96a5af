"""Lines, rings and labels drawn at table positions."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import FRect

from game.client import theme
from game.client.theme import Color
from game.client.view import labels
from game.client.view.labels import Label, Need
from game.client.view.mesh import Vertex, ngon
from game.client.view.table_view import TableView
from game.client.widgets.ui import Ui
from game.engine.views import inches
from game.table.figure import Figure, Mover, above, ahead
from game.table.layout import Point
from game.table.plan import Piece, corners
from game.table.sight import Sight
from game.table.table import Table


def over_terrain(table: Table, figure: Figure, path: Sequence[Sequence[object]]) -> list[Vertex]:
    """A route of (x, y, gait) as it rises and falls. The first entry is the start."""
    points: list[Vertex] = [(figure.x, figure.y, figure.feet)]
    aloft = figure.feet > table.floor(figure.at) + 0.2 and table.space
    for x, y, gait in [(float(str(p[0])), float(str(p[1])), p[2]) for p in path[1:]]:
        (sx, sy, sz), floor = points[-1], figure.feet if aloft else table.floor((x, y))
        if gait == "jump":
            peak = table.jump((sx, sy), (x, y)).climb + 1
            points += [
                (sx + (x - sx) * t, sy + (y - sy) * t, sz + (floor - sz) * t + peak * 4 * t * (1 - t))
                for t in (i / 12 for i in range(1, 13))
            ]
            continue
        crossing = table.walk((sx, sy), (x, y), Mover(figure.base, figure.height))
        for before, after in () if aloft else pairwise(crossing.stretches):
            if before.floor != after.floor:
                t = after.start / crossing.length
                points += [(sx + (x - sx) * t, sy + (y - sy) * t, z) for z in (before.floor, after.floor)]
        points.append((x, y, floor))
    return points


def sight_words(sight: Sight) -> str:
    if not sight.visible:
        return f"hidden by the {sight.blockers[0].name}"
    return f"cover: {sight.blockers[-1].name}" if sight.cover else "in the open"


class Marks:
    """One frame's marks. Labels wait for `finish`, to lie over everything."""

    def __init__(self, ui: Ui, view: TableView, taken: Sequence[FRect] = ()) -> None:
        self.ui, self.view = ui, view
        self._labels: list[Label] = []
        self.taken = list(taken)

    def spot(self, x: float, y: float, z: float) -> Point:
        """A table position in interface units."""
        u, v = self.view.pixel(x, y, z)
        return u / self.ui.scale, v / self.ui.scale

    def line(self, points: Sequence[Vertex], color: Color, width: float = 2, dashed: bool = False) -> None:
        surface, thick, dash = self.ui.surface, max(round(width * self.ui.scale), 1), 7 * self.ui.scale
        walked, frame, pixel = 0.0, self.view.rect, self.view.pixel
        for a, b in pairwise([pixel(*point) for point in points]):
            if not (frame.collidepoint(a) and frame.collidepoint(b)):
                if not (inside := frame.clipline(a, b)):
                    continue
                a, b = inside
            length = math.dist(a, b)
            if not dashed:
                pygame.draw.aaline(surface, color, a, b, thick)
            elif length:
                dash = max(
                    dash, length / (26 if width > 1 else 14)
                )  # a long line in few dashes is as clear, and quicker
                ux, uy = (b[0] - a[0]) / length, (b[1] - a[1]) / length
                start = -(walked % (dash * 1.8))
                while start < length:
                    near, far = max(start, 0), min(start + dash, length)
                    if far > near:
                        pygame.draw.line(
                            surface,
                            color,
                            (a[0] + ux * near, a[1] + uy * near),
                            (a[0] + ux * far, a[1] + uy * far),
                            thick,
                        )
                    start += dash * 1.8
            walked += length

    def ring(self, at: Point, z: float, radius: float, color: Color, width: float = 2, dashed: bool = False) -> None:
        points = [(x, y, z) for x, y in ngon(*at, radius, 24 if radius < 2 else 56)]
        self.line([*points, points[0]], color, width, dashed)

    def piece(self, piece: Piece, color: Color, width: float = 2) -> None:
        top = [(x, y, piece.height if piece.solid else 0) for x, y in corners(piece.polygon)]
        self.line([*top, top[0]], color, width)

    def rear_arc(self, figure: Figure, facing: float, color: Color, radius: float = 2.6, filled: bool = True) -> None:
        rim = [
            (*ahead(figure.at, facing + turn, radius), figure.feet) for turn in range(90, 271, 15 if filled else 180)
        ]
        if filled:
            pixels = [self.view.pixel(*point) for point in rim]
            xs, ys = zip(*pixels, strict=True)
            box = pygame.Rect(min(xs), min(ys), max(xs) - min(xs) + 2, max(ys) - min(ys) + 2)
            layer = pygame.Surface(box.size, pygame.SRCALPHA)
            pygame.draw.polygon(layer, (*color, 52), [(x - box.x, y - box.y) for x, y in pixels])
            self.ui.surface.blit(layer, box)
        self.line([*rim, rim[0]] if filled else rim, color, 1)

    def facing_arrow(self, figure: Figure, facing: float) -> None:
        tail, tip = (ahead(figure.at, facing, inches) for inches in (figure.base * 0.7, figure.base + 1.6))
        left, right = (ahead(tip, facing + turn, 0.6) for turn in (150, -150))
        for points in ((tail, tip), (left, tip, right)):
            self.line([(*point, figure.feet) for point in points], theme.WHITE, 2)

    def sight_line(self, viewer: Figure, target: Figure, sight: Sight, strong: bool) -> None:
        """Solid where there is sight and broken where there is none. A strong one outlines what is in the way."""
        ends = [
            (viewer.x, viewer.y, viewer.feet + viewer.height * 0.85),
            (target.x, target.y, target.feet + target.height * 0.55),
        ]
        color = (
            (theme.GOLD if strong else theme.mix(theme.GOLD, theme.MUTED, 0.4))
            if sight.visible
            else theme.RED
            if strong
            else theme.FAINT
        )
        self.line(ends, color, 2 if strong else 1, dashed=not sight.visible)
        for piece in sight.blockers if strong else ():
            self.piece(piece, theme.GOLD if sight.visible else theme.RED)

    def measure(self, viewer: Figure, target: Figure, strong: bool = True) -> None:
        """Sight, cover, distance and height between two figures, with no rule system."""
        table = self.view.table
        sight = table.sight(viewer, target)
        self.sight_line(viewer, target, sight, strong)
        words = [inches(table.distance(viewer, target)), sight_words(sight)]
        words += [f"{sight.exposure:.0%} exposed"] * (0 < sight.exposure < 1)
        words += ["High Ground"] * (sight.visible and above(viewer.feet, target.head))
        if strong or sight.visible:
            self.below(" · ".join(words if strong else words[:2]), target, need=Need.FIRST if strong else Need.SPARE)

    def label(
        self,
        text: str,
        at: Vertex,
        drop: float = 0,
        fill: Color = theme.INK,
        ink: Color = theme.TEXT,
        size: float = 12,
        need: Need = Need.PLAIN,
    ) -> None:
        if self.view.rect.collidepoint(self.view.pixel(*at)):
            self._labels.append(Label(text, self.spot(*at), drop, fill, ink, size, need))

    def below(
        self, text: str, figure: Figure, fill: Color = theme.INK, ink: Color = theme.TEXT, need: Need = Need.FIRST
    ) -> None:
        camera = self.view.camera
        drop = figure.base / 2 * camera.zoom * camera.axes[2] / self.ui.scale + 16
        self.label(text, (figure.x, figure.y, figure.feet), drop, fill, ink, need=need)

    def finish(self) -> None:
        figures = [FRect(*(side / self.ui.scale for side in box)) for box in self.view.boxes.values()]
        labels.draw(self.ui, self._labels, self.taken, figures)
