"""Small solids, made many at a time, and where to put them."""

import math
from functools import cache
from itertools import combinations

import numpy as np
import shapely
from numpy.random import Generator
from numpy.typing import ArrayLike
from shapely.geometry.base import BaseGeometry

from game.render.mesh import Color, Finish, Mesh, at_height, faces, joined, sides
from game.render.raster import Floats
from game.table.plan import corners, polygons

LEEWAY = 0.3  # inches by which what is drawn may differ from a solid's shape
SQUARE = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])


def _solid(points: list[tuple[float, ...]]) -> Floats:
    """The triangles of a regular solid whose corners are given, at a radius of 1."""
    corners = np.array(points) / np.linalg.norm(points[0])
    edge = min(math.dist(corners[0], other) for other in corners[1:])
    triangles = []
    for triangle in combinations(corners, 3):
        if all(math.isclose(math.dist(*pair), edge) for pair in combinations(triangle, 2)):
            triangles.append(triangle if np.linalg.det(triangle) > 0 else triangle[::-1])
    return np.array(triangles)


@cache
def octahedron() -> Floats:
    return _solid([tuple(np.roll((sign, 0, 0), turn)) for sign in (1, -1) for turn in range(3)])


@cache
def icosahedron() -> Floats:
    golden = (1 + math.sqrt(5)) / 2
    rectangle = [(0, short, long) for short in (1, -1) for long in (golden, -golden)]
    return _solid([tuple(np.roll(corner, turn)) for corner in rectangle for turn in range(3)])


def lumps(solid: Floats, centers: Floats, radii: Floats, colors: Floats, finish: Finish, rng: Generator) -> Mesh:
    """Copies of a solid, each turned and dented by chance. `radii` has a row of three for each."""
    count = len(centers)
    turns, _ = np.linalg.qr(rng.standard_normal((count, 3, 3)))
    turns *= np.sign(np.linalg.det(turns))[:, None, None]
    turned = solid @ turns[:, None]
    dents = 1 + 0.13 * np.sin(turned @ np.array([7.0, 11.0, 5.0]))
    triangles = turned * dents[..., None] * radii[:, None, None] + centers[:, None, None]
    upward = turned[..., 2].mean(axis=2) > -0.5  # nothing looks up at the rest
    each_color = np.broadcast_to(colors[:, None], (*upward.shape, 3))
    return faces(triangles[upward], finish._replace(color=each_color[upward]))


def ring_of(area: BaseGeometry) -> Floats:
    """The corners of an area that is one polygon, counter-clockwise."""
    return np.array(corners(polygons(area)[0]))


def circle(corners: int) -> Floats:
    angles = np.arange(corners) * math.tau / corners
    return np.column_stack([np.cos(angles), np.sin(angles)])


def rectangle(center: ArrayLike, size: ArrayLike, along: Floats) -> Floats:
    """Its length lies `along` a unit vector."""
    x, y = along
    return np.asarray((SQUARE * size) @ np.array([[x, y], [-y, x]]) + center)


def prism(ring: Floats, low: float, high: float, finish: Finish, top: Finish | None = None) -> Mesh:
    """Upright on a convex ring with an even number of corners."""
    upper = at_height(ring, high)
    lid = [upper[[0, second, second + 1, second + 2]] for second in range(1, len(ring) - 2, 2)]
    return joined([faces(sides(at_height(ring, low), upper), finish), faces(lid, top or finish)])


def scatter(area: BaseGeometry, spacing: float, rng: Generator, most: int = 2000) -> Floats:
    """Points spread evenly but not regularly over an area: about `most` of them, at most."""
    if area.is_empty:
        return np.zeros((0, 2))
    west, south, east, north = area.bounds
    spacing = max(spacing, math.sqrt((east - west) * (north - south) / most))
    columns, rows = np.meshgrid(np.arange((east - west) / spacing), np.arange((north - south) / spacing / 0.87))
    x = west + (columns + rows % 2 / 2 + rng.uniform(0.05, 0.5, rows.shape)) * spacing
    y = south + (rows + rng.uniform(0.25, 0.75, rows.shape)) * spacing * 0.87
    inside = shapely.contains_xy(area, x, y)
    return np.column_stack([x[inside], y[inside]])


def along_edge(area: BaseGeometry, spacing: float, wander: float, rng: Generator) -> Floats:
    """Points near an area's outline, by chance, about so far apart."""
    edge = shapely.MultiLineString([polygon.exterior for polygon in polygons(area)])
    places = shapely.line_interpolate_point(edge, rng.uniform(0, edge.length, int(edge.length / spacing)))
    points = shapely.get_coordinates(places)
    return points + rng.uniform(-wander, wander, points.shape)


def shades(color: Color | Floats, count: int, spread: float, rng: Generator) -> Floats:
    """Rows of a color, each a little lighter or darker."""
    return np.asarray(np.multiply(color, rng.uniform(1 - spread, 1 + spread, (count, 1))))
