"""An orthographic camera over the table, in pixels."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from game.table.layout import Point
from game.table.scan import Floats

TILTED, OVERHEAD = 47.0, 90.0
RELIEF = 1.3  # heights are drawn a little tall, so that a 1" step reads from above
Pixel = tuple[float, float]


@dataclass(frozen=True)
class Camera:
    """`focus` is the table point at the middle of a picture of `size`; `zoom` is pixels to the inch."""

    size: tuple[int, int]
    focus: Point = (0, 0)
    zoom: float = 20
    yaw: float = -16
    pitch: float = TILTED

    @cached_property
    def axes(self) -> tuple[float, float, float, float]:
        """The yaw's cosine and sine, and how far an inch of depth and an inch of height go up the picture."""
        yaw, pitch = math.radians(self.yaw), math.radians(self.pitch)
        return math.cos(yaw), math.sin(yaw), math.sin(pitch), round(math.cos(pitch), 9) * RELIEF

    @property
    def away(self) -> Point:
        """The direction on the table that leads away from the viewer."""
        return self.axes[1], self.axes[0]

    def project(self, x: float, y: float, z: float = 0) -> Pixel:
        c, s, depth, lift = self.axes
        dx, dy = x - self.focus[0], y - self.focus[1]
        return (
            self.size[0] / 2 + (dx * c - dy * s) * self.zoom,
            self.size[1] / 2 - ((dx * s + dy * c) * depth + z * lift) * self.zoom,
        )

    def project_all(self, points: Floats) -> Floats:
        c, s, depth, lift = self.axes
        lens = np.array([[c, -s * depth], [-s, -c * depth], [0, -lift]]) * self.zoom
        return np.asarray(points @ lens + self.project(0, 0))

    def unproject(self, pixel: Pixel, z: float = 0) -> Point:
        c, s, depth, lift = self.axes
        across = (pixel[0] - self.size[0] / 2) / self.zoom
        deep = ((self.size[1] / 2 - pixel[1]) / self.zoom - z * lift) / depth
        return self.focus[0] + across * c + deep * s, self.focus[1] - across * s + deep * c

    def panned(self, dx: float, dy: float) -> Self:
        return replace(self, focus=self.unproject((self.size[0] / 2 - dx, self.size[1] / 2 - dy)))

    def zoomed(self, zoom: float, about: Pixel) -> Self:
        closer = replace(self, zoom=zoom)
        x, y = closer.project(*self.unproject(about))
        return closer.panned(about[0] - x, about[1] - y)

    def fitted(self, table: tuple[float, float], margin: float = 0.94) -> Self:
        c, s, depth, lift = self.axes
        across = abs(c) * table[0] + abs(s) * table[1]
        down = (abs(s) * table[0] + abs(c) * table[1]) * depth + 3 * lift
        zoom = max(min(self.size[0] / across, self.size[1] / down) * margin, 0.1)
        return replace(self, focus=(table[0] / 2, table[1] / 2), zoom=zoom)

    def magnified(self, factor: int) -> Self:
        return replace(self, size=(self.size[0] * factor, self.size[1] * factor), zoom=self.zoom * factor)
