"""A figure as the sun sees it, which gives the shadows on itself and the one on the ground."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from game.render.camera import Camera, Pixel
from game.render.light import SUN
from game.render.miniatures.miniature import Miniature, Stance
from game.render.miniatures.posing import posed
from game.render.poses import Pose
from game.render.raster import Bytes, Floats, Lens, Raster, Singles

CONTACT = 0.16  # inches past a base's rim at which the ground is no longer darkened
SCORCH = 0.95  # how far a scorch mark reaches, for each inch of base
CAST = 0.72  # the alpha of the sun's shadow; the foot of a base and a scorch mark are darker
LIFT = 1.6  # texels by which a point is taken off its surface, so that the surface does not shade itself
FINEST = 192  # texels to the inch
MOST_TEXELS = 700  # across a figure


class SunView(NamedTuple):
    """`matrix` takes (x, y, z, 1) to the texel where its shadow falls; `heights` is the highest thing there."""

    matrix: Floats
    heights: Singles
    ground: Image.Image

    def sunlit(self, points: Singles, normals: Singles, soft: bool) -> Singles:
        """The share of the sun that reaches some points of the figure, given as rows of x, y and z."""
        _, columns = self.heights.shape
        matrix = self.matrix.astype(np.float32)
        lifted = points + normals * ((LIFT + soft) / matrix[0, 0])
        column, row = (matrix[:, :3] @ lifted + matrix[:, 3:]).astype(np.int32)
        texel = row * columns + column
        taps = (0, -columns - 1, -columns + 1, columns - 1, columns + 1) if soft else (0,)
        clear = np.zeros(len(texel), np.float32)
        for tap in taps:
            clear += self.heights.take(texel + tap, mode="clip") <= lifted[2]
        return clear / np.float32(len(taps))

    def shadow(self, camera: Camera) -> tuple[Bytes, Pixel]:
        """The marks on the ground as a camera sees them, and the pixel of the figure's feet."""
        to_texels = np.vstack([self.matrix[:, [0, 1, 3]], (0, 0, 1)])
        to_pixels = camera.lens.matrix[:2, [0, 1, 3]] @ np.linalg.inv(to_texels)
        left, top, right, bottom = self.ground.getbbox() or (0, 0, 1, 1)
        corners = to_pixels @ [[left, right, left, right], [top, top, bottom, bottom], [1, 1, 1, 1]]
        first = np.floor(corners.min(axis=1))
        width, height = (np.ceil(corners.max(axis=1)) - first).astype(int).tolist()
        to_pixels[:, 2] -= first
        back = np.linalg.inv(np.vstack([to_pixels, (0, 0, 1)]))[:2].ravel().tolist()
        image = self.ground.transform((width, height), Image.Transform.AFFINE, back, Image.Resampling.BILINEAR)
        return np.asarray(image), (-float(first[0]), -float(first[1]))


def detail_for(miniature: Miniature, zoom: float) -> int:
    """Texels to the inch, in a few steps so that one view serves many zooms."""
    finest = min(FINEST, MOST_TEXELS / max(miniature.base, miniature.height) / 1.5)
    return max(round(min(1.5 ** math.ceil(math.log(zoom * 0.9, 1.5)), finest)), 4)


def _stains(miniature: Miniature, stance: Stance, x: Floats, y: Floats) -> Floats:
    """How dark the ground is made, sun or no sun, at a row of x and a column of y."""
    distance = np.sqrt(x * x + y * y)
    if stance.pose is not Pose.WRECKED:
        return np.asarray(((miniature.base / 2 + CONTACT - distance) / CONTACT).clip(0, 1) ** 2)
    bearing = np.arctan2(y, x)
    ragged = 0.8 + 0.08 * np.sin(5 * bearing + 1) + 0.07 * np.sin(11 * bearing) + 0.05 * np.sin(23 * bearing + 2)
    return np.asarray((2.2 * (1 - distance / (ragged * SCORCH * miniature.base))).clip(0, 1))


@lru_cache(60)
def sun_view(miniature: Miniature, stance: Stance, facing: float, detail: int) -> SunView:
    corners = posed(miniature, stance, facing).corners
    sun_x, sun_y, sun_z = SUN.tolist()
    slant = np.array([[1, 0, -sun_x / sun_z], [0, -1, sun_y / sun_z]]) * detail
    fallen = slant @ corners.reshape(-1, 3).T
    stained = detail * (SCORCH * miniature.base if stance.pose is Pose.WRECKED else miniature.base / 2 + CONTACT)
    blur = max(detail * 0.022, 0.6)
    first = np.floor(np.minimum(fallen.min(axis=1), -stained) - 3 * blur)
    width, height = (np.maximum(fallen.max(axis=1), stained) + 3 * blur - first).astype(int).tolist()
    matrix = np.column_stack([slant, -first])
    seen = Raster(corners, Lens((width, height), np.vstack([matrix, (0, 0, 1, 0), (0, 0, 0, 1)]))).whole()
    x = (np.arange(width) + first[0] + 0.5) / detail
    y = (np.arange(height) + first[1] + 0.5) / detail
    darkness = np.maximum((seen.keys > 0) * np.float32(CAST), _stains(miniature, stance, x, y[:, None]))
    ground = Image.fromarray((darkness * 255).astype(np.uint8)).filter(ImageFilter.BoxBlur(blur))
    return SunView(matrix, seen.nearness(), ground)
