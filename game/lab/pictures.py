"""Plan views for reports, drawn with no window. The scale runs from dark to light, so it needs no color vision."""

import io
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFont

from game.files.fonts import font_file
from game.lab.floors import SUIT
from game.render.stills import table_picture
from game.table.arrays import Floats
from game.table.layout import Compound, Point
from game.table.plan import Piece, corners, polygons
from game.table.shapes import ground_of
from game.table.table import Table

Color = tuple[int, ...]

SCALE = np.array([(0, 32, 77), (53, 69, 108), (102, 105, 112), (148, 142, 119), (200, 184, 102), (254, 232, 56)])
INK = (22, 26, 34)
PAPER = (246, 244, 238)
GRAY = (110, 110, 120)
ZONE_COLORS = ((20, 110, 200), (215, 100, 10), (60, 150, 40), (150, 20, 100))
ZONE_MARKS = ("dots", "crosses", "triangles", "squares")
USUAL_FILL = (172, 176, 186)
FILLS = {
    "road": (214, 212, 208),
    "water": (186, 214, 234),
    "woods": (190, 216, 180),
    "rubble": (222, 214, 200),
    "crater": (150, 138, 126),
    "hill": (222, 208, 164),
    "smoke": (150, 150, 158, 90),
    "footprint": (226, 224, 222),
}
WALL_FILL = (70, 76, 90)  # of a compound's walls
LOW_WALL = 1.5  # inches; one that is no higher is drawn paler, so that windows show
FLOOR_FILL = (96, 128, 176, 85)  # what is raised is see-through, so a floor over a floor is darker
FLOOR_EDGE = (44, 76, 128)
OVERHEAD_FILL = (70, 76, 90, 70)
FAINT = (196, 196, 200)
PIXELS = 640  # along the table's longer side
PICTURE_SIZE = (1140, 640)
GUTTER = 8  # pixels between two pictures side by side
SMOOTH = 2  # a picture is drawn this many times too large and then shrunk, to smooth its edges
CAPTION_HEIGHT = 46 * SMOOTH
LABEL_HEIGHT = 18 * SMOOTH


class Storey(NamedTuple):
    """One level of a heat map: shares from 0 to 1 in rows from the south, and NaN where a suit cannot stand."""

    title: str
    cells: Floats


class _Label(NamedTuple):
    x: float
    y: float
    half_width: float

    def overlaps(self, another: "_Label") -> bool:
        return abs(self.x - another.x) < self.half_width + another.half_width and abs(self.y - another.y) < LABEL_HEIGHT


def colors(shares: Floats) -> Floats:
    """Red, green and blue bytes for each share, along a new last axis."""
    stops = np.linspace(0, 1, len(SCALE))
    channels = [np.interp(np.nan_to_num(shares), stops, channel) for channel in SCALE.T]
    return np.stack(channels, axis=-1).astype(np.uint8)


def label_spot(points: Sequence[Point]) -> Point:
    """A third of the way along a line, clear of the labels of others that cross it in the middle."""
    spot = shapely.LineString(points).interpolate(0.3, normalized=True)
    return spot.x, spot.y


@lru_cache(200)
def _font(text: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(text, bold=True), size * SMOOTH)


class PlanView:
    """A table seen from above, with north up. Its methods take points in inches, and `png` gives the picture."""

    def __init__(self, table: Table, caption: str = "", pixels: int = PIXELS) -> None:
        self.table = table
        self.caption = caption
        self.zoom = pixels * SMOOTH / max(table.size)
        self.width, self.height = (round(length * self.zoom) for length in table.size)
        self.image = Image.new("RGB", (self.width, self.height + (CAPTION_HEIGHT if caption else 0)), PAPER)
        self.pen = ImageDraw.Draw(self.image, "RGBA")
        self._labels: list[_Label] = []

    def at(self, point: Point) -> Point:
        """The pixel of a point on the table."""
        x, y = point
        return x * self.zoom, self.height - y * self.zoom

    def terrain(self) -> Self:
        """Draw the pieces, the zones and the objectives."""
        for piece in sorted(self.table.pieces, key=_drawing_order):
            if piece.part and not piece.stand and piece.bottom >= SUIT.height:
                continue  # a lintel would hide its door
            self.pen.polygon([self.at(point) for point in corners(piece.polygon)], _fill(piece))
            if piece.stand or (piece.solid and not piece.part):
                self.outline(corners(piece.polygon), FLOOR_EDGE if piece.raised else INK, 1)
        for entry in self.table.layout.terrain:
            if isinstance(entry, Compound):
                for whole in polygons(ground_of(entry)):
                    self.outline(corners(whole), INK, 1)
        self._zones()
        for objective in self.table.objectives:
            self.pen.circle(self.at(objective.at), objective.radius * self.zoom, outline=GRAY, width=SMOOTH)
        return self

    def heat(self, shares: Floats, origin: Point, spacing: float) -> Self:
        """Draw the ground's cells, under the outlines of the zones and of the pieces that rest on it."""
        self._cells(shares, origin, spacing, INK)
        for piece in self.table.pieces:
            if not piece.road and piece.bottom < SUIT.height:
                self.outline(corners(piece.polygon), PAPER, 2 if piece.solid and not piece.part else 1)
        self._zones(PAPER)
        return self

    def upper_heat(self, shares: Floats, origin: Point, spacing: float) -> Self:
        """Draw an upper storey's cells, with the pieces faintly outlined to say where they are."""
        for entry in self.table.layout.terrain:
            for whole in polygons(ground_of(entry)):
                self.outline(corners(whole), FAINT, 1)
        self._cells(shares, origin, spacing, None)
        self.outline(corners(shapely.box(0, 0, *self.table.size)), GRAY, 1)
        return self

    def _cells(self, shares: Floats, origin: Point, spacing: float, blank: Color | None) -> None:
        """The rows begin at `origin`, their south-west corner. A cell with no share is `blank`, or is left out."""
        cells = np.dstack([colors(shares), np.full(shares.shape, 255, np.uint8)])
        cells[np.isnan(shares)] = (*blank, 255) if blank else 0
        height, width = (round(count * spacing * self.zoom) for count in shares.shape)
        picture = Image.fromarray(np.flipud(cells)).resize((width, height), Image.Resampling.NEAREST)
        left, bottom = self.at(origin)
        self.image.paste(picture, (round(left), round(bottom) - height), picture)

    def _zones(self, outline: Color | None = None) -> None:
        for color, zone in zip(ZONE_COLORS, self.table.zones, strict=False):
            self.outline(corners(zone.polygon), outline or color, 2)
            middle = zone.polygon.representative_point()
            self.label(zone.name, (middle.x, middle.y), color)

    def outline(self, points: Sequence[Point], color: Color, width: int) -> None:
        """A closed line."""
        ring = [self.at(point) for point in points]
        self.pen.line([*ring, ring[0]], color, width * SMOOTH)

    def label(self, text: str, point: Point, color: Color = INK) -> None:
        """Write at a point, or above it if another label is in the way."""
        font = _font(text, 13)
        x, y = self.at(point)
        half_width = font.getlength(text) / 2 + 4 * SMOOTH
        label = _Label(min(max(x, half_width), self.width - half_width), y, half_width)
        while any(label.overlaps(earlier) for earlier in self._labels):
            label = label._replace(y=label.y - LABEL_HEIGHT)
        self._labels.append(label)
        self.pen.text((label.x, label.y), text, color, font, "mm", stroke_width=2 * SMOOTH, stroke_fill=PAPER)

    def pin(self, text: str, point: Point) -> None:
        """A number in a disc."""
        self._labels.append(_Label(*self.at(point), 10 * SMOOTH))
        self.pen.circle(self.at(point), 10 * SMOOTH, INK, PAPER, SMOOTH)
        self.pen.text(self.at(point), text, PAPER, _font(text, 11), "mm")

    def line(self, points: Sequence[Point], color: Color, text: str) -> None:
        """A labelled line."""
        self.pen.line([self.at(point) for point in points], color, 3 * SMOOTH, "curve")
        self.label(text, label_spot(points), color)

    def mark(self, zone: int, point: Point) -> None:
        """The zone's own of the `ZONE_MARKS`."""
        x, y = self.at(point)
        arm = 2.2 * SMOOTH
        if zone == 0:
            self.pen.circle((x, y), arm * 0.8, ZONE_COLORS[zone])
        elif zone > 1:
            self.pen.regular_polygon((x, y, arm * 1.25), zone + 1, fill=ZONE_COLORS[zone])
        else:
            self.pen.line([(x - arm, y - arm), (x + arm, y + arm)], ZONE_COLORS[zone], SMOOTH)
            self.pen.line([(x - arm, y + arm), (x + arm, y - arm)], ZONE_COLORS[zone], SMOOTH)

    def png(self) -> bytes:
        """The picture with its caption, as a file."""
        return as_png(self.finished())

    def finished(self, scale: bool = False) -> Image.Image:
        """The picture with its caption, and with `scale` the key to a heat map's colors."""
        if self.caption:
            top = self.height + 1
            self.pen.rectangle((0, top, self.width, self.image.height), PAPER)
            self.pen.text((8 * SMOOTH, top + 13 * SMOOTH), self.caption, INK, _font(self.caption, 12), "lm")
        if scale:
            shares = np.tile(np.linspace(0, 1, 200 * SMOOTH), (10 * SMOOTH, 1))
            self.image.paste(Image.fromarray(colors(shares)), (34 * SMOOTH, self.height + 28 * SMOOTH))
            for text, x in (("0%", 8), ("100%", 240)):
                self.pen.text((x * SMOOTH, self.height + 33 * SMOOTH), text, INK, _font(text, 11), "lm")
        return self.image.reduce(SMOOTH)


def _drawing_order(piece: Piece) -> tuple[bool, bool, bool, bool, float]:
    is_smoke = piece.obscures and not piece.flat
    return is_smoke, piece.solid, piece.road, not piece.flat, piece.height


def _fill(piece: Piece) -> Color:
    if piece.raised:
        return FLOOR_FILL if piece.stand else OVERHEAD_FILL
    if piece.part and piece.kind == "wall":
        return WALL_FILL if piece.height > LOW_WALL else USUAL_FILL
    return FILLS.get(piece.kind, USUAL_FILL)


def as_png(image: Image.Image) -> bytes:
    """A picture as a file."""
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def table_jpeg(table: Table) -> bytes:
    """The table as the game draws it, to head a page. It is slow, so ask for it through `table.derived`."""
    file = io.BytesIO()
    table_picture(table, PICTURE_SIZE).convert("RGB").save(file, "JPEG", quality=88)
    return file.getvalue()


def heat_png(table: Table, legend: str, storeys: Sequence[Storey], origin: Point, spacing: float) -> bytes:
    """A heat map of the ground, and under it those of the upper storeys at half the size, two to a row."""
    ground, *upper = storeys
    main = PlanView(table, legend).heat(ground.cells, origin, spacing).finished(scale=True)
    pixels = (PIXELS - GUTTER) // 2
    panels = [PlanView(table, title, pixels).upper_heat(cells, origin, spacing).finished() for title, cells in upper]
    row_height = panels[0].height if panels else 0
    sheet = Image.new("RGB", (main.width, main.height + row_height * math.ceil(len(panels) / 2)), PAPER)
    sheet.paste(main)
    for number, panel in enumerate(panels):
        row, column = divmod(number, 2)
        sheet.paste(panel, (column * (main.width - panel.width), main.height + row * row_height))
    return as_png(sheet)
