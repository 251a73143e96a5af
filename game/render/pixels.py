"""A pixel is four bytes in one number: blue, green, red, and the `Role` of the surface that it shows."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.render.palettes import BACKDROP
from game.render.raster import Bytes

Pixels = NDArray[np.uint32]


def packed(colors: Bytes, roles: Bytes) -> Pixels:
    """`colors` is rows of red, green and blue."""
    red, green, blue = colors
    return np.stack([blue, green, red, roles], axis=-1).view(np.uint32)[..., 0]


NO_SURFACE = packed(np.array(BACKDROP, np.uint8)[:, None], np.zeros(1, np.uint8))[0]


def channels(pixels: Pixels) -> Bytes:
    """The same memory, with an axis for the four bytes."""
    return pixels[..., None].view(np.uint8)


def roles(pixels: Pixels) -> Bytes:
    return channels(pixels)[..., 3]


def halved(pixels: Pixels) -> Pixels:
    """The mean color of each two by two, with the role of its first pixel."""
    rows, columns = pixels.shape
    image = Image.frombuffer("RGBX", (columns, rows), pixels, "raw", "RGBX", 0, 1).reduce(2)
    half = np.array(image).view(np.uint32)[..., 0]
    roles(half)[:] = roles(pixels)[::2, ::2]
    return half


def as_image(pixels: Pixels) -> Image.Image:
    rows, columns = pixels.shape
    return Image.frombuffer("RGB", (columns, rows), pixels, "raw", "BGRX", 0, 1)
