"""A miniature's likeness away from the table: for cards, lists and the hangar."""

from functools import lru_cache

import numpy as np
from PIL import Image, ImageOps

from game.engine import unit_picture
from game.render.camera import RELIEF, Camera
from game.render.miniatures import kit
from game.render.miniatures.miniature import Miniature, Stance
from game.render.miniatures.models import members
from game.render.miniatures.posing import posed
from game.render.miniatures.study import Study

FACING = 292.0
LOW_FACING = 315.0  # for a vehicle, whose side says more than its front
YAW = 30.0  # which puts the sun over the viewer's left shoulder
BUST_PITCH = 12
WHOLE_PITCH = 24
BUST = 0.6  # the share of a tall figure's height that its portrait shows
HEADROOM = 0.06  # of its height
SHADOW = 0.6  # of the alpha that it has on the table
Size = tuple[int, int]


def _true_to_life(miniature: Miniature) -> Miniature:
    """The camera draws heights tall, which suits a table and not a close look."""
    return miniature._replace(height=miniature.height / RELIEF * 1.1)


def _camera(zoom: float, pitch: float) -> Camera:
    return Camera((0, 0), (0, 0), zoom, YAW, pitch)


def _bust(miniature: Miniature, size: int, share: float = BUST, headroom: float = HEADROOM) -> Image.Image:
    _, _, _, lift = _camera(1, BUST_PITCH).axes
    zoom = size / (miniature.height * lift * share)
    study = Study(miniature, Stance(), FACING - YAW, _camera(zoom, BUST_PITCH))
    x, y = study.anchor
    left = round(x - size / 2)
    top = round(y - miniature.height * (1 + headroom) * lift * zoom)
    return Image.fromarray(study.picture()).crop((left, top, left + size, top + size))


def _close_up(miniature: Miniature, size: int, facing: float = LOW_FACING) -> Image.Image:
    """All of a figure, as large as fits."""
    corners = posed(miniature, Stance()).mesh.corners.reshape(-1, 3)
    reach = np.ptp(Camera((0, 0), (0, 0), 1, facing, WHOLE_PITCH).project_all(corners), axis=0).max()
    study = Study(miniature, Stance(), facing - YAW, _camera(size * 0.96 / reach, WHOLE_PITCH))
    whole = Image.fromarray(study.picture())
    left, top = ((length - size) // 2 for length in whole.size)
    return whole.crop((left, top, left + size, top + size))


def _photograph(encoded: str, size: int) -> Image.Image:
    """It fills the square, and a tall one keeps its top, where the head is."""
    return ImageOps.fit(unit_picture.opened(encoded), (size, size), Image.Resampling.LANCZOS, centering=(0.5, 0.15))


@lru_cache(200)
def portrait(miniature: Miniature, size: int) -> Image.Image:
    """An RGBA square of `size` pixels: its leader's head and shoulders, or all of a figure that has none.

    A unit that has a picture of its own shows that.
    """
    if picture := miniature.look.style.picture:
        return _photograph(picture, size)
    if miniature.height < miniature.base or "head" not in kit.build(miniature.look.build):
        return _close_up(_true_to_life(miniature), size)
    leader, *_ = members(miniature.look)
    return _bust(_true_to_life(miniature._replace(look=leader.look)), size)


@lru_cache(200)
def head_shot(miniature: Miniature, size: int) -> Image.Image:
    """An RGBA square of a suit's head, with room for a crest."""
    return _bust(_true_to_life(miniature), size, share=0.4, headroom=0.12)


@lru_cache(200)
def whole_figure(miniature: Miniature, size: int, facing: float = FACING) -> Image.Image:
    """An RGBA square that all of a figure fills, with no shadow."""
    return _close_up(_true_to_life(miniature), size, facing)


def showcase(miniature: Miniature, stance: Stance, facing: float, size: Size) -> Image.Image:
    """An RGBA picture of a whole figure and its shadow. Its base keeps one size and place however it turns or moves."""
    miniature = _true_to_life(miniature)
    width, height = size
    _, _, depth, lift = _camera(1, WHOLE_PITCH).axes
    x, y, z = posed(miniature, Stance()).mesh.corners.reshape(-1, 3).T
    out = np.hypot(x, y)
    above = float((z * lift + out * depth).max())
    below = float((out * depth - z * lift).max())
    zoom = min(width / (2 * float(out.max())), height / (above + below)) * 0.96
    feet_x, feet_y = width // 2, round((height + (above - below) * zoom) / 2)

    study = Study(miniature, stance, facing - YAW, _camera(zoom, WHOLE_PITCH), fine=True)
    picture = Image.new("RGBA", size)
    shadow, (shadow_x, shadow_y) = study.shadow()
    faint = Image.fromarray((shadow * SHADOW).astype(np.uint8))
    picture.paste((0, 0, 0, 255), (feet_x - shadow_x, feet_y - shadow_y), faint)
    anchor_x, anchor_y = study.anchor
    figure = Image.fromarray(study.picture())
    picture.alpha_composite(
        figure.crop((anchor_x - feet_x, anchor_y - feet_y, anchor_x - feet_x + width, anchor_y - feet_y + height))
    )
    return picture
