"""A table's terrain as polygons, painted back to front for any camera."""

import base64
import contextlib
import io
import math
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import pygame
import shapely
from shapely import Polygon

from game.client import theme
from game.client.pacing import Gradual
from game.client.view import ground, props
from game.client.view.batch import Batch
from game.client.view.camera import RELIEF, TILTED, Camera, Pixel
from game.client.view.mesh import SHADE, Prop, cast_shadow, flat
from game.table.figure import Figure
from game.table.layout import Point
from game.table.table import Table

LEAN = RELIEF / math.tan(math.radians(TILTED))  # how far behind it an inch of height hides the table


@lru_cache(2)
def _picture(encoded: str) -> Any:
    from PIL import Image

    with contextlib.suppress(OSError, ValueError, Image.DecompressionBombError):
        return Image.open(io.BytesIO(base64.b64decode(encoded))).convert("RGBA")
    return None


class Scenery(Gradual):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self.props: list[Prop] = []
        self.order = lru_cache(4)(self._order)
        self.silhouette = lru_cache(1500)(self._silhouette)
        self.pick = lru_cache(4)(self._pick)
        self._outside = lru_cache(None)(self._exposed_from)
        self._neighbors = lru_cache(400)(self._near)

    def _make(self) -> Iterator[None]:
        table = self.table
        solids = sorted((p for p in table.pieces if p.solid and p.height > 0), key=lambda p: (p.height, p.index))
        tree = shapely.STRtree([piece.polygon for piece in solids])
        owners = []
        for rank, piece in enumerate(solids):
            higher = [solids[i].polygon for i in tree.query(piece.polygon) if i > rank]
            visible = piece.polygon.difference(shapely.union_all(higher)) if higher else piece.polygon
            made = props.solid_props(table, piece, visible)
            self.props += made
            owners += [piece] * len(made)
            yield
        self.solids = len(self.props)
        crowding = max(1.0, math.sqrt(sum(p.polygon.area for p in table.pieces if p.difficult) / 500))
        for piece in table.pieces:
            self.props += props.loose_props(table, piece, crowding)
            yield
        self.shapes = np.array([Polygon(prop.ring) for prop in self.props], object)
        self.tops = np.array([prop.top for prop in self.props])
        self.tree = shapely.STRtree(self.shapes)
        shadows = np.array([cast_shadow(prop, 0) for prop in self.props], object)
        yield from self._dress_tops(owners, shapely.STRtree(shadows))
        self.flats = Batch(ground.flat_faces(table))
        whole = shapely.box(0, 0, *table.size)
        cast = [] if table.space else shapely.intersection(shadows[self.tops > 0.4], whole).tolist()
        self.shadows = Batch([f for area in cast for f in flat(area, 0, theme.shade((245, 250, 275), SHADE))])
        yield
        self.standing = Batch([face for prop in self.props for face in prop.faces])
        ends = np.cumsum([len(prop.faces) for prop in self.props]).tolist()
        self._faces = [np.arange(end - len(prop.faces), end) for prop, end in zip(self.props, ends, strict=True)]
        yield
        self._pairs = self._pair_up()

    def _dress_tops(self, owners: Sequence[Any], shadows: shapely.STRtree) -> Iterator[None]:
        flats = ground.flat_pieces(self.table)
        for prop, shape, piece in zip(self.props, self.shapes, owners, strict=False):
            color = next(face.color for face in reversed(prop.faces) if face.normal is None)
            for over in flats:
                if over.height >= prop.top and over.polygon.intersects(shape):
                    prop.faces += ground.surface(self.table, over, over.polygon.intersection(shape), prop.top)
            for index in () if self.table.space else shadows.query(shape):
                if self.props[index].top > prop.top + 0.3:
                    area = cast_shadow(self.props[index], prop.top).intersection(shape)
                    prop.faces += flat(area, prop.top, theme.shade(color, SHADE + 0.06))
            if piece.kind == "building":
                prop.faces += props.vents(prop, theme.shade(color, 1.12))
            yield

    def _pair_up(self) -> tuple[Any, Any, Any, Any]:
        """Props near enough to hide each other, with the way from the first to the second."""
        reach = np.minimum(self.tops * LEAN + 1.5, 25)
        a, b = self.tree.query(self.shapes, "dwithin", reach) if self.props else np.zeros((2, 0), int)
        a, b = np.unique(np.sort(np.stack([a, b])[:, a != b], axis=0), axis=1)
        cores = shapely.buffer(self.shapes, -0.004, join_style="mitre")
        small = shapely.is_empty(cores) | (np.arange(len(cores)) >= self.solids)
        cores = np.where(small, shapely.centroid(self.shapes), cores)
        ends = shapely.get_coordinates(shapely.shortest_line(cores[a], cores[b])).reshape(-1, 2, 2)
        bottoms = np.array([prop.bottom for prop in self.props])
        stacked = (self.tops[a] <= bottoms[b] + 1e-6).astype(int) - (self.tops[b] <= bottoms[a] + 1e-6)
        return a, b, ends[:, 1] - ends[:, 0], stacked

    @cached_property
    def _corners(self) -> tuple[Any, Any]:
        points = [(x, y, z) for prop in self.props for x, y in prop.ring for z in (prop.bottom, prop.top)]
        return np.array(points), np.cumsum([0, *[2 * len(prop.ring) for prop in self.props[:-1]]])

    def _order(self, camera: Camera) -> tuple[list[int], Any, Any]:
        """The props from back to front, and the corners of each one's box in the picture."""
        if not self.props:
            return [], np.zeros((0, 2)), np.zeros((0, 2))
        points, starts = self._corners
        pixels = camera.project_all(points)
        low, high = np.minimum.reduceat(pixels, starts), np.maximum.reduceat(pixels, starts)
        a, b, way, stacked = self._pairs
        pad = np.where(b >= self.solids, camera.zoom * 0.4, -0.5)[:, None]  # a tree is wider than its footing
        meet = ((low[a] < high[b] + pad) & (low[b] < high[a] + pad)).all(axis=1)
        a_first = np.where(stacked != 0, stacked > 0, way @ camera.away < 0)[meet]
        behind: list[list[int]] = [[] for _ in self.props]
        for first, second in zip(
            np.where(a_first, a[meet], b[meet]).tolist(), np.where(a_first, b[meet], a[meet]).tolist(), strict=True
        ):
            behind[second].append(first)
        order, seen = [], set()
        stack = [(index, False) for index in range(len(self.props))]
        while stack:  # depth first, which unlike a strict sort survives the rare cycle among trees
            index, ready = stack.pop()
            if ready:
                order.append(index)
            elif index not in seen:
                seen.add(index)
                stack.append((index, True))
                stack += [(other, False) for other in behind[index] if other not in seen]
        return order, low, high

    def paint(self, surface: pygame.Surface, camera: Camera, rough: bool = False) -> None:
        surface.fill(theme.BACKDROP)
        palette = ground.palette_of(self.table)
        _cloth(self.table.size, palette, self.table.space).paint(surface, camera, rough=rough)
        if self.table.layout.image and (picture := _picture(self.table.layout.image)):
            self._paint_picture(surface, camera, picture, 3 if rough else 1)
        elif rough:  # opaque, and so only on bare ground, which spares two passes over every pixel
            self.shadows.paint(surface, camera, rough=rough, color=theme.shade(palette.ground, SHADE))
        self.flats.paint(surface, camera, rough=rough)
        if self.shadows.colors and not rough:
            shade = _scratch(surface.size)
            shade.fill(theme.WHITE)
            self.shadows.paint(shade, camera)
            surface.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
        self._paint_props(surface, camera, rough)

    def paint_loose(self, surface: pygame.Surface, camera: Camera) -> None:
        """The pieces alone, with no table or shadows under them."""
        self.flats.paint(surface, camera)
        self._paint_props(surface, camera, False)

    def _paint_props(self, surface: pygame.Surface, camera: Camera, rough: bool) -> None:
        if order := self.order(camera)[0]:
            self.standing.paint(surface, camera, np.concatenate([self._faces[index] for index in order]), rough)

    def _paint_picture(self, surface: pygame.Surface, camera: Camera, picture: Any, coarse: int) -> None:
        from PIL import Image

        width, height = self.table.size
        found = [camera.unproject(pixel) for pixel in ((0, 0), (coarse, 0), (0, coarse))]
        (x, y), (ax, ay), (bx, by) = ((u / width * picture.width, (1 - v / height) * picture.height) for u, v in found)
        size = (surface.width // coarse + 1, surface.height // coarse + 1)
        laid = picture.transform(size, Image.Transform.AFFINE, (ax - x, bx - x, x, ay - y, by - y, y))
        surface.blit(pygame.transform.scale_by(pygame.image.frombytes(laid.tobytes(), size, "RGBA"), coarse))

    def _silhouette(self, camera: Camera, index: int) -> list[list[Pixel]]:
        """A solid prop's top and its near sides."""
        prop, (ax, ay) = self.props[index], camera.away
        lift = prop.top * camera.axes[3] * camera.zoom
        top = [camera.project(x, y, prop.top) for x, y in prop.ring]
        near = [
            i
            for i, (b, a) in enumerate(zip(prop.ring, prop.ring[-1:] + prop.ring, strict=False))
            if (b[1] - a[1]) * ax + (a[0] - b[0]) * ay < 0
        ]
        outside = [self._outside(index, i) * camera.axes[3] * camera.zoom for i in near]
        return [top] + [
            [top[i - 1], top[i], (top[i][0], top[i][1] + lift - up), (top[i - 1][0], top[i - 1][1] + lift - up)]
            for i, up in zip(near, outside, strict=True)
            if lift > up
        ]

    def _exposed_from(self, index: int, edge: int) -> float:
        """The height from which a prop's side is exposed."""
        prop = self.props[index]
        return next(
            (f.points[0][2] for f in prop.faces if f.normal and f.points[0][:2] == prop.ring[edge - 1]), prop.top
        )

    def _near(self, figure: Figure) -> tuple[Any, Any]:
        point = shapely.Point(figure.at)
        near = self.tree.query(point, "dwithin", min(float(self.tops.max()) * LEAN + figure.base, 25))
        near = near[(near < self.solids) & (self.tops[near] > figure.feet + 0.05)]
        ends = shapely.get_coordinates(shapely.shortest_line(point, self.shapes[near])).reshape(-1, 2, 2)
        return near, ends[:, 1] - ends[:, 0]

    def hiding(self, camera: Camera, figure: Figure, box: pygame.Rect) -> list[int]:
        """The solid props that stand in front of a figure drawn in that box."""
        if not self.solids or camera.pitch == 90:
            return []
        near, way = self._neighbors(figure)
        _, low, high = self.order(camera)
        covers = (
            (way @ camera.away < 0) & (low[near] < box.bottomright).all(axis=1) & (high[near] > box.topleft).all(axis=1)
        )
        return list(near[covers].tolist())

    def _pick(self, camera: Camera, pixel: Pixel) -> tuple[Point, float]:
        """The table point under a pixel and its height: the highest top there, or else the ground, seen or not."""
        for z in sorted({prop.top for prop in self.props[: self.solids]}, reverse=True):
            if self.table.floor(point := camera.unproject(pixel, z)) == z:
                return point, z
        return camera.unproject(pixel), 0.0


@lru_cache(8)
def _cloth(size: tuple[float, float], palette: ground.Palette, space: bool) -> Batch:
    return Batch(ground.cloth(size, palette, space))


def scenery_of(table: Table) -> Scenery:
    scenery = table.derived(Scenery)
    scenery.finish()
    return scenery


@lru_cache(3)
def _scratch(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size)
