"""The dialog in which keys are rebound."""

from functools import partial

import pygame
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.bindings import COMMANDS
from game.client.ui import Ui, columns
from game.client.widgets.dialogs import Dialog

ACROSS = 3
ROW = 38


class Rebinding(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._asking = ""  # the command whose new key is awaited

    @property
    def takes_every_key(self) -> bool:
        return bool(self._asking)

    def event(self, event: pygame.Event) -> None:
        if not self._asking or event.type != pygame.KEYDOWN:
            super().event(event)
            return
        command, self._asking = self._asking, ""
        if event.key != pygame.K_ESCAPE:
            self.app.configure(keys=self.app.bindings.moved(command, event.key))

    def draw(self, ui: Ui) -> None:
        down = -(-len(COMMANDS) // ACROSS)
        body = self.frame(ui, "Keys", 1000, down * ROW + 136)
        cells = [
            FRect(column.x, column.y + row * ROW, column.width, ROW - 4)
            for column in columns(body, ACROSS, 10)
            for row in range(down)
        ]
        for cell, (command, (_, meaning)) in zip(cells, COMMANDS.items(), strict=False):
            asking = command == self._asking
            key = "press a key…" if asking else self.app.bindings.names[command]
            ui.row(cell, meaning, key, partial(setattr, self, "_asking", command), asking)
        advice = "Click a command, then press its new key. If another command has that key, they swap."
        ui.text(advice, body.x, body.bottom - 19, 13, theme.MUTED)
        restore = partial(self.app.configure, keys={}) if self.app.settings.keys else None
        ui.button(FRect(body.right - 290, body.bottom - 38, 140, 38), "Usual keys", restore)
        ui.button(FRect(body.right - 140, body.bottom - 38, 140, 38), "Close", self.close, "primary")
