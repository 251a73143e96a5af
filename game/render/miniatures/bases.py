"""The base that a miniature stands on. Its bright half and its point are the front.

So that hue alone never tells the sides apart, each has its own outline, pattern of bars on the rim, and shade of deck.
"""

import math
from functools import lru_cache

import numpy as np

from game.render.miniatures import kit
from game.render.miniatures.mesh import Mesh, joined, painted
from game.render.miniatures.solids import Solid, face_normals, solids_of
from game.render.raster import Floats

PLINTH = 0.08  # its thickness
BRIM = 0.965  # the share of its radius at which the top begins
DECK = 0.78  # and at which the rim ends
OUTLINES = {1: 8, 2: 6, 3: 12}  # the corners of each side's base; Blue's is round
BARS = {1: (0, 1, 0), 2: (0,), 3: (1, 0, 0, 0, 0, 1)}  # along its rim, over and over


def _ring(turns: Floats, radius: float, z: float, sides: int | None) -> Floats:
    """Points at some bearings on a circle, or on the polygon of so many sides within it."""
    reach = np.full(len(turns), radius)
    if sides:
        wedge = math.tau / sides
        reach *= math.cos(wedge / 2) / np.cos(turns % wedge - wedge / 2)
    return np.column_stack([reach * np.cos(turns), reach * np.sin(turns), np.full(len(turns), z)])


def _band(outer: Floats, inner: Floats) -> Floats:
    return np.stack([outer[:-1], outer[1:], inner[1:], inner[:-1]], axis=1)


def _flat(corners: Floats, color: str, surface: int = 0) -> Solid:
    return Solid(corners, face_normals(corners)[:, None].repeat(4, axis=1), np.full(len(corners), surface), color)


@lru_cache(60)
def base_of(width: float, side: int | None, fine: bool) -> Mesh:
    radius = width / 2
    sides = OUTLINES.get(side or 0)
    steps = 64 if fine and not sides else 24
    turns = np.arange(steps + 1) * math.tau / steps - math.pi / 2
    foot, brim, deck = (_ring(turns, radius * share, z, sides) for share, z in ((1, 0), (BRIM, PLINTH), (DECK, PLINTH)))
    walls, rim = _band(foot, brim), _band(brim, deck)
    front = np.arange(steps) < steps // 2
    barred = np.resize(BARS.get(side or 0, (0,)), steps).astype(bool)
    half = steps // 2
    top = _band(deck[: half + 1], deck[half:][::-1])[:, [1, 2, 3, 0]]
    top[-1] = top[-1, [2, 3, 0, 1]]  # its first and last strips are triangles
    top[0] = top[0, [3, 0, 1, 2]]
    solids = [_flat(top, "deck"), _flat(walls[front], "rim", 1), _flat(walls[~front], "rear", 1)]
    solids += [_flat(rim[front & ~barred], "rim", 2), _flat(rim[~front & ~barred], "rear", 2)]
    if barred.any():
        solids.append(_flat(rim[barred], "mark", 2))
    palette = kit.palette("slate", side)
    plinth = painted(solids, palette)
    point = f"bar point {radius * 0.96} 0 {PLINTH * 0.6} {radius * 0.5} {radius * 0.5} {PLINTH * 1.2} 0/1"
    return joined([plinth._replace(part=plinth.part * 0), painted(solids_of(point, fine), palette)])
