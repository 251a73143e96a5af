"""Levels in space. Each has a color, which the ring round a unit's base and the chip on its tag both take."""

import pygame
import shapely
from pygame import FRect
from shapely.geometry.base import BaseGeometry

from game.client import theme
from game.client.theme import Color
from game.client.view.marks import Marks
from game.client.view.points import raised
from game.table.figure import Figure

COLORS = (
    (190, 196, 208),
    (120, 224, 150),
    (250, 236, 120),
    (255, 140, 200),
    (190, 160, 255),
    (120, 236, 236),
    (255, 255, 255),
)
CHIP = 20  # wide


def color_of(level: int) -> Color:
    return COLORS[level % len(COLORS)]


def ring(marks: Marks, figure: Figure, level: int) -> None:
    marks.round_base(figure, 0.1, color_of(level), 2)


def chip(marks: Marks, left: float, middle: float, level: int) -> None:
    rect = FRect(left, middle - 7, CHIP, 14)
    marks.ui.box(rect, color_of(level), 3, theme.INK)
    marks.ui.text(f"L{level}", *rect.center, 11, theme.INK, True, "center")
    marks.ui.explain(rect, f"L{level}")
    marks.taken.append(rect)


def sheet(marks: Marks, area: BaseGeometry, height: float, color: Color) -> None:
    """An area that floats at a height, where there is no surface to tint."""
    view = marks.view
    for part in shapely.get_parts(area):
        if part.is_empty or not isinstance(part, shapely.Polygon):
            continue
        rims = [raised([(x, y) for x, y, *_ in rim.coords], height) for rim in (part.exterior, *part.interiors)]
        outlines = [[pygame.Vector2(view.pixel(*point)) for point in rim] for rim in rims]
        xs, ys = zip(*outlines[0], strict=True)
        box = pygame.Rect(min(xs), min(ys), max(xs) - min(xs) + 2, max(ys) - min(ys) + 2).clip(view.rect)
        film = pygame.Surface(box.size, pygame.SRCALPHA)
        for outline in outlines:
            opacity = 60 if outline is outlines[0] else 0
            pygame.draw.polygon(film, (*color[:3], opacity), [point - box.topleft for point in outline])
        marks.ui.surface.blit(film, box)
        for rim in rims:
            marks.line(rim, color, 1.5)
