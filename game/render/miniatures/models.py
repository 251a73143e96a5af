"""Low-polygon models, built from the part lists in assets/miniatures*.yaml."""

import math
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.components import Look
from game.files.document import load
from game.files.folders import SHIPPED
from game.render.raster import Floats

Color = tuple[int, ...]
UNPAINTED = {
    "dark": (58, 62, 74),
    "steel": (150, 158, 170),
    "eye": (120, 240, 220),
    "glow": (255, 110, 190),
    "heat": (255, 196, 70),
}
GLOWING = ("eye", "glow", "heat")
SECTIONS = {
    "box": [(0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)],
    "drum": [(0.53 * math.cos(turn), 0.53 * math.sin(turn)) for turn in np.radians(range(22, 360, 45))],
    "tube": [(0.55 * math.cos(turn), 0.55 * math.sin(turn)) for turn in np.radians(range(0, 360, 60))],
}


class Model(NamedTuple):
    """`faces` are indexes into `points`. The other fields have a row for each face."""

    points: Floats
    faces: list[list[int]]
    normals: Floats
    colors: Floats
    glows: NDArray[np.bool_]
    centers: Floats  # of each face's part, drawn a little toward the face


class Part(NamedTuple):
    """A convex solid: two rings of corners, which are its bottom and top, or for a tube its back and front."""

    corners: Floats
    color: str


@cache
def kit() -> dict[str, Any]:
    """Every assets/miniatures*.yaml, merged."""
    merged: dict[str, Any] = {}
    for path in sorted((SHIPPED / "assets").glob("miniatures*.yaml")):
        for section, entries in load(path).data.items():
            merged.setdefault(section, {}).update(entries)
    return merged


def builds_like(used: Iterable[str]) -> list[str]:
    """Those builds, and with any of the plain suits all of them."""
    wanted = dict.fromkeys(used)
    suits = load(SHIPPED / "assets" / "miniatures.yaml").data["builds"]
    return list((suits | wanted) if wanted.keys() & suits.keys() else wanted)


def paint_colors(paint: str) -> list[Color]:
    """A paint scheme's main, second and accent colors."""
    paints = kit()["paints"]
    return [tuple(bytes.fromhex(code)) for code in paints.get(paint, paints["olive"])]


def _flattened(items: list[Any]) -> Iterator[str]:
    for item in items:
        if isinstance(item, list):
            yield from _flattened(item)
        else:
            yield item


def _corners(shape: str, place: list[float], size: list[float], taper: float = 1.0, pitch: float = 0.0) -> Floats:
    bottom = [(x, y, -0.5) for x, y in SECTIONS[shape]]
    top = [(x * taper, y * taper, 0.5) for x, y in SECTIONS[shape]]
    points = np.array(bottom + top)
    if shape == "tube":  # it lies on its side, pointing ahead
        points = np.roll(points, 1, axis=1)
    cos = math.cos(math.radians(pitch))
    sin = math.sin(math.radians(pitch))
    tilt = np.array([[cos, 0, sin], [0, 1, 0], [-sin, 0, cos]])
    return np.asarray((points * size) @ tilt + place)


def _parts_of_line(line: str, mount: Iterable[float] = (0, 0, 0)) -> Iterator[Part]:
    """A line is a shape, a color, a place, a size, and perhaps a taper and a pitch. A starred shape is mirrored."""
    shape, color, *words = line.split()
    x, y, z, length, width, height, *bends = map(float, words)
    corners = _corners(shape.rstrip("*"), [x, y, z], [length, width, height], *bends)
    offset = list(mount)
    yield Part(corners + offset, color)
    if shape.endswith("*"):
        yield Part(corners * (1, -1, 1) + offset, color)


def _parts(look: Look) -> Iterator[Part]:
    builds = kit()["builds"]
    mounts = kit()["mounts"]
    for line in _flattened(builds.get(look.build, builds["trooper"])):
        yield from _parts_of_line(line)
    free = set(mounts)
    for gear in filter(None, map(kit()["gear"].get, look.gear)):
        mount = next((mount for mount in gear["mounts"] if mount in free), None)
        if mount is None:
            continue
        if mount != "body":  # the body carries any number of things
            free.remove(mount)
        for line in gear["parts"]:
            yield from _parts_of_line(line, map(float, mounts[mount]))


def _faces(first: int, sides: int) -> list[list[int]]:
    """Those of a part whose corners are numbered from `first`."""
    bottom = list(range(first, first + sides))
    top = list(range(first + sides, first + 2 * sides))
    faces = [bottom, top]
    for corner in range(sides):
        following = (corner + 1) % sides
        faces.append([bottom[corner], bottom[following], top[following], top[corner]])
    return faces


@lru_cache(100)
def model(look: Look) -> Model:
    """A miniature two units tall, facing east."""
    palette = dict(zip(("main", "second", "accent"), paint_colors(look.paint), strict=True)) | UNPAINTED
    parts = list(_parts(look))
    faces: list[list[int]] = []
    owners: list[Part] = []
    first = 0
    for part in parts:
        for face in _faces(first, len(part.corners) // 2):
            faces.append(face)
            owners.append(part)
        first += len(part.corners)
    points = np.concatenate([part.corners for part in parts])
    corner, next_corner, far_corner = points[[face[:3] for face in faces]].transpose(1, 0, 2)
    middles = (corner + far_corner) / 2
    hearts = np.array([part.corners.mean(axis=0) for part in owners])
    normals = np.cross(next_corner - corner, far_corner - corner)
    outward = np.sign(((middles - hearts) * normals).sum(axis=1, keepdims=True))
    normals *= outward / np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-9)
    colors = np.array([palette[part.color] for part in owners], float)
    glows = np.array([part.color in GLOWING for part in owners])
    return Model(points, faces, normals, colors, glows, hearts * 0.75 + middles * 0.25)
