"""A miniature's likeness, for cards and lists."""

from functools import lru_cache

from PIL import Image, ImageOps

from game.render.miniatures.miniature import Miniature, Stance
from game.render.miniatures.sprites import sprite

FACING = 235
PITCH = 22


@lru_cache(200)
def portrait(miniature: Miniature, size: int) -> Image.Image:
    """A square of `size` pixels, clear around the figure."""
    picture = sprite(miniature, Stance(), FACING, 0, PITCH, size / max(miniature.base, miniature.height))
    return ImageOps.pad(Image.fromarray(picture.lit), (size, size), Image.Resampling.LANCZOS)
