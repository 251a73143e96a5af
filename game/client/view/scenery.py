"""A table's terrain as polygons, painted back to front for any camera."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame
import shapely

from game.client import theme
from game.client.jobs import Progress, unwatched
from game.client.view import flat_terrain, map_image, props, strips
from game.client.view.depth_order import DepthOrder
from game.client.view.face_batch import FaceBatch
from game.client.view.flat_terrain import Palette
from game.client.view.mesh import SHADE, Edge, Face, Prop, cast_shadow, edges, flat
from game.render.camera import Camera, Pixel
from game.table.figure import Figure
from game.table.layout import Point
from game.table.plan import Piece
from game.table.table import Table

SHADOW_TINT = theme.shade((245, 250, 275), SHADE)
UNCROWDED = 500  # square inches of woods and rubble; on a table with more, trees and stones stand further apart


class Scenery:
    """Building one takes long, so get it from `scenery_of`. Once built it does not change, and jobs may share it.

    `props` holds the `solids` first, and then the trees and stones.
    """

    def __init__(self, table: Table, progress: Progress = unwatched) -> None:
        self.table = table
        owned = self._solid_props(progress)
        self.solids = [prop for prop, _ in owned]
        self.props = self.solids + self._loose_props(progress)
        self.depth = DepthOrder(self.props)
        progress()
        shadows = np.array([cast_shadow(prop, 0) for prop in self.props], object)
        self._dress_tops(owned, shapely.STRtree(shadows), progress)
        self._cloth = _cloth(table.size, flat_terrain.palette_of(table), table.space)
        self._picture = map_image.decoded(table.layout.image) if table.layout.image else None
        self._flats = FaceBatch(self._flat_faces(progress))
        self._shadows = FaceBatch([] if table.space else self._shadow_faces(shadows.tolist()))
        progress()
        self._standing = FaceBatch([face for prop in self.props for face in prop.faces])
        ends = np.cumsum([len(prop.faces) for prop in self.props]).tolist()
        self._faces_of = [np.arange(end - len(prop.faces), end) for prop, end in zip(self.props, ends, strict=True)]
        self._levels = sorted({prop.top for prop in self.solids}, reverse=True)
        self._open_sides = [_open_sides(prop) for prop in self.solids]
        self.silhouette = lru_cache(1500)(self._silhouette)
        self.pick = lru_cache(4)(self._pick)

    # Building

    def _solid_props(self, progress: Progress) -> list[tuple[Prop, Piece]]:
        pieces = [piece for piece in self.table.pieces if piece.solid and piece.height > 0]
        pieces.sort(key=lambda piece: (piece.height, piece.index))
        tree = shapely.STRtree([piece.polygon for piece in pieces])
        owned = []
        for rank, piece in enumerate(pieces):
            higher = [pieces[other].polygon for other in tree.query(piece.polygon) if other > rank]
            visible = piece.polygon.difference(shapely.union_all(higher)) if higher else piece.polygon
            owned += [(prop, piece) for prop in props.solid_props(self.table, piece, visible)]
            progress()
        return owned

    def _loose_props(self, progress: Progress) -> list[Prop]:
        difficult_area = sum(piece.polygon.area for piece in self.table.pieces if piece.difficult)
        crowding = max(1.0, math.sqrt(difficult_area / UNCROWDED))
        loose = []
        for piece in self.table.pieces:
            loose += props.loose_props(self.table, piece, crowding)
            progress()
        return loose

    def _dress_tops(self, owned: Sequence[tuple[Prop, Piece]], shadows: shapely.STRtree, progress: Progress) -> None:
        """Lay flat terrain, the shadows of taller props and vents on the solids' tops."""
        flat_pieces = flat_terrain.flat_pieces(self.table)
        for (prop, piece), shape in zip(owned, self.depth.shapes, strict=False):
            color = next(face.color for face in reversed(prop.faces) if face.normal is None)
            for over in flat_pieces:
                if over.height >= prop.top and over.polygon.intersects(shape):
                    prop.faces += flat_terrain.piece_faces(self.table, over, over.polygon.intersection(shape), prop.top)
            casters = [] if self.table.space else [self.props[index] for index in shadows.query(shape)]
            for caster in casters:
                if caster.top > prop.top + 0.3:
                    shaded = cast_shadow(caster, prop.top).intersection(shape)
                    prop.faces += flat(shaded, prop.top, theme.shade(color, SHADE + 0.06))
            if piece.kind == "building":
                prop.faces += props.vents(prop, theme.shade(color, 1.12))
            progress()

    def _flat_faces(self, progress: Progress) -> list[Face]:
        whole = shapely.box(0, 0, *self.table.size)
        faces = []
        for piece in flat_terrain.flat_pieces(self.table):
            faces += flat_terrain.piece_faces(self.table, piece, piece.polygon.intersection(whole), 0)
            progress()
        return faces

    def _shadow_faces(self, shadows: Sequence[shapely.Polygon]) -> list[Face]:
        whole = shapely.box(0, 0, *self.table.size)
        faces = []
        for prop, shadow in zip(self.props, shadows, strict=True):
            if prop.top > 0.4:
                faces += flat(shadow.intersection(whole), 0, SHADOW_TINT)
        return faces

    # Painting

    def paint(
        self, surface: pygame.Surface, camera: Camera, rough: bool = False, progress: Progress = unwatched
    ) -> None:
        """The table and its terrain. A `rough` picture leaves out what is small or slow."""
        strips.fill(surface, theme.BACKDROP, progress)
        progress()
        self._cloth.paint(surface, camera, rough=rough, progress=progress)
        if self._picture:
            map_image.paint(surface, camera, self._picture, self.table.size, coarseness=3 if rough else 1)
        elif rough:  # opaque, and so only on bare ground, which spares two passes over every pixel
            shaded_ground = theme.shade(flat_terrain.palette_of(self.table).ground, SHADE)
            self._shadows.paint(surface, camera, rough=rough, color=shaded_ground)
        self._flats.paint(surface, camera, rough=rough, progress=progress)
        if self._shadows.colors and not rough:
            self._multiply_by_shadows(surface, camera, progress)
        self._paint_props(surface, camera, rough, progress)

    def _multiply_by_shadows(self, surface: pygame.Surface, camera: Camera, progress: Progress) -> None:
        shade = strips.unfilled(surface.size)
        strips.fill(shade, theme.WHITE, progress)
        self._shadows.paint(shade, camera, progress=progress)
        for strip in strips.strips(surface, progress):
            surface.blit(shade, strip, strip, pygame.BLEND_RGB_MULT)

    def paint_loose(self, surface: pygame.Surface, camera: Camera) -> None:
        """The pieces alone, with no table or shadows under them."""
        self._flats.paint(surface, camera)
        self._paint_props(surface, camera, rough=False)

    def _paint_props(
        self, surface: pygame.Surface, camera: Camera, rough: bool, progress: Progress = unwatched
    ) -> None:
        if order := self.depth.sorted_for(camera).back_to_front:
            faces = np.concatenate([self._faces_of[index] for index in order])
            self._standing.paint(surface, camera, faces, rough, progress=progress)

    # What is where in the picture

    def _silhouette(self, camera: Camera, index: int) -> list[list[Pixel]]:
        """The outlines of a solid prop's top and of its near sides."""
        prop = self.solids[index]
        away_x, away_y = camera.away
        outlines = [[camera.project(x, y, prop.top) for x, y in prop.ring]]
        if camera.overhead:
            return outlines
        for edge, low in self._open_sides[index]:
            out_x, out_y = edge.normal
            if out_x * away_x + out_y * away_y < 0:
                corners = [*edge.at_height(prop.top), *reversed(edge.at_height(low))]
                outlines.append([camera.project(*corner) for corner in corners])
        return outlines

    def hiding(self, camera: Camera, figure: Figure, box: pygame.Rect) -> list[list[Pixel]]:
        """The outlines of what stands in front of a figure drawn in that box."""
        outlines = []
        for index in self.depth.hiding(camera, figure, box):
            outlines += self.silhouette(camera, index)
        return outlines

    def _pick(self, camera: Camera, pixel: Pixel) -> tuple[Point, float]:
        """The table point under a pixel and its height: the highest top there, or else the ground, seen or not."""
        for z in self._levels:
            point = camera.unproject(pixel, z)
            if self.table.floor(point) == z:
                return point, z
        return camera.unproject(pixel), 0.0


def _open_sides(prop: Prop) -> list[tuple[Edge, float]]:
    """The sides of a solid that its neighbors do not wholly cover, and the height from which each shows."""
    lows: dict[Point, float] = {}
    for face in prop.faces:
        x, y, z = face.points[0]
        if face.normal:
            lows.setdefault((x, y), z)
    return [(edge, lows[edge.start]) for edge in edges(prop.ring) if edge.start in lows]


@lru_cache(8)
def _cloth(size: tuple[float, float], palette: Palette, space: bool) -> FaceBatch:
    return FaceBatch(flat_terrain.cloth(size, palette, space))


class _Kept:
    """Where a table keeps its scenery, which is put there only when it is whole."""

    def __init__(self, table: Table) -> None:
        self.scenery: Scenery | None = None


def scenery_of(table: Table, progress: Progress = unwatched) -> Scenery:
    """A table's scenery, built the first time that it is asked for. A job may ask, and pass its `progress`."""
    kept = table.derived(_Kept)
    if kept.scenery is None:
        kept.scenery = Scenery(table, progress)
    return kept.scenery
