"""One screen of the game."""

from typing import TYPE_CHECKING

import pygame

from game.client.widgets.ui import Action, Ui

if TYPE_CHECKING:
    from game.client.app import App


class Scene:
    dims: bool | None = None
    """None for a whole screen. A dialog shows the screen beneath it, dimmed or not."""
    freezes = False
    """Whether the screen beneath must not be drawn again, even for a new window size."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def event(self, event: pygame.Event) -> None:
        """Whatever no widget took."""
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.back()

    def tick(self, seconds: float) -> bool:
        """Let time pass, and say whether to draw again. While nothing needs drawing, the game sleeps."""
        return False

    def shown(self) -> None:
        """The screen has come to the top."""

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
