"""Shaded pictures of miniatures on their bases."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.client import theme
from game.client.theme import Color
from game.client.view.mesh import regular_polygon
from game.engine.components import Look
from game.render.camera import Camera, Pixel
from game.render.miniatures.models import Model, model
from game.render.poses import Pose
from game.render.raster import Floats

LIGHT = np.array([-0.55, -0.50, 0.67])
BULK = 0.8  # part lists are stretched by this for each inch of base, to read well when small
PLINTH = 0.09  # the base's thickness
FALL = np.array([[0, 0, 0.5], [0, 1, 0], [-0.8, 0, 0]])  # lays a model on its back
BASE_TOP = (40, 44, 54)


class Sprite(NamedTuple):
    image: pygame.Surface
    anchor: Pixel  # where the middle of the base's underside is

    def scaled(self, factor: float) -> "Sprite":
        if factor == 1:
            return self
        x, y = self.anchor
        return Sprite(pygame.transform.scale_by(self.image, factor), (x * factor, y * factor))


def _draw_base(surface: pygame.Surface, camera: Camera, radius: float, side: int | None, brightness: float) -> None:
    """Blue stands on a round base and Orange on an eight-sided one. The bright half and its point are the front."""
    sides = 8 if side == 1 else 32

    def ring(size: float, z: float) -> list[Pixel]:
        return [camera.project(x, y, z) for x, y in regular_polygon(0, 0, size, sides)]

    color = theme.shade(theme.FAINT if side is None else theme.SIDE[side], brightness)
    rim = ring(radius, PLINTH)
    quarter = sides // 4
    point = [(radius * 0.85, -0.27 * radius), (radius * 1.42, 0), (radius * 0.85, 0.27 * radius)]
    pygame.draw.polygon(surface, theme.INK, ring(radius, 0))
    pygame.draw.polygon(surface, theme.shade(color, 0.45), rim)
    pygame.draw.polygon(surface, color, rim[-quarter:] + rim[: quarter + 1])
    pygame.draw.polygon(surface, color, [camera.project(x, y, PLINTH) for x, y in point])
    pygame.draw.polygon(surface, BASE_TOP, ring(radius * 0.8, PLINTH))


def _posed(shape: Model, base: float, height: float, pose: Pose) -> Model:
    """A model at its size in inches, standing on its base or lying on its back."""
    points = shape.points * (base * BULK, base * BULK, (height - PLINTH) / 2) + (0, 0, PLINTH)
    if not pose.fallen:
        return shape._replace(points=points)
    lying = points @ FALL + (height * 0.4, 0, 0.15)
    return shape._replace(points=lying, normals=shape.normals @ np.sign(FALL), centers=shape.centers @ FALL)


def _tones(shape: Model, normals: Floats, pose: Pose) -> list[list[int]]:
    """Each face's color, given its normal as the camera sees it."""
    light = 0.50 + 0.62 * (normals @ LIGHT).clip(-0.1)
    if pose is Pose.WRECKED:
        colors = shape.colors * 0.25 + 55
    else:
        colors = shape.colors
        light = np.where(shape.glows, 1.0, light)
    lit = colors * (light * pose.brightness)[:, None]
    return list(lit.clip(0, 255).astype(int).tolist())


@lru_cache(200)
def sprite(
    look: Look,
    side: int | None,
    base: float,
    height: float,
    facing: int,
    zoom: float,
    pitch: float,
    pose: Pose = Pose.READY,
) -> Sprite:
    """A miniature's picture, at `zoom` pixels to the inch. `facing` is as the camera sees it."""
    shape = _posed(model(look), base, height, pose)
    fineness = 2 if zoom > 30 else 3  # it is drawn so many times too large, and shrunk to smooth it
    camera = Camera((0, 0), (0, 0), zoom * fineness, facing, pitch)
    cos, sin, depth, lift = camera.axes
    turned = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])
    toward_eye = np.array([0, -lift, depth])
    normals = shape.normals @ turned

    pixels = camera.project_all(shape.points)
    base_reach = base * 0.73 * camera.zoom
    top_left = np.minimum(pixels.min(axis=0), -base_reach) - fineness * 2
    bottom_right = np.maximum(pixels.max(axis=0), base_reach) + fineness * 2
    width, tall = (int(length) // fineness + 1 for length in bottom_right - top_left)
    anchor_x, anchor_y = -top_left
    image = pygame.Surface((width * fineness, tall * fineness), pygame.SRCALPHA)
    image.fill((*theme.INK, 0))
    if pose is not Pose.WRECKED:
        _draw_base(image, replace(camera, size=(2 * anchor_x, 2 * anchor_y)), base / 2, side, pose.brightness)

    corners = (pixels - top_left).tolist()
    tones = _tones(shape, normals, pose)
    seen = np.flatnonzero(normals @ toward_eye > 0)
    nearness = shape.centers[seen] @ turned @ toward_eye
    for face in seen[np.argsort(nearness, kind="stable")].tolist():
        pygame.draw.polygon(image, tones[face], [corners[corner] for corner in shape.faces[face]])
    return Sprite(pygame.transform.smoothscale(image, (width, tall)), (anchor_x / fineness, anchor_y / fineness))


@lru_cache(300)
def outline(image: pygame.Surface, color: Color) -> pygame.Surface:
    """A sprite as it shows through whatever hides it."""
    mask = pygame.mask.from_surface(image, 110)
    shape = mask.to_surface(setcolor=(*color, 70), unsetcolor=(0, 0, 0, 0))
    edge = mask.outline()
    if len(edge) > 1:
        pygame.draw.lines(shape, color, True, edge, max(image.height // 50, 1))
    return shape
