"""Work on a large picture, a strip at a time, since no frame can be drawn while pygame goes over a surface."""

from collections.abc import Iterator

import numpy as np
import pygame

from game.client.jobs import Progress
from game.client.theme import Color

STRIP = 200  # rows of pixels


def strips(surface: pygame.Surface, progress: Progress) -> Iterator[pygame.Rect]:
    """The surface's area from top to bottom, with a pause before each part."""
    for top in range(0, surface.height, STRIP):
        progress()
        yield pygame.Rect(0, top, surface.width, min(STRIP, surface.height - top))


def unfilled(size: tuple[int, int]) -> pygame.Surface:
    """A surface to be filled before use. `pygame.Surface` would clear all of its memory in one step."""
    width, height = size
    return pygame.image.frombuffer(np.empty(width * height * 4, np.uint8).data, size, "RGBX")


def fill(surface: pygame.Surface, color: Color, progress: Progress) -> None:
    for strip in strips(surface, progress):
        surface.fill(color, strip)


def halved(surface: pygame.Surface, progress: Progress) -> pygame.Surface:
    """A smooth picture of half the width and height, which must both be even."""
    half = pygame.Surface((surface.width // 2, surface.height // 2), surface.get_flags() & pygame.SRCALPHA)
    for strip in strips(surface, progress):
        part = pygame.transform.smoothscale(surface.subsurface(strip), (half.width, strip.height // 2))
        half.blit(part, (0, strip.top // 2))
    return half
