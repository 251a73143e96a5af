"""Immediate-mode drawing in interface units. Drawing a widget is what makes it clickable until the next frame."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, NamedTuple

import pygame
from pygame import FRect

from game.client import theme
from game.client.theme import Color

Action = Callable[[], object]
Align = Literal["left", "center", "right"]
Style = Literal["plain", "primary", "ghost", "danger"]
LEADING = 1.42


class Hot(NamedTuple):
    """A place that takes the mouse. `drag` is told the share of the width; `wheel`, the notches."""

    rect: FRect
    label: str = ""
    action: Action | None = None
    tip: str = ""
    drag: Callable[[float], object] | None = None
    wheel: Callable[[float], object] | None = None


@dataclass
class Scroll:
    """Inside a scrolling area, draw from `y` downward and leave `y` at the end of the content."""

    y: float = 0
    offset: float = 0
    content: float = 0
    followed: str = ""  # what it last scrolled to by itself


class Ui:
    def __init__(self) -> None:
        self.surface = pygame.Surface((1, 1))
        self.scale = 1.0
        self.rect = FRect(0, 0, 1, 1)
        self.mouse = (-1.0, -1.0)
        self.hots: list[Hot] = []
        self.scrolls: dict[str, Scroll] = {}
        self.typing_in: pygame.Rect | None = None  # the box that takes text, in pixels
        self._under: Hot | None = None
        self._pressed: Hot | None = None
        self._clip = self.rect

    def begin(self, surface: pygame.Surface, scale: float) -> None:
        self._under = self._at_mouse()
        self.surface, self.scale, self.hots = surface, scale, []
        self.typing_in = None
        self._clip = self.rect = FRect(0, 0, surface.width / scale, surface.height / scale)

    def pixels(self, rect: FRect) -> pygame.Rect:
        left, top = round(rect.x * self.scale), round(rect.y * self.scale)
        return pygame.Rect(left, top, round(rect.right * self.scale) - left, round(rect.bottom * self.scale) - top)

    # The mouse

    def _at_mouse(self) -> Hot | None:
        return next((hot for hot in reversed(self.hots) if hot.rect.collidepoint(self.mouse)), None)

    @property
    def covered(self) -> bool:
        """While drawing: whether the mouse is on a widget, and so not on the table."""
        return self._under is not None

    @property
    def has_mouse(self) -> bool:
        return self._pressed is not None or self._at_mouse() is not None

    def hot(
        self,
        rect: FRect,
        label: str = "",
        action: Action | None = None,
        tip: str = "",
        drag: Callable[[float], object] | None = None,
        wheel: Callable[[float], object] | None = None,
    ) -> bool:
        """Claim a place for the mouse, and say whether the mouse is there."""
        rect = rect.clip(self._clip)
        if rect:
            self.hots.append(Hot(rect, label, action, tip, drag, wheel))
        return self._under is not None and self._under.rect == rect and self._under.label == label

    def event(self, event: pygame.Event) -> bool:
        """Whether a widget took the event."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse = (event.pos[0] / self.scale, event.pos[1] / self.scale)
        hot, pressed = self._at_mouse(), self._pressed
        if event.type == pygame.MOUSEWHEEL and hot:
            wheeled = next(
                (h for h in reversed(self.hots) if h.rect.collidepoint(self.mouse) and (h.wheel or not h.label)), hot
            )
            if wheeled.wheel:
                wheeled.wheel(getattr(event, "precise_y", event.y))
            return True
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed = pressed = hot if event.button == 1 else pressed
        elif event.type == pygame.MOUSEBUTTONUP and event.button == 1 and pressed:
            self._pressed = None
            if hot and hot.action and hot.label == pressed.label and hot.rect.colliderect(pressed.rect):
                hot.action()
            return True
        if pressed and pressed.drag and event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            pressed.drag(min(max((self.mouse[0] - pressed.rect.x) / pressed.rect.width, 0), 1))
        return event.type == pygame.MOUSEBUTTONDOWN and hot is not None

    # Drawing

    def fill(self, rect: FRect, color: Color) -> None:
        self.surface.fill(color, self.pixels(rect).clip(self.surface.get_clip()))

    def box(self, rect: FRect, fill: Color | None, radius: float = 7, edge: Color | None = None) -> None:
        area, bend = self.pixels(rect), round(radius * self.scale)
        if area.width * area.height > 60_000:  # blending so many pixels is slow, and its corners hardly show
            theme.draw_box(self.surface, area, bend, fill, edge)
        elif area.width > 0 and area.height > 0:
            self.surface.blit(theme.rounded(area.width, area.height, bend, fill, edge), area)

    def panel(self, rect: FRect, radius: float = 0, fill: Color = theme.PANEL) -> None:
        """A background that keeps the mouse from what is beneath it."""
        if radius:
            self.box(rect, fill, radius, theme.LINE)
        else:
            self.fill(rect, fill)
        self.hot(rect)

    def image(self, surface: pygame.Surface, x: float, y: float) -> None:
        self.surface.blit(surface, (round(x * self.scale), round(y * self.scale)))

    def emblem(self, side: int, x: float, y: float, size: float = 13, hollow: bool = False) -> None:
        self.image(theme.emblem(side, round(size * self.scale), hollow), x - size / 2, y - size / 2)

    def measure(self, text: str, size: float = 14, bold: bool = False) -> float:
        return theme.rendered(text, round(size * self.scale), theme.TEXT, bold).width / self.scale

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
        """One line with its middle at `y`. Returns its width."""
        scale = self.scale
        image = theme.rendered(text, round(size * scale), color, bold, max(round(width * scale), 1))
        shift = 0 if align == "left" else image.width if align == "right" else image.width // 2
        self.surface.blit(image, (round(x * scale) - shift, round(y * scale - image.height / 2)))
        return image.width / scale

    def lines(self, text: str, width: float, size: float = 14, bold: bool = False) -> tuple[str, ...]:
        return theme.wrapped(text, round(size * self.scale), bold, max(round(width * self.scale), 20))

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
        self.text(text.upper().replace(" ", "  "), x, y + 12, 11.5, theme.MUTED, True, width=width)
        return 26

    def pill(
        self, text: str, x: float, y: float, fill: Color = theme.INK, ink: Color = theme.TEXT, size: float = 13
    ) -> FRect:
        rect = self.pill_rect(text, x, y, size)
        self.box(rect, fill, rect.height / 2)
        self.text(text, rect.centerx, rect.centery, size, ink, True, "center", 700)
        return rect

    def pill_rect(self, text: str, x: float, y: float, size: float = 13) -> FRect:
        width, height = round(min(self.measure(text, size, True), 700) + size * 1.3), round(size * 1.7)
        return FRect(x - width / 2, y - height / 2, width, height).clamp(self._clip)

    def button(
        self,
        rect: FRect,
        label: str,
        action: Action | None,
        style: Style = "plain",
        chosen: bool = False,
        tip: str = "",
        size: float = 14,
        accent: Color = theme.BLUE,
    ) -> None:
        """With no action it is shown disabled."""
        over = self.hot(rect, label, action, tip) and action is not None
        ink = theme.FAINT if not action else theme.RED if style == "danger" else theme.TEXT
        if style == "primary" and action:
            self.box(rect, theme.mix(accent, theme.WHITE, 0.2 * over))
            ink = theme.INK
        elif chosen:
            self.box(rect, theme.mix(theme.PANEL, accent, 0.25), edge=accent)
        elif style != "ghost" or over:
            self.box(rect, theme.HOVER if over else theme.RAISED)
        self.text(label, rect.centerx, rect.centery, size, ink, style != "ghost" or chosen, "center", rect.width - 6)

    def row(
        self, rect: FRect, label: str, detail: str, action: Action | None, chosen: bool = False, tip: str = ""
    ) -> None:
        """A wide button with its label at the left and a detail at the right."""
        taken = min(self.measure(label, 14, True), rect.width - 20)
        room = rect.width - taken - 32
        tip = tip or (detail if self.measure(detail, 12) > room else "")
        over = self.hot(rect, label, action, tip) and action is not None
        fill = theme.mix(theme.PANEL, theme.BLUE, 0.25) if chosen else theme.HOVER if over else theme.RAISED
        self.box(rect, fill, edge=theme.BLUE if chosen else None)
        self.text(
            label, rect.x + 10, rect.centery, 14, theme.TEXT if action else theme.MUTED, True, width=rect.width - 20
        )
        if detail and room > 24:
            self.text(detail, rect.right - 10, rect.centery, 12, theme.MUTED, align="right", width=room)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        outer, self._clip = self._clip, rect.clip(self._clip)
        self.surface.set_clip(self.pixels(self._clip))
        try:
            yield
        finally:
            self._clip = outer
            self.surface.set_clip(self.pixels(outer))

    @contextmanager
    def scrolling(self, key: str, rect: FRect) -> Iterator[Scroll]:
        scroll = self.scrolls.setdefault(key, Scroll())
        spare = max(scroll.content - rect.height, 0)

        def turn(notches: float) -> None:
            scroll.offset = min(max(scroll.offset - notches * 48, 0), spare)

        def grab(_: float) -> None:
            scroll.offset = min(
                max((self.mouse[1] - rect.y) / rect.height * scroll.content - rect.height / 2, 0), spare
            )

        turn(0)
        self.hot(rect, wheel=turn)
        top = scroll.y = rect.y - scroll.offset
        with self.clipped(rect):
            yield scroll
        scroll.content = scroll.y - top
        if scroll.content > rect.height + 1 > 1:
            thumb = max(rect.height**2 / scroll.content, 24)
            down = min(scroll.offset / (scroll.content - rect.height), 1) * (rect.height - thumb)
            self.box(FRect(rect.right - 5, rect.y + down, 4, thumb), theme.FAINT, 2)
            self.hot(FRect(rect.right - 10, rect.y, 10, rect.height), "scrollbar", drag=grab)

    def visible(self, rect: FRect) -> bool:
        return self._clip.colliderect(rect)

    def tooltip(self) -> None:
        hot = self._at_mouse()
        if hot and hot.tip and not self._pressed:
            lines = self.lines(hot.tip, 320, 13)
            rect = FRect(0, 0, max(self.measure(line, 13) for line in lines) + 22, len(lines) * 13 * LEADING + 14)
            rect.midtop = (self.mouse[0], hot.rect.bottom + 6)
            if rect.bottom > self.rect.bottom:
                rect.bottom = hot.rect.top - 6
            rect.clamp_ip(self.rect)
            self.box(rect, theme.INK, edge=theme.HOVER)
            self.paragraph(hot.tip, rect.x + 11, rect.y + 7, 320, 13)


def columns(rect: FRect, count: int, gap: float = 6) -> list[FRect]:
    width = (rect.width - gap * (count - 1)) / max(count, 1)
    return [FRect(rect.x + i * (width + gap), rect.y, width, rect.height) for i in range(count)]
