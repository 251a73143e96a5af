"""The solids that miniatures are made of. assets/miniatures.yaml explains how a line describes one."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from game.render.raster import Floats, Ints

CHAMFER = 0.24  # of a block's thinner side
PILLOW = 0.22  # how far a flat face's normals lean outward, which grades its paint
LEAST_TAPER = 0.03
FLIP = np.array([1, -1, 1])
STRAIGHT = ((-0.5, 1.0), (0.5, 1.0))


class Form(NamedTuple):
    """A `section` swept along an `axis` (0 is x), widening and narrowing by a `profile`."""

    section: Literal["square", "chamfered", "diamond", "triangle", "round"]
    profile: Literal["straight", "crowned", "barrel", "dome", "ball"]
    axis: int = 2


FORMS = {
    "box": Form("square", "straight"),
    "block": Form("chamfered", "crowned"),
    "diamond": Form("diamond", "straight"),
    "prism": Form("triangle", "straight"),
    "drum": Form("round", "straight"),
    "barrel": Form("round", "barrel"),
    "dome": Form("round", "dome"),
    "ball": Form("round", "ball"),
    "bar": Form("square", "straight", 0),
    "hull": Form("chamfered", "straight", 0),
    "tube": Form("round", "straight", 0),
    "nose": Form("round", "dome", 0),
    "track": Form("chamfered", "straight", 1),
    "wheel": Form("round", "straight", 1),
}
STRETCHED = {"rod": "tube", "spar": "bar"}  # forms that are given by their two ends


class Solid(NamedTuple):
    """`corners` and their `normals` have the shape (faces, 4, 3). Faces of one `surface` meet with no edge."""

    corners: Floats
    normals: Floats
    surface: Ints
    color: str
    breadth: float = 1.0  # its middle dimension, which says when it is too small to see
    loose: bool = False  # it is shot off a badly damaged figure

    def mirrored(self) -> "Solid":
        order = [1, 0, 3, 2]
        return self._replace(corners=self.corners[:, order] * FLIP, normals=self.normals[:, order] * FLIP)


def rotation(roll: float, pitch: float, yaw: float) -> Floats:
    """In degrees: roll lifts the left, then pitch lifts the front, then yaw turns it left."""
    cos_roll, cos_pitch, cos_yaw = (math.cos(math.radians(angle)) for angle in (roll, pitch, yaw))
    sin_roll, sin_pitch, sin_yaw = (math.sin(math.radians(angle)) for angle in (roll, pitch, yaw))
    rolled = np.array([[1, 0, 0], [0, cos_roll, -sin_roll], [0, sin_roll, cos_roll]])
    pitched = np.array([[cos_pitch, 0, -sin_pitch], [0, 1, 0], [sin_pitch, 0, cos_pitch]])
    yawed = np.array([[cos_yaw, -sin_yaw, 0], [sin_yaw, cos_yaw, 0], [0, 0, 1]])
    return np.asarray(yawed @ pitched @ rolled)


def unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True) + 1e-18))


def face_normals(corners: Floats) -> Floats:
    return unit(np.cross(corners[:, 2] - corners[:, 0], corners[:, 3] - corners[:, 1]))


def _section(form: Form, length: float, width: float, fine: bool) -> Floats:
    """Counter-clockwise corners."""
    x, y = length / 2, width / 2
    if form.section == "round":
        sides = (6 if x + y < 0.09 else 8 if x + y < 0.4 else 12) * (2 if fine else 1)
        turns = (np.arange(sides) + 0.5) * math.tau / sides
        return np.column_stack([x * np.cos(turns), y * np.sin(turns)]) * (1.01 if fine else 1.05)
    if form.section == "diamond":
        return np.array([(x, 0), (0, y), (-x, 0), (0, -y)])
    if form.section == "triangle":
        return np.array([(x, -y * LEAST_TAPER), (x, y * LEAST_TAPER), (-x, y), (-x, -y)])  # caps need four corners
    if form.section == "square":
        return np.array([(x, -y), (x, y), (-x, y), (-x, -y)])
    cut = min(length, width) * CHAMFER
    half = np.array([(x, cut - y), (x, y - cut), (x - cut, y), (cut - x, y)])
    return np.concatenate([half, -half])


def _profile(form: Form, size: Sequence[float], fine: bool) -> Floats:
    """Rows of a height, from -0.5 to 0.5, and the share of the section's size that it has there."""
    steps = 6 if fine else 2
    if form.profile == "crowned":
        cut = min(size) * CHAMFER * 0.8
        rise = cut / size[2]
        inset = 1 - 2 * cut / max(size[:2])
        foot = [(-0.5, inset), (rise - 0.5, 1)] if fine else [(-0.5, 1)]
        return np.array([*foot, (0.5 - rise, 1), (0.5, inset)])
    if form.profile == "barrel":
        heights = np.linspace(-0.5, 0.5, steps + 1)
        return np.column_stack([heights, 1 - heights**2])
    if form.profile == "dome":
        turns = np.linspace(0, 1.5 if fine else 1.3, steps + 1)
        return np.column_stack([np.sin(turns) - 0.5, np.cos(turns)])
    if form.profile == "ball":
        turns = np.linspace(-1, 1, 2 * steps + 1) * (1.5 if fine else 1.3)
        return np.column_stack([np.sin(turns) / 2, np.cos(turns)])
    return np.array(STRAIGHT)


@lru_cache(60)
def _quads(rings: int, sides: int) -> tuple[Ints, int]:
    """The corners of each face, as numbers into the rings laid end to end, and how many faces are not caps."""
    grid = np.arange(rings * sides).reshape(rings, sides)
    following = np.roll(grid, -1, axis=1)
    walls = np.stack([grid[:-1], following[:-1], following[1:], grid[1:]], axis=-1).reshape(-1, 4)
    strips = np.array([(strip, strip + 1, sides - 2 - strip, sides - 1 - strip) for strip in range(sides // 2 - 1)])
    return np.concatenate([walls, strips[:, ::-1], strips + grid[-1, 0]]), len(walls)


def _swept(form: Form, size: Sequence[float], taper: Floats, lean: float, fine: bool) -> tuple[Floats, Floats, Ints]:
    """The corners, normals and surfaces of a form about its middle."""
    upright = np.roll(size, 2 - form.axis).tolist()
    section = _section(form, upright[0], upright[1], fine)
    heights, shares = _profile(form, upright, fine).T
    tapering = 1 + (taper - 1) * (heights[:, None] + 0.5)
    rings = np.empty((len(heights), len(section), 3))
    rings[..., :2] = section * (tapering * shares[:, None])[:, None]
    rings[..., 2] = heights[:, None] * upright[2]
    rings[..., 0 if form.axis == 2 else 1] += (heights[:, None] + 0.5) * lean
    rings = np.roll(rings, form.axis - 2, axis=2)

    quads, walls = _quads(len(heights), len(section))
    corners = rings.reshape(-1, 3)[quads]
    normals = face_normals(corners)[:, None] + PILLOW * corners / size
    surface = np.arange(len(quads))
    surface[walls:] = walls + np.arange(2).repeat((len(quads) - walls) // 2)
    if form.section == "round":
        around = np.roll(rings, -1, axis=1) - np.roll(rings, 1, axis=1)
        normals[:walls] = np.cross(around, np.gradient(rings, axis=0)).reshape(-1, 3)[quads[:walls]]
        surface[:walls] = 0
    if form.profile in ("dome", "ball"):
        surface[:] = 0
    return corners, unit(normals), surface


def _between(start: Floats, end: Floats) -> tuple[Floats, float, float, float]:
    """The middle, length, pitch and yaw of a line."""
    x, y, z = (end - start).tolist()
    pitch = math.degrees(math.atan2(z, math.hypot(x, y)))
    return (start + end) / 2, math.hypot(x, y, z), pitch, math.degrees(math.atan2(y, x))


@lru_cache(4000)
def solids_of(line: str, fine: bool) -> tuple[Solid, ...]:
    """The solid that a line describes, and its twin if the line is starred. A `fine` one has more faces."""
    shape, color, *words = line.split()
    name = shape.rstrip("*")
    options = {key: float(value) for key, _, value in (word.partition("=") for word in words) if value}
    plain = [word for word in words if "=" not in word and word != "loose"]
    needed = {"rod": 7, "spar": 8}.get(name, 6)
    numbers = np.array(plain[:needed], float)
    taper, pitch = (*plain[needed:], *("1", "0")[len(plain) - needed :])
    if name in STRETCHED:
        place, length, tilt, yaw = _between(numbers[:3], numbers[3:6])
        size = [length, numbers[6], numbers[-1]]
    else:
        place, size, tilt, yaw = numbers[:3], numbers[3:].tolist(), float(pitch), options.get("yaw", 0)
    tapers = np.maximum(np.array(taper.split("/"), float), LEAST_TAPER)
    corners, normals, surface = _swept(FORMS[STRETCHED.get(name, name)], size, tapers, options.get("lean", 0), fine)
    turn = rotation(options.get("roll", 0), tilt, yaw).T
    solid = Solid(
        corners @ turn + place, normals @ turn, surface, color, math.sqrt(math.prod(sorted(size)[1:])), "loose" in words
    )
    return (solid, solid.mirrored()) if shape.endswith("*") else (solid,)
