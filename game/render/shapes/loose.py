"""What stands in terrain that can be entered: trees, rubble, smoke, pebbles, and a road's markings."""

import numpy as np
import shapely
from numpy.random import Generator
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from game.render.covers import Cover, cover_of
from game.render.mesh import EMPTY, Finish, Material, Mesh, Role, at_height, faces, joined
from game.render.palettes import Palette
from game.render.raster import Floats
from game.render.shapes import plants
from game.render.shapes.forms import along_edge, icosahedron, lumps, octahedron, rectangle, ring_of, scatter, shades
from game.render.shapes.styles import BRICKS, GRAY, seed_of
from game.table.plan import Piece
from game.table.table import Table

STONES = Finish(Material.PLAIN, 0, Role.LOOSE, detail=True)
ROAD_PAINT = Finish(Material.ROAD_PAINT, (226, 212, 160), Role.LEVEL)
SMOKE = (176, 178, 186)
DASH, DASH_PERIOD = 1.0, 2.4
UNCROWDED = 450  # square inches of woods and rubble; on a table with more, trees and stones stand further apart
TUFTS = 900  # at most
TUFT_COLORS = {"grass": (96, 124, 48), "desert": (146, 136, 76), "snow": (140, 128, 104), "ash": (92, 80, 62)}


def _center_line(table: Table, road: Piece) -> LineString | None:
    if line := getattr(table.layout.terrain[road.entry], "line", None):
        return LineString(line.course())
    ring = ring_of(road.polygon)
    if len(ring) != 4:
        return None
    middles = (ring + np.roll(ring, 1, axis=0)) / 2
    return max(LineString(middles[::2]), LineString(middles[1::2]), key=lambda line: line.length)


class Strewing:
    """Finds room for loose things among a table's pieces. Only a `lavish` table has small ones."""

    def __init__(self, table: Table, palette: Palette, lavish: bool) -> None:
        self.table = table
        self.palette = palette
        self.lavish = lavish
        self._tree = shapely.STRtree([piece.polygon for piece in table.pieces])
        self._ground = shapely.box(0, 0, *table.size)
        rough = [piece for piece in table.pieces if cover_of(piece) in (Cover.WOODS, Cover.RUBBLE)]
        self._sparseness = max(1, sum(piece.polygon.area for piece in rough) / UNCROWDED) ** 0.5

    def _settled(self, points: Floats, owner: Piece | None, clearance: float = 0.25) -> Floats:
        """The points that have room, at the heights where they rest."""
        z = np.zeros(len(points))
        blocked = np.asarray(((points < 0) | (points > self.table.size)).any(axis=1))
        places = np.asarray(shapely.points(points))
        near = self._tree.query(places, "dwithin", clearance)
        for number in np.unique(near[1]):
            other = self.table.pieces[number]
            those = near[0][near[1] == number]
            if other is owner or other.raised:
                continue
            if other.solid and owner and other.height < owner.height - 0.1:
                on_it = those[shapely.contains(other.polygon, places[those])]
                z[on_it] = np.maximum(z[on_it], other.height)
            elif other.solid or cover_of(other) in (Cover.ROAD, Cover.CRATER) or owner is None:
                blocked[those] = True
        return at_height(points, z)[~blocked]

    def _stones(self, places: Floats, largest: float, colors: Floats, rng: Generator) -> Mesh:
        sizes = largest * rng.uniform(0.5, 1, (len(places), 1)) ** 2.2
        radii = sizes * rng.uniform(0.75, 1.25, (len(places), 3)) * (1, 1, 0.7)
        centers = places + radii * (0, 0, 0.35)
        big = sizes[:, 0] > 0.16
        large = lumps(icosahedron(), centers[big], radii[big], colors[big], STONES._replace(detail=self.lavish), rng)
        return joined([large, lumps(octahedron(), centers[~big], radii[~big] * 1.25, colors[~big], STONES, rng)])

    def _rubble(self, piece: Piece, rng: Generator) -> Mesh:
        in_space = self.table.space
        spacing = (0.6 if in_space else 0.33) * self._sparseness * (1 if self.lavish else 2.5)
        places = self._settled(scatter(piece.polygon.buffer(-0.15), spacing, rng), piece, 0.05)
        count = len(places)
        if in_space:
            places[:, 2] += rng.uniform(0, max(piece.height, 0.6), count)
        kinds = np.array([self.palette.rock, self.palette.rock, GRAY, GRAY, GRAY if in_space else BRICKS[1]], float)
        return self._stones(places, 0.27, shades(rng.choice(kinds, count), count, 0.18, rng), rng)

    def _pebbles(self, piece: Piece, area: BaseGeometry, spacing: float, rng: Generator) -> Mesh:
        if not self.lavish or self.table.space or area.is_empty:
            return EMPTY
        places = self._settled(along_edge(area, spacing, 0.16, rng), piece, 0.1)
        return self._stones(places, 0.19, shades(self.palette.rock, len(places), 0.2, rng), rng)

    def _heaps(self, piece: Piece, rng: Generator) -> Mesh:
        """Fallen masonry on a ruin's baseplate."""
        middles = rng.permutation(scatter(piece.polygon.buffer(-0.7), 1.5, rng, most=40))[:4]
        if not self.lavish or not len(middles):
            return EMPTY
        points = (middles[:, None] + rng.normal(0, 0.42, (len(middles), 26, 2))).reshape(-1, 2)
        places = self._settled(points[shapely.contains_xy(piece.polygon, *points.T)], piece, 0.05)
        kinds = np.array([GRAY, GRAY, BRICKS[0] if piece.look == "brick" else self.palette.rock], float)
        return self._stones(places, 0.22, shades(rng.choice(kinds, len(places)), len(places), 0.2, rng), rng)

    def _woods(self, piece: Piece, rng: Generator) -> Mesh:
        inner = piece.polygon.buffer(-0.4)
        points = scatter(inner, 1.35 * self._sparseness, rng)
        if not len(points):
            points = shapely.get_coordinates(piece.polygon.representative_point())
        roots = self._settled(points, piece, 0.4)
        return plants.trees(roots, max(piece.height, 0.3), self.palette, self.lavish, rng)

    def _cloud(self, piece: Piece, color: tuple[int, int, int], rng: Generator) -> Mesh:
        """Puffs that fill its outline and its height, as wool does on a real table."""
        points = scatter(piece.polygon.buffer(-0.45), 0.85, rng, most=60)
        rise = piece.height - piece.bottom
        radius = min(0.75, rise / 2)
        heights = np.linspace(piece.bottom + radius * 0.5, piece.height - radius, min(int(rise / 0.8) + 1, 8))
        centers = np.concatenate([at_height(points, z) for z in heights])
        centers += rng.uniform(-0.2, 0.2, centers.shape)
        radii = np.repeat(radius * rng.uniform(0.7, 1.05, (len(centers), 1)), 3, axis=1)
        colors = shades(color, len(centers), 0.04, rng) * (0.75 + 0.3 * centers[:, 2:] / max(piece.height, 1))
        return lumps(icosahedron(), centers, radii, colors, Finish(Material.SMOKE, 0, Role.LOOSE), rng)

    def _dashes(self, road: Piece) -> Mesh:
        line = _center_line(self.table, road)
        if line is None or self.table.space or road.polygon.area < 1.8 * line.length:
            return EMPTY
        starts = np.arange((line.length - DASH) % DASH_PERIOD / 2, line.length - DASH, DASH_PERIOD)
        first, last = (shapely.get_coordinates(shapely.line_interpolate_point(line, starts + end)) for end in (0, DASH))
        clear = {tuple(place) for place in self._settled((first + last) / 2, road, DASH * 0.7)[:, :2].tolist()}
        dashes = [
            rectangle((start + end) / 2, (DASH, 0.12), (end - start) / np.linalg.norm(end - start))
            for start, end in zip(first, last, strict=True)
            if tuple(((start + end) / 2).tolist()) in clear
        ]
        return faces(at_height(np.array(dashes), 0.015), ROAD_PAINT) if dashes else EMPTY

    def on(self, piece: Piece) -> Mesh:
        """What stands in a piece that is not solid."""
        rng = np.random.default_rng(seed_of(piece))
        match cover_of(piece):
            case None:
                return self._cloud(piece, SMOKE, rng)
            case Cover.WOODS if self.table.space:
                return self._cloud(piece, self.palette.leaves[0], rng)
            case Cover.WOODS:
                return self._woods(piece, rng)
            case Cover.RUBBLE:
                return self._rubble(piece, rng)
            case Cover.WATER:
                return self._pebbles(piece, piece.polygon.buffer(0.12), 0.8, rng)
            case Cover.CRATER:
                return self._pebbles(piece, piece.polygon.buffer(0.25), 0.3, rng)
            case Cover.FOOTPRINT:
                return self._heaps(piece, rng)
            case Cover.ROAD:
                return self._dashes(piece)

    def on_open_ground(self) -> Mesh:
        """Tufts, in clumps. Each has its own place and looks whatever the pieces are, so an edit moves none."""
        if not self.lavish or self.table.space or self.table.layout.image:
            return EMPTY
        rng = np.random.default_rng(1)
        share = 1 if self.palette.name == "grass" else 0.35
        count = int(min(self._ground.area / 3, TUFTS) * share) // 3
        points = rng.uniform(0, self.table.size, (count, 1, 2)) + rng.normal(0, 0.45, (count, 3, 2))
        roots = self._settled(points.reshape(-1, 2), None, 0.3)
        chances = roots[:, 0] * 977 % 1
        return plants.tufts(roots, np.outer(0.8 + 0.4 * (chances * 31 % 1), TUFT_COLORS[self.palette.name]), chances)
