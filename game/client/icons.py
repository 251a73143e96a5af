"""Small line drawings for buttons, from assets/icons.yaml."""

from functools import cache, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import pygame
import yaml
from pygame import Vector2

from game.client.theme import Color
from game.files.folders import SHIPPED
from game.files.yaml_text import LOADER

GRID = 24
PEN = 1.0  # half a stroke's width, on the grid
FINENESS = 4  # it is drawn so many times too large, and shrunk to smooth it
ARC_STEPS = 32


class Usual(NamedTuple):
    """What goes with a label on every screen."""

    icon: str = ""
    tip: str = ""


@cache
def _file() -> Any:
    return yaml.load((SHIPPED / "assets" / "icons.yaml").read_bytes(), LOADER)  # a document's keys would become ids


def names() -> list[str]:
    return list(_file()["icons"])


def labels() -> list[str]:
    return list(_file()["labels"])


def usual(label: str) -> Usual:
    return Usual(*_file()["labels"].get(label, ()))


def _points(kind: str, numbers: list[float]) -> list[Vector2]:
    """The course of a stroke's pen."""
    if kind in ("line", "loop", "solid"):
        points = [Vector2(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        return points if kind == "line" else [*points, points[0]]
    x, y, radius, *ends = numbers
    first, last = ends or (0, 360)
    spoke = Vector2(radius - PEN if kind == "dot" else radius, 0)
    return [Vector2(x, y) + spoke.rotate(first + (last - first) * step / ARC_STEPS) for step in range(ARC_STEPS + 1)]


@lru_cache(400)
def rendered(name: str, pixels: int, color: Color) -> pygame.Surface:
    """An icon in a square that is so many pixels wide."""
    big = pygame.Surface((pixels * FINENESS, pixels * FINENESS), pygame.SRCALPHA)
    big.fill((*color[:3], 0))
    zoom = big.width / GRID
    for stroke in _file()["icons"][name]:
        kind, *words = stroke.split()
        points = [point * zoom for point in _points(kind, [float(word) for word in words])]
        if kind in ("solid", "dot"):
            pygame.draw.polygon(big, color, points)
        for start, end in pairwise(points):
            aside = Vector2(0, PEN * zoom).rotate(Vector2(1, 0).angle_to(end - start))
            pygame.draw.polygon(big, color, [start + aside, end + aside, end - aside, start - aside])
        for point in points:
            pygame.draw.circle(big, color, point, PEN * zoom + 0.5)
    return pygame.transform.smoothscale(big, (pixels, pixels))
