"""A few words shown over the screen, for long enough to read them."""

from pygame import FRect

from game.client import theme
from game.client.ui import LEADING, Ui

WIDTH = 620
TOP = 54  # under the top bar, and over any prompt or banner
LEAST_SECONDS = 2.5
LETTERS_A_SECOND = 22


class Notice:
    """An `alarm` has a red edge. A `lasting` notice does not go away by itself."""

    def __init__(self, text: str, alarm: bool = False, lasting: bool = False) -> None:
        self.text = text
        self.alarm = alarm
        self.lasting = lasting
        self._seconds_left = LEAST_SECONDS + len(text) / LETTERS_A_SECOND

    def tick(self, seconds: float) -> bool:
        """Let time pass, and say whether the words have just gone."""
        self._seconds_left -= seconds
        expires = bool(self.text) and not self.lasting and self._seconds_left <= 0
        if expires:
            self.text = ""
        return expires

    def draw(self, ui: Ui) -> None:
        if not self.text:
            return
        lines = ui.lines(self.text, WIDTH)
        rect = FRect(0, TOP, max(map(ui.measure, lines)) + 36, len(lines) * 14 * LEADING + 20)
        rect.centerx = ui.rect.centerx
        ui.box(rect, theme.INK, 9, theme.RED if self.alarm else theme.BLUE)
        ui.paragraph(self.text, rect.x + 18, rect.y + 10, WIDTH)
