"""A picture cut out of card and stood on a base. It turns to the viewer; a vane on top shows its facing.

Its border is in its side's colors, and follows the outline of a picture that has a clear background.
"""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from PIL import Image, ImageDraw

from game.engine import unit_picture
from game.render.camera import Camera
from game.render.miniatures import kit
from game.render.miniatures.bases import PLINTH
from game.render.miniatures.mesh import Mesh, joined, painted
from game.render.miniatures.miniature import Easel, Miniature, Stance
from game.render.miniatures.skeleton import ruin_of
from game.render.miniatures.solids import Solid, rotation, solids_of
from game.render.poses import Motion, Pose
from game.render.raster import Floats
from game.table.merging import union

BOARD = (150, 150, 150)  # the color that is lit in place of the picture's
MATTE = 0.84  # the light that suits paint would wash a photo out
TEXELS = 480  # along the picture's longer side, which the next three are measured in too
KEYLINE = 7
BORDER = 26
CELL = 8  # the outline is traced in squares of this size
NARROWEST = 0.3  # a picture that is thinner than this, either way, gets a margin
WIDEST = 1.0  # times the base
THICKNESS = 0.02  # inches, as the next is
VANE_GAP = 0.12
LEAN = 0.75  # degrees back, for each of the camera's pitch
SWAYS = {Motion.WALK: (5, 0), Motion.RECOIL: (0, 10), Motion.SWING: (0, -22), Motion.FLINCH: (9, 8)}
"""How many degrees it rocks to the side and back."""


class Cutout(NamedTuple):
    """`quads` cover the card, in shares of its width and of its height from the top."""

    picture: Image.Image
    shape: shapely.Geometry
    quads: Floats


def easel_for(facing: float, camera: Camera) -> Easel:
    return Easel(-90 - camera.yaw - facing, camera.pitch)


def _fitted(picture: Image.Image) -> Image.Image:
    """At the one size, with room for the border."""
    width, height = (max(length, max(picture.size) * NARROWEST) for length in picture.size)
    zoom = TEXELS / max(width, height)
    card = Image.new("RGBA", (round(width * zoom) + 2 * BORDER, round(height * zoom) + 2 * BORDER))
    size = (max(round(picture.width * zoom), 1), max(round(picture.height * zoom), 1))
    corner = ((card.width - size[0]) // 2, (card.height - size[1]) // 2)
    card.paste(picture.resize(size, Image.Resampling.LANCZOS), corner)
    return card


def _traced(picture: Image.Image) -> shapely.Geometry:
    """What scissors would keep: all that is not clear, without holes or narrow notches."""
    solid = np.asarray(picture.getchannel("A").reduce(CELL)) > 110
    edges = np.diff(np.pad(solid, ((0, 0), (1, 1))).astype(int))
    rows, starts = np.nonzero(edges > 0)
    _, ends = np.nonzero(edges < 0)
    if not len(rows):
        return shapely.box(BORDER, BORDER, picture.width - BORDER, picture.height - BORDER)
    runs = union(shapely.box(starts * CELL, rows * CELL, ends * CELL, (rows + 1) * CELL))
    smooth = runs.buffer(2 * CELL).buffer(-2 * CELL).simplify(CELL * 0.7)
    return union(shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(smooth))))


@lru_cache(40)
def _cutout(encoded: str) -> Cutout:
    picture = _fitted(unit_picture.opened(encoded))
    shape = _traced(picture)
    card = shapely.buffer(shape, BORDER, quad_segs=4).simplify(1)
    triangles = shapely.orient_polygons(shapely.get_parts(shapely.constrained_delaunay_triangles(card)))
    corners = shapely.get_coordinates(triangles).reshape(-1, 4, 2)[:, :3]
    # Faces have four corners, so each triangle is cut into three, about its middle.
    halfway = (corners + np.roll(corners, -1, axis=1)) / 2
    middles = corners.mean(axis=1, keepdims=True).repeat(3, axis=1)
    quads = np.stack([corners, np.roll(halfway, 1, axis=1), middles, halfway], axis=2)
    return Cutout(picture, shape, quads.reshape(-1, 4, 2) / picture.size)


@lru_cache(60)
def _face(encoded: str, side: int | None, shrinking: int) -> Floats:
    """The card as it is printed for a side."""
    picture, shape, _ = _cutout(encoded)
    palette = kit.palette("slate", side)
    face = Image.new("RGB", picture.size, palette["team"])
    for piece in shapely.get_parts(shapely.buffer(shape, KEYLINE)):
        ImageDraw.Draw(face).polygon(list(piece.exterior.coords), palette["mark"])
    face.paste(picture, mask=picture)
    return np.asarray(face.reduce(shrinking))


def inks(miniature: Miniature, across: Floats, down: Floats, zoom: float) -> Floats:
    """The card's color at some shares of its width and height, as a row each."""
    shrinking = 2 ** max(int(math.log2(TEXELS / (zoom * miniature.height))), 0)
    face = _face(miniature.look.style.picture, miniature.side, min(shrinking, 16))
    height, width, _ = face.shape
    rows = (down * height).astype(int).clip(0, height - 1)
    columns = (across * width).astype(int).clip(0, width - 1)
    return np.asarray(face[rows, columns] * MATTE)


def _rocking(stance: Stance) -> tuple[float, float]:
    aside, back = SWAYS.get(stance.motion, (0, 0))
    return aside * math.sin(stance.phase * math.tau), back * math.sin(stance.phase * math.pi)


def _size(miniature: Miniature, picture: Image.Image, lean: float, pitch: float) -> tuple[float, float]:
    """The width and length at which a card that leans so far shows its picture undistorted."""
    _, _, depth, lift = Camera((0, 0), pitch=pitch).axes
    foreshortening = math.cos(math.radians(lean)) * lift + math.sin(math.radians(lean)) * depth
    length = miniature.height - PLINTH
    width = length * foreshortening * picture.width / picture.height
    shrinking = min(miniature.base * WIDEST / width, 1)
    return width * shrinking, length * shrinking


def figure(miniature: Miniature, stance: Stance) -> Mesh:
    """The card, on top of where the base is. One that is prone or wrecked lies on its back."""
    picture, _, quads = _cutout(miniature.look.style.picture)
    turn, pitch = stance.easel
    fallen = 1.0 if stance.pose is Pose.PRONE else ruin_of(stance)
    width, length = _size(miniature, picture, pitch * LEAN, pitch)
    aside, back = _rocking(stance)
    lean = pitch * LEAN + back
    lean += (88 - lean) * fallen**2

    across, down = quads[..., 0], quads[..., 1]
    upright = np.stack([np.zeros_like(across), (across - 0.5) * width, (1 - down) * length], axis=-1)
    tilt = rotation(aside, lean, 0)
    foot = (length * math.sin(math.radians(lean)) * 0.3, 0, PLINTH + 0.02)  # forward, to keep it over its base
    normals = np.broadcast_to(rotation(0, max(lean, 35), 0)[:, 0], upright.shape)
    card = Solid(upright @ tilt.T + foot, normals, np.zeros(len(quads), int), "board")
    reverse = card._replace(corners=card.corners[:, ::-1] - tilt[:, 0] * THICKNESS)  # which casts its shadow
    palette = kit.palette("slate", miniature.side) | {"board": BOARD}
    front = painted([card], palette, printed="board")._replace(grain=np.stack([across, down, down], axis=-1))
    clip = f"block black {foot[0]:.2f} 0 {PLINTH + 0.04} 0.16 {width * 0.4:.2f} 0.1"
    turning = np.eye(4)
    turning[:3, :3] = rotation(0, 0, turn)
    whole = joined([painted(solids_of(clip, False), palette), front, painted([reverse], palette)]).moved(turning)
    top = turning[:3, :3] @ (tilt @ (0, 0, length + VANE_GAP) + foot)
    needs_no_vane = fallen or miniature.side is None
    return whole if needs_no_vane else joined([whole, _vane(miniature, top, palette)])


def _vane(miniature: Miniature, at: Floats, palette: Mapping[str, kit.Color]) -> Mesh:
    """An arrow over the card, which may hide the point of its base."""
    lines = ("bar point 0.1 0 0 0.24 0.28 0.06 0/1", "bar point -0.1 0 0 0.18 0.11 0.06")
    placing = np.diag([*[miniature.base / 1.3] * 3, 1])
    placing[:3, 3] = at
    return painted([solid for line in lines for solid in solids_of(line, False)], palette).moved(placing)
