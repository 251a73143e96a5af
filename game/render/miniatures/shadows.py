"""A figure as the sun sees it, which gives the shadows on itself and the one on the ground."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from game.render.camera import Camera
from game.render.light import SUN
from game.render.miniatures.miniature import Miniature, Stance
from game.render.miniatures.posing import posed
from game.render.miniatures.skeleton import ruin_of
from game.render.miniatures.solids import rotation
from game.render.raster import Bytes, Floats, Lens, Raster, Singles

CONTACT = 0.14  # inches past a base's rim at which the ground is no longer darkened
SCORCH = 1.0  # how far a scorch mark reaches, for each inch of base
CAST = 0.55  # the alpha of the sun's shadow; the foot of a base and a scorch mark are darker
DARKEST = 0.88
MOST_TEXELS = 400  # across a figure


class SunView(NamedTuple):
    """`matrix` takes a figure's (x, y, z, 1) to the texel where its shadow falls, and to its height.

    `heights` are of the highest face there that is turned from the sun, so that no lit face shades itself.
    """

    matrix: Floats
    heights: Singles
    ground: Image.Image

    def shadow(self, camera: Camera) -> tuple[Bytes, tuple[int, int]]:
        """The marks on the ground as a camera sees them, and the pixel of the figure's feet."""
        to_texels = self.matrix[np.ix_([0, 1, 3], [0, 1, 3])]
        to_pixels = camera.lens.matrix[np.ix_([0, 1, 3], [0, 1, 3])] @ np.linalg.inv(to_texels)
        right, bottom = self.ground.size
        corners = to_pixels[:2] @ [[0, right, 0, right], [0, 0, bottom, bottom], [1, 1, 1, 1]]
        first = np.floor(corners.min(axis=1))
        width, height = (np.ceil(corners.max(axis=1)) - first).astype(int).tolist()
        to_pixels[:2, 2] -= first
        back = np.linalg.inv(to_pixels)[:2].ravel().tolist()
        image = self.ground.transform((width, height), Image.Transform.AFFINE, back, Image.Resampling.BILINEAR)
        box = image.getbbox() or (0, 0, 1, 1)
        left, top = (first + box[:2]).astype(int).tolist()
        return np.asarray(image.crop(box)), (-left, -top)


def sun_for(facing: float) -> Floats:
    """The way toward the sun, for a figure that takes its own front for east."""
    return np.asarray(rotation(0, 0, -facing) @ SUN)


def detail_for(miniature: Miniature, zoom: float) -> int:
    """Texels to the inch, in a few steps so that one view serves many zooms."""
    finest = MOST_TEXELS / max(miniature.base, miniature.height)
    return max(round(min(1.5 ** math.ceil(math.log(zoom * 0.8, 1.5)), finest)), 4)


@lru_cache(40)
def _stain(base: float, ruin: float, detail: int) -> Image.Image:
    """What darkens the ground, sun or no sun: the foot of a base, or a scorch mark that grows as a figure falls."""
    texels = math.ceil(detail * max(SCORCH * base * ruin, base / 2 + CONTACT))
    x = (np.arange(-texels, texels) + 0.5) / detail
    y = x[:, None]
    distance = np.hypot(x, y)
    darkness = ((base / 2 + CONTACT - distance) / CONTACT).clip(0, 1) ** 2 * (1 - ruin)
    if ruin:
        bearing = np.arctan2(y, x)
        ragged = 0.82 + 0.07 * np.sin(5 * bearing + 1) + 0.06 * np.sin(11 * bearing) + 0.05 * np.sin(23 * bearing + 2)
        darkness = np.maximum(darkness, (2.2 * (1 - distance / (ragged * SCORCH * base * ruin))).clip(0, 1))
    return Image.fromarray((darkness * DARKEST * 255).astype(np.uint8))


@lru_cache(32)
def sun_view(miniature: Miniature, stance: Stance, facing: float, detail: int, fine: bool) -> SunView:
    mesh = posed(miniature, stance, fine).mesh
    corners = mesh.corners[~mesh.glows]
    sun_x, sun_y, sun_z = sun_for(facing).tolist()
    slant = np.array([[1, 0, -sun_x / sun_z], [0, 1, -sun_y / sun_z]]) * detail  # mirrored, to see the far faces
    fallen = slant @ corners.reshape(-1, 3).T
    stain = _stain(miniature.base, ruin_of(stance), detail)
    reach = stain.width // 2
    blur = max(detail * 0.022, 0.6)
    first = np.floor(np.minimum(fallen.min(axis=1), -reach) - 2 * blur)
    width, height = (np.maximum(fallen.max(axis=1), reach) + 2 * blur + 1 - first).astype(int).tolist()
    matrix = np.vstack([np.column_stack([slant, -first]), (0, 0, 1, 0), (0, 0, 0, 1)])
    seen = Raster(corners, Lens((width, height), matrix)).whole()
    ground = Image.fromarray((seen.keys > 0) * np.uint8(CAST * 255))
    left, top = (-first - reach).astype(int).tolist()
    ground.paste(round(DARKEST * 255), (left, top), stain)
    return SunView(matrix, seen.nearness(), ground.filter(ImageFilter.BoxBlur(blur)))
