"""A miniature's picture from one angle, with its depth and its shadow."""

import math
from typing import NamedTuple, TypeVar

import numpy as np
from PIL import Image

from game.render.camera import Camera, Pixel
from game.render.miniatures.miniature import Miniature, Stance
from game.render.miniatures.posing import posed
from game.render.miniatures.shading import Pixels, shaded
from game.render.miniatures.shadows import detail_for, sun_view
from game.render.raster import Bytes, Flags, Ints, Raster, Singles

OUTLINE = (10, 12, 20, 215)
OUTLINE_WIDTH = 0.011  # inches
LARGEST_DOUBLED = 420_000  # pixels; a picture of more is not drawn at twice its size
MARGIN = 3  # pixels
Picture = TypeVar("Picture", Flags, Singles)


class Sprite(NamedTuple):
    """`lit` is in the sun and `shaded` out of it; both are RGBA, with straight alpha.

    `nearness` is in inches along `Camera.toward` from the middle of the base's underside, whose pixel is `anchor`.
    `shadow` is the alpha of what darkens the level of its feet, where that same point is at `shadow_anchor`.
    """

    lit: Bytes
    shaded: Bytes
    nearness: Singles
    anchor: Pixel
    shadow: Bytes
    shadow_anchor: Pixel


def _spread(picture: Picture, steps: int) -> Picture:
    """Each pixel as the greatest of those within so many steps."""
    for _ in range(steps):
        wider = picture.copy()
        np.maximum(wider[1:], picture[:-1], out=wider[1:])
        np.maximum(wider[:-1], picture[1:], out=wider[:-1])
        np.maximum(wider[:, 1:], picture[:, :-1], out=wider[:, 1:])
        np.maximum(wider[:, :-1], picture[:, 1:], out=wider[:, :-1])
        picture = wider
    return picture


def _finished(colors: Bytes, covers: Ints, outlined: Flags, fineness: int) -> Bytes:
    """A figure's pixels set in its outline, and shrunk to smooth them."""
    height, width = outlined.shape
    packed = outlined * np.array(OUTLINE, np.uint8).view(np.uint32)
    opaque = np.full((len(covers), 4), 255, np.uint8)
    opaque[:, 0], opaque[:, 1], opaque[:, 2] = colors
    packed.reshape(-1)[covers] = opaque.view(np.uint32)[:, 0]
    premultiplied = Image.frombuffer("RGBa", (width, height), packed.tobytes())
    return np.asarray(premultiplied.reduce(fineness).convert("RGBA"))


def sprite(miniature: Miniature, stance: Stance, facing: float, yaw: float, pitch: float, zoom: float) -> Sprite:
    """`facing` is on the table; `yaw`, `pitch` and `zoom` are the camera's."""
    figure = posed(miniature, stance, facing)
    camera = Camera((0, 0), (0, 0), zoom, yaw, pitch)
    on_screen = camera.lens.matrix[:2, :3] @ figure.corners.reshape(-1, 3).T
    margin = MARGIN + math.ceil(OUTLINE_WIDTH * zoom)
    left, top = (np.floor(on_screen.min(axis=1)).astype(int) - margin).tolist()
    right, bottom = (np.ceil(on_screen.max(axis=1)).astype(int) + margin).tolist()
    width, height = right - left, bottom - top
    fineness = 2 if width * height <= LARGEST_DOUBLED else 1
    framed = Camera((width, height), (0, 0), zoom, yaw, pitch)
    fine = framed.showing((0, 0), 0, (-left, -top)).magnified(fineness)

    seen = Raster(figure.corners, fine.lens).whole()
    covered = seen.keys > 0
    nearness = seen.nearness()
    pixels = Pixels(width * fineness, seen.faces().reshape(-1), nearness.reshape(-1), np.flatnonzero(covered))
    sun = sun_view(miniature, stance, facing, detail_for(miniature, zoom))
    outline = max(round(OUTLINE_WIDTH * fine.zoom), 1)
    outlined = _spread(covered, outline)
    lit, dim = (_finished(colors, pixels.covers, outlined, fineness) for colors in shaded(figure, pixels, fine, sun))
    if fineness > 1:
        nearness = np.maximum(nearness[::2], nearness[1::2])
        nearness = np.maximum(nearness[:, ::2], nearness[:, 1::2])
    nearness = np.where(covered[::fineness, ::fineness], nearness, _spread(nearness, -(-outline // fineness) + 1))
    return Sprite(lit, dim, nearness, (-left, -top), *sun.shadow(camera))
