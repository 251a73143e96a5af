"""Painting a miniature's picture from one angle.

While a picture is worked on, a pixel's red, green and blue are packed in one integer, so that one multiplication shades
all three, and one addition blends neighbors.
"""

import math
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.render.camera import Camera
from game.render.miniatures import brushwork, lighting, prints, standees
from game.render.miniatures.brushwork import Seen
from game.render.miniatures.damage import BURNING
from game.render.miniatures.miniature import Miniature, Stance
from game.render.miniatures.posing import posed
from game.render.miniatures.shadows import detail_for, sun_for, sun_view
from game.render.raster import Bytes, Flags, Floats, Raster, Singles

FINE_ZOOM = 75  # from here a model has more faces, and they are graded
LARGEST_DOUBLED = 400_000  # pixels; a picture of more is not drawn at twice its size
MARGIN = 2  # pixels
OUTLINE_WIDTH = 0.011  # inches
OUTLINE_ALPHA = 0.85
SMALL_BOOST = 0.2  # lines and shadows crowd a small picture, so it is brightened
BOOSTED_ZOOM = 120
EDGE_GAIN = 0.2
EDGE_WHITE = 26
RECESS_LOSS = 0.5
LANE = 21  # bits for each of red, green and blue
LANES = 1 << LANE * np.arange(3)
FULL = 128  # the multiplier that leaves a color as it is
WHITE = int(LANES.sum())
EMBERS = int(LANES @ (255, 74, 22)) * FULL
BARE_METAL = int(LANES @ (150, 148, 148)) * FULL
Picture = TypeVar("Picture", Flags, Singles)


def _spread(picture: Picture, steps: int) -> Picture:
    """Each pixel as the greatest of those within so many steps."""
    _, width = picture.shape
    flat = picture.reshape(-1)
    for _ in range(steps):
        wider = flat.copy()
        for offset in (1, width):
            np.maximum(wider[offset:], flat[:-offset], out=wider[offset:])
            np.maximum(wider[:-offset], flat[offset:], out=wider[:-offset])
        flat = wider
    return flat.reshape(picture.shape)


class Study:
    """A miniature before a camera. The camera and the sun are turned in place of the figure, which saves work."""

    def __init__(self, miniature: Miniature, stance: Stance, facing: float, camera: Camera, fine: bool = False) -> None:
        """A large picture is `fine` whether or not that is asked for."""
        fine = fine or camera.zoom * max(miniature.base / 1.5, miniature.height / 2) >= FINE_ZOOM
        if miniature.look.style.standee:
            stance = stance._replace(easel=standees.easel_for(facing, camera))
        self._mesh, wounds = posed(miniature, stance, fine)
        self._turned = Camera((0, 0), (0, 0), camera.zoom, camera.yaw + facing, camera.pitch)
        self._sun_view = sun_view(miniature, stance, facing, detail_for(miniature, camera.zoom), fine)
        self._frame()
        band = Raster(self._mesh.corners, self._camera.lens).whole()
        self._seen = Seen(band.faces(), band.nearness(), self._camera.lens)
        self._nearness = self._shrunk(self._seen.nearness, np.maximum)
        self._light(sun_for(facing), fine)
        self._line()
        self._print = prints.on(miniature, self._mesh, self._seen, self._camera)
        if len(wounds):
            self._scar(wounds, stance.damage >= BURNING)
        self._outline()

    def _frame(self) -> None:
        """Choose the picture's size. Unless it is large, it is drawn at twice that and shrunk to smooth it."""
        zoom = self._turned.zoom
        on_screen = self._turned.lens.matrix[:2, :3] @ self._mesh.corners.reshape(-1, 3).T
        margin = MARGIN + math.ceil(OUTLINE_WIDTH * zoom)
        left, top = (np.floor(on_screen.min(axis=1)).astype(int) - margin).tolist()
        right, bottom = (np.ceil(on_screen.max(axis=1)).astype(int) + margin).tolist()
        size = (right - left, bottom - top)
        self.anchor = (-left, -top)
        self._fineness = 2 if math.prod(size) <= LARGEST_DOUBLED else 1
        self._camera = replace(self._turned, size=size).showing((0, 0), 0, self.anchor).magnified(self._fineness)

    def _shrunk(self, picture: NDArray[Any], blend: np.ufunc) -> NDArray[Any]:
        if self._fineness == 1:
            return picture
        rows = blend(picture[::2], picture[1::2])
        return np.asarray(blend(rows[:, ::2], rows[:, 1::2]))

    def _light(self, sun: Floats, fine: bool) -> None:
        """Make tables of the faces in shadow and then in the sun. Each half begins with black, for no face."""
        colors = LANES @ lighting.face_colors(self._mesh, self._camera, sun)
        self._colors = np.pad(colors, ((0, 0), (1, 0))).reshape(-1)
        self._gradings = None
        if fine:
            gradings = lighting.gradings(self._mesh, self._camera, sun)
            self._gradings = np.pad(gradings, ((0, 0), (0, 0), (1, 0))).reshape(3, -1)

    def _line(self) -> None:
        """A line that would be thinner than a pixel is fainter instead."""
        strength = min(brushwork.LINE_WIDTH * self._camera.zoom * 0.9, 1) * FULL
        edge, recess = brushwork.lines(self._seen, self._mesh, self._camera.zoom)
        self._tone = FULL + edge * np.float32(EDGE_GAIN * strength) - recess * np.float32(RECESS_LOSS * strength)
        self._added = self._shrunk(edge.view(np.uint8), np.add) * np.int64(WHITE * round(EDGE_WHITE * strength))

    def _scar(self, wounds: Floats, burning: bool) -> None:
        soot, hearts = brushwork.scars(self._seen, wounds, self._camera.zoom)
        self._tone *= soot
        hearts &= self._seen.faces >= 0
        self._added += self._shrunk(hearts.view(np.uint8), np.add) * np.int64(EMBERS if burning else BARE_METAL)

    def _outline(self) -> None:
        """The outline is black, so it needs only an alpha. A light has none."""
        self._outline_width = max(round(OUTLINE_WIDTH * self._camera.zoom), 1)
        covered = self._seen.faces >= 0
        unlit = np.append(~self._mesh.glows, False).take(self._seen.faces)
        outlined = _spread(unlit, self._outline_width) | covered
        solid = self._shrunk(covered.view(np.uint8), np.add) * np.float32(1 - OUTLINE_ALPHA)
        solid += self._shrunk(outlined.view(np.uint8), np.add) * np.float32(OUTLINE_ALPHA)
        self._alpha = (solid * np.float32(255.4 / self._fineness**2)).astype(np.uint8)
        boost = np.float32(1 + SMALL_BOOST * max(1 - self._turned.zoom / BOOSTED_ZOOM, 0))
        self._exposure = brushwork.openness(self._nearness, self._turned.zoom) * boost / np.maximum(solid * FULL, 1)

    @staticmethod
    def _ink(packed: NDArray[Any], printed: prints.Print) -> None:
        """Ink takes the light, and the soot, that has fallen on the paint beneath it."""
        beneath = packed[printed.pixels] // LANES[:, None] & 255
        light = beneath.sum(axis=0) / sum(printed.ground)
        packed[printed.pixels] = np.minimum(printed.inks * light[:, None], 255).astype(np.int64) @ LANES

    def picture(self, in_the_sun: bool = True) -> Bytes:
        """RGBA, with straight alpha."""
        entry = self._seen.faces + 1
        if in_the_sun:
            entry += brushwork.sunlit(self._seen, self._sun_view) * (len(self._colors) // 2)
        tone = self._tone
        if self._gradings is not None:
            height, width = entry.shape
            a, b, c = (field.take(entry) for field in self._gradings)
            grade = a * np.arange(0.5, width, dtype=np.float32) + b * np.arange(0.5, height, dtype=np.float32)[:, None]
            tone = tone * (grade + c).clip(0.5, 1.6)
        packed = self._colors.take(entry)
        if self._print:
            self._ink(packed.reshape(-1), self._print)
        packed *= tone.astype(np.int32)
        packed = self._shrunk(packed, np.add) + self._added
        rgba = np.empty((*packed.shape, 4), np.uint8)
        for channel in range(3):
            lane = (packed >> LANE * channel & (1 << LANE) - 1).astype(np.float32)
            rgba[..., channel] = np.minimum(lane * self._exposure, 255)
        rgba[..., 3] = self._alpha
        return rgba

    def nearness(self) -> Singles:
        """The outline is as near as what it borders."""
        bare = self._nearness == self._nearness[0, 0]
        return np.where(bare, _spread(self._nearness, math.ceil(self._outline_width / self._fineness)), self._nearness)

    def shadow(self) -> tuple[Bytes, tuple[int, int]]:
        return self._sun_view.shadow(self._turned)
