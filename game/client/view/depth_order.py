"""Which props stand in front of which, for any camera."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from numpy.typing import NDArray

from game.client.view.mesh import Prop, Vertex, raised
from game.render.camera import RELIEF, TILTED, Camera
from game.render.raster import Floats
from game.table.figure import Figure

LEAN = RELIEF / math.tan(math.radians(TILTED))  # how far behind it an inch of height hides the table
FARTHEST_HIDDEN = 25  # inches behind a prop


class Sorted(NamedTuple):
    """The props' indexes from back to front, and by index the corners of each one's box in the picture."""

    back_to_front: list[int]
    top_left: Floats
    bottom_right: Floats

    def overlapping(self, box: pygame.Rect) -> NDArray[np.bool_]:
        """By index, whether each prop's box meets this one."""
        return np.asarray(((self.top_left < box.bottomright) & (self.bottom_right > box.topleft)).all(axis=1))


def _directions(starts: shapely.Point | NDArray[np.object_], ends: NDArray[np.object_]) -> Floats:
    """The shortest way from each shape to its partner."""
    lines = shapely.get_coordinates(shapely.shortest_line(starts, ends)).reshape(-1, 2, 2)
    return np.asarray(np.diff(lines, axis=1).reshape(-1, 2))


def _depth_first(behind: Sequence[list[int]]) -> list[int]:
    """Each index after those behind it. Unlike a strict sort, this survives the rare cycle among trees."""
    order = []
    seen = set()
    stack = [(index, False) for index in range(len(behind))]
    while stack:
        index, ready = stack.pop()
        if ready:
            order.append(index)
        elif index not in seen:
            seen.add(index)
            stack.append((index, True))
            stack += [(other, False) for other in behind[index] if other not in seen]
    return order


class DepthOrder:
    """Finds once which props are near enough to hide each other, so that sorting them for a camera is quick."""

    def __init__(self, props: Sequence[Prop]) -> None:
        self.shapes = np.array([shapely.Polygon(prop.ring) for prop in props], object)
        self.tree = shapely.STRtree(self.shapes)
        self.sorted_for = lru_cache(4)(self._sort)
        self._neighbors = lru_cache(400)(self._solids_near)
        self._tops = np.array([prop.top for prop in props])
        self._solid = np.array([prop.solid for prop in props], bool)
        corners: list[Vertex] = []
        starts = []
        for prop in props:
            starts.append(len(corners))
            corners += raised(prop.ring, prop.bottom) + raised(prop.ring, prop.top)
        self._corners = np.array(corners)
        self._starts = np.array(starts, int)
        if props:
            self._pair_up(bottoms=np.array([prop.bottom for prop in props]))

    def _pair_up(self, bottoms: Floats) -> None:
        reach = np.minimum(self._tops * LEAN + 1.5, FARTHEST_HIDDEN)
        one, other = self.tree.query(self.shapes, "dwithin", reach)
        pairs = np.stack([one, other])[:, one != other]
        first, second = np.unique(np.sort(pairs, axis=0), axis=1)
        # Props that touch are shrunk apart, so that there is a way from one to the other.
        cores = shapely.buffer(self.shapes, -0.004, join_style="mitre")
        cores = np.where(shapely.is_empty(cores) | ~self._solid, shapely.centroid(self.shapes), cores)
        self._first: NDArray[np.int_] = first
        self._second: NDArray[np.int_] = second
        self._first_to_second = _directions(cores[first], cores[second])
        self._first_below = self._tops[first] <= bottoms[second] + 1e-6
        self._second_below = self._tops[second] <= bottoms[first] + 1e-6

    def _sort(self, camera: Camera) -> Sorted:
        if not len(self.shapes):
            return Sorted([], np.zeros((0, 2)), np.zeros((0, 2)))
        pixels = camera.project_all(self._corners)
        top_left = np.minimum.reduceat(pixels, self._starts)
        bottom_right = np.maximum.reduceat(pixels, self._starts)
        first = self._first
        second = self._second
        pad = np.where(self._solid[second], -0.5, camera.zoom * 0.4)[:, None]  # a tree is wider than its footing
        overlap = (top_left[first] < bottom_right[second] + pad) & (top_left[second] < bottom_right[first] + pad)
        meet = overlap.all(axis=1)
        stacked = self._first_below != self._second_below
        first_is_behind = np.where(stacked, self._first_below, self._first_to_second @ camera.away < 0)
        backs = np.where(first_is_behind, first, second).compress(meet)
        fronts = np.where(first_is_behind, second, first).compress(meet)
        behind: list[list[int]] = [[] for _ in self.shapes]
        for back, front in zip(backs.tolist(), fronts.tolist(), strict=True):
            behind[front].append(back)
        return Sorted(_depth_first(behind), top_left, bottom_right)

    def _solids_near(self, figure: Figure) -> tuple[NDArray[np.int_], Floats]:
        """The solid props that could hide a figure from some side, and the way to each."""
        point = shapely.Point(figure.at)
        reach = min(float(self._tops.max()) * LEAN + figure.base, FARTHEST_HIDDEN)
        near = self.tree.query(point, "dwithin", reach)
        near = near[self._solid[near] & (self._tops[near] > figure.feet + 0.05)]
        return near, _directions(point, self.shapes[near])

    def hiding(self, camera: Camera, figure: Figure, box: pygame.Rect) -> list[int]:
        """The solid props that stand in front of a figure drawn in that box."""
        if camera.overhead or not len(self.shapes):
            return []
        near, directions = self._neighbors(figure)
        in_front = directions @ camera.away < 0
        return list(near[in_front & self.sorted_for(camera).overlapping(box)[near]].tolist())
