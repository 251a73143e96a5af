"""The main menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from game.bots.players import PERSON
from game.client import destinations as to
from game.client import icons, theme
from game.client.app import App
from game.client.scene import Scene
from game.client.scenes.diorama import Diorama
from game.client.ui import Action, Ui, columns
from game.client.widgets import dialogs
from game.client.widgets.players import ask_difficulty
from game.client.widgets.waiting import go_when_ready
from game.files import lessons, library, records
from game.files.catalog import DEFAULT_RULES
from game.files.scenarios import new_battle

WIDTH = 400


class Entry(NamedTuple):
    label: str
    hint: str
    action: Action | None


class MainMenu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.diorama = Diorama(app)
        self.unfinished: Path | None = None
        self.newcomer = not library.saved()

    def shown(self) -> None:
        def look(_: object) -> tuple[Path | None, bool]:
            return library.unfinished(), not library.saved()

        def note(found: tuple[Path | None, bool]) -> None:
            self.unfinished, self.newcomer = found

        self.app.jobs.start(look, note)
        self.diorama.wake()

    def hidden(self) -> None:
        self.diorama.close()  # its pictures are large
        self.diorama = Diorama(self.app)

    def closed(self) -> None:
        self.diorama.close()

    def event(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self.diorama.wake()

    def tick(self, seconds: float) -> bool:
        return self.diorama.tick(seconds)

    def back(self) -> None:
        pass

    def _opens(self, destination: Callable[[], to.Destination]) -> Action:
        return partial(go_when_ready, self.app, destination)

    def _quick_battle(self, opponent: str) -> Action:
        return self._opens(lambda: to.Play(new_battle(), (PERSON, opponent)))

    def _offer_lessons(self) -> None:
        others = [rules for rules in lessons.taught() if rules != DEFAULT_RULES]
        items = []
        for rules in others:
            script = lessons.script(rules)
            items.append((script.name, script.about, self._opens(partial(to.Lesson, rules))))
        dialogs.menu(self.app, items)

    def _continue(self) -> Entry:
        if path := self.unfinished:
            return Entry("Continue", path.stem, self._opens(lambda: to.Resume(records.read(path))))
        return Entry("Continue", "nothing unfinished", None)

    def _entries(self) -> list[Entry]:
        """The one that is most likely wanted comes first."""
        entries = [
            Entry("Quick battle", "two players on this screen", self._quick_battle(PERSON)),
            Entry("Play a bot", "easy, normal or hard", partial(ask_difficulty, self.app, self._quick_battle)),
            self._continue(),
            Entry("New battle", "forces, map, opponent", self._opens(to.NewBattle)),
            Entry("Learn to play", "a guided first battle", self._opens(to.Lesson)),
            Entry("Learn another game", "a short battle in each", self._offer_lessons),
            Entry("Replays", "every saved battle", self._opens(to.Library)),
            Entry("Terrain editor", "build and test layouts", self._opens(to.Editor)),
            Entry("Hangar", "design a unit", self._opens(to.Hangar)),
            Entry("Forces", "build to a points limit", self._opens(to.Forces)),
            Entry("Campaigns", "pilots who last", self._opens(to.Campaigns)),
        ]
        first = "Learn to play" if self.newcomer else "Quick battle"
        return sorted(entries, key=lambda entry: entry.label != first)

    def draw(self, ui: Ui) -> None:
        beside = FRect(WIDTH, 0, ui.rect.width - WIDTH, ui.rect.height)
        self.diorama.draw(ui, beside)
        ui.panel(FRect(0, 0, WIDTH, ui.rect.height))
        x = 44
        width = WIDTH - 2 * x
        y = max(ui.rect.centery - 340, 30)
        ui.text("BLINDSIDE", x - 2, y + 20, 46, bold=True)
        ui.text("Tabletop mech skirmishes", x, y + 62, 16, theme.MUTED)
        y += 100
        first, *others = self._entries()
        ui.button(FRect(x, y, width, 50), first.label, first.action, "primary", tip=first.hint.capitalize(), size=17)
        y += 58
        remote = [
            Entry("Host", "invite friends", self._opens(to.Host)),
            Entry("Join", "be invited", self._opens(to.Join)),
        ]
        rows = [[entry] for entry in others]
        rows.insert(3, remote)
        for row in rows:
            for cell, entry in zip(columns(FRect(x, y, width, 38), len(row)), row, strict=True):
                ui.row(cell, entry.label, entry.hint, entry.action, icon=icons.usual(entry.label).icon)
            y += 43
        small = {
            "Rules": self._opens(to.Rules),
            "Help": self._opens(to.Help),
            "Settings": self._opens(to.Settings),
            "Quit": self.app.quit,
        }
        for cell, (label, action) in zip(columns(FRect(x, y + 8, width, 34), 4, 4), small.items(), strict=True):
            ui.button(cell, label, action, "ghost")
