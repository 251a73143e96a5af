"""What surface a pixel shows."""

import math

import shapely

from game.render.camera import Camera, Pixel
from game.render.cutaway import Numbers
from game.render.mesh import Role
from game.render.pictures import Picture
from game.render.pixels import roles
from game.render.shapes.forms import LEEWAY
from game.table.plan import Piece
from game.table.table import Table

CLUTTER = 1.5  # how far above its top a piece's trees and roof clutter may be drawn


def _height_seen(picture: Picture, camera: Camera, pixel: Pixel) -> float:
    """The greatest round a pixel, since a rough picture may put an edge a little aside."""
    rows, columns = picture.pixels.shape
    width, height = camera.size
    x, y = pixel
    column = math.floor(x * columns / width)
    row = math.floor(y * rows / height)
    if not (0 <= column < columns and 0 <= row < rows):
        return math.inf
    around = slice(max(row - 1, 0), row + 2), slice(max(column - 1, 0), column + 2)
    z = picture.heights(*around)
    return float(z.max(initial=0, where=roles(picture.pixels)[around] != Role.NOTHING))


def pick(table: Table, gone: Numbers, picture: Picture, camera: Camera, pixel: Pixel) -> tuple[float, float, float]:
    """The place that a pixel of a picture shows, on a top or the ground. A wall or a tree gives what is behind it.

    The depth buffer says how high the surface is, and the rules' own shapes then give the exact place.
    """
    tallest = max((piece.height for piece in table.pieces if piece.solid), default=0)
    highest = min(_height_seen(picture, camera, pixel) + LEEWAY, tallest)
    on_the_ground = camera.unproject(pixel)
    from_x, from_y = camera.unproject(pixel, highest)
    crossed = {hit.shape.piece for hit in table.plan.along((from_x + 0.01, from_y), on_the_ground, 0.02)}
    for piece in sorted(crossed, key=lambda piece: -piece.height):
        point = camera.unproject(pixel, piece.height)
        shown = piece.solid and piece.height <= highest and piece.index not in gone
        if shown and shapely.intersects_xy(piece.polygon, *point):
            return *point, table.floor((*point, piece.height))
    return *on_the_ground, table.floor((*on_the_ground, 0))


def pieces_seen(table: Table, gone: Numbers, picture: Picture, camera: Camera, pixel: Pixel) -> list[Piece]:
    """The pieces whose top, side or foliage a pixel shows, the highest first."""
    z = _height_seen(picture, camera, pixel)
    if math.isinf(z):
        return []
    near = table.plan.around(camera.unproject(pixel, z), LEEWAY if z > LEEWAY else 0)
    seen = [piece for piece, _ in near if piece.index not in gone and piece.bottom - LEEWAY <= z]
    return sorted((piece for piece in seen if z <= piece.height + CLUTTER), key=lambda piece: -piece.height)
