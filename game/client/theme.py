"""Colors, and shapes that are rendered once and kept."""

from functools import lru_cache
from typing import NamedTuple

import pygame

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
LIME = (195, 252, 172)
ROSE = (212, 140, 178)
SIDE = (BLUE, ORANGE, LIME, ROSE)


class Emblem(NamedTuple):
    """A regular polygon. `reach` and `drop` are in quarters of its box, and a corner is `turned` from east."""

    corners: int
    reach: float
    turned: float = 0
    drop: float = 0


EMBLEMS = (Emblem(24, 1.7), Emblem(4, 2.0), Emblem(3, 2.3, -90, 0.5), Emblem(4, 2.2, 45))


def mix(a: Color, b: Color, share: float) -> Color:
    """The opaque color that is a share of the way from `a` to `b`."""
    return tuple(round(x + (y - x) * share) for x, y in zip(a[:3], b, strict=False))


def shade(color: Color, light: float) -> Color:
    """An opaque color, darker if `light` is under 1 and lighter if it is over."""
    return tuple(min(255, round(channel * light)) for channel in color[:3])


@lru_cache(600)
def rounded(width: int, height: int, radius: int, fill: Color | None, edge: Color | None = None) -> pygame.Surface:
    """A smooth rounded box."""
    big = pygame.Surface((width * 3, height * 3), pygame.SRCALPHA)
    big.fill((*(edge or fill or INK)[:3], 0))
    draw_box(big, big.get_rect(), radius, fill, edge, 3)
    return pygame.transform.smoothscale(big, (width, height))


def draw_box(
    surface: pygame.Surface, rect: pygame.Rect, radius: int, fill: Color | None, edge: Color | None, zoom: int = 1
) -> None:
    """A rounded box, on a surface with `zoom` pixels to each that will be shown."""
    if fill:
        pygame.draw.rect(surface, fill, rect, border_radius=radius * zoom)
    if edge:
        thickness = max(zoom, radius * zoom // 5) if radius < 12 else zoom
        pygame.draw.rect(surface, edge, rect, thickness, radius * zoom)


@lru_cache(100)
def emblem(side: int, pixels: int, hollow: bool = False) -> pygame.Surface:
    """A disc, a diamond, a triangle or a square, so that hue alone never tells the sides apart."""
    big = pygame.Surface((pixels * 4, pixels * 4), pygame.SRCALPHA)
    corners, reach, turned, drop = EMBLEMS[side]
    middle = pygame.Vector2(2, 2 + drop) * pixels
    layers = [(INK, 1.0), (SIDE[side], 0.84)]
    if hollow:
        layers.append((INK, 0.48))
    for color, size in layers:
        spoke = pygame.Vector2(pixels * reach * size, 0).rotate(turned)
        pygame.draw.polygon(big, color, [middle + spoke.rotate(360 * corner / corners) for corner in range(corners)])
    return pygame.transform.smoothscale(big, (pixels, pixels))
