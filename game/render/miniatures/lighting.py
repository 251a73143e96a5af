"""The color of each of a figure's faces: daylight, with a fill and a rim that lift it off the ground."""

import numpy as np

from game.render import light
from game.render.camera import Camera
from game.render.miniatures.mesh import Mesh
from game.render.miniatures.solids import unit
from game.render.raster import Bytes, Floats, Singles

FILL = np.array([[0.80], [0.76], [0.70]], np.float32)  # from beside the viewer, so that no side is lost in shade
RIM = np.array([[0.09], [0.12], [0.16]], np.float32)
SKY_SHARE = 0.62
SUN_SHARES = np.array([0.1, 0.8], np.float32)  # in shadow a little is left, so that a figure keeps its form
GLINT = 0.2
GLOW = 1.9


def _light(normals: Singles, camera: Camera, sun: Floats) -> tuple[Singles, Singles]:
    """For rows of x, y and z: the light that paint returns and that it does not tint, each in shadow and in the sun."""
    cos, sin, _, _ = camera.axes
    eye = camera.toward
    lamp = np.add(eye, (-0.5 * cos, 0.5 * sin, 0.35))
    directions = unit(np.array([sun, eye, lamp, eye + sun])).astype(np.float32)
    to_sun, to_eye, to_lamp, to_glint = np.maximum(directions @ normals, 0)
    sunlight = SUN_SHARES[:, None, None] * light.SUNLIGHT
    ambient = light.daylight(normals, 0, SKY_SHARE) + FILL * np.square(to_lamp)
    rim = RIM * np.square(np.square(1 - to_eye))
    for _ in range(4):
        to_glint *= to_glint
    return ambient + sunlight * to_sun, rim + sunlight * (to_glint * np.float32(GLINT))


def face_colors(mesh: Mesh, camera: Camera, sun: Floats) -> Bytes:
    """Of the shape (2, 3, faces): in shadow and in the sun, as red, green and blue."""
    normals = mesh.normals[:, 0] + mesh.normals[:, 1] + mesh.normals[:, 2] + mesh.normals[:, 3]
    normals = np.ascontiguousarray(normals.T, np.float32)
    normals /= np.sqrt(np.square(normals).sum(axis=0) + np.float32(1e-9))
    tinted, untinted = _light(normals, camera, sun)
    paint = light.linear(mesh.colors)
    return light.on_screen(np.where(mesh.glows, paint * np.float32(GLOW), paint * tinted + untinted))


def gradings(mesh: Mesh, camera: Camera, sun: Floats) -> Singles:
    """How brightness varies across each face, which rounds what is round.

    Of the shape (3, 2, faces): a, b and c, in shadow and in the sun, such that a·right + b·down + c is about 1.
    """
    normals = np.ascontiguousarray(mesh.normals.transpose(2, 1, 0), np.float32).reshape(3, -1)
    tinted, untinted = _light(normals, camera, sun)
    paint = np.tile(light.linear(mesh.colors).mean(axis=0), 4)
    shown = light.on_screen(paint * tinted.mean(axis=1) + untinted.mean(axis=1)).reshape(2, 4, -1) + np.float32(1)
    shares = np.where(mesh.glows, 1, shown / shown.mean(axis=1, keepdims=True))
    a, b, right, down = slopes(shares, mesh.corners, camera)
    return np.stack([a, b, 1 - a * right - b * down]).astype(np.float32)


def slopes(values: Floats, corners: Floats, camera: Camera) -> tuple[Floats, Floats, Floats, Floats]:
    """How `values` of the shape (any, 4, faces) change for each pixel right and down, and each face's middle pixel."""
    right, down = camera.project_all(corners.reshape(-1, 3)).reshape(-1, 4, 2).T
    right_1, right_2 = right[2:] - right[:2]  # along the two diagonals
    down_1, down_2 = down[2:] - down[:2]
    change_1, change_2 = (values[:, 2:] - values[:, :2]).transpose(1, 0, 2)
    area = right_1 * down_2 - right_2 * down_1
    per_area = area / (area * area + 1)  # a face that is seen edge-on is left flat
    a = (change_1 * down_2 - change_2 * down_1) * per_area
    b = (change_2 * right_1 - change_1 * right_2) * per_area
    return a, b, right.mean(axis=0), down.mean(axis=0)
