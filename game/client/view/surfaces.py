"""Between the renderer's arrays and pygame's surfaces."""

import numpy as np
import pygame
from PIL import Image

from game.render.pixels import Pixels, roles
from game.render.raster import Bytes

BLUE_GREEN_RED = (0xFF0000, 0xFF00, 0xFF, 0)


def blank(size: tuple[int, int]) -> pygame.Surface:
    """An opaque surface whose bytes are in the order of the renderer's."""
    return pygame.Surface(size, 0, 32, BLUE_GREEN_RED)


def pixels_of(surface: pygame.Surface) -> Pixels:
    """Its own memory, in rows. The surface cannot be drawn with until the array is let go."""
    return pygame.surfarray.pixels2d(surface).T


def opaque(pixels: Pixels) -> pygame.Surface:
    rows, columns = pixels.shape
    surface = blank((columns, rows))
    pixels_of(surface)[:] = pixels
    return surface


def translucent(rgba: Bytes) -> pygame.Surface:
    rows, columns, _ = rgba.shape
    return pygame.image.frombuffer(rgba.take((2, 1, 0, 3), axis=2).data, (columns, rows), "BGRA")


def darkness(alpha: Bytes) -> pygame.Surface:
    """Black, and as opaque as each number says."""
    rows, columns = alpha.shape
    return pygame.image.frombuffer((alpha.astype(np.uint32) << 24).data, (columns, rows), "BGRA")


def cut_out(pixels: Pixels) -> pygame.Surface:
    """Clear where they show no surface."""
    rows, columns = pixels.shape
    return pygame.image.frombuffer(((pixels | 0xFF000000) * (roles(pixels) > 0)).data, (columns, rows), "BGRA")


def as_image(surface: pygame.Surface) -> Image.Image:
    """An RGB copy, for Pillow."""
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
