"""The library's screen: a search box and filters, over the battles or everyone's results."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import FRect

from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.jobs import Job, Lane
from game.client.scene import Scene
from game.client.scenes.library import careers, thumbnails
from game.client.scenes.library.battles import Battles
from game.client.ui import Ui, columns
from game.client.widgets import controls, dialogs
from game.client.widgets.files import FilePicker
from game.client.widgets.text_entry import TextEntry
from game.client.widgets.waiting import go_when_ready
from game.engine.options import Choice
from game.files import records
from game.match.shelf import finding, index, results
from game.match.shelf.entries import Entry
from game.match.shelf.finding import Query, Showing

TABS = (Choice("battles", "Battles"), Choice("player", "Players"), Choice("force", "Forces"))
SHOWINGS = tuple(Choice(showing.value, showing.value) for showing in Showing)
FIRST_BATCH = 8  # a screenful
LARGEST_BATCH = 500


def _batches(shelf: index.Index) -> Iterator[list[Entry] | None]:
    """The unread entries, in ever larger lots since each one sorts the list again. A None only allows a pause."""
    batch: list[Entry] = []
    size = FIRST_BATCH
    for entry in shelf.reading():
        batch.append(entry)
        if len(batch) < size:
            yield None
        else:
            yield batch
            batch = []
            size = min(size * 2, LARGEST_BATCH)
    yield batch


def _choices(everything: str, names: Iterable[str]) -> list[Choice]:
    """The commonest first."""
    return [Choice("", everything), *(Choice(name, name, str(count)) for name, count in Counter(names).most_common())]


class Library(Scene):
    """It opens on what the index knows, and reads the records that are new or changed in the background."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.query = Query()
        self.tab = "battles"
        self.search = TextEntry("")
        self.battles = Battles(app)
        self._shelf = index.Index(index.stored_entries())
        self._fresh = True  # no file can have changed since the shelf was listed
        self._job: Job[None] | Job[index.Index] | None = None
        self._arrange()

    def _arrange(self) -> None:
        found = finding.matching(finding.with_old_branches(self._shelf.entries), self.query)
        self.twigs = finding.tree(found) if self.tab == "battles" else []
        self.careers = [] if self.tab == "battles" else results.careers(found, results.NAMES_IN[self.tab])

    # Keeping up with the folder

    def shown(self) -> None:
        self._stop()
        if self._fresh:
            self._catch_up(self._shelf)
        else:
            known = list(self._shelf.entries)
            self._job = self.app.jobs.start(lambda _: index.Index(known), self._catch_up)
        self._fresh = False

    def _catch_up(self, shelf: index.Index) -> None:
        if shelf is not self._shelf:
            self._shelf = shelf
            self._arrange()
        self._job = self.app.jobs.follow(_batches(shelf), self._add, self._caught_up) if shelf.unread else None

    def _add(self, batch: list[Entry]) -> None:
        self._shelf.entries += batch
        self._arrange()

    def _caught_up(self, _: None) -> None:
        self._stop()
        entries = list(self._shelf.entries)
        self.app.jobs.start(lambda _: thumbnails.discard_all_but(entries), lane=Lane.DISK)

    def _stop(self) -> None:
        """What has been read so far is kept."""
        if self._job:
            self._job.cancel()
            self._job = None
            entries = list(self._shelf.entries)
            self.app.jobs.start(lambda _: index.store(entries), lane=Lane.DISK)

    def hidden(self) -> None:
        self._stop()
        self.battles.thumbnails.close()

    def closed(self) -> None:
        self.hidden()

    # Input

    def ask(self, query: Query, tab: str = "") -> None:
        """Show what a query finds, on another `tab` if one is given."""
        self.query = query
        self.tab = tab or self.tab
        self.app.ui.scrolls.pop("library", None)
        self._arrange()

    def _filter(self, field: str, value: Any, tab: str = "") -> None:
        self.ask(self.query._replace(**{field: value}), tab)

    def _clear(self) -> None:
        self.search = TextEntry("")
        self.ask(Query())

    def _browse(self) -> None:
        def pick(path: Path) -> None:
            go_when_ready(self.app, partial(to.File, path))

        self.app.open(FilePicker(self.app, "Open a record", pick, (records.SUFFIX,)))

    def event(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE and not self.search.composition:
            self.back()
            return
        self.search.event(event)
        if self.search.text != self.query.text:
            self._filter("text", self.search.text)

    # Drawing

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.rect, theme.BACKDROP)
        page = FRect(0, 150, min(ui.rect.width - 40, 1100), ui.rect.height - 160)
        page.centerx = ui.rect.centerx
        self._draw_search(ui, FRect(page.x, 60, page.width - 12, 38))
        self._draw_filters(ui, FRect(page.x, 106, page.width - 12, 32))
        if self.twigs:
            self.battles.draw(ui, page, self.twigs)
        elif self.careers:
            careers.draw(ui, page, self.careers, partial(self._filter, self.tab, tab="battles"))
        else:
            ui.text(self._why_empty(), page.centerx, page.centery - 40, 16, theme.MUTED, align="center")
        buttons = [("Open a file", self._browse, "Or drop one on the window"), ("Back", self.close, "")]
        controls.top_bar(ui, "Replays", self._count(), buttons)

    def _count(self) -> str:
        total = self._shelf.total
        if len(self._shelf.entries) < total:
            return f"Reading {len(self._shelf.entries):,} of {total:,}"
        return f"{len(self.twigs):,} of {total:,}" if self.twigs and self.query != Query() else f"{total:,} saved"

    def _why_empty(self) -> str:
        if not self._shelf.total:
            return "No battles yet. Every battle saves itself here as it is played."
        if self._job:
            return "Reading the battles…"
        return "No battle fits the search." if self.tab == "battles" else "No finished battle counts here yet."

    def _draw_search(self, ui: Ui, rect: FRect) -> None:
        controls.segments(ui, FRect(rect.x, rect.y, 330, rect.height), TABS, self.tab, partial(self.ask, self.query))
        box = FRect(rect.x + 346, rect.y, rect.width - 346, rect.height)
        self.search.draw(ui, box, self.app.shifted)
        if not self.search.text and not self.search.composition:
            hint = "Type to search titles, maps, players, forces, units and comments"
            ui.text(hint, box.x + 16, box.centery, 14, theme.FAINT, width=box.width - 24)

    def _draw_filters(self, ui: Ui, rect: FRect) -> None:
        entries = self._shelf.entries
        query = self.query
        showing, *cells = columns(FRect(rect.x, rect.y, rect.width - 90, rect.height), 4, 8)
        dialogs.select(self.app, showing, "Show", SHOWINGS, query.showing, partial(self._filter, "showing"))
        filters = (
            ("rules", "Any rules", (entry.rules for entry in entries if entry.rules)),
            ("player", "Any player", (name for entry in entries for name in set().union(*entry.everyone))),
            ("force", "Any force", (name for entry in entries for name in set(entry.forces))),
        )
        for cell, (field, everything, names) in zip(cells, filters, strict=True):
            drop = partial(self._drop, cell, field, everything, names)
            dialogs.drop_box(ui, cell, f"By {field}", getattr(query, field) or everything, drop)
        ui.button(FRect(rect.right - 82, rect.y, 82, rect.height), "Clear", self._clear if query != Query() else None)

    def _drop(self, cell: FRect, field: str, everything: str, names: Iterable[str]) -> None:
        chosen = [getattr(self.query, field)]
        self.app.open(dialogs.Popup(self.app, cell, _choices(everything, names), partial(self._filter, field), chosen))
