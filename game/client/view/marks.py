"""Lines, rings and labels drawn at table positions."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import FRect, Vector2

from game.client import theme
from game.client.theme import Color
from game.client.ui import Ui
from game.client.view import labels
from game.client.view.labels import Label, Priority
from game.client.view.points import Vertex, raised, regular_polygon
from game.client.view.table_view import TableView
from game.engine.views import inches, percent
from game.render.camera import Pixel
from game.table.figure import Figure, above, ahead
from game.table.layout import Point
from game.table.plan import Piece, corners
from game.table.sight import Sight
from game.table.table import Table

DASH_PERIOD = 1.8  # from the start of one dash to the next, in dashes


def feet_of(figure: Figure) -> Vertex:
    return figure.x, figure.y, figure.feet


def head_of(figure: Figure) -> Vertex:
    return figure.x, figure.y, figure.head


def up_the_body(figure: Figure, share: float) -> Vertex:
    return figure.x, figure.y, figure.feet + figure.height * share


def sight_words(sight: Sight) -> str:
    """A verdict that agrees with any share exposed that is shown beside it."""
    if not sight.visible:
        return f"hidden by the {sight.blockers[0].name}"
    if sight.cover:
        return f"cover: {sight.blockers[-1].name}"
    return "in the open" if sight.exposure == 1 else "no cover"


def measure_words(table: Table, viewer: Figure, target: Figure) -> list[str]:
    """Distance and sight, and then whatever explains them."""
    sight = table.sight(viewer, target)
    words = [inches(table.distance(viewer, target)), sight_words(sight)]
    screened = sight.cover and sight.blockers[-1].screen  # woods give cover however much shows
    if 0 < sight.exposure < 1 and not screened:
        words.append(f"{percent(sight.exposure)} exposed")
    if sight.visible and above(viewer.feet, target.head):
        words.append("High Ground")
    return words


class Marks:
    """One frame's marks. Labels wait for `finish`, to lie over everything, and keep off what is `taken`."""

    def __init__(self, ui: Ui, view: TableView, taken: Sequence[FRect] = ()) -> None:
        self.ui = ui
        self.view = view
        self.taken = list(taken)
        self._labels: list[Label] = []

    def spot(self, x: float, y: float, z: float) -> Point:
        """A table position in interface units."""
        right, down = self.view.pixel(x, y, z)
        return right / self.ui.scale, down / self.ui.scale

    def span(self, length: float) -> float:
        """A length on the table in interface units."""
        return length * self.view.camera.zoom / self.ui.scale

    def line(self, points: Sequence[Vertex], color: Color, width: float = 2, dashed: bool = False) -> None:
        thickness = max(round(width * self.ui.scale), 1)
        segments = self._within_view([self.view.pixel(*point) for point in points])
        if dashed:
            for start, end in self._dashes(segments, most=26 if width > 1 else 14):
                pygame.draw.line(self.ui.surface, color, start, end, thickness)
        else:
            for start, end in segments:
                pygame.draw.aaline(self.ui.surface, color, start, end, thickness)

    def _within_view(self, pixels: Sequence[Pixel]) -> list[tuple[Pixel, Pixel]]:
        frame = self.view.rect
        segments = []
        for start, end in pairwise(pixels):
            if frame.collidepoint(start) and frame.collidepoint(end):
                segments.append((start, end))
            elif inside := frame.clipline(start, end):
                segments.append(inside)
        return segments

    def _dashes(self, segments: Sequence[tuple[Pixel, Pixel]], most: int) -> list[tuple[Pixel, Pixel]]:
        dash = 7 * self.ui.scale
        walked = 0.0
        dashes = []
        for start, end in segments:
            length = math.dist(start, end)
            dash = max(dash, length / most)  # a long line in few dashes is as clear, and quicker
            origin = Vector2(start)
            along = -(walked % (dash * DASH_PERIOD))
            while along < length:
                if along + dash > 0:
                    near = origin.move_towards(end, max(along, 0))
                    far = origin.move_towards(end, along + dash)
                    dashes.append(((near.x, near.y), (far.x, far.y)))
                along += dash * DASH_PERIOD
            walked += length
        return dashes

    def path(self, points: Sequence[Vertex], color: Color, width: float = 2, dashed: bool = False) -> None:
        """A line that belongs to the table: where terrain hides it, it is only a faint thread."""
        seen, hidden = self.view.seen_and_hidden(tuple(points))
        for run in hidden:
            self.line(run, theme.mix(color, theme.FAINT, 0.55), 1, dashed=True)
        for run in seen:
            self.line(run, color, width, dashed)

    def loop(self, points: Sequence[Vertex], color: Color, width: float = 2, dashed: bool = False) -> None:
        self.line([*points, points[0]], color, width, dashed)

    def ring(self, at: Point, z: float, radius: float, color: Color, width: float = 2, dashed: bool = False) -> None:
        sides = 24 if radius < 2 else 56
        rim = raised(regular_polygon(*at, radius, sides), z)
        self.path([*rim, rim[0]], color, width, dashed)

    def round_base(self, figure: Figure, gap: float, color: Color, width: float = 2, dashed: bool = False) -> None:
        """A ring `gap` inches outside a figure's base."""
        self.ring(figure.at, figure.feet, figure.base / 2 + gap, color, width, dashed)

    def piece(self, piece: Piece, color: Color, width: float = 2) -> None:
        """The outline of a piece's top."""
        self.loop(raised(corners(piece.polygon), piece.height if piece.solid else 0), color, width)

    def rear_arc(self, figure: Figure, facing: float, color: Color, radius: float = 2.6, filled: bool = True) -> None:
        """The half circle behind a figure or, if not `filled`, only the line between its arcs."""
        turns = range(90, 271, 15) if filled else (90, 270)
        rim = raised([ahead(figure.at, facing + turn, radius) for turn in turns], figure.feet)
        if not filled:
            self.line(rim, color, 1)
            return
        pixels = [self.view.pixel(*point) for point in rim]
        xs, ys = zip(*pixels, strict=True)
        box = pygame.Rect(min(xs), min(ys), max(xs) - min(xs) + 2, max(ys) - min(ys) + 2)
        layer = pygame.Surface(box.size, pygame.SRCALPHA)
        pygame.draw.polygon(layer, (*color, 52), [(x - box.x, y - box.y) for x, y in pixels])
        self.ui.surface.blit(layer, box)
        self.loop(rim, color, 1)

    def facing_arrow(self, figure: Figure, facing: float) -> None:
        tail = ahead(figure.at, facing, figure.base * 0.7)
        tip = ahead(figure.at, facing, figure.base + 1.6)
        barbs = [ahead(tip, facing + 150, 0.6), tip, ahead(tip, facing - 150, 0.6)]
        self.line(raised([tail, tip], figure.feet), theme.WHITE)
        self.line(raised(barbs, figure.feet), theme.WHITE)

    def arrow(self, tail: Vertex, head: Vertex, color: Color, width: float = 4) -> None:
        """With a dark edge, so that it shows on any ground."""
        start, tip = Vector2(self.view.pixel(*tail)), Vector2(self.view.pixel(*head))
        if start == tip:
            return
        along = (tip - start).normalize() * width * self.ui.scale
        across = along.rotate(90)
        neck = tip.move_towards(start, along.length() * 4)
        half = [(start, 0.5), (neck, 0.5), (neck, 1.9)]
        left, right = ([point + across * out * way for point, out in half] for way in (1, -1))
        outline = [*left, tip, *reversed(right)]
        pygame.draw.polygon(self.ui.surface, color, outline)
        pygame.draw.aalines(self.ui.surface, theme.INK, True, outline)

    def sight_line(self, viewer: Figure, target: Figure, sight: Sight, strong: bool) -> None:
        """Solid where there is sight and broken where there is none. A strong one outlines what hides or covers."""
        color: Color
        if strong:
            color = theme.GOLD if sight.visible else theme.RED
        else:
            color = theme.mix(theme.GOLD, theme.MUTED, 0.4) if sight.visible else theme.FAINT
        ends = [up_the_body(viewer, 0.85), up_the_body(target, 0.55)]
        self.line(ends, color, 2 if strong else 1, dashed=not sight.visible)
        if strong and (sight.cover or not sight.visible):
            for piece in sight.blockers:
                self.piece(piece, color)

    def measure(self, viewer: Figure, target: Figure, strong: bool = True) -> None:
        """Sight, cover, distance and height between two figures, with no rule system."""
        table = self.view.table
        sight = table.sight(viewer, target)
        self.sight_line(viewer, target, sight, strong)
        if strong:
            self.below(" · ".join(measure_words(table, viewer, target)), target)
        elif sight.visible:
            brief = f"{inches(table.distance(viewer, target))} · {sight_words(sight)}"
            self.below(brief, target, priority=Priority.SPARE)

    def label(
        self,
        text: str,
        at: Vertex,
        drop: float = 0,
        fill: Color = theme.INK,
        ink: Color = theme.TEXT,
        size: float = 12,
        priority: Priority = Priority.PLAIN,
        explained: bool = False,
    ) -> None:
        """Words `drop` interface units below a point, if that point is in view."""
        if self.view.rect.collidepoint(self.view.pixel(*at)):
            self._labels.append(Label(text, self.spot(*at), drop, fill, ink, size, priority, explained))

    def below(
        self,
        text: str,
        figure: Figure,
        fill: Color = theme.INK,
        ink: Color = theme.TEXT,
        priority: Priority = Priority.FIRST,
    ) -> None:
        """A label just clear of a figure's base."""
        drop = self.span(figure.base / 2) * self.view.camera.axes.depth + 16
        self.label(text, feet_of(figure), drop, fill, ink, priority=priority)

    def figure_boxes(self) -> dict[str, FRect]:
        """Where each unit was last drawn, in interface units."""
        scale = self.ui.scale
        boxes = self.view.boxes
        return {uid: FRect(box.x / scale, box.y / scale, box.w / scale, box.h / scale) for uid, box in boxes.items()}

    def finish(self) -> None:
        labels.draw(self.ui, self._labels, self.taken, list(self.figure_boxes().values()))
