"""Plan views for reports, drawn with no window. The scale runs from dark to light, so it needs no color vision."""

import io
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from game.files.fonts import font_file
from game.lab.survey.sightmaps import HeatMap, SightMaps
from game.lab.survey.ways import label_spot
from game.table.layout import Point
from game.table.plan import corners
from game.table.scan import Floats
from game.table.table import Table

SCALE = np.array([(0, 32, 77), (53, 69, 108), (102, 105, 112), (148, 142, 119), (200, 184, 102), (254, 232, 56)])
INK, PAPER, SIDES = (22, 26, 34), (246, 244, 238), ((20, 110, 200), (215, 100, 10))
FILLS = {
    "road": (214, 212, 208),
    "water": (186, 214, 234),
    "woods": (190, 216, 180),
    "rubble": (222, 214, 200),
    "crater": (150, 138, 126),
    "hill": (222, 208, 164),
}
PIXELS, SMOOTH, FOOT = 640, 2, 46


def colors(shares: Floats) -> Floats:
    stops = np.linspace(0, 1, len(SCALE))
    return np.stack([np.interp(np.nan_to_num(shares), stops, SCALE[:, channel]) for channel in range(3)], -1).astype(
        np.uint8
    )


@lru_cache(200)
def _font(text: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(text, bold=True), size * SMOOTH)


class PlanView:
    def __init__(self, table: Table, caption: str = "", pixels: int = PIXELS) -> None:
        self.table, self.zoom = table, pixels * SMOOTH / max(table.size)
        self.width, self.height = (round(side * self.zoom) for side in table.size)
        self.image = Image.new("RGB", (self.width, self.height + FOOT * SMOOTH * bool(caption)), PAPER)
        self.pen, self.caption = ImageDraw.Draw(self.image), caption
        self._labels: list[tuple[float, float, float]] = []

    def at(self, point: Sequence[float]) -> tuple[float, float]:
        return point[0] * self.zoom, self.height - point[1] * self.zoom

    def terrain(self, filled: bool = True) -> "PlanView":
        for piece in sorted(self.table.pieces, key=lambda piece: (piece.solid, piece.road, piece.height)):
            ring = [self.at(point) for point in corners(piece.polygon)]
            if filled:
                self.pen.polygon(ring, FILLS.get(piece.kind, (172, 176, 186)), INK if piece.solid else None, SMOOTH)
            elif not piece.road:
                self.pen.line([*ring, ring[0]], PAPER, SMOOTH * (1 + piece.solid))
        for color, zone in zip(SIDES, self.table.zones, strict=True):
            ring = [self.at(point) for point in corners(zone.polygon)]
            self.pen.line([*ring, ring[0]], color if filled else PAPER, 2 * SMOOTH)
            middle = zone.polygon.representative_point()
            self.label(zone.name, (middle.x, middle.y), color)
        for objective in self.table.objectives if filled else ():
            self.pen.circle(self.at(objective.at), objective.radius * self.zoom, outline=(110, 110, 120), width=SMOOTH)
        return self

    def heat(self, maps: SightMaps, heat: HeatMap) -> "PlanView":
        cells = colors(heat.values)
        cells[np.isnan(heat.values)] = INK
        rows, columns = heat.values.shape
        size = (round(columns * maps.spacing * self.zoom), round(rows * maps.spacing * self.zoom))
        left, bottom = self.at(maps.origin)
        self.image.paste(
            Image.fromarray(cells[::-1]).resize(size, Image.Resampling.NEAREST), (round(left), round(bottom) - size[1])
        )
        return self.terrain(filled=False)

    def label(self, text: str, point: Point, color: tuple[int, ...] = INK) -> None:
        (x, y), half = self.at(point), _font(text, 13).getlength(text) / 2 + 4 * SMOOTH
        x = min(max(x, half), self.width - half)
        while any(abs(x - u) < half + other and abs(y - v) < 15 * SMOOTH for u, v, other in self._labels):
            y -= 15 * SMOOTH
        self._labels.append((x, y, half))
        self.pen.text((x, y), text, color, _font(text, 13), "mm", stroke_width=2 * SMOOTH, stroke_fill=PAPER)

    def pin(self, text: str, point: Point) -> None:
        self.pen.circle(self.at(point), 10 * SMOOTH, INK, PAPER, SMOOTH)
        self.pen.text(self.at(point), text, PAPER, _font(text, 11), "mm")

    def line(self, points: Sequence[Point], color: tuple[int, ...], text: str) -> None:
        self.pen.line([self.at(point) for point in points], color, 3 * SMOOTH, "curve")
        self.label(text, label_spot(points), color)

    def mark(self, side: int, point: Point) -> None:
        """A dot for the first zone and a cross for the second."""
        (x, y), r = self.at(point), 2.2 * SMOOTH
        if side:
            self.pen.line([(x - r, y - r), (x + r, y + r), (x, y), (x - r, y + r), (x + r, y - r)], SIDES[1], SMOOTH)
        else:
            self.pen.circle((x, y), r * 0.8, SIDES[0])

    def png(self, scale: bool = False) -> bytes:
        if self.caption:
            top = self.height + 1
            self.pen.rectangle((0, top, self.width, self.image.height), PAPER)
            self.pen.text((8 * SMOOTH, top + 13 * SMOOTH), self.caption, INK, _font(self.caption, 12), "lm")
        if scale:
            ramp = Image.fromarray(colors(np.linspace(0, 1, 200 * SMOOTH)[None].repeat(10 * SMOOTH, 0)))
            self.image.paste(ramp, (34 * SMOOTH, self.height + 28 * SMOOTH))
            for text, x in (("0%", 8), ("100%", 240)):
                self.pen.text((x * SMOOTH, self.height + 33 * SMOOTH), text, INK, _font(text, 11), "lm")
        self.image.reduce(SMOOTH).save(packed := io.BytesIO(), "PNG")
        return packed.getvalue()
