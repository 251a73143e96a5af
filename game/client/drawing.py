"""Drawing in interface units: a unit is one pixel in a window of the usual size."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import pygame
from pygame import FRect

from game.client import icons, lettering, theme
from game.client.theme import Color

Align = Literal["left", "center", "right"]
LEADING = 1.42  # a line's height, for each unit of its text's size
LARGE_BOX = 60_000  # pixels: blending so many is slow, and such a box's corners hardly show
WIDEST_PILL = 700
HEADING = 11.5  # its text's size


def _capitals(text: str) -> str:
    return text.upper().replace(" ", "  ")


class Drawing:
    """Shapes and text on a surface. `rect` is the whole of it, and `scale` is the pixels to a unit."""

    def __init__(self) -> None:
        self.surface = pygame.Surface((1, 1))
        self.scale = 1.0
        self.rect = FRect(0, 0, 1, 1)
        self._clip = self.rect

    def begin(self, surface: pygame.Surface, scale: float) -> None:
        """Start a frame."""
        self.surface = surface
        self.scale = scale
        self.rect = FRect(0, 0, surface.width / scale, surface.height / scale)
        self._clip = self.rect

    def pixels(self, rect: FRect) -> pygame.Rect:
        """Edges are rounded, not sizes, so that rectangles which touch still do."""
        left, top = round(rect.x * self.scale), round(rect.y * self.scale)
        right, bottom = round(rect.right * self.scale), round(rect.bottom * self.scale)
        return pygame.Rect(left, top, right - left, bottom - top)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        """Nothing that is drawn inside the block shows, or takes the mouse, outside `rect`."""
        outer = self._clip
        self._clip = rect.clip(outer)
        self.surface.set_clip(self.pixels(self._clip))
        try:
            yield
        finally:
            self._clip = outer
            self.surface.set_clip(self.pixels(outer))

    def visible(self, rect: FRect) -> bool:
        return self._clip.colliderect(rect)

    # Shapes

    def fill(self, rect: FRect, color: Color) -> None:
        self.surface.fill(color, self.pixels(rect).clip(self.surface.get_clip()))

    def box(self, rect: FRect, fill: Color | None, radius: float = 7, edge: Color | None = None) -> None:
        """A rectangle with round corners."""
        area = self.pixels(rect)
        bend = round(radius * self.scale)
        if area.width * area.height > LARGE_BOX:
            theme.draw_box(self.surface, area, bend, fill, edge)
        elif area.width > 0 and area.height > 0:
            self.surface.blit(theme.rounded(area.width, area.height, bend, fill, edge), area)

    def image(self, surface: pygame.Surface, x: float, y: float) -> None:
        """Pixel for pixel, with its top left corner at a place."""
        self.surface.blit(surface, (round(x * self.scale), round(y * self.scale)))

    def emblem(self, side: int, x: float, y: float, size: float = 13, hollow: bool = False) -> None:
        """A side's mark, centered on a place."""
        self.image(theme.emblem(side, round(size * self.scale), hollow), x - size / 2, y - size / 2)

    def icon(self, name: str, x: float, y: float, size: float = 16, color: Color = theme.TEXT) -> None:
        """One of assets/icons.yaml, centered on a place."""
        self.image(icons.rendered(name, round(size * self.scale), color), x - size / 2, y - size / 2)

    # Text

    def measure(self, text: str, size: float = 14, bold: bool = False) -> float:
        """The width of one line."""
        return lettering.line_width(text, round(size * self.scale), bold) / self.scale

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 14,
        color: Color = theme.TEXT,
        bold: bool = False,
        align: Align = "left",
        width: float = 3000,
    ) -> float:
        """One line with its middle at `y`, shortened to fit `width`. Returns its width."""
        scale = self.scale
        image = lettering.rendered(text, round(size * scale), color, bold, max(round(width * scale), 1))
        shift = {"left": 0, "center": image.width // 2, "right": image.width}[align]
        self.surface.blit(image, (round(x * scale) - shift, round(y * scale - image.height / 2)))
        return image.width / scale

    def lines(self, text: str, width: float, size: float = 14, bold: bool = False) -> tuple[str, ...]:
        """The lines that `paragraph` would draw."""
        return lettering.wrapped(text, round(size * self.scale), bold, max(round(width * self.scale), 20))

    def paragraph(
        self,
        text: str,
        x: float,
        y: float,
        width: float,
        size: float = 14,
        color: Color = theme.TEXT,
        bold: bool = False,
    ) -> float:
        """Wrapped text from `y` downward. Returns its height."""
        lines = self.lines(text, width, size, bold)
        for row, line in enumerate(lines):
            self.text(line, x, y + (row + 0.5) * size * LEADING, size, color, bold)
        return len(lines) * size * LEADING

    def heading(self, text: str, x: float, y: float, width: float) -> float:
        """Small capitals from `y` downward. Returns their height."""
        self.text(_capitals(text), x, y + 12, HEADING, theme.MUTED, True, width=width)
        return 26

    def heading_fits(self, text: str, width: float) -> bool:
        return self.measure(_capitals(text), HEADING, True) <= width

    def pill(
        self, text: str, x: float, y: float, fill: Color = theme.INK, ink: Color = theme.TEXT, size: float = 13
    ) -> FRect:
        """A label on a rounded patch, centered on a place. Returns what it covers."""
        rect = self.pill_rect(text, x, y, size)
        self.box(rect, fill, rect.height / 2)
        self.text(text, rect.centerx, rect.centery, size, ink, True, "center", WIDEST_PILL)
        return rect

    def pill_rect(self, text: str, x: float, y: float, size: float = 13) -> FRect:
        """What `pill` would cover."""
        width = round(min(self.measure(text, size, True), WIDEST_PILL) + size * 1.3)
        height = round(size * 1.7)
        return FRect(x - width / 2, y - height / 2, width, height).clamp(self._clip)
