"""A war's map as pixels: an island whose territories each look like their own kind of land."""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.engine.war.theater import DEPTH, WIDTH, Place
from game.render.materials import noise

Singles = NDArray[np.float32]
SEA = -1
REACH = 9.6  # from a place to its coast, in the map's units
BLEND = 2.6  # how far neighbors' coasts run together
WAVES = (31, 23, 17, 13, 9, 7, 5, 3.7, 2.6, 1.9)  # their lengths
SHALLOWS = (44, 104, 128)
DEEPS = (15, 32, 54)
SAND = (196, 184, 140)


class Land(NamedTuple):
    """Its two colors, how hilly it is, and the share of it that is wooded."""

    low: tuple[int, int, int]
    high: tuple[int, int, int]
    relief: float
    woods: float = 0.0


LANDS = {
    "fields": Land((96, 130, 70), (160, 160, 88), 0.25, 0.1),
    "forest": Land((58, 98, 60), (86, 122, 68), 0.5, 0.7),
    "hills": Land((104, 118, 78), (148, 134, 104), 1.5, 0.15),
    "desert": Land((178, 146, 96), (206, 180, 128), 0.55),
    "snow": Land((150, 168, 186), (222, 230, 238), 1.5, 0.12),
    "ash": Land((76, 72, 74), (118, 104, 96), 0.7),
    "city": Land((98, 116, 86), (128, 128, 112), 0.15, 0.05),
}


class Island(NamedTuple):
    """Arrays of columns of pixels. `places` has each one's index or `SEA`, and `inland` its pixels from any border."""

    colors: NDArray[np.uint8]
    places: NDArray[np.intp]
    inland: Singles


def fitted(size: tuple[float, float]) -> tuple[float, float, float]:
    """The zoom at which the map fits a size, and where its corner then lies."""
    width, height = size
    zoom = min(width / WIDTH, height / DEPTH) / 1.06
    return zoom, (width - WIDTH * zoom) / 2, (height - DEPTH * zoom) / 2


def _mixed(under: ArrayLike, over: ArrayLike, share: ArrayLike) -> Singles:
    under, over = np.asarray(under, np.float32), np.asarray(over, np.float32)
    return np.asarray(under + (over - under) * np.asarray(share).clip(0, 1)[..., None], np.float32)


def _swell(u: Singles, v: Singles, seed: int) -> Singles:
    """A sum of ever shorter waves. It is smooth at any zoom, as a border must be and a tile of noise is not."""
    rng = Random(seed)
    total = np.zeros_like(u)
    for length in WAVES:
        heading, phase = rng.random() * math.tau, rng.random() * math.tau
        along = u * math.cos(heading) + v * math.sin(heading)
        total += np.sin(along * (math.tau / length) + phase) * (length * 0.026)
    return total


def _ground(place: Place, u: Singles, v: Singles, slope: Singles) -> Singles:
    land = LANDS[place.land]
    patches = noise.cloud(u, v, 7, 5) * 0.3 + 0.5
    if place.land == "fields":
        patches = noise.lot((u + v * 0.3) / 2.2, (v - u * 0.3) / 1.4)
    colors = _mixed(land.low, land.high, patches)
    wooded = noise.cloud(u, v, 6, 6) * 0.3 + 0.5 < land.woods
    trees = np.clip((0.5 - noise.from_spot(u, v, 0.8)) * 6, 0, 1) * wooded
    colors = _mixed(colors, (32, 66, 44), trees * 0.85)
    if place.land in ("city", "ash"):
        x, y = place.at
        across, down = (u + v * 0.25) / 1.1, (v - u * 0.25) / 0.9
        lots = noise.lot(across, down, 1)
        built = lots * (11 if place.land == "city" else 8) + 2 > np.hypot(u - x, v - y)
        roofs = built & (across % 1 > 0.25) & (down % 1 > 0.25)
        colors = _mixed(colors, (58, 60, 66), built * np.float32(0.7))
        colors = _mixed(colors, (190, 184, 176), roofs * (noise.lot(across, down, 2) * 0.6 + 0.3))
    return np.asarray(colors * (1 + slope * land.relief)[..., None], np.float32)


def _sea(u: Singles, v: Singles, offshore: Singles) -> Singles:
    colors = _mixed(SHALLOWS, DEEPS, np.sqrt(np.maximum(offshore, 0) / 6) + noise.cloud(u, v, 14, 7) * 0.04)
    surf = np.exp(-np.abs(offshore) * 0.9) * (np.cos(offshore * 7) * 0.5 + 0.5) ** 3
    return _mixed(colors, (170, 210, 220), surf * 0.35)


def paint(places: Sequence[Place], size: tuple[int, int], pause: Callable[[], object] = lambda: None) -> Island:
    """Each pixel belongs to the nearest place, after waves have bent the borders."""
    zoom, left, top = fitted(size)
    columns, rows = np.indices(size, np.float32)
    u, v = (columns - left) / zoom, (rows - top) / zoom
    bent_u, bent_v = u + _swell(u, v, 1), v + _swell(u, v, 2)
    owner = np.zeros(size, np.intp)
    nearest = np.full(size, np.inf, np.float32)
    second = nearest.copy()
    pull = np.zeros(size, np.float32)
    for index, place in enumerate(places):
        pause()
        x, y = place.at
        distance = np.sqrt((bent_u - x) ** 2 + (bent_v - y) ** 2)
        owner[distance < nearest] = index
        second = np.minimum(second, np.maximum(distance, nearest))
        nearest = np.minimum(nearest, distance)
        pull += np.exp(-distance / BLEND)
    from_the_middle = np.hypot(u / WIDTH - 0.5, v / DEPTH - 0.5)
    ashore = REACH + BLEND * np.log(pull + 1e-30) + np.maximum(0.46 - from_the_middle, 0) * 26
    heights = noise.cloud(u, v, 9, 3)
    slope = np.tanh((noise.cloud(u + 0.25, v + 0.25, 9, 3) - heights) * 2) * 0.2
    colors = _sea(u, v, -ashore)
    owner[ashore < 0] = SEA
    for index, place in enumerate(places):
        pause()
        here = owner == index
        ground = _mixed(_ground(place, u[here], v[here], slope[here]), SAND, 1.2 - ashore[here] * 2)
        colors[here] = _mixed(colors[here], ground, ashore[here] * zoom)
    inland = np.minimum((second - nearest) / 2, ashore) * zoom
    colors *= np.where(owner == SEA, 1, np.clip(inland / 2.5, 0.25, 1))[..., None]  # a dark line along each border
    return Island(np.clip(colors, 0, 255).astype(np.uint8), owner, np.asarray(inland, np.float32))
