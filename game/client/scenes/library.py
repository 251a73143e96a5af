"""The library of saved battles."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from game.client import destinations as to
from game.client import theme
from game.client.app import App, message_for
from game.client.jobs import Job, Progress
from game.client.scene import Scene
from game.client.ui import Ui, columns
from game.client.view.actors import actors_of
from game.client.view.table_view import picture
from game.client.widgets import controls, dialogs
from game.client.widgets.files import FilePicker
from game.client.widgets.waiting import go_when_ready, wait_for_save
from game.files import library, records
from game.schema import InputError

ROW = 124
THUMBNAIL = (168, 108)


class Saved(NamedTuple):
    """A record's file, as it was at one time."""

    path: Path
    modified: int


class Preview(NamedTuple):
    summary: library.Summary
    thumbnail: pygame.Surface


def _shelf() -> list[Saved]:
    return [Saved(path, path.stat().st_mtime_ns) for path in library.saved()]


def _preview(path: Path, size: tuple[int, int], progress: Progress) -> Preview | str:
    """Or what is wrong with the file."""
    try:
        record = records.read(path)
    except InputError as error:
        return str(error)
    progress()
    actors = list(actors_of(record.steps[-1].state).values())
    return Preview(library.summary(record), picture(record.setup.table, size, actors, margin=1.2, progress=progress))


class Library(Scene):
    """Battles are read one at a time, and only those in view, so that a long shelf opens at once."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.shelf = _shelf()
        self._previews: dict[Saved, Preview | str] = {}
        self._reading: Job[Preview | str] | None = None

    def shown(self) -> None:
        self.app.jobs.start(lambda _: _shelf(), partial(setattr, self, "shelf"))

    def _read(self, saved: Saved, size: tuple[int, int]) -> None:
        def note(preview: Preview | str) -> None:
            self._previews[saved] = preview
            self._reading = None

        if not self._reading:
            work = partial(_preview, saved.path, size)
            self._reading = self.app.jobs.start(work, note, lambda error: note(message_for(error)))

    def _rename(self, path: Path, title: str) -> None:
        def accept(text: str) -> None:
            if not text:
                raise InputError("A battle needs a name")
            wait_for_save(self.app, partial(library.rename, path, text))

        self.app.open(dialogs.Typing(self.app, "Rename the battle", title, accept))

    def _delete(self, path: Path, title: str) -> None:
        delete = partial(wait_for_save, self.app, partial(path.unlink, missing_ok=True))
        dialogs.confirm(self.app, "Delete this battle?", f"“{title}” will be gone for good.", "Delete it", delete)

    def _browse(self) -> None:
        def pick(path: Path) -> None:
            go_when_ready(self.app, partial(to.File, path))

        self.app.open(FilePicker(self.app, "Open a record", pick, (records.SUFFIX,)))

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.rect, theme.BACKDROP)
        page = FRect(0, 60, min(ui.rect.width - 40, 1100), ui.rect.height - 70)
        page.centerx = ui.rect.centerx
        if not self.shelf:
            words = "No battles yet. Every battle saves itself here as it is played."
            ui.text(words, page.centerx, page.centery, 16, theme.MUTED, align="center")
        with ui.scrolling("library", page) as scroll:
            for saved in self.shelf:
                row = FRect(page.x, scroll.y, page.width - 12, ROW)
                if ui.visible(row):
                    self._draw_row(ui, row, saved)
                scroll.y += ROW + 8
        buttons = [("Open a file", self._browse, "Or drop one on the window"), ("Back", self.close, "")]
        controls.top_bar(ui, "Replays", f"{len(self.shelf)} saved", buttons)

    def _draw_row(self, ui: Ui, row: FRect, saved: Saved) -> None:
        ui.box(row, theme.PANEL, 10)
        frame = FRect((row.x + 8, row.y + 8), THUMBNAIL)
        words = FRect(row.x + 196, row.y, row.width - 450, row.height)
        watch, resume = columns(FRect(row.right - 236, row.y + 22, 220, 36), 2, 8)
        rename, delete = watch.move(0, 44), resume.move(0, 44)
        path = saved.path
        preview = self._previews.get(saved)
        if preview is None:
            self._read(saved, ui.pixels(frame).size)
        elif isinstance(preview, str):
            ui.text(path.name, words.x, words.y + 24, 17, bold=True, width=words.width)
            ui.paragraph(preview, words.x, words.y + 42, words.width, 13, theme.RED)
            ui.button(watch, "Delete", partial(self._delete, path, path.name), "danger")
        else:
            summary = preview.summary
            ui.image(pygame.transform.scale(preview.thumbnail, ui.pixels(frame).size), frame.x, frame.y)
            _draw_summary(ui, words, summary)
            watching = partial(go_when_ready, self.app, lambda: to.Watch(records.read(path)))
            resuming = partial(go_when_ready, self.app, lambda: to.Resume(records.read(path)))
            ui.button(watch, "Watch", watching, "primary")
            ui.button(resume, "Continue", None if summary.finished else resuming)
            ui.button(rename, "Rename", partial(self._rename, path, summary.title))
            ui.button(delete, "Delete", partial(self._delete, path, summary.title), "danger")


def _draw_summary(ui: Ui, area: FRect, summary: library.Summary) -> None:
    color = theme.TEXT if summary.winner is None else theme.SIDE[summary.winner]
    ui.text(summary.title, area.x, area.y + 24, 17, bold=True, width=area.width)
    ui.text(f"{summary.date} · {summary.map}", area.x, area.y + 50, 13, theme.MUTED, width=area.width)
    ui.text(summary.forces, area.x, area.y + 72, 13, theme.MUTED, width=area.width)
    ui.text(summary.result, area.x, area.y + 98, 14, color, True, width=area.width)
