"""The settings dialog."""

from pygame import FRect

from game.client import theme
from game.client.widgets import controls
from game.client.widgets.dialogs import Dialog
from game.client.widgets.ui import Ui
from game.engine.orders import Choice
from game.files.folders import user_folder

SIZES = tuple(Choice(f"{size:g}", f"{size:.0%}") for size in (0.85, 1, 1.15, 1.3))
SPEEDS = (Choice("0.6", "Slow"), Choice("1", "Normal"), Choice("2", "Fast"), Choice("0", "Off"))


class Preferences(Dialog):
    def draw(self, ui: Ui) -> None:
        app, settings, body = self.app, self.app.settings, self.frame(ui, "Settings", 560, 410)
        rows = [FRect(body.x + 150, body.y + row * 44, body.width - 150, 32) for row in range(5)]
        for row, label in zip(rows, ("Interface size", "Animation", "Volume"), strict=False):
            ui.text(label, body.x, row.centery, color=theme.MUTED)
        controls.segments(
            ui, rows[0], SIZES, f"{settings.interface_size:g}", lambda key: app.configure(interface_size=float(key))
        )
        controls.segments(
            ui, rows[1], SPEEDS, f"{settings.animation_speed:g}", lambda key: app.configure(animation_speed=float(key))
        )
        controls.slider(
            ui, rows[2].inflate(-16, 0), "Volume", settings.volume, lambda share: app.configure(volume=round(share, 1))
        )
        controls.switch(ui, rows[3], "Mute", settings.muted, lambda: app.configure(muted=not settings.muted))
        controls.switch(
            ui,
            rows[4],
            "Full screen",
            settings.full_screen,
            lambda: app.configure(full_screen=not settings.full_screen),
            "F11",
        )
        if settings.interface_size > app.largest_size + 0.02:
            ui.text(
                f"This window has room for {app.largest_size:.0%}",
                body.right,
                body.y - 14,
                12,
                theme.GOLD,
                align="right",
            )
        ui.paragraph(
            f"Your battles, maps and units are in {user_folder()}",
            body.x,
            rows[4].bottom + 16,
            body.width,
            12.5,
            theme.MUTED,
        )
        ui.button(FRect(body.right - 140, body.bottom - 38, 140, 38), "Close", self.close, "primary")
