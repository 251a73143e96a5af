"""A miniature set into a picture of the terrain: in sun or shade, in front of it or behind, and casting a shadow."""

import math
from typing import NamedTuple

import numpy as np
import pygame

from game.client import theme
from game.client.view import surfaces
from game.client.view.actors import Actor
from game.client.view.wardrobe import Likeness
from game.render.camera import Camera, Pixel
from game.render.mesh import Role
from game.render.pictures import Picture
from game.render.pixels import roles
from game.render.raster import Bytes, Flags
from game.render.scenery import Scenery
from game.table.figure import Figure

GHOST_OPACITY = 165
THROUGH_LEAVES = 0.78  # of a figure's opacity
THROUGH_WALLS = 0.42
IN_SHADE = 0.4  # of its shadow's strength
SLACK = 0.15  # inches that terrain must be nearer by, to hide anything


class Placed(NamedTuple):
    image: pygame.Surface
    at: tuple[int, int]


class Cutout(NamedTuple):
    figure: Placed
    shadow: Placed


def _sunniness(scenery: Scenery, figure: Figure) -> float:
    return scenery.shadows.sun_on_figure(figure) if scenery.shadows else 1


def _corner(feet: Pixel, anchor: Pixel, scale: float = 1) -> tuple[int, int]:
    (x, y), (anchor_x, anchor_y) = feet, anchor
    return round(x - anchor_x * scale), round(y - anchor_y * scale)


def _overlap(picture: Picture, box: pygame.Rect) -> tuple[tuple[slice, slice], tuple[slice, slice]]:
    """The rows and columns that a box shares with a picture: the picture's, and the box's own."""
    shared = box.clip((0, 0), picture.lens.size)
    own = shared.move(-box.x, -box.y) if shared else shared
    in_picture, in_box = ((slice(rect.top, rect.bottom), slice(rect.left, rect.right)) for rect in (shared, own))
    return in_picture, in_box


def _in_the_light(likeness: Likeness, figure: Figure, scenery: Scenery, camera: Camera, at: tuple[int, int]) -> Bytes:
    sprite = likeness.sprite
    sunniness = _sunniness(scenery, figure)
    if sunniness in (0, 1) or scenery.shadows is None:
        return (sprite.lit if sunniness else sprite.shaded).copy()
    rows, columns = sprite.nearness.shape
    nearness = sprite.nearness + np.float32(camera.toward @ figure.position)
    itself = Picture(camera.lens.cropped(*at, (columns, rows)), np.empty(0, np.uint32), nearness)
    sun = scenery.shadows.sun(itself.points(slice(None), slice(None)))
    return np.where(sun[..., None] > 0.5, sprite.lit, sprite.shaded)


def _as_an_outline(colors: Bytes, hidden: Flags, actor: Actor) -> None:
    """What a wall hides shows through it in the side's color, and brighter at the edge."""
    solid = np.pad(colors[..., 3] > 128, 1)
    inner = solid[:-2, 1:-1] & solid[2:, 1:-1] & solid[1:-1, :-2] & solid[1:-1, 2:]
    strength = np.where(inner[hidden], THROUGH_WALLS, 1) * (not actor.wrecked)
    color = theme.TEXT if actor.side is None else theme.SIDE[actor.side]
    tone = 0.55 + colors[hidden][:, 1:2] * (0.45 / 255)
    colors[hidden] = np.column_stack([tone * color, colors[hidden][:, 3] * strength])


def _shadow(likeness: Likeness, figure: Figure, scenery: Scenery, picture: Picture, feet: Pixel) -> Placed:
    """It falls only on the level of the figure's feet."""
    alpha = likeness.sprite.shadow
    at = _corner(feet, likeness.sprite.shadow_anchor)
    theirs, ours = _overlap(picture, pygame.Rect(at, alpha.shape[::-1]))
    fallen = np.zeros_like(alpha)
    strength = IN_SHADE + (1 - IN_SHADE) * _sunniness(scenery, figure)
    fallen[ours] = alpha[ours] * (np.abs(picture.heights(*theirs) - figure.feet) < 0.25) * np.float32(strength)
    return Placed(surfaces.darkness(fallen), at)


def exact(actor: Actor, likeness: Likeness, scenery: Scenery, camera: Camera, picture: Picture) -> Cutout:
    """Pixel by pixel. The likeness and the picture must both be at the camera's own scale."""
    figure = actor.figure
    sprite = likeness.sprite
    feet = camera.project(*figure.position)
    at = _corner(feet, sprite.anchor)
    colors = _in_the_light(likeness, figure, scenery, camera, at)
    theirs, ours = _overlap(picture, pygame.Rect(at, sprite.nearness.shape[::-1]))
    seen = colors[ours]
    behind = picture.nearness[theirs] > sprite.nearness[ours] + np.float32(camera.toward @ figure.position + SLACK)
    behind &= seen[..., 3] > 0
    if behind.any():
        loose = roles(picture.pixels)[theirs] == Role.LOOSE.value
        seen[behind & loose, 3] = seen[behind & loose, 3] * THROUGH_LEAVES
        _as_an_outline(seen, behind & ~loose, actor)
    return Cutout(_finished(surfaces.translucent(colors), at, actor), _shadow(likeness, figure, scenery, picture, feet))


def _finished(image: pygame.Surface, at: tuple[int, int], actor: Actor) -> Placed:
    if actor.ghost:
        image.set_alpha(GHOST_OPACITY)
    return Placed(image, at)


def _veil(image: pygame.Surface, box: pygame.Rect, figure: Figure, camera: Camera, picture: Picture) -> bool:
    """Thin an image where a picture of any size has a wall in front of the figure, and say if its feet are hidden."""
    scale = picture.lens.size[0] / camera.size[0]
    small = pygame.Rect(box.x * scale, box.y * scale, math.ceil(box.width * scale), math.ceil(box.height * scale))
    theirs, ours = _overlap(picture, small)
    heights = picture.heights(*theirs)
    tall = heights > figure.feet + 0.4
    if not tall.any():
        return False
    east, north, up = camera.toward.tolist()
    tall &= picture.nearness[theirs] - heights * up > figure.x * east + figure.y * north + 0.1
    if not tall.any():
        return False
    veil = np.zeros(small.size[::-1], np.uint8)
    veil[ours] = (tall & (roles(picture.pixels)[theirs] != Role.LOOSE.value)) * round(255 * (1 - THROUGH_WALLS))
    image.blit(pygame.transform.scale(surfaces.darkness(veil), box.size), special_flags=pygame.BLEND_RGBA_SUB)
    return bool(veil[small.height * 3 // 4, small.width // 2])


def rough(actor: Actor, likeness: Likeness, scenery: Scenery, camera: Camera, picture: Picture) -> Cutout:
    """Quickly, from a likeness and a picture of any scale."""
    figure = actor.figure
    scale = camera.zoom / likeness.sitting.zoom
    feet = camera.project(*figure.position)
    at = _corner(feet, likeness.sprite.anchor, scale)
    image = pygame.transform.scale_by(likeness.lit if _sunniness(scenery, figure) > 0.4 else likeness.shaded, scale)
    feet_hidden = _veil(image, image.get_rect(topleft=at), figure, camera, picture)
    shadow = Placed(
        pygame.transform.scale_by(likeness.shadow, 0 if feet_hidden else scale),
        _corner(feet, likeness.sprite.shadow_anchor, scale),
    )
    return Cutout(_finished(image, at, actor), shadow)
