"""The points that a material is asked about, and the brush strokes that materials are made of."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from game.render.covers import Covers
from game.render.light import linear
from game.render.materials.noise import speck
from game.render.mesh import Color
from game.render.palettes import Palette
from game.render.panels import Panels
from game.render.raster import Bytes, Ints, Singles

Amount = Singles | float


class Setting(NamedTuple):
    """What materials know of the whole table. `picture` is an imported map's, in rows from the north."""

    palette: Palette
    size: tuple[float, float]
    covers: Covers
    picture: Bytes | None


class Patch:
    """Points on panels of one material. `spacing` is the inches between them, which is as fine as a line can be.

    `u` runs along a panel's pattern and `v` across it, which on a wall is up.
    """

    def __init__(self, setting: Setting, panels: Panels, numbers: Ints, points: Singles, spacing: float) -> None:
        self.setting = setting
        self.points = points
        self.x, self.y, self.z = points
        self.spacing = spacing
        self._panels = panels
        self._numbers = numbers

    def part(self, chosen: Ints) -> "Patch":
        points = self.points.take(chosen, axis=1)
        return Patch(self.setting, self._panels, self._numbers[chosen], points, self.spacing)

    def _each(self, values: Singles) -> Singles:
        return values.take(self._numbers, axis=-1)

    @cached_property
    def normal(self) -> Singles:
        return self._each(self._panels.normal)

    @cached_property
    def u(self) -> Singles:
        return np.asarray((self.points * self._each(self._panels.along)).sum(0) - self._each(self._panels.origin[0]))

    @cached_property
    def v(self) -> Singles:
        return np.asarray((self.points * self._each(self._panels.across)).sum(0) - self._each(self._panels.origin[1]))

    @cached_property
    def width(self) -> Singles:
        return self._each(self._panels.size[0])

    @cached_property
    def height(self) -> Singles:
        return self._each(self._panels.size[1])

    @cached_property
    def seed(self) -> Singles:
        return self._each(self._panels.seed)

    @cached_property
    def unwrapped(self) -> tuple[Singles, Singles]:
        """Two numbers for noise that runs on unbroken round corners."""
        return self.x + self.y * 0.47 + self.z * 0.11, self.z + self.y * 0.83

    def paint(self) -> "Paint":
        """The panels' own colors, to start from."""
        return Paint(self._each(self._panels.color))

    def within(self, inside: Singles) -> Singles:
        """1 where a distance is positive and 0 where it is negative, with a smooth edge."""
        return (inside / self.spacing + 0.5).clip(0, 1)

    def line(self, distance: Singles, width: float) -> Singles:
        """1 on a line, given the distance from its middle. One that is too fine to draw is fainter."""
        drawn = max(width, self.spacing)
        return self.within(drawn / 2 - distance) * (width / drawn)

    def lines(self, along: Singles, period: float, width: float) -> Singles:
        """As `line`, for one at every multiple of a period."""
        if period < 2.5 * self.spacing:
            return np.full_like(along, width / period)
        return self.line(np.abs(fraction(along / period + 0.5) - 0.5) * period, width)

    def grit(self, u: Singles, v: Singles, inches: float, variant: int = 0) -> Singles:
        """Specks, which fade where they are too small to draw."""
        return speck(u, v, inches, variant) * min(inches / self.spacing, 1)


class Paint:
    """`color` is how much of each light some points give back. `glow` is light of their own, if any."""

    def __init__(self, color: Singles) -> None:
        self.color = color
        self.glow: Singles | None = None

    def coat(self, color: Color | Singles, share: Amount) -> None:
        self.color += (_light(color) - self.color) * share

    def shade(self, change: Amount) -> None:
        """Lighter by a share, or darker by a negative one."""
        self.color *= 1 + change

    def shine(self, color: Color | Singles, strength: Singles) -> None:
        glow = _light(color) * strength
        self.glow = glow if self.glow is None else self.glow + glow

    def replace(self, chosen: Ints, part: "Paint") -> None:
        """Take the colors of some of the points from another paint, and add its glow."""
        for channel, values in zip(self.color, part.color, strict=True):
            channel[chosen] = values
        if part.glow is not None:
            if self.glow is None:
                self.glow = np.zeros_like(self.color)
            for channel, values in zip(self.glow, part.glow, strict=True):
                channel[chosen] += values


@lru_cache(500)
def _linear(color: Color) -> Singles:
    return linear(color)


def _light(color: Color | Singles) -> Singles:
    return _linear(color) if isinstance(color, tuple) else color


def mixed(first: Color, second: Color, share: Singles) -> Singles:
    return _linear(first) + (_linear(second) - _linear(first)) * share


def ramp(value: Singles, low: float, high: float) -> Singles:
    """0 at `low` and 1 at `high`, which may be the lesser."""
    return ((value - low) * (1 / (high - low))).clip(0, 1)


def fraction(value: Singles) -> Singles:
    return value - np.floor(value)
