"""The settings dialog."""

from functools import partial

from pygame import FRect

from game.client import theme
from game.client.scenes.rebinding import Rebinding
from game.client.ui import Ui
from game.client.widgets import controls
from game.client.widgets.dialogs import Dialog
from game.engine.options import Choice
from game.files.folders import user_folder

SIZES = tuple(Choice(f"{size:g}", f"{size:.0%}") for size in (0.85, 1, 1.15, 1.3))
SPEEDS = (Choice("0.6", "Slow"), Choice("1", "Normal"), Choice("2", "Fast"), Choice("0", "Off"))
DETAILS = (Choice("high", "High"), Choice("low", "Low", "Quicker on slow computers"))
CALM = "No camera moves, shake or flashes"


class Preferences(Dialog):
    def draw(self, ui: Ui) -> None:
        configure = self.app.configure
        settings = self.app.settings
        body = self.frame(ui, "Settings", 620, 480)
        rows = [FRect(body.x + 150, body.y + row * 44, body.width - 150, 32) for row in range(7)]
        size, detail, speed, calm, volume, mute, full_screen = rows
        labels = ((size, "Interface size"), (detail, "Table detail"), (speed, "Animation"), (volume, "Volume"))
        for row, label in labels:
            ui.text(label, body.x, row.centery, color=theme.MUTED)
        controls.segments(ui, size, SIZES, f"{settings.interface_size:g}", partial(self._choose, "interface_size"))
        controls.segments(ui, speed, SPEEDS, f"{settings.animation_speed:g}", partial(self._choose, "animation_speed"))
        controls.segments(ui, detail, DETAILS, settings.detail, lambda key: configure(detail=key))
        reduce = partial(configure, reduced_motion=not settings.reduced_motion)
        controls.switch(ui, calm, "Reduced motion", settings.reduced_motion, reduce, CALM)
        controls.slider(ui, volume.inflate(-16, 0), "Volume", settings.volume, self._slide_volume)
        controls.switch(ui, mute, "Mute", settings.muted, partial(configure, muted=not settings.muted))
        flip = partial(configure, full_screen=not settings.full_screen)
        controls.switch(ui, full_screen, "Full screen", settings.full_screen, flip, "F11")
        if settings.interface_size > self.app.display.largest_size + 0.02:
            room = f"This window has room for {self.app.display.largest_size:.0%}"
            ui.text(room, body.right, body.y - 14, 12, theme.GOLD, align="right")
        where = f"Your battles, maps and units are in {user_folder()}"
        ui.paragraph(where, body.x, full_screen.bottom + 16, body.width, 12.5, theme.MUTED)
        ui.button(FRect(body.x, body.bottom - 38, 140, 38), "Change keys", lambda: self.app.open(Rebinding(self.app)))
        ui.button(FRect(body.right - 140, body.bottom - 38, 140, 38), "Close", self.close, "primary")

    def _choose(self, setting: str, key: str) -> None:
        self.app.configure(**{setting: float(key)})

    def _slide_volume(self, share: float) -> None:
        volume = round(share, 1)
        if volume != self.app.settings.volume:
            self.app.configure(volume=volume)
