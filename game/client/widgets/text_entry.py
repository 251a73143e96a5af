"""One line of typed text: its caret, its selection, the clipboard, and what an input method is composing."""

import contextlib
import re
import time

import pygame
from pygame import FRect

from game.client import lettering, theme
from game.client.keyboard import is_command
from game.client.ui import Ui
from game.schema import printable

LONGEST = 500  # letters
SIZE = 16
PADDING = 10
BLINK = 0.5  # seconds
DOUBLE_CLICK = 0.35  # seconds
WORDS = re.compile(r"\w+")


class TextEntry:
    """Starts with all of its text selected, so that typing replaces it."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.caret = len(text)
        self.anchor = 0  # the other end of the selection
        self.composition = ""  # shown at the caret, and not yet part of the text
        self._steady_for = 0.0
        self._last_click = (-1, 0.0)  # where in the text, and when
        self._dragging = False
        self._scroll = 0  # pixels
        self._left = 0  # the pixel where the text starts
        self._font_size = SIZE

    @property
    def selection(self) -> slice:
        return slice(min(self.anchor, self.caret), max(self.anchor, self.caret))

    # Editing

    def _move(self, place: int, selecting: bool = False) -> None:
        self.caret = min(max(place, 0), len(self.text))
        self._steady_for = 0.0
        if not selecting:
            self.anchor = self.caret

    def _replace_selection(self, new: str) -> None:
        before = self.text[: self.selection.start]
        after = self.text[self.selection.stop :]
        room = max(LONGEST - len(before) - len(after), 0)
        new = printable(re.sub(r"[\r\n\t]+", " ", new))[:room]
        self.text = before + new + after
        self._move(len(before + new))

    def _step(self, forward: bool, by_word: bool) -> int:
        """The next place for the caret."""
        if not by_word:
            return self.caret + 1 if forward else self.caret - 1
        words = list(WORDS.finditer(self.text))
        if forward:
            return min((word.end() for word in words if word.end() > self.caret), default=len(self.text))
        return max((word.start() for word in words if word.start() < self.caret), default=0)

    def event(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self.composition = ""
            self._replace_selection(event.text)
        elif event.type == pygame.TEXTEDITING:
            self.composition = printable(event.text)
            if self.composition:
                self._replace_selection("")
        elif event.type == pygame.KEYDOWN and not self.composition:
            self._key(event.key, event.mod)

    def _key(self, key: int, mods: int) -> None:
        selecting = bool(mods & pygame.KMOD_SHIFT)
        by_word = bool(mods & (pygame.KMOD_CTRL | pygame.KMOD_ALT))
        has_selection = self.anchor != self.caret
        if key in (pygame.K_LEFT, pygame.K_RIGHT):
            forward = key == pygame.K_RIGHT
            if has_selection and not selecting:
                self._move(self.selection.stop if forward else self.selection.start)
            else:
                self._move(self._step(forward, by_word), selecting)
        elif key in (pygame.K_HOME, pygame.K_END):
            self._move(0 if key == pygame.K_HOME else len(self.text), selecting)
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if not has_selection:
                self._move(self._step(key == pygame.K_DELETE, by_word), selecting=True)
            self._replace_selection("")
        elif is_command(mods):
            with contextlib.suppress(pygame.error):  # another program may be holding the clipboard
                self._command(key)

    def _command(self, key: int) -> None:
        if key == pygame.K_a:
            self._move(0)
            self._move(len(self.text), selecting=True)
        elif key == pygame.K_v:
            self._replace_selection(pygame.scrap.get_text())
        elif key in (pygame.K_c, pygame.K_x) and self.text[self.selection]:
            pygame.scrap.put_text(self.text[self.selection])
            if key == pygame.K_x:
                self._replace_selection("")

    # The mouse

    def pixel_of(self, place: int) -> int:
        """How far across the window a place in the text is."""
        return self._left + lettering.width_of(self.text[:place], self._font_size)

    def _place_at(self, ui: Ui) -> int:
        x, _ = ui.mouse
        return min(range(len(self.text) + 1), key=lambda place: abs(self.pixel_of(place) - x * ui.scale))

    def _press(self, ui: Ui, selecting: bool) -> None:
        place = self._place_at(ui)
        last_place, last_time = self._last_click
        self._last_click = (place, time.monotonic())
        self._move(place, selecting)
        self._dragging = True
        if place == last_place and time.monotonic() - last_time < DOUBLE_CLICK:
            for word in WORDS.finditer(self.text):
                if word.start() <= place <= word.end():
                    self.anchor, self.caret = word.span()
                    self._dragging = False

    def _drag(self, ui: Ui) -> None:
        if self._dragging:
            self._move(self._place_at(ui), selecting=True)

    # Drawing

    @property
    def _caret_shows(self) -> bool:
        return self._steady_for % (2 * BLINK) < BLINK

    def tick(self, seconds: float) -> bool:
        """Let time pass, and say whether the caret has blinked."""
        showed = self._caret_shows
        self._steady_for += seconds
        return showed != self._caret_shows

    def draw(self, ui: Ui, rect: FRect, shifted: bool) -> None:
        """Draw it, and make it the box that takes text. With `shifted`, a click extends the selection."""
        ui.hotspot(rect, "Text", press=lambda: self._press(ui, shifted), drag=lambda _: self._drag(ui))
        ui.typing_in = ui.pixels(rect)
        ui.box(rect, theme.INK, edge=theme.BLUE)
        inner = ui.pixels(rect.inflate(-2 * PADDING, -16))
        size = self._font_size = round(SIZE * ui.scale)
        before_caret = self.text[: self.caret] + self.composition
        shown = lettering.line_image(before_caret + self.text[self.caret :], size, theme.TEXT)
        caret_offset = lettering.width_of(before_caret, size)
        self._scroll = min(self._scroll, caret_offset, max(shown.width - inner.width, 0))
        self._scroll = max(self._scroll, caret_offset - inner.width)
        self._left = inner.x - self._scroll
        caret = self._left + caret_offset
        thickness = max(round(1.5 * ui.scale), 1)
        with ui.clipped(rect.inflate(6 - 2 * PADDING, -4)):
            start, stop = self.pixel_of(self.selection.start), self.pixel_of(self.selection.stop)
            highlight = pygame.Rect(start, inner.y, stop - start, inner.height)
            pygame.draw.rect(ui.surface, theme.mix(theme.INK, theme.BLUE, 0.4), highlight)
            ui.surface.blit(shown, shown.get_rect(midleft=(self._left, inner.centery)))
            if self.composition:
                pygame.draw.rect(ui.surface, theme.GOLD, (start, inner.bottom - thickness, caret - start, thickness))
            if self._caret_shows:
                pygame.draw.rect(ui.surface, theme.TEXT, (caret, inner.y, thickness, inner.height))
