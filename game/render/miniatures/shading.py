"""Lighting a figure's pixels as a painter would: daylight, a fill, a rim, bright edges and dark recesses."""

from typing import NamedTuple

import numpy as np

from game.render import light
from game.render.camera import Camera
from game.render.miniatures.posing import Posed
from game.render.miniatures.shadows import SunView
from game.render.raster import Bytes, Floats, Ints, Singles

FILL = np.array([[0.44], [0.42], [0.40]], np.float32)  # from beside the viewer, so that no side is lost in shade
RIM = np.array([[0.30], [0.38], [0.48]], np.float32)
SUN_SHARE = 0.86
SUN_IN_SHADE = 0.14  # so that a figure in a building's shadow keeps its form
GLOSS = 0.30
GLOW = 1.7
EDGE_WIDTH = 0.009  # inches
EDGE_GAIN = 0.55
RECESS = 0.62  # the share of light that is lost where two parts meet
HOLLOW_REACH = 0.075  # inches


class Pixels(NamedTuple):
    """Flattened pictures of each pixel's face and nearness, and the places in them that the figure `covers`."""

    width: int
    faces: Ints
    nearness: Singles
    covers: Ints


def _normal_planes(figure: Posed, camera: Camera) -> Singles:
    """(a, b, c) for x, y and z and each face, such that its normal at a pixel is a·right + b·down + c."""
    matrix = camera.lens.matrix[:2]
    corners = figure.corners.transpose(2, 1, 0)
    right, down = (matrix[:, :3] @ corners.reshape(3, -1) + matrix[:, 3:]).reshape(2, 4, -1).astype(np.float32)
    normals = np.ascontiguousarray(figure.normals.transpose(1, 2, 0), np.float32)
    right_1, right_2 = right[2:] - right[:2]  # along the two diagonals
    down_1, down_2 = down[2:] - down[:2]
    change_1, change_2 = normals[2:] - normals[:2]
    area = right_1 * down_2 - right_2 * down_1
    per_area = area / (area * area + np.float32(0.05))  # a face that is seen edge-on is left flat
    a = (change_1 * down_2 - change_2 * down_1) * per_area
    b = (change_2 * right_1 - change_1 * right_2) * per_area
    return np.stack([a, b, (normals.sum(axis=0) - a * right.sum(axis=0) - b * down.sum(axis=0)) / 4])


def _lining(figure: Posed, pixels: Pixels, zoom: float) -> tuple[Singles, Singles]:
    """How much each pixel is on a bright edge, and the share of light that recesses leave it."""
    step = max(round(EDGE_WIDTH * zoom), 1)
    strength = np.float32(min(EDGE_WIDTH * zoom * 1.5, 1))
    labels = np.append(figure.part << 16 | figure.surface, -1).astype(np.int32)
    label = labels.take(pixels.faces.take(pixels.covers))
    near = pixels.nearness.take(pixels.covers)
    edge = np.zeros(len(near), bool)
    recess = np.zeros(len(near), bool)
    for offset in (step, step * pixels.width, -step, -step * pixels.width):
        beside = pixels.covers + offset
        unlike = labels.take(pixels.faces.take(beside, mode="clip")) ^ label
        recess |= (unlike >= 1 << 16) & (pixels.nearness.take(beside, mode="clip") > near)
        if offset < 0:
            edge |= (unlike > 0) & (unlike < 1 << 16)
    return edge * strength, 1 - recess * (strength * np.float32(RECESS))


def _openness(pixels: Pixels, zoom: float) -> Singles:
    """The share of the sky that each pixel sees, judged by how far it lies behind its surroundings."""
    near = pixels.nearness.take(pixels.covers)
    rings = (1.0,) if zoom < 150 else (0.35, 0.7, 1.05, 1.4)
    hollow = np.zeros(len(near), np.float32)
    for number, ring in enumerate(rings):
        for bearing in (0.5 + number * 0.8, 2.07 + number * 0.8):
            reach = HOLLOW_REACH * ring * zoom
            offset = round(np.cos(bearing) * reach) + round(np.sin(bearing) * reach) * pixels.width
            ahead = pixels.nearness.take(pixels.covers + offset, mode="clip")
            behind = pixels.nearness.take(pixels.covers - offset, mode="clip")
            hollow += (ahead + behind - 2 * near).clip(0, HOLLOW_REACH * 2)
    return 1 - hollow * np.float32(0.55 / (HOLLOW_REACH * 4 * len(rings)))


def _unit(vector: Floats) -> Floats:
    return np.asarray(vector / np.linalg.norm(vector))


def shaded(figure: Posed, pixels: Pixels, camera: Camera, sun: SunView) -> tuple[Bytes, Bytes]:
    """The covered pixels as rows of red, green and blue: in the sun, and in shadow."""
    face = pixels.faces.take(pixels.covers)
    row = pixels.covers // pixels.width
    down = row.astype(np.float32) + np.float32(0.5)
    right = (pixels.covers - row * pixels.width).astype(np.float32) + np.float32(0.5)
    a, b, c = _normal_planes(figure, camera).take(face, axis=2)
    normal = a * right + b * down + c
    normal /= np.sqrt((normal * normal).sum(axis=0) + np.float32(1e-6))
    inverse = np.linalg.inv(camera.lens.matrix)[:3].astype(np.float32)
    points = inverse[:, :3] @ np.stack([right, down, pixels.nearness.take(pixels.covers)]) + inverse[:, 3:]

    cos, sin, _, _ = camera.axes
    eye = camera.toward
    lamp = _unit(np.add(eye, (-0.45 * cos, 0.45 * sin, 0.3)))
    directions = np.array([light.SUN, eye, lamp, _unit(eye + light.SUN)], np.float32)
    to_sun, to_eye, to_lamp, to_glint = np.maximum(directions @ normal, 0)
    sunlit = sun.sunlit(points, normal, soft=camera.zoom > 150)
    edge, unlined = _lining(figure, pixels, camera.zoom)
    openness = _openness(pixels, camera.zoom)

    paint = light.linear(figure.colors).take(face, axis=1)
    paint += (paint + np.float32(0.16)) * (edge * np.float32(EDGE_GAIN))
    paint *= unlined
    ambient = (light.daylight(normal, 0) * np.float32(0.62) + FILL * (to_lamp * to_lamp)) * openness
    grazing = np.square(np.square(1 - to_eye))
    base = paint * ambient + RIM * (grazing * openness * unlined * np.float32(0.5))
    for _ in range(4):
        to_glint *= to_glint
    direct = light.SUNLIGHT * ((paint * (to_sun * SUN_SHARE) + to_glint * to_glint * unlined * GLOSS * 0.4) * sunlit)
    glowing = np.flatnonzero(figure.glows.take(face))
    base[:, glowing] = paint[:, glowing] * GLOW + np.square(to_eye[glowing]) * np.float32(0.12)
    direct[:, glowing] = 0
    return light.on_screen(base + direct), light.on_screen(base + direct * np.float32(SUN_IN_SHADE))
