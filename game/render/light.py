"""The sun and the sky. Light is added in linear color, as rows of red, green and blue, and then tone-mapped."""

import numpy as np
from numpy.typing import ArrayLike

from game.render.raster import Bytes, Singles

SUN = np.array([-0.56, -0.30, 0.772], np.float32)
"""The way toward the sun."""
SUNLIGHT = np.array([[1.62], [1.44], [1.14]], np.float32)
SKYLIGHT = np.array([[0.27], [0.35], [0.52]], np.float32)
BOUNCE = np.array([[0.24], [0.21], [0.16]], np.float32)  # from the ground, onto what is upright
SHOULDER = 0.35  # how soon bright light is held back from white


def linear(color: ArrayLike) -> Singles:
    """A color of 0 to 255 on screen, or rows of them, as columns of light."""
    return np.atleast_2d(np.square(np.divide(color, 255))).T.astype(np.float32)


def daylight(normal: Singles, sun: Singles | float = 1, sky: Singles | float = 1) -> Singles:
    """The light on surfaces that face these ways (rows of x, y and z), and see such shares of the sun and the sky."""
    x, y, z = normal
    sun_x, sun_y, sun_z = SUN
    direct = np.maximum(x * sun_x + y * sun_y + z * sun_z, 0) * sun
    from_above = (0.64 + 0.36 * z) * sky
    from_below = (1 - z) * (0.6 * sky)
    return np.asarray(SUNLIGHT * direct + SKYLIGHT * from_above + BOUNCE * from_below, np.float32)


def on_screen(light: Singles) -> Bytes:
    """Light as the screen shows it, in an array of the same shape."""
    held_back = np.maximum(light, 0) / (1 + SHOULDER * light)
    return np.asarray(np.minimum(np.sqrt(held_back) * 255, 255), np.uint8)
