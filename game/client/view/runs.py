"""Cutting a line on the table where terrain begins and ceases to hide it."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from game.client.view.points import Vertex
from game.render.mesh import Role
from game.render.pictures import Picture
from game.render.pixels import roles
from game.render.raster import counted

Runs = tuple[list[Sequence[Vertex]], list[Sequence[Vertex]]]
"""Those that are seen, and those that are hidden."""
SLACK = 0.35  # inches that terrain must be nearer by, so that a line up a wall or along a roof's edge is seen
MOST_STEPS = 2000  # along one leg


def runs_of(line: Sequence[Vertex], picture: Picture) -> Runs:
    """It is tried at every pixel. What is loose, such as a tree, does not hide it."""
    if len(line) < 2:
        return [line], []
    corners = np.array(line)
    matrix = picture.lens.matrix[:3]
    legs = np.diff(corners, axis=0)
    steps = np.abs(legs @ matrix[:2, :3].T).max(axis=1).astype(np.int64).clip(1, MOST_STEPS)
    leg, step = counted(steps)
    points = np.vstack([corners[leg] + legs[leg] * (step / steps[leg])[:, None], corners[-1]])
    right, down, nearness = matrix[:, :3] @ points.T + matrix[:, 3:]
    rows, columns = picture.pixels.shape
    at = down.astype(np.int64).clip(0, rows - 1), right.astype(np.int64).clip(0, columns - 1)
    hidden = (picture.nearness[at] > nearness + SLACK) & (roles(picture.pixels)[at] != Role.LOOSE.value)
    if not hidden.any():
        return [line], []

    bends = np.flatnonzero(step == 0)
    cuts = [0, *(np.flatnonzero(np.diff(hidden)) + 1).tolist(), len(points) - 1]
    runs: Runs = [], []
    for first, last in pairwise(cuts):
        kept = [first, *bends[(bends > first) & (bends < last)], last]
        runs[bool(hidden[first])].append([(x, y, z) for x, y, z in points[kept].tolist()])
    return runs
