"""A miniature's faces as it stands on the table."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.render.miniatures.miniature import Miniature, Stance
from game.render.miniatures.models import model
from game.render.poses import Pose
from game.render.raster import Flags, Floats, Ints

PLINTH = 0.09
FALL = np.array([[0, 0, 0.5], [0, 1, 0], [-0.8, 0, 0]])


class Posed(NamedTuple):
    """Each field has a row for each face. Faces of one `surface` meet with no edge between them."""

    corners: Floats
    normals: Floats
    colors: Floats
    glows: Flags
    part: Ints
    surface: Ints


@lru_cache(200)
def posed(miniature: Miniature, stance: Stance, facing: float) -> Posed:
    shape = model(miniature.look)
    base, height = miniature.base, miniature.height
    points = shape.points * (base * 0.8, base * 0.8, (height - PLINTH) / 2) + (0, 0, PLINTH)
    normals = shape.normals
    if stance.pose.fallen:
        points = points @ FALL + (height * 0.4, 0, 0.15)
        normals = normals @ np.sign(FALL)
    owners, quads = [], []
    for number, face in enumerate(shape.faces):
        for first in range(1, len(face) - 1, 2):
            owners.append(number)
            quads.append([face[0], face[first], face[first + 1], face[min(first + 2, len(face) - 1)]])
    corners = points[quads]
    normals = normals[owners]
    inward = (np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]) * normals).sum(axis=1) < 0
    corners[inward] = corners[inward, ::-1]
    cos, sin = math.cos(math.radians(facing)), math.sin(math.radians(facing))
    turn = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])
    colors = shape.colors[owners] * stance.pose.brightness
    glows = shape.glows[owners] & (stance.pose is not Pose.WRECKED)
    normals = (normals @ turn)[:, None].repeat(4, axis=1)
    return Posed(corners @ turn, normals, colors, glows, np.array(owners) * 0, np.array(owners))


def faces(miniature: Miniature, stance: Stance, facing: float) -> tuple[Floats, Floats]:
    """Corners of the shape (faces, 4, 3), in inches about its feet, and each face's color from 0 to 255."""
    figure = posed(miniature, stance, facing)
    return figure.corners, figure.colors


def muzzle(miniature: Miniature, facing: float) -> tuple[float, float, float]:
    """Where its shots start, in inches about its feet."""
    angle = math.radians(facing)
    reach = miniature.base * 0.6
    return reach * math.cos(angle), reach * math.sin(angle), miniature.height * 0.62
