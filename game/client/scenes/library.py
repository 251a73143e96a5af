"""The library of saved battles."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.battle.playback import actors_of
from game.client.scene import Scene
from game.client.view.table_view import picture
from game.client.widgets import controls, dialogs
from game.client.widgets.files import FilePicker
from game.client.widgets.ui import Action, Style, Ui, columns
from game.files import library, records
from game.schema import InputError

ROW, THUMBNAIL = 124, (168, 108)


class Shelved(NamedTuple):
    summary: library.Summary | None
    thumbnail: pygame.Surface | None
    fault: str = ""


class Library(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.paths: list[Path] = []
        self._known: dict[tuple[Path, int], Shelved] = {}
        self._wanted: list[tuple[Path, int]] = []
        self._stamps: dict[Path, int] = {}

    def shown(self) -> None:
        self.paths = library.saved()
        self._stamps = {path: path.stat().st_mtime_ns for path in self.paths}

    def tick(self, seconds: float) -> bool:
        """One battle a frame, and only those in view, so that a long shelf opens at once."""
        if not self._wanted:
            return False
        key = self._wanted.pop(0)
        try:
            record = records.read(key[0])
            size = (round(THUMBNAIL[0] * self.app.ui.scale), round(THUMBNAIL[1] * self.app.ui.scale))
            image = picture(record.setup.table, size, list(actors_of(record.steps[-1].state).values()), margin=1.2)
            self._known[key] = Shelved(library.summary(record), image)
        except InputError as error:
            self._known[key] = Shelved(None, None, str(error))
        return True

    def _rename(self, path: Path, title: str) -> None:
        def accept(text: str) -> None:
            library.rename(path, text)
            self.shown()

        self.app.open(dialogs.Typing(self.app, "Rename the battle", title, accept))

    def _delete(self, path: Path, title: str) -> None:
        def delete() -> None:
            path.unlink(missing_ok=True)
            self.shown()

        dialogs.confirm(self.app, "Delete this battle?", f"“{title}” will be gone for good.", "Delete it", delete)

    def _browse(self) -> None:
        self.app.open(FilePicker(self.app, "Open a record", lambda path: self.app.go(to.File(path)), (records.SUFFIX,)))

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.rect, theme.BACKDROP)
        page = FRect(0, 60, min(ui.rect.width - 40, 1100), ui.rect.height - 70)
        page.centerx, self._wanted = ui.rect.centerx, []
        if not self.paths:
            ui.text(
                "No battles yet. Every battle saves itself here as it is played.",
                page.centerx,
                page.centery,
                16,
                theme.MUTED,
                align="center",
            )
        with ui.scrolling("library", page) as scroll:
            for path in self.paths:
                if ui.visible(row := FRect(page.x, scroll.y, page.width - 12, ROW)):
                    self._row(ui, row, path)
                scroll.y += ROW + 8
        buttons = [("Open a file", self._browse, "Or drop one on the window"), ("Back", self.close, "")]
        controls.top_bar(ui, "Replays", f"{len(self.paths)} saved", buttons)
        self.app.dirty |= bool(self._wanted)

    def _row(self, ui: Ui, row: FRect, path: Path) -> None:
        ui.box(row, theme.PANEL, 10)
        if (key := (path, self._stamps[path])) not in self._known:
            self._wanted.append(key)
            return
        (summary, thumbnail, fault), x, width = self._known[key], row.x + 196, row.width - 450
        title = summary.title if summary else path.name
        ui.text(title, x, row.y + 24, 17, bold=True, width=width)
        actions: list[tuple[str, Action | None, Style]] = [("Delete", partial(self._delete, path, title), "danger")]
        if summary and thumbnail:
            ui.image(pygame.transform.scale(thumbnail, ui.pixels(FRect((0, 0), THUMBNAIL)).size), row.x + 8, row.y + 8)
            ui.text(f"{summary.date} · {summary.map}", x, row.y + 50, 13, theme.MUTED, width=width)
            ui.text(summary.forces, x, row.y + 72, 13, theme.MUTED, width=width)
            ui.text(
                summary.result,
                x,
                row.y + 98,
                14,
                theme.TEXT if summary.winner is None else theme.SIDE[summary.winner],
                True,
                width=width,
            )
            resume = None if summary.finished else lambda: self.app.go(to.Resume(records.read(path)))
            actions[:0] = [
                ("Watch", lambda: self.app.go(to.Watch(records.read(path))), "primary"),
                ("Continue", resume, "plain"),
                ("Rename", partial(self._rename, path, title), "plain"),
            ]
        else:
            ui.paragraph(fault, x, row.y + 42, width, 13, theme.RED)
        cells = [cell for y in (22, 66) for cell in columns(FRect(row.right - 236, row.y + y, 220, 36), 2, 8)]
        for cell, (label, action, style) in zip(cells, actions, strict=False):
            ui.button(cell, label, action, style)
