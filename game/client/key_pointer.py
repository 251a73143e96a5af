"""The mouse, worked by keys, so that all that can be clicked can be reached without one."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.client import theme
from game.client.keyboard import is_command
from game.client.ui import Ui

LABELS_KEY = pygame.K_j
CLICK_KEY = pygame.K_o
HEADINGS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
NOTCHES = {pygame.K_PAGEUP: 2, pygame.K_PAGEDOWN: -2}
STRIDE = 16  # interface units, and a fifth of it with Shift
LETTERS = "FDSAGHKLERTUIWQPCVBNMXZY"


class Stop(NamedTuple):
    """A lettered place, in interface units. A button is clicked; a unit is only pointed at, to show its odds first."""

    at: Vector2
    corner: Vector2  # where its letters are drawn
    clicked: bool


def _stops(ui: Ui, units: Sequence[Vector2]) -> list[Stop]:
    stops = [Stop(unit, unit, False) for unit in units if ui.hotspot_at(unit) is None]
    for spot in ui.hotspots:
        middle = Vector2(spot.rect.center)
        if (spot.action or spot.press or spot.drag) and ui.hotspot_at(middle) is spot:
            stops.append(Stop(middle, Vector2(spot.rect.topleft) + Vector2(9, 7), True))
    return stops


def _lettered(stops: Sequence[Stop]) -> dict[str, Stop]:
    """Single letters for as many as can have them, and pairs for the rest."""
    prefixes = max(-((len(LETTERS) - len(stops)) // (len(LETTERS) - 1)), 0)
    singles = max(len(LETTERS) - prefixes, 0)
    pairs = ("".join(pair) for pair in product(LETTERS[singles:], LETTERS))
    return dict(zip([*LETTERS[:singles], *pairs], stops, strict=False))


class KeyPointer:
    """It turns keys into the mouse's events, in pixels."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.shown = False  # until the real mouse moves
        self.stops: dict[str, Stop] = {}
        self._typed = ""
        self._held = False

    def put_away(self) -> None:
        self.shown = False
        self.stops = {}

    def _event(self, kind: int, at: Sequence[float] | Vector2, **details: object) -> pygame.Event:
        self.shown = True
        x, y = Vector2(at) * self.ui.scale
        return pygame.Event(kind, {"pos": (x, y), **details})

    def _place(self) -> Vector2:
        ui = self.ui
        return Vector2(ui.mouse if ui.rect.collidepoint(ui.mouse) else ui.rect.center)

    def _button(self, kind: int, at: Vector2) -> pygame.Event:
        return self._event(kind, at, button=pygame.BUTTON_LEFT)

    def _spell(self, key: int) -> list[pygame.Event]:
        self._typed += chr(key).upper() if pygame.K_a <= key <= pygame.K_z else "?"
        stop = self.stops.get(self._typed)
        if stop or not any(letters.startswith(self._typed) for letters in self.stops):
            self.stops = {}
        if stop is None:
            return []
        buttons = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) if stop.clicked else ()
        return [self._event(pygame.MOUSEMOTION, stop.at), *(self._button(kind, stop.at) for kind in buttons)]

    def read(self, event: pygame.Event, mods: int, units: Sequence[Vector2]) -> list[pygame.Event] | None:
        """What the mouse would have sent for a key, or None if the key is not the pointer's."""
        key = event.key
        if event.type == pygame.KEYUP:
            if key != CLICK_KEY or not self._held:
                return None
            self._held = False
            return [self._button(pygame.MOUSEBUTTONUP, self._place())]
        if self.stops:
            return self._spell(key)
        if is_command(mods) and key in HEADINGS:
            stride = STRIDE / 5 if mods & pygame.KMOD_SHIFT else STRIDE
            moved = pygame.FRect(self._place() + Vector2(HEADINGS[key]) * stride, (1, 1)).clamp(self.ui.rect)
            return [self._event(pygame.MOUSEMOTION, moved.topleft)]
        if is_command(mods):
            return [pygame.Event(pygame.MOUSEWHEEL, x=0, y=NOTCHES[key])] if key in NOTCHES else None
        if key == LABELS_KEY:
            self.stops = _lettered(_stops(self.ui, units))
            self._typed = ""
            return []
        if key == CLICK_KEY:
            self._held = True
            return [self._event(pygame.MOUSEMOTION, self._place()), self._button(pygame.MOUSEBUTTONDOWN, self._place())]
        return None

    def draw(self) -> None:
        ui = self.ui
        for letters, stop in self.stops.items():
            if letters.startswith(self._typed):
                ui.pill(letters, stop.corner.x, stop.corner.y, theme.GREEN, theme.INK, 11)
        if self.shown:
            at = Vector2(ui.mouse) * ui.scale
            for color, width in ((theme.INK, 5), (theme.WHITE, 2)):
                for heading in map(Vector2, HEADINGS.values()):
                    near, far = (at + heading * reach * ui.scale for reach in (4, 13))
                    pygame.draw.line(ui.surface, color, near, far, round(width * ui.scale))
