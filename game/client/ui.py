"""Immediate-mode widgets: drawing one is what makes it take the mouse, until the next frame."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, NamedTuple

import pygame
from pygame import FRect

from game.client import icons, mouse, theme
from game.client.drawing import LEADING, Drawing
from game.client.theme import Color

__all__ = ["LEADING", "Action", "Hotspot", "Pointed", "Scroll", "Style", "Ui", "columns", "icon_room"]

Action = Callable[[], object]
Style = Literal["plain", "primary", "ghost", "danger"]
NOTCH = 48  # units scrolled by one notch of the wheel
TIP_WIDTH = 320
ICON_GAP = 6  # between an icon and its label


class Hotspot(NamedTuple):
    """A place that takes the mouse."""

    rect: FRect
    label: str = ""
    action: Action | None = None
    """Called on a click: when the left button is let go where it went down."""
    tip: str = ""
    drag: Callable[[float], object] | None = None
    """Told how far across the mouse is, from 0 to 1, while the left button is down."""
    wheel: Callable[[float], object] | None = None
    """Told the notches that the wheel has turned."""
    press: Action | None = None
    """Called as the left button goes down."""


class Pointed(NamedTuple):
    """Words under the mouse that the rules can explain. A `note` is about this instance of them."""

    words: tuple[str, ...]
    note: str = ""


@dataclass
class Scroll:
    """Inside a scrolling area, draw from `y` downward and leave `y` at the end of the content."""

    y: float = 0
    offset: float = 0
    content: float = 0  # its height, when it was last drawn
    followed: str = ""  # what it last scrolled to by itself


class Ui(Drawing):
    """A drawing that takes the mouse."""

    def __init__(self) -> None:
        super().__init__()
        self.mouse = (-1.0, -1.0)
        self.hotspots: list[Hotspot] = []
        self.pointed: Pointed | None = None  # so far in this frame
        self.scrolls: dict[str, Scroll] = {}
        self.typing_in: pygame.Rect | None = None  # the box that takes text, in pixels
        self._hovered: Hotspot | None = None  # among those of the last frame, since this one's are not all known
        self._pressed: Hotspot | None = None

    def begin(self, surface: pygame.Surface, scale: float) -> None:
        super().begin(surface, scale)
        self._hovered = self._at_mouse()
        self.hotspots = []
        self.pointed = None
        self.typing_in = None

    # The mouse

    def _under_mouse(self) -> Iterator[Hotspot]:
        """From the top down."""
        return (spot for spot in reversed(self.hotspots) if spot.rect.collidepoint(self.mouse))

    def _at_mouse(self) -> Hotspot | None:
        return self.hotspot_at(pygame.Vector2(self.mouse))

    def hotspot_at(self, place: pygame.Vector2) -> Hotspot | None:
        """The topmost there."""
        return next((spot for spot in reversed(self.hotspots) if spot.rect.collidepoint(place)), None)

    @property
    def covered(self) -> bool:
        """While drawing: whether the mouse is on a widget, and so not on the table."""
        return self._hovered is not None

    @property
    def has_mouse(self) -> bool:
        """Between frames: whether the mouse is on a widget, or is holding one."""
        return self._pressed is not None or self._at_mouse() is not None

    def hotspot(
        self,
        rect: FRect,
        label: str = "",
        action: Action | None = None,
        tip: str = "",
        drag: Callable[[float], object] | None = None,
        wheel: Callable[[float], object] | None = None,
        press: Action | None = None,
    ) -> bool:
        """Claim a place for the mouse, and say whether the mouse is there. `Hotspot` describes the arguments."""
        rect = rect.clip(self._clip)
        if rect:
            self.hotspots.append(Hotspot(rect, label, action, tip, drag, wheel, press))
        if self.pointed and rect.collidepoint(self.mouse):
            self.pointed = None  # it is covered
        return self._hovered is not None and self._hovered.rect == rect and self._hovered.label == label

    def explain(self, rect: FRect, *words: str, note: str = "") -> None:
        """Say what is written in a place, after drawing it, so that the screen's `Explainer` can explain it."""
        if rect.collidepoint(self.mouse) and self._clip.collidepoint(self.mouse):
            self.pointed = Pointed(words, note)

    def event(self, event: pygame.Event) -> bool:
        """Whether a widget took the event."""
        if event.type in mouse.EVENTS:
            x, y = event.pos
            self.mouse = (x / self.scale, y / self.scale)
        spot = self._at_mouse()
        if event.type == pygame.MOUSEWHEEL and spot:
            self._turn_wheel(getattr(event, "precise_y", event.y))
            return True
        if mouse.released(event) and self._pressed:
            self._let_go(self._pressed, spot)
            return True
        if mouse.pressed(event):
            self._pressed = spot
            if spot and spot.press:
                spot.press()
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._drag()
        return event.type == pygame.MOUSEBUTTONDOWN and spot is not None

    def _turn_wheel(self, notches: float) -> None:
        """The wheel reaches through buttons to the list that they are in, but not through a panel."""
        for spot in self._under_mouse():
            if spot.wheel:
                spot.wheel(notches)
            if spot.wheel or not spot.label:
                return

    def _let_go(self, pressed: Hotspot, spot: Hotspot | None) -> None:
        self._pressed = None
        if spot and spot.action and spot.label == pressed.label and spot.rect.colliderect(pressed.rect):
            spot.action()

    def _drag(self) -> None:
        if (held := self._pressed) and held.drag:
            x, _ = self.mouse
            held.drag(pygame.math.clamp((x - held.rect.x) / held.rect.width, 0, 1))

    # Widgets

    def panel(self, rect: FRect, radius: float = 0, fill: Color = theme.PANEL) -> None:
        """A background that keeps the mouse from what is beneath it."""
        if radius:
            self.box(rect, fill, radius, theme.LINE)
        else:
            self.fill(rect, fill)
        self.hotspot(rect)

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
        icon: str | None = None,
        bare: bool = False,
    ) -> None:
        """With no action it is shown disabled.

        Unless an `icon` is named it has its label's usual one, if there is room. A `bare` button shows its icon alone,
        as does one that has no room for both, and its tip then names it.
        """
        usual = icons.usual(label)
        tip = tip or usual.tip
        bold = style != "ghost" or chosen
        label_width = self.measure(label, size, bold)
        if label_width + icon_room(size) > rect.width - 10:
            bare = bare or bool(icon)
            usual = usual if bare else icons.Usual()
        icon = usual.icon if icon is None else icon
        bare = bare and bool(icon)
        if bare and label.lower() not in tip.lower():
            tip = f"{label}: {tip}" if tip else label
        hovered = self.hotspot(rect, label, action, tip) and action is not None
        ink: Color = theme.RED if style == "danger" else theme.TEXT
        if not action:
            ink = theme.FAINT
        if style == "primary" and action:
            self.box(rect, theme.mix(accent, theme.WHITE, 0.2) if hovered else accent)
            ink = theme.INK
        elif chosen:
            self.box(rect, theme.mix(theme.PANEL, accent, 0.25), edge=accent)
        elif style != "ghost" or hovered:
            self.box(rect, theme.HOVER if hovered else theme.RAISED)
        if not icon:
            self.text(label, rect.centerx, rect.centery, size, ink, bold, "center", rect.width - 6)
        elif bare:
            self.icon(icon, rect.centerx, rect.centery, min(size + 5, rect.height - 6), ink)
        else:
            left = rect.centerx - (label_width + icon_room(size)) / 2
            self.icon(icon, left + (size + 2) / 2, rect.centery + 0.7, size + 2, ink)
            self.text(label, left + icon_room(size), rect.centery, size, ink, bold)

    def row(
        self,
        rect: FRect,
        label: str,
        detail: str,
        action: Action | None,
        chosen: bool = False,
        tip: str = "",
        icon: str = "",
    ) -> None:
        """A wide button with its label at the left and a detail at the right."""
        indent = icon_room(14) + 4 if icon else 0
        label_width = min(self.measure(label, 14, True), rect.width - indent - 20)
        room = rect.width - indent - label_width - 32
        size = 12 if self.measure(detail, 12) <= room else 10.5
        if not tip and self.measure(detail, size) > room:
            tip = detail
        hovered = self.hotspot(rect, label, action, tip) and action is not None
        if chosen:
            self.box(rect, theme.mix(theme.PANEL, theme.BLUE, 0.25), edge=theme.BLUE)
        else:
            self.box(rect, theme.HOVER if hovered else theme.RAISED)
        ink = theme.TEXT if action else theme.MUTED
        if icon:
            self.icon(icon, rect.x + 19, rect.centery, 18, ink)
        self.text(label, rect.x + indent + 10, rect.centery, 14, ink, True, width=rect.width - indent - 20)
        if detail and room > 24:
            self.text(detail, rect.right - 10, rect.centery, size, theme.MUTED, align="right", width=room)

    @contextmanager
    def scrolling(self, key: str, rect: FRect) -> Iterator[Scroll]:
        """An area that scrolls if its content is too tall. Its position is remembered under `key`."""
        scroll = self.scrolls.setdefault(key, Scroll())
        spare = max(scroll.content - rect.height, 0)

        def scroll_to(offset: float) -> None:
            scroll.offset = pygame.math.clamp(offset, 0, spare)

        def follow_mouse(_: float) -> None:
            _, y = self.mouse
            scroll_to((y - rect.y) / rect.height * scroll.content - rect.height / 2)

        scroll_to(scroll.offset)
        self.hotspot(rect, wheel=lambda notches: scroll_to(scroll.offset - notches * NOTCH))
        top = scroll.y = rect.y - scroll.offset
        with self.clipped(rect):
            yield scroll
        scroll.content = scroll.y - top
        if rect.height > 0 and scroll.content > rect.height + 1:
            thumb = max(rect.height**2 / scroll.content, 24)
            share = min(scroll.offset / (scroll.content - rect.height), 1)
            self.box(FRect(rect.right - 5, rect.y + share * (rect.height - thumb), 4, thumb), theme.FAINT, 2)
            self.hotspot(FRect(rect.right - 10, rect.y, 10, rect.height), "scrollbar", drag=follow_mouse)

    def tooltip(self, reworded: Callable[[str], str]) -> None:
        """Draw the tip of whatever the mouse is on, once it is `reworded`. Call it last."""
        spot = self._at_mouse()
        if not spot or not spot.tip or self._pressed:
            return
        tip = reworded(spot.tip)
        lines = self.lines(tip, TIP_WIDTH, 13)
        rect = FRect(0, 0, max(self.measure(line, 13) for line in lines) + 22, len(lines) * 13 * LEADING + 14)
        x, _ = self.mouse
        rect.midtop = (x, spot.rect.bottom + 6)
        if rect.bottom > self.rect.bottom:
            rect.bottom = spot.rect.top - 6
        rect.clamp_ip(self.rect)
        self.box(rect, theme.INK, edge=theme.HOVER)
        self.paragraph(tip, rect.x + 11, rect.y + 7, TIP_WIDTH, 13)


def icon_room(size: float) -> float:
    """The width that an icon adds to a label of some size."""
    return size + 2 + ICON_GAP


def columns(rect: FRect, count: int, gap: float = 6) -> list[FRect]:
    """A rectangle cut into equal parts, from left to right."""
    width = (rect.width - gap * (count - 1)) / max(count, 1)
    return [FRect(rect.x + column * (width + gap), rect.y, width, rect.height) for column in range(count)]
