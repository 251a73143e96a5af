"""The picture that an imported map lays on its table."""

import base64
import contextlib
import io
from functools import lru_cache

import pygame
from PIL import Image

from game.render.camera import Camera, Pixel


@lru_cache(2)
def decoded(encoded: str) -> Image.Image | None:
    """A map's picture, or None if it cannot be read."""
    with contextlib.suppress(OSError, ValueError, Image.DecompressionBombError):
        return Image.open(io.BytesIO(base64.b64decode(encoded))).convert("RGBA")
    return None


def paint(
    surface: pygame.Surface, camera: Camera, picture: Image.Image, table_size: tuple[float, float], coarseness: int
) -> None:
    """Stretch a picture over the table, in blocks of `coarseness` pixels."""
    width, height = table_size

    def in_picture(pixel: Pixel) -> Pixel:
        x, y = camera.unproject(pixel)
        return x / width * picture.width, (1 - y / height) * picture.height

    x, y = in_picture((0, 0))
    right_x, right_y = in_picture((coarseness, 0))
    down_x, down_y = in_picture((0, coarseness))
    size = (surface.width // coarseness + 1, surface.height // coarseness + 1)
    laid = picture.transform(size, Image.Transform.AFFINE, (right_x - x, down_x - x, x, right_y - y, down_y - y, y))
    surface.blit(pygame.transform.scale_by(pygame.image.frombytes(laid.tobytes(), size, "RGBA"), coarseness))
