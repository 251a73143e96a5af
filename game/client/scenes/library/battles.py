"""The list of saved battles, with each branch set in under its battle."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

import pygame
from pygame import FRect

from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.scenes.library.thumbnails import Thumbnails
from game.client.ui import Ui, columns
from game.client.widgets import dialogs
from game.client.widgets.waiting import go_when_ready, wait_for_save
from game.files import library, records
from game.match import notes
from game.match.shelf.entries import Entry
from game.match.shelf.finding import Twig
from game.schema import InputError

ROW = 124
GAP = 8
THUMBNAIL = (168, 108)
INDENT = 34
DEEPEST = 5  # branches of branches beyond this are set in no further


class Battles:
    def __init__(self, app: App) -> None:
        self.app = app
        self.thumbnails = Thumbnails(app.jobs)

    def _rename(self, entry: Entry) -> None:
        def accept(text: str) -> None:
            if not text:
                raise InputError("A battle needs a name")
            wait_for_save(self.app, partial(library.rename, entry.path, text))

        self.app.open(dialogs.Typing(self.app, "Rename the battle", entry.title, accept))

    def _name_player(self, entry: Entry, side: int) -> None:
        def accept(text: str) -> None:
            names = [text if other == side else name for other, name in enumerate(entry.players)]
            wait_for_save(self.app, partial(library.note, entry.path, **{notes.PLAYERS: names}))

        hint = "Battles with the same name count toward one player's results."
        title = f"Who played {entry.forces[side]}?"
        self.app.open(dialogs.Typing(self.app, title, entry.players[side], accept, hint))

    def _delete(self, entry: Entry) -> None:
        delete = partial(wait_for_save, self.app, partial(entry.path.unlink, missing_ok=True))
        text = f"“{entry.title}” will be gone for good."
        dialogs.confirm(self.app, "Delete this battle?", text, "Delete it", delete)

    def draw(self, ui: Ui, page: FRect, twigs: Sequence[Twig]) -> None:
        with ui.scrolling("library", page) as scroll:
            first = int(scroll.offset // (ROW + GAP))
            for index in range(first, min(first + int(page.height // ROW) + 2, len(twigs))):
                row = FRect(page.x, scroll.y + index * (ROW + GAP), page.width - 12, ROW)
                self._draw_twig(ui, row, twigs, index)
            scroll.y += len(twigs) * (ROW + GAP)

    def _draw_twig(self, ui: Ui, row: FRect, twigs: Sequence[Twig], index: int) -> None:
        entry, depth = twigs[index]
        depth = min(depth, DEEPEST)
        for level in range(1, depth + 1):
            x = row.x + (level - 0.5) * INDENT
            goes_on = _has_more_at(twigs, index, level)
            if goes_on or level == depth:
                ui.fill(FRect(x, row.y - GAP, 2, GAP + (ROW if goes_on else ROW / 2)), theme.FAINT)
            if level == depth:
                ui.fill(FRect(x, row.centery, INDENT / 2, 2), theme.FAINT)
        self._draw_row(ui, FRect(row.x + depth * INDENT, row.y, row.width - depth * INDENT, ROW), entry)

    def _draw_row(self, ui: Ui, row: FRect, entry: Entry) -> None:
        ui.box(row, theme.PANEL, 10)
        frame = FRect((row.x + 8, row.y + 8), THUMBNAIL)
        words = FRect(row.x + 196, row.y, row.width - 450, row.height)
        watch, resume = columns(FRect(row.right - 236, row.y + 22, 220, 36), 2, 8)
        rename, delete = watch.move(0, 44), resume.move(0, 44)
        thumbnail = entry.fault or self.thumbnails.of(entry)
        ui.text(entry.title, words.x, words.y + 24, 17, bold=True, width=words.width)
        ui.button(delete, "Delete", partial(self._delete, entry), "danger")
        if isinstance(thumbnail, str):
            ui.paragraph(thumbnail, words.x, words.y + 42, words.width, 13, theme.RED)
            return
        ui.box(frame, theme.INK)
        if thumbnail:
            ui.image(pygame.transform.smoothscale(thumbnail, ui.pixels(frame).size), frame.x, frame.y)
        self._draw_summary(ui, words, entry)
        watching = partial(go_when_ready, self.app, lambda: to.Watch(records.read(entry.path)))
        resuming = partial(go_when_ready, self.app, lambda: to.Resume(records.read(entry.path)))
        ui.button(watch, "Watch", watching, "primary")
        ui.button(resume, "Continue", None if entry.finished else resuming)
        ui.button(rename, "Rename", partial(self._rename, entry))

    def _draw_summary(self, ui: Ui, area: FRect, entry: Entry) -> None:
        facts = [datetime.fromtimestamp(entry.began).strftime("%Y-%m-%d %H:%M"), entry.map, entry.rules]
        if entry.annotations:
            facts.append("1 note" if entry.annotations == 1 else f"{entry.annotations} notes")
        ui.text(" · ".join(facts), area.x, area.y + 48, 13, theme.MUTED, width=area.width)
        x = area.x
        for side in range(len(entry.forces)):
            x += self._draw_side(ui, FRect(x, area.y + 61, area.width / len(entry.forces), 24), entry, side)
        color = theme.SIDE[entry.winners[0]] if entry.winners else theme.TEXT
        ui.text(entry.outcome, area.x, area.y + 100, 14, color, True, width=area.width)

    def _draw_side(self, ui: Ui, room: FRect, entry: Entry, side: int) -> float:
        """A person's name is a button that changes it. Returns the width taken."""
        words = f"{entry.players[side]} with {entry.forces[side]}"
        place = FRect(room.x - 4, room.y, min(ui.measure(words, 13) + 32, room.width), room.height)
        if side in entry.people:
            rename = partial(self._name_player, entry, side)
            hovered = ui.hotspot(place, f"Name {entry.players[side]}", rename, "Click to say who played this side")
            ui.box(place, theme.HOVER if hovered else theme.RAISED)
        ui.emblem(side, place.x + 12, place.centery, 11)
        ui.text(words, place.x + 23, place.centery, 13, width=place.width - 26)
        return place.width + 8


def _has_more_at(twigs: Sequence[Twig], index: int, level: int) -> bool:
    """Whether another branch hangs lower down from the line at that level."""
    later = (twigs[below].depth for below in range(index + 1, len(twigs)))
    return next((depth for depth in later if depth <= level), 0) == level
