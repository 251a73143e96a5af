"""What a painter adds to a figure's picture, pixel by pixel: bright edges, dark recesses, shadows and soot."""

import math
from typing import NamedTuple

import numpy as np

from game.render.miniatures.mesh import Mesh
from game.render.miniatures.shadows import SunView
from game.render.raster import Flags, Floats, Ints, Lens, Singles

LINE_WIDTH = 0.008  # inches
HOLLOW_REACH = 0.085  # inches
HOLLOW_DARKNESS = 0.5
SUN_BIAS = 0.02  # inches
SOOT = 0.2  # the brightness at the heart of a wound
EMBER = 0.3  # the share of a wound's radius that glows


class Seen(NamedTuple):
    """Each pixel's face, or -1, and its nearness."""

    faces: Ints
    nearness: Singles
    lens: Lens

    def mapped(self, matrix: Floats) -> list[Singles]:
        """Pictures of the three numbers that a 4×4 matrix makes of each pixel's place."""
        height, width = self.nearness.shape
        right = np.arange(width, dtype=np.float32) + np.float32(0.5)
        down = np.arange(height, dtype=np.float32)[:, None] + np.float32(0.5)
        rows = (matrix @ np.linalg.inv(self.lens.matrix))[:3].astype(np.float32)
        pictures = []
        for across, along, near, rest in rows:
            picture = near * self.nearness
            picture += across * right + rest
            picture += along * down
            pictures.append(picture)
        return pictures


def sunlit(seen: Seen, sun: SunView) -> Flags:
    """Where no other part of the figure hides the sun."""
    column, row, z = seen.mapped(sun.matrix)
    texel = row.astype(np.int32) * np.int32(sun.heights.shape[1]) + column.astype(np.int32)
    return np.asarray(sun.heights.take(texel, mode="clip") < z + np.float32(SUN_BIAS))


def lines(seen: Seen, mesh: Mesh, zoom: float) -> tuple[Flags, Flags]:
    """The pixels on a part's own edges, and those just behind another part."""
    step = max(round(LINE_WIDTH * zoom), 1)
    _, width = seen.faces.shape
    label = np.append(mesh.part << 10 | mesh.surface, -1).astype(np.int32).take(seen.faces.reshape(-1))
    nearness = seen.nearness.reshape(-1)
    edge = np.zeros(len(label), bool)
    recess = np.zeros(len(label), bool)
    for offset in (step, step * width):
        unlike = label[offset:] ^ label[:-offset]
        other_part = unlike >= 1 << 10
        behind = nearness[offset:] < nearness[:-offset]
        edge[offset:] |= (unlike > 0) & ~other_part
        recess[offset:] |= other_part & behind
        recess[:-offset] |= other_part & ~behind
    return edge.reshape(-1, width), recess.reshape(-1, width)


def openness(nearness: Singles, zoom: float) -> Singles:
    """The share of the sky that each pixel sees, judged by how far it lies behind its surroundings."""
    _, width = nearness.shape
    near = nearness.reshape(-1)
    twice = near * 2
    hollow = np.zeros_like(near)
    looks = min(max(round(zoom / 16), 3), 12)
    for look in range(looks):
        reach = HOLLOW_REACH * zoom * math.sqrt((look + 1) / looks)
        bearing = look * 2.4  # a spiral that never repeats a direction
        offset = abs(round(math.cos(bearing) * reach) + round(math.sin(bearing) * reach) * width)
        if 0 < 2 * offset < len(near):
            depth = near[2 * offset :] + near[: -2 * offset] - twice[offset:-offset]
            hollow[offset:-offset] += np.minimum(np.maximum(depth, 0), np.float32(HOLLOW_REACH * 2))
    return 1 - hollow.reshape(-1, width) * np.float32(HOLLOW_DARKNESS / (HOLLOW_REACH * 2 * looks))


def _roughness(x: Singles, y: Singles, z: Singles) -> Singles:
    """Crossed ripples about 1, which make a wound ragged."""
    broad = np.sin(23 * x + 17 * y) * np.sin(19 * y - 29 * z)
    fine = np.sin(71 * z + 53 * x + 4 * broad) * np.sin(67 * y - 59 * x + 31 * z)
    return np.asarray(1 + 0.4 * broad + 0.25 * fine)


def scars(seen: Seen, wounds: Floats, zoom: float) -> tuple[Singles, Flags]:
    """The brightness that soot leaves each pixel, and which pixels are at the heart of a wound."""
    soot = np.ones_like(seen.nearness)
    hearts = np.zeros(soot.shape, bool)
    for *place, radius in wounds.tolist():
        right, down, _, _ = seen.lens.matrix @ (*place, 1)
        reach = radius * zoom * 1.7
        left, top = max(round(right - reach), 0), max(round(down - reach), 0)
        patch = np.s_[top : max(round(down + reach), 0), left : max(round(right + reach), 0)]
        about = np.eye(4)
        about[:3, 3] = np.negative(place)
        x, y, z = Seen(seen.faces[patch], seen.nearness[patch], seen.lens.cropped(left, top, (0, 0))).mapped(about)
        distance = (x * x + y * y + z * z) * _roughness(x, y, z) / np.float32(radius * radius)
        soot[patch] *= np.minimum(np.maximum(distance, np.float32(SOOT)), 1)
        hearts[patch] |= distance < EMBER**2
    return soot, hearts
