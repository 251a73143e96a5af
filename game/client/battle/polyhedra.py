"""The shapes of dice, each turned so that its first face is toward the viewer. x is right, y down and z nearer."""

import math
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from game.render.raster import Floats

GOLDEN = (1 + math.sqrt(5)) / 2
KINDS = (4, 6, 8, 10, 12, 20)
Corner = tuple[float, float, float]


class Solid(NamedTuple):
    """For each face: its corners in order, its normal, its middle, and the way that is up for its number."""

    faces: list[Floats]
    normals: Floats
    middles: Floats
    ups: Floats


def _mirrored(corner: Corner) -> list[Corner]:
    """With every choice of signs, along each axis in turn."""
    signed = product(*({value, -value} for value in corner))
    return sorted({turned for x, y, z in signed for turned in ((x, y, z), (y, z, x), (z, x, y))})


def _corners(sides: int) -> list[Corner]:
    match sides:
        case 4:
            return [corner for corner in _mirrored((1, 1, 1)) if math.prod(corner) > 0]
        case 6:
            return _mirrored((1, 1, 1))
        case 8:
            return _mirrored((1, 0, 0))
        case 10:
            step = math.tau / 10
            zigzag = (1 - math.cos(step)) / (1 + math.cos(step))  # which makes each kite flat
            waist = [(math.cos(step * at), math.sin(step * at), zigzag * (-1) ** at) for at in range(10)]
            return [*waist, (0, 0, 1), (0, 0, -1)]
        case 12:
            return _mirrored((1, 1, 1)) + _mirrored((0, 1 / GOLDEN, GOLDEN))
    return _mirrored((0, 1, GOLDEN))


def _unit(vector: Floats) -> Floats:
    return np.asarray(vector / np.linalg.norm(vector))


def _hull(corners: Floats) -> list[Floats]:
    """Each face is the corners on a plane that has none beyond it."""
    triples = corners[list(combinations(range(len(corners)), 3))]
    normals = np.cross(triples[:, 1] - triples[:, 0], triples[:, 2] - triples[:, 0])
    heights = normals @ corners.T - (normals * triples[:, 0]).sum(axis=1, keepdims=True)
    outermost = (heights.max(axis=1) < 1e-9) | (heights.min(axis=1) > -1e-9)
    faces = []
    for on_plane in np.unique(np.abs(heights[outermost]) < 1e-9, axis=0):
        face = corners[on_plane]
        spokes = face - face.mean(axis=0)
        across = np.cross(face.mean(axis=0), spokes[0])
        faces.append(face[np.argsort(np.arctan2(spokes @ _unit(across), spokes @ _unit(spokes[0])))])
    return faces


def _up(face: Floats, sides: int) -> Floats:
    """Toward the sharpest corner, or on a cube toward an edge."""
    spokes = face - face.mean(axis=0)
    return _unit(spokes[0] + spokes[1] if sides == 6 else spokes[np.linalg.norm(spokes, axis=1).argmax()])


def kind_for(sides: int) -> int:
    """The shape that stands for a die, which may have a number of sides that no shape has."""
    return next((kind for kind in KINDS if kind >= sides), KINDS[-1])


@cache
def solid(sides: int) -> Solid:
    """One of the `KINDS`, with its farthest corner 1 from its middle."""
    corners = np.array(_corners(sides), float)
    faces = _hull(corners / np.linalg.norm(corners, axis=1).max())
    normals = np.array([_unit(np.cross(face[1] - face[0], face[2] - face[0])) for face in faces])
    ups = np.array([_up(face, sides) for face in faces])
    to_the_viewer = np.array([np.cross(-ups[0], normals[0]), -ups[0], normals[0]]).T
    faces = [face @ to_the_viewer for face in faces]
    return Solid(faces, normals @ to_the_viewer, np.array([face.mean(axis=0) for face in faces]), ups @ to_the_viewer)


def rotation(axis: Corner, degrees: float) -> Floats:
    """A matrix for rows of points."""
    cross = np.cross(np.eye(3), _unit(np.array(axis, float)))
    angle = math.radians(degrees)
    return np.asarray(np.eye(3) + math.sin(angle) * cross + (1 - math.cos(angle)) * cross @ cross)
