"""What a check of a layout finds."""

from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from game.table.layout import Point


class Fault(NamedTuple):
    """`z` is the height of the surface that it is on, where that may not be the highest."""

    kind: str
    at: Point
    text: str
    z: float | None = None


def pin(area: BaseGeometry) -> Point:
    """A point in an area, for a fault to be marked at."""
    point = area.representative_point()
    return round(point.x, 1), round(point.y, 1)
