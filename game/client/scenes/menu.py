"""The main menu."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.scene import Scene
from game.client.view.table_view import Actor, TableView
from game.client.widgets.ui import Action, Ui, columns
from game.engine.components import Look
from game.files import library, records
from game.files.catalog import load_map
from game.files.scenarios import new_battle

WIDTH = 400
CAST = (
    (25.0, 20.5, 35, Look("hero", "white", ("rifle", "saber", "shield")), 0),
    (30.0, 18.0, 70, Look("artillery", "crimson", ("cannon", "machine-gun")), 0),
    (30.5, 24.5, 205, Look("cyclops", "olive", ("machine-gun", "axe")), 1),
    (24.0, 27.5, 280, Look("heavy", "violet", ("giant-bazooka",)), 1),
    (19.3, 29.2, 310, Look("duelist", "navy", ("whip", "shield")), 1),
)


class MainMenu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        table = load_map("crossroads")
        self.view = TableView(table)
        self.cast = [Actor("", table.place(x, y), facing, look, side) for x, y, facing, look, side in CAST]
        self.unfinished: Path | None = None
        self.newcomer = True

    def shown(self) -> None:
        if self.app.scene is self:
            self.unfinished, self.newcomer = library.unfinished(), not library.saved()

    def back(self) -> None:
        pass

    def _quick(self, opponent: str = "person") -> None:
        self.app.go(to.Play(new_battle(), ("person", opponent)))

    def _continue(self) -> None:
        if self.unfinished:
            self.app.go(to.Resume(records.read(self.unfinished)))

    def _opens(self, destination: to.Destination) -> Action:
        return partial(self.app.go, destination)

    def draw(self, ui: Ui) -> None:
        self.view.resize(ui.pixels(FRect(WIDTH, 0, ui.rect.width - WIDTH, ui.rect.height)))
        self.view.camera = replace(
            self.view.camera, focus=(26, 26.5), yaw=-22, zoom=max(self.view.rect.height / 17, self.view.rect.width / 24)
        )
        self.view.draw_ground(ui.surface)
        self.view.draw_actors(ui.surface, self.cast)
        ui.panel(FRect(0, 0, WIDTH, ui.rect.height))
        x, width, y = 44, WIDTH - 88, max(ui.rect.centery - 320, 30)
        ui.text("BLINDSIDE", x - 2, y + 20, 46, bold=True)
        ui.text("Tabletop mech skirmishes", x, y + 62, 16, theme.MUTED)
        y += 100
        entries: dict[str, tuple[str, Action | None]] = {
            "Quick battle": ("two players on this screen", self._quick),
            "Play a bot": ("four suits a side", partial(self._quick, "quick")),
            "Continue": (self.unfinished.stem, self._continue) if self.unfinished else ("nothing unfinished", None),
            "New battle": ("forces, map, opponent", self._opens(to.NewBattle())),
            "Learn to play": ("a guided first battle", self._opens(to.Lesson())),
            "Replays": ("every saved battle", self._opens(to.Library())),
            "Terrain editor": ("build and test layouts", self._opens(to.Editor())),
            "Hangar": ("design a unit", self._opens(to.Hangar())),
            "Forces": ("build to a points limit", self._opens(to.Forces())),
            "Campaigns": ("pilots who last", self._opens(to.Campaigns())),
        }
        first = "Learn to play" if self.newcomer else "Quick battle"
        hint, action = entries.pop(first)
        ui.button(FRect(x, y, width, 50), first, action, "primary", tip=hint.capitalize(), size=17)
        y += 58
        for label, (hint, action) in entries.items():
            ui.row(FRect(x, y, width, 40), label, hint, action)
            y += 46
        small = (("Rules", self._opens(to.Rules())), ("Help", self._opens(to.Help())))
        others = (("Settings", self._opens(to.Settings())), ("Quit", self.app.quit))
        for cell, (label, pick) in zip(columns(FRect(x, y + 8, width, 34), 4, 4), (*small, *others), strict=True):
            ui.button(cell, label, pick, "ghost")
