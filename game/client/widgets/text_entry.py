"""One line of typed text, from pygame_gui: caret, selection and clipboard."""

from functools import lru_cache
from pathlib import Path

import pygame
import pygame_gui

from game.client import theme
from game.files.fonts import font_file


@lru_cache(2)
def _manager(size: tuple[int, int], pixels: int, font: Path) -> pygame_gui.UIManager:
    colors = {"dark_bg": theme.INK, "normal_text": theme.TEXT, "selected_bg": theme.HOVER, "normal_border": theme.BLUE}
    colors |= {"text_cursor": theme.TEXT, "selected_text": theme.WHITE}
    style = {
        "colours": {name: "#{:02x}{:02x}{:02x}".format(*color) for name, color in colors.items()},
        "font": {"name": font.stem, "size": str(pixels), "regular_path": str(font)},
        "misc": {"shadow_width": "0", "border_width": "1", "padding": "8,4"},
    }
    return pygame_gui.UIManager(size, {"text_entry_line": style}, enable_live_theme_updates=False)


class TextEntry:
    def __init__(self, area: pygame.Rect, window: tuple[int, int], pixels: int, text: str, selected: bool) -> None:
        self.area, self.font = area, font_file(text)
        self._manager = _manager(window, pixels, self.font)
        self._manager.clear_and_reset()
        self._line = pygame_gui.elements.UITextEntryLine(area, self._manager, initial_text=text)
        self._line.set_text_length_limit(max(500, len(text)))
        self._line.focus()
        self._line.select_range = [0, len(text) * selected]
        self._line.edit_position = len(text)

    @property
    def text(self) -> str:
        return str(self._line.get_text())

    def event(self, event: pygame.Event) -> None:
        self._manager.process_events(event)
        self._line.focus()

    def draw(self, surface: pygame.Surface, seconds: float) -> None:
        self._manager.update(seconds)
        self._manager.draw_ui(surface)
