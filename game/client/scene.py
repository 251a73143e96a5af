"""One screen of the game."""

from pathlib import Path

import pygame

from game.client.app import App
from game.client.ui import Action, Ui


class Scene:
    """A screen or a dialog. The app draws the one on top, and gives it the input."""

    dims: bool | None = None
    """None for a whole screen. A dialog shows the screen beneath it, dimmed or not."""
    freezes = False
    """Whether the screen beneath must not be drawn again, even for a new window size."""

    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def kept_in(self) -> Path | None:
        """The file that this screen's work is saved in, for the screen that opened it."""
        return None

    @property
    def takes_every_key(self) -> bool:
        """Whether keys must reach it just as they are pressed."""
        return False

    def units_in_view(self) -> list[tuple[int, int]]:
        """The pixels of what can be clicked besides its widgets, for pointing by keyboard."""
        return []

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def event(self, event: pygame.Event) -> None:
        """Whatever no widget took."""
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.back()

    def tick(self, seconds: float) -> bool:
        """Let time pass, and say whether to draw again. While nothing needs drawing, the game sleeps."""
        return False

    def takes(self, dropped: Path) -> bool:
        """Use a file that was dropped on the window, and say whether it did. Otherwise it opens in a new screen."""
        return False

    def shown(self) -> None:
        """The screen has come to the top."""

    def hidden(self) -> None:
        """Another whole screen has opened over it."""

    def closed(self) -> None:
        """The screen has gone, and should cancel its jobs."""

    def back(self) -> None:
        self.leaving(self.close)

    def leaving(self, proceed: Action) -> None:
        """A screen with unsaved work asks before it calls `proceed`."""
        proceed()

    def rescue(self) -> str:
        """After an error: make sure that the player's work is kept, and say where."""
        return ""

    def close(self) -> None:
        self.app.close(self)
