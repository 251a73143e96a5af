"""An orthographic camera over the table, in pixels."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from game.render.raster import Floats, Lens
from game.table.layout import Point

TILTED = 47.0
OVERHEAD = 90.0
LOWEST = 15.0
USUAL_YAW = -16.0
RELIEF = 1.3  # heights are drawn a little tall, so that a 1" step reads from above
HEADROOM = 3  # inches of height that a fitted table leaves room for
Pixel = tuple[float, float]


class Axes(NamedTuple):
    """The yaw's cosine and sine, and how far an inch of depth and an inch of height go up the picture."""

    cos: float
    sin: float
    depth: float
    lift: float


@dataclass(frozen=True)
class Camera:
    """`focus` is the table point at the middle of a picture of `size`; `zoom` is pixels to the inch."""

    size: tuple[int, int]
    focus: Point = (0, 0)
    zoom: float = 20
    yaw: float = USUAL_YAW
    pitch: float = TILTED

    @cached_property
    def axes(self) -> Axes:
        yaw = math.radians(self.yaw)
        pitch = math.radians(self.pitch)
        return Axes(math.cos(yaw), math.sin(yaw), math.sin(pitch), round(math.cos(pitch), 9) * RELIEF)

    @cached_property
    def middle(self) -> Pixel:
        width, height = self.size
        return width / 2, height / 2

    @property
    def overhead(self) -> bool:
        return self.pitch == OVERHEAD

    @property
    def away(self) -> Point:
        """The direction on the table that leads away from the viewer."""
        return self.axes.sin, self.axes.cos

    @cached_property
    def toward(self) -> Floats:
        """The way from the table to the viewer. A point's *nearness* is how many inches it lies along this."""
        cos, sin, depth, lift = self.axes
        return np.divide((-sin * lift, -cos * lift, depth), math.hypot(lift, depth))

    @cached_property
    def lens(self) -> Lens:
        cos, sin, depth, lift = self.axes
        origin_x, origin_y = self.project(0, 0)
        zoom = self.zoom
        right = (cos * zoom, -sin * zoom, 0, origin_x)
        down = (-sin * depth * zoom, -cos * depth * zoom, -lift * zoom, origin_y)
        return Lens(self.size, np.array([right, down, (*self.toward, 0), (0, 0, 0, 1)]))

    def project(self, x: float, y: float, z: float = 0) -> Pixel:
        """Where a point above the table is in the picture."""
        cos, sin, depth, lift = self.axes
        focus_x, focus_y = self.focus
        middle_x, middle_y = self.middle
        east = x - focus_x
        north = y - focus_y
        across = east * cos - north * sin
        up = (east * sin + north * cos) * depth + z * lift
        return middle_x + across * self.zoom, middle_y - up * self.zoom

    def project_all(self, points: Floats) -> Floats:
        """`project`, for rows of (x, y, z)."""
        right_and_down = self.lens.matrix[:2]
        return np.asarray(points @ right_and_down[:, :3].T + right_and_down[:, 3])

    def unproject(self, pixel: Pixel, z: float = 0) -> Point:
        """The point at height `z` that a pixel shows."""
        cos, sin, depth, lift = self.axes
        focus_x, focus_y = self.focus
        middle_x, middle_y = self.middle
        x, y = pixel
        across = (x - middle_x) / self.zoom
        deep = ((middle_y - y) / self.zoom - z * lift) / depth
        return focus_x + across * cos + deep * sin, focus_y - across * sin + deep * cos

    def panned(self, right: float, down: float) -> Self:
        """With the picture slid by so many pixels."""
        middle_x, middle_y = self.middle
        return replace(self, focus=self.unproject((middle_x - right, middle_y - down)))

    def showing(self, point: Point, z: float, at: Pixel) -> Self:
        """Panned so that a point at height `z` is at a given pixel."""
        x, y = self.project(*point, z)
        wanted_x, wanted_y = at
        return self.panned(wanted_x - x, wanted_y - y)

    def zoomed(self, zoom: float, about: Pixel) -> Self:
        """At another zoom, with the ground under the pixel `about` staying put."""
        return replace(self, zoom=zoom).showing(self.unproject(about), 0, about)

    def fitted(self, table_size: tuple[float, float], margin: float = 0.94) -> Self:
        """Showing a whole table, in the share `margin` of the picture."""
        cos, sin, depth, lift = self.axes
        length, breadth = table_size
        width, height = self.size
        across = abs(cos) * length + abs(sin) * breadth
        down = (abs(sin) * length + abs(cos) * breadth) * depth + HEADROOM * lift
        zoom = max(min(width / across, height / down) * margin, 0.1)
        return replace(self, focus=(length / 2, breadth / 2), zoom=zoom)

    def resized(self, size: tuple[int, int]) -> Self:
        """Framing as much of the table from top to bottom, in a picture of another size."""
        _, height = self.size
        _, new_height = size
        return replace(self, size=size, zoom=self.zoom * new_height / height)

    def magnified(self, factor: float) -> Self:
        """The same framing, in a picture that many times as wide."""
        width, height = self.size
        return replace(self, size=(round(width * factor), round(height * factor)), zoom=self.zoom * factor)
