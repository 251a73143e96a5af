"""Shaded low-polygon miniatures, built from the part lists in assets/."""

import math
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
import pygame

from game.client import theme
from game.client.theme import Color
from game.client.view.camera import Camera
from game.client.view.mesh import ngon
from game.engine.components import Look
from game.files.document import load
from game.files.folders import SHIPPED
from game.table.scan import Floats

FIXED = {
    "dark": (58, 62, 74),
    "steel": (150, 158, 170),
    "eye": (120, 240, 220),
    "glow": (255, 110, 190),
    "heat": (255, 196, 70),
}
LIGHT = np.array([-0.55, -0.50, 0.67])
BULK = 0.8  # part lists are stretched by this for each inch of base, to read well when small
PLINTH = 0.09  # the base's thickness
SECTIONS = {
    "box": [(0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)],
    "drum": ngon(0, 0, 0.53, 8, math.pi / 8),
    "tube": ngon(0, 0, 0.55, 6),
}


class Model(NamedTuple):
    points: Floats
    faces: list[list[int]]
    normals: Floats
    colors: Floats
    glows: Floats
    centers: Floats  # of each face's part, drawn a little toward the face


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
    wanted, suits = dict.fromkeys(used), load(SHIPPED / "assets" / "miniatures.yaml").data["builds"]
    return list((suits | wanted) if wanted.keys() & suits.keys() else wanted)


def paint_colors(paint: str) -> list[Color]:
    return [tuple(bytes.fromhex(code)) for code in kit()["paints"].get(paint, kit()["paints"]["olive"])]


def _parts(look: Look) -> Iterator[tuple[str, list[float]]]:
    def flattened(items: list[Any]) -> list[str]:
        return [line for item in items for line in (flattened(item) if isinstance(item, list) else [item])]

    yield from (
        (line, [0.0, 0.0, 0.0]) for line in flattened(kit()["builds"].get(look.build, kit()["builds"]["trooper"]))
    )
    free = set(kit()["mounts"])
    for gear in filter(None, map(kit()["gear"].get, look.gear)):
        if mount := next((mount for mount in gear["mounts"] if mount in free), None):
            free -= {mount} - {"body"}
            yield from ((line, list(map(float, kit()["mounts"][mount]))) for line in gear["parts"])


def _solid(shape: str, numbers: list[float]) -> Floats:
    """Two rings of corners: bottom and top, or for a tube back and front."""
    size, (taper, pitch) = numbers[3:6], [*numbers[6:], *(1.0, 0.0)[len(numbers) - 6 :]]
    ends = [(u * k, v * k, end) for k, end in ((1, -0.5), (taper, 0.5)) for u, v in SECTIONS[shape]]
    points = np.array(ends)[:, [2, 0, 1] if shape == "tube" else [0, 1, 2]] * size
    c, s = math.cos(math.radians(pitch)), math.sin(math.radians(pitch))
    return np.asarray(points @ np.array([[c, 0, s], [0, 1, 0], [-s, 0, c]]) + numbers[:3])


@lru_cache(100)
def model(look: Look) -> Model:
    palette = dict(zip(("main", "second", "accent"), paint_colors(look.paint), strict=True)) | FIXED
    solids: list[Floats] = []
    faces, colors, glows, owners, count = [], [], [], [], 0
    for line, mount in _parts(look):
        shape, color, *numbers = line.split()
        solid = _solid(shape.rstrip("*"), list(map(float, numbers)))
        for copy in (solid, solid * (1, -1, 1))[: 1 + shape.endswith("*")]:
            n = len(copy) // 2
            made = [
                list(range(n)),
                list(range(n, 2 * n)),
                *[[i, (i + 1) % n, n + (i + 1) % n, n + i] for i in range(n)],
            ]
            faces += [[count + i for i in face] for face in made]
            colors += [palette[color]] * len(made)
            glows += [color in ("eye", "glow", "heat")] * len(made)
            owners += [len(solids)] * len(made)
            solids.append(copy + mount)
            count += len(copy)
    points = np.concatenate(solids)
    first = points[[face[:3] for face in faces]]
    middles, hearts = (first[:, 0] + first[:, 2]) / 2, np.array([solid.mean(axis=0) for solid in solids])[owners]
    normals = np.cross(first[:, 1] - first[:, 0], first[:, 2] - first[:, 0])
    normals *= (np.sign(((middles - hearts) * normals).sum(axis=1)) / np.linalg.norm(normals, axis=1).clip(1e-9))[
        :, None
    ]
    return Model(points, faces, normals, np.array(colors, float), np.array(glows), hearts * 0.75 + middles * 0.25)


class Sprite(NamedTuple):
    image: pygame.Surface
    anchor: tuple[float, float]  # where the middle of the base's underside is

    def scaled(self, factor: float) -> "Sprite":
        if factor == 1:
            return self
        return Sprite(pygame.transform.scale_by(self.image, factor), (self.anchor[0] * factor, self.anchor[1] * factor))


def _base(surface: pygame.Surface, camera: Camera, radius: float, side: int | None, dim: float) -> None:
    """Blue stands on a round base and Orange on an eight-sided one. The bright half and its point are the front."""
    sides = 8 if side == 1 else 32

    def ring(size: float, z: float) -> list[tuple[float, float]]:
        return [camera.project(x, y, z) for x, y in ngon(0, 0, size, sides)]

    color = theme.shade(theme.FAINT if side is None else theme.SIDE[side], dim)
    pygame.draw.polygon(surface, theme.INK, ring(radius, 0))
    pygame.draw.polygon(surface, theme.shade(color, 0.45), top := ring(radius, PLINTH))
    pygame.draw.polygon(surface, color, top[-sides // 4 :] + top[: sides // 4 + 1])
    tip = [(radius * 0.85, -0.27 * radius), (radius * 1.42, 0), (radius * 0.85, 0.27 * radius)]
    pygame.draw.polygon(surface, color, [camera.project(x, y, PLINTH) for x, y in tip])
    pygame.draw.polygon(surface, (40, 44, 54), ring(radius * 0.8, PLINTH))


@lru_cache(200)
def sprite(
    look: Look, side: int | None, base: float, height: float, facing: int, zoom: float, pitch: float, style: str = ""
) -> Sprite:
    """`facing` is as the camera sees it. `style` may be `done` (dimmed), `prone` or `wreck`."""
    shape, k = model(look), 2 if zoom > 30 else 3
    lens = Camera((0, 0), (0, 0), zoom * k, facing, pitch)
    wreck = style == "wreck"
    points = shape.points * (base * BULK, base * BULK, (height - PLINTH) / 2) + (0, 0, PLINTH)
    normals, centers = shape.normals, shape.centers
    if wreck or style == "prone":  # on its back
        fall = np.array([[0, 0, 0.5], [0, 1, 0], [-0.8, 0, 0]])
        points, normals, centers = points @ fall + (height * 0.4, 0, 0.15), normals @ np.sign(fall), centers @ fall
    c, s, depth, lift = lens.axes
    turned = np.array([[c, s, 0], [-s, c, 0], [0, 0, 1]])
    normals, eye = normals @ turned, np.array([0, -lift, depth])
    light = np.where(shape.glows & (not wreck), 1.0, 0.50 + 0.62 * (normals @ LIGHT).clip(-0.1))
    dim = {"done": 0.78, "wreck": 0.5}.get(style, 1.0)
    colors = (shape.colors * 0.25 + 55 if wreck else shape.colors) * (light * dim)[:, None]
    pixels, reach = lens.project_all(points), base * 0.73 * lens.zoom
    low, high = np.minimum(pixels.min(axis=0), -reach) - k * 2, np.maximum(pixels.max(axis=0), reach) + k * 2
    size = [int(n) // k + 1 for n in high - low]
    image = pygame.Surface((size[0] * k, size[1] * k), pygame.SRCALPHA)
    image.fill((*theme.INK, 0))
    if not wreck:
        _base(image, Camera((-2 * low[0], -2 * low[1]), (0, 0), lens.zoom, facing, pitch), base / 2, side, dim)
    listed, tones = (pixels - low).tolist(), colors.clip(0, 255).astype(int).tolist()
    seen = np.flatnonzero(normals @ eye > 0)
    for index in seen[np.argsort(centers[seen] @ turned @ eye, kind="stable")].tolist():
        pygame.draw.polygon(image, tones[index], [listed[i] for i in shape.faces[index]])
    return Sprite(pygame.transform.smoothscale(image, size), (-low[0] / k, -low[1] / k))


@lru_cache(300)
def outline(image: pygame.Surface, color: Color) -> pygame.Surface:
    """A sprite as it shows through whatever hides it."""
    mask = pygame.mask.from_surface(image, 110)
    ghost = mask.to_surface(setcolor=(*color, 70), unsetcolor=(0, 0, 0, 0))
    if len(edge := mask.outline()) > 1:
        pygame.draw.lines(ghost, color, True, edge, max(image.height // 50, 1))
    return ghost
