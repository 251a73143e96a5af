"""Colors, and text and shapes rendered once and kept."""

import math
import re
from functools import lru_cache
from pathlib import Path

import pygame

from game.files.fonts import font_file
from game.schema import printable

Color = tuple[int, ...]
BACKDROP = (14, 17, 23)
PANEL = (24, 28, 37)
RAISED = (37, 43, 56)
HOVER = (52, 60, 77)
LINE = (52, 59, 74)
TEXT = (232, 236, 243)
MUTED = (163, 173, 190)
FAINT = (139, 149, 167)
INK = (16, 20, 28)
BLUE = (92, 174, 245)
ORANGE = (250, 152, 66)
GOLD = (255, 220, 110)
RED = (255, 128, 118)
GREEN = (126, 217, 160)
WHITE = (255, 255, 255)
SIDE = (BLUE, ORANGE)


def mix(a: Color, b: Color, share: float) -> Color:
    return tuple(round(x + (y - x) * share) for x, y in zip(a[:3], b, strict=False))


def shade(color: Color, light: float) -> Color:
    return tuple(min(255, round(channel * light)) for channel in color[:3])


@lru_cache(64)
def _font(file: Path, pixels: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(file, pixels)


def font_for(text: str, pixels: int, bold: bool) -> pygame.Font:
    return _font(font_file(text, bold), pixels)


@lru_cache(4000)
def rendered(text: str, pixels: int, color: Color, bold: bool = False, width: int = 4000) -> pygame.Surface:
    """One line, ending in an ellipsis if it is wider than `width`."""
    text = printable(text[:400])
    face = font_for(text, pixels, bold)
    if face.size(text)[0] > width:
        number = re.search(r" \d{1,3}$", text)  # all that tells two like units apart
        text, end = (text[: number.start()], f"…{number[0]}") if number else (text, "…")
        while text and face.size(text + end)[0] > width:
            text = text[: -1 - len(text) // 40].rstrip()
        text += end
    return face.render(text if face.size(text)[0] else " ", True, color)


@lru_cache(4000)
def wrapped(text: str, pixels: int, bold: bool, width: int) -> tuple[str, ...]:
    face, lines = font_for(text, pixels, bold), [""]
    for word in printable(text).split(" "):
        if lines[-1] and face.size(f"{lines[-1]} {word}")[0] > width:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
        while len(lines[-1]) > 1 and (full := face.size(lines[-1])[0]) > width:  # a path, or text with no spaces
            cut = max(1, len(lines[-1]) * width // full - 1)
            lines[-1:] = [lines[-1][:cut], lines[-1][cut:]]
    return tuple(lines)


@lru_cache(600)
def rounded(width: int, height: int, radius: int, fill: Color | None, edge: Color | None = None) -> pygame.Surface:
    """A smooth rounded box."""
    big = pygame.Surface((width * 3, height * 3), pygame.SRCALPHA)
    big.fill((*(edge or fill or INK)[:3], 0))
    draw_box(big, big.get_rect(), radius, fill, edge, 3)
    return pygame.transform.smoothscale(big, (width, height))


def draw_box(
    surface: pygame.Surface, rect: pygame.Rect, radius: int, fill: Color | None, edge: Color | None, k: int = 1
) -> None:
    """With `k` pixels to each that will be shown."""
    if fill:
        pygame.draw.rect(surface, fill, rect, border_radius=radius * k)
    if edge:
        pygame.draw.rect(surface, edge, rect, max(k, radius * k // 5 if radius < 12 else k), radius * k)


@lru_cache(100)
def emblem(side: int, pixels: int, hollow: bool = False) -> pygame.Surface:
    """Blue is a disc and Orange a diamond, so that hue alone never tells them apart."""
    big = pygame.Surface((pixels * 4, pixels * 4), pygame.SRCALPHA)
    middle, corners, reach = pixels * 2, (24, 4)[side], pixels * (1.7, 2.0)[side]
    for color, size in ((INK, 1.0), (SIDE[side], 0.84), *[(INK, 0.48)] * hollow):
        turns = [math.tau * i / corners for i in range(corners)]
        pygame.draw.polygon(
            big, color, [(middle + reach * size * math.cos(t), middle + reach * size * math.sin(t)) for t in turns]
        )
    return pygame.transform.smoothscale(big, (pixels, pixels))
