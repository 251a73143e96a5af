"""A table's terrain as faces in the sun, and the color of any point on them."""

import base64
import contextlib
import io
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import shapely
from PIL import Image
from shapely.geometry.base import BaseGeometry

from game.render import light
from game.render.covers import Covers, cover_of
from game.render.materials.every import PAINTERS
from game.render.materials.patch import Patch, Setting
from game.render.mesh import EMPTY, Finish, Material, Mesh, Role, joined, level
from game.render.palettes import Palette, palette_of
from game.render.panels import Panels
from game.render.pausing import Pause, unpaused
from game.render.pixels import Pixels, packed
from game.render.raster import Bytes, Ints, Singles
from game.render.shadows import Shadows
from game.render.shapes import crags
from game.render.shapes.board import board
from game.render.shapes.built import built
from game.render.shapes.loose import Strewing
from game.render.shapes.styles import Block, block_of
from game.table.merging import union
from game.table.table import Table

LAVISH = 400  # pieces; a table with more has no small details
THE_BOARD = -1  # the owner of the faces that are no piece's
BATCH = 24_000  # points that are colored at once


@lru_cache(2)
def _decoded(encoded: str) -> Bytes | None:
    """A map's picture, or None if it has none that can be read."""
    with contextlib.suppress(OSError, ValueError, Image.DecompressionBombError):
        return np.asarray(Image.open(io.BytesIO(base64.b64decode(encoded))).convert("RGB"))
    return None


@lru_cache(1000)
def _solid(block: Block, covered: BaseGeometry, palette: Palette, lavish: bool) -> Mesh:
    natural = block.kind in ("hill", "rock") and not block.look
    if block.look == "earth" or (natural and block.stand):
        return (crags.rock if palette.name == "space" else crags.hill)(block, covered, palette, lavish)
    return (crags.rock if natural else built)(block, covered, palette, lavish)


class Scenery:
    """Building one takes long, so a view keeps it in a `LitTable`. It does not change, and jobs may share it.

    `corners` are its faces, and `owner` has the number of each one's piece. Scenery that is `loose` is the pieces
    alone, with no table under them and no shadows.
    """

    def __init__(self, table: Table, pause: Pause = unpaused, loose: bool = False) -> None:
        self.table = table
        palette = palette_of(table.layout)
        strewing = Strewing(table, palette, lavish=len(table.pieces) <= LAVISH)
        meshes = [EMPTY if loose else joined([board(table.size, palette), strewing.on_open_ground()])]
        for mesh in _pieces(strewing, loose):
            meshes.append(mesh)
            pause()
        whole = joined(meshes)
        self.corners = whole.corners
        self.tallest = float(whole.corners[..., 2].max(initial=0))
        self.owner = np.arange(THE_BOARD, len(table.pieces)).repeat([len(mesh.corners) for mesh in meshes])
        self.panels = Panels(whole, pause)
        pause()
        covers = Covers(table.pieces, table.size, pause)
        self.setting = Setting(palette, table.size, covers, None if loose else _decoded(table.layout.image))
        self._coarse = np.flatnonzero(~self.panels.detail[self.panels.of_face])
        self._detailed = np.flatnonzero(self.panels.material[self.panels.of_face] != Material.CROWN.value)
        self.shadows = None if loose else self._shadows(pause)

    def _shadows(self, pause: Pause) -> Shadows:
        casters = self._detailed[self.corners[self._detailed, :, 2].max(axis=1) > 0.05]
        is_a_floor = np.array([piece.raised and piece.stand for piece in self.table.pieces] + [True])
        masses = casters[~is_a_floor[self.owner[casters]]]
        return Shadows(self.corners[casters], self.corners[masses], self.table.size, pause)

    def faces(self, without: frozenset[int] = frozenset(), detail: bool = True) -> Ints:
        """The numbers of all the faces but those of some pieces."""
        numbers = self._detailed if detail else self._coarse
        return numbers[~np.isin(self.owner[numbers], list(without))] if without else numbers

    def colors(self, numbers: Ints, points: Singles, spacing: float, pause: Pause = unpaused) -> Pixels:
        """The lit colors of points (rows of x, y and z) that lie on those panels, about `spacing` inches apart."""
        colors = np.empty(len(numbers), np.uint32)
        materials = self.panels.material.take(numbers)
        for material in np.flatnonzero(np.bincount(materials)).tolist():
            made_of_it = np.flatnonzero(materials == material)
            for first in range(0, len(made_of_it), BATCH):
                pause()
                chosen = made_of_it[first : first + BATCH]
                panels = numbers.take(chosen)
                patch = Patch(self.setting, self.panels, panels, points.take(chosen, axis=1), spacing)
                colors[chosen] = packed(self._lit(patch, Material(material)), self.panels.role.take(panels))
        return colors

    def _lit(self, patch: Patch, material: Material) -> Bytes:
        paint = PAINTERS[material](patch)
        if self.shadows and material is not Material.CROWN:
            sun = self.shadows.sun_on(patch.points, patch.normal)
            sky = self.shadows.sky_on(patch.points, patch.normal)
            paint.color *= light.daylight(patch.normal, sun * (0.6 + 0.4 * sky), sky)
        else:
            paint.color *= light.daylight(patch.normal)
        return light.on_screen(paint.color if paint.glow is None else paint.color + paint.glow)


def _pieces(strewing: Strewing, loose: bool) -> Iterator[Mesh]:
    """The faces of each piece in turn."""
    pieces = strewing.table.pieces
    tree = shapely.STRtree([piece.polygon for piece in pieces])
    first_parts = {piece.entry: piece.index for piece in reversed(pieces)}
    for piece in pieces:
        if piece.solid and piece.height <= piece.bottom:
            yield EMPTY
        elif piece.solid:
            later = [pieces[number] for number in sorted(tree.query(piece.polygon)) if number > piece.index]
            as_high = [other.polygon for other in later if other.solid and other.height == piece.height]
            block = block_of(piece, piece.index - first_parts[piece.entry])
            yield _solid(block, union(as_high), strewing.palette, strewing.lavish)
        elif loose and cover_of(piece) is not None:
            ground = level(piece.polygon, 0, Finish(Material.GROUND, 0, Role.LEVEL))
            yield joined([ground, strewing.on(piece)])
        else:
            yield strewing.on(piece)
