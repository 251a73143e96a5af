"""What a picture of the terrain is of, and painting it at its full size."""

from typing import NamedTuple

import numpy as np
import pygame

from game.client.jobs import Progress
from game.client.view import surfaces, tints
from game.client.view.tints import TintLayer
from game.render import pictures, pixels
from game.render.camera import Camera
from game.render.cutaway import NONE, Numbers
from game.render.lit_table import LitTable
from game.render.pictures import Picture
from game.render.raster import Lens
from game.render.skins import Skin
from game.table.figure import Figure

MOST_SMOOTHED = 2_600_000  # pixels; a larger picture needs no smoothing
FADE_REACH = 2.2  # inches beyond a figure's body
RIM = 0.3
FADED = 0.86  # how much of what is behind shows through


class Shot(NamedTuple):
    """The table from a camera, without the pieces that are `gone`."""

    lit: LitTable
    camera: Camera
    gone: Numbers = NONE


class Fade(NamedTuple):
    """Some pieces, to be seen through round a figure."""

    pieces: Numbers
    figure: Figure


class Dressed(NamedTuple):
    shot: Shot
    layers: tuple[TintLayer, ...] = ()
    fade: Fade | None = None


class Painted(NamedTuple):
    """`picture` has the depth of what `surface` shows, and may be smaller than it."""

    of: Dressed
    picture: Picture
    surface: pygame.Surface


def terrain(shot: Shot, skin: Skin | None, progress: Progress, lens: Lens | None = None) -> Picture:
    """From a skin, or with none from the materials themselves. A `lens` narrows the camera's view."""
    width, height = shot.camera.size
    smooth = width * height <= MOST_SMOOTHED
    scenery = shot.lit.scenery(progress)
    faces = scenery.faces(shot.gone)
    if skin:
        return pictures.from_skin(skin, lens or shot.camera.lens, faces, smooth, progress)
    return pictures.from_materials(scenery, lens or shot.camera.lens, faces, smooth, progress)


def _faded(picture: Picture, shot: Shot, fade: Fade, skin: Skin | None, progress: Progress) -> Picture:
    """With a soft round window through whatever hides a figure. Within it, the depth is of what is behind."""
    camera = shot.camera
    figure = fade.figure
    x, y = camera.project(figure.x, figure.y, figure.feet + figure.height * 0.35)
    radius = (max(figure.base, figure.height * camera.axes.lift) / 2 + FADE_REACH) * camera.zoom
    box = pygame.Rect(x - radius, y - radius, radius * 2, radius * 2).clip((0, 0), camera.size)
    if not box:
        return picture
    lens = camera.lens.cropped(box.left, box.top, box.size)
    behind = terrain(shot._replace(gone=shot.gone | fade.pieces), skin, progress, lens)
    area = slice(box.top, box.bottom), slice(box.left, box.right)
    down, right = np.ogrid[area]
    share = ((1 - np.hypot(right - x, down - y) / radius) * 5).clip(0, 1) * FADED
    share *= behind.nearness < picture.nearness[area] - 0.05
    through = share > FADED / 2

    faded = Picture(picture.lens, picture.pixels.copy(), picture.nearness.copy())
    colors = pixels.channels(faded.pixels)[area][..., :3]
    colors[:] = colors * (1 - share[..., None]) + pixels.channels(behind.pixels)[..., :3] * share[..., None]
    rim = (share * (FADED - share) * (4 / FADED**2)) ** 3 * RIM  # so that it reads as a hole, and not as a roof
    colors[:] = colors + (255 - colors) * rim[..., None]
    pixels.roles(faded.pixels)[area][through] = pixels.roles(behind.pixels)[through]
    faded.nearness[area][through] = behind.nearness[through]
    return faded


def dress(wanted: Dressed, bare: Picture, skin: Skin | None, progress: Progress) -> Painted:
    picture = _faded(bare, wanted.shot, wanted.fade, skin, progress) if wanted.fade else bare
    progress()
    surface = surfaces.opaque(picture.pixels)
    tints.paint(surface, picture, wanted.layers, wanted.shot.lit.scenery().tallest, progress=progress)
    return Painted(wanted, picture, surface)
