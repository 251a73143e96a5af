"""Squaring up a photo of a table from its four corners."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from PIL import Image

from game.table.layout import Point

Corners = tuple[Point, Point, Point, Point]
"""The table's south-west, south-east, north-east and north-west corners, as shares of a picture from its top left."""
WHOLE_PICTURE: Corners = ((0, 1), (1, 1), (1, 0), (0, 0))
LEAST_AREA = 0.01  # of the picture


def in_order(points: Sequence[Point]) -> Corners:
    """Four points in any order as corners, with the side that is nearest the camera as the south edge."""
    middle_x, middle_y = np.mean(points, axis=0)
    ring = sorted(points, key=lambda point: -math.atan2(point[1] - middle_y, point[0] - middle_x))
    first = max(range(4), key=lambda index: ring[index][1] + ring[(index + 1) % 4][1])
    south_west, south_east, north_east, north_west = ring[first:] + ring[:first]
    return south_west, south_east, north_east, north_west


def could_be_a_table(corners: Sequence[Point]) -> bool:
    """Whether a rectangle could look like this from above. Counted down the picture, its corners run clockwise."""
    outline = shapely.Polygon(corners)
    is_convex = outline.is_valid and len(shapely.get_coordinates(outline.convex_hull)) == 5
    return is_convex and outline.area >= LEAST_AREA and not outline.exterior.is_ccw


def squared(photo: Image.Image, corners: Sequence[Point], size: tuple[int, int]) -> Image.Image:
    """The table as if from straight above, with north at the top."""
    width, height = size
    equations: list[Sequence[float]] = []
    answers = []
    for (right, down), (across, along) in zip(WHOLE_PICTURE, corners, strict=True):
        x, y = right * width, down * height
        seen_x, seen_y = across * photo.width, along * photo.height
        equations.append((x, y, 1, 0, 0, 0, -x * seen_x, -y * seen_x))
        equations.append((0, 0, 0, x, y, 1, -x * seen_y, -y * seen_y))
        answers += [seen_x, seen_y]
    coefficients, *_ = np.linalg.lstsq(np.array(equations, float), np.array(answers, float))
    return photo.transform(size, Image.Transform.PERSPECTIVE, coefficients.tolist(), Image.Resampling.BILINEAR)


def fitted(size: Point, room: Point) -> tuple[int, int]:
    """The largest picture of a shape that there is room for."""
    width, height = size
    scale = min(room[0] / width, room[1] / height)
    return max(round(width * scale), 1), max(round(height * scale), 1)
