"""A miniature's picture on the table, with its depth and its shadow."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.render.camera import Camera
from game.render.miniatures.miniature import Miniature, Stance
from game.render.miniatures.study import Study
from game.render.raster import Bytes, Singles

LARGEST = 640  # pixels across a base or up a figure; a larger one is drawn smaller and enlarged


class Sprite(NamedTuple):
    """`lit` is in the sun and `shaded` out of it; both are RGBA, with straight alpha.

    `nearness` is in inches along `Camera.toward` from the middle of the base's underside, whose pixel is `anchor`.
    `shadow` is the alpha of what darkens the level of its feet, where that same point is at `shadow_anchor`.
    """

    lit: Bytes
    shaded: Bytes
    nearness: Singles
    anchor: tuple[int, int]
    shadow: Bytes
    shadow_anchor: tuple[int, int]


def _enlarged(small: Sprite, times: int) -> Sprite:
    def smooth(picture: NDArray[Any]) -> Bytes:
        image = Image.fromarray(picture)
        return np.asarray(image.resize((image.width * times, image.height * times), Image.Resampling.BILINEAR))

    def farther(x: int, y: int) -> tuple[int, int]:
        return x * times, y * times

    nearness = small.nearness.repeat(times, axis=0).repeat(times, axis=1)
    lit, shaded, shadow = map(smooth, (small.lit, small.shaded, small.shadow))
    return Sprite(lit, shaded, nearness, farther(*small.anchor), shadow, farther(*small.shadow_anchor))


def sprite(miniature: Miniature, stance: Stance, facing: float, yaw: float, pitch: float, zoom: float) -> Sprite:
    """`facing` is on the table; `yaw`, `pitch` and `zoom` are the camera's."""
    times = math.ceil(zoom * max(miniature.base, miniature.height) / LARGEST)
    study = Study(miniature, stance, facing, Camera((0, 0), (0, 0), zoom / times, yaw, pitch))
    drawn = Sprite(study.picture(), study.picture(in_the_sun=False), study.nearness(), study.anchor, *study.shadow())
    return drawn if times == 1 else _enlarged(drawn, times)
