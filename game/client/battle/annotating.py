"""The tool for a replay's notes: bookmark a moment, comment on it, and draw arrows on the table."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle import note_marks
from game.client.battle.notebook import Notebook
from game.client.battle.stage import Stage
from game.client.battle.tool import SPECK, Tool, seen_position
from game.client.mouse import pressed, released
from game.client.ui import LEADING, Action, Ui, columns
from game.client.view.marks import Marks, feet_of
from game.client.widgets import dialogs
from game.engine.floors import figure_at
from game.files.annotations import BLANK, MOST_ARROWS, Arrow, Ink, Place

SHORTEST = 0.8  # inches; a shorter drag is a click
ROW = 34
LINES_LISTED = 3  # of each comment


class Annotating(Tool):
    hint = "Notes: drag on the table for an arrow, or click for a ring · Esc puts the pen away"
    button = "Notes"
    shows_a_card = False

    def __init__(
        self, app: App, stage: Stage, notebook: Notebook, jump: Callable[[int], object], leave: Action
    ) -> None:
        self.app = app
        self.stage = stage
        self.notebook = notebook
        self.jump = jump
        self.leave = leave
        self.ink: Ink = "yellow"
        self._start: Place | None = None

    # Drawing arrows

    def _under_mouse(self) -> Place:
        """The feet of a unit, so that an arrow can point at one, or else the surface that is seen."""
        view = self.stage.view
        actor = self.stage.standing(view.actor_at())
        return feet_of(actor.figure if actor else figure_at(view.table, seen_position(view), SPECK))

    def _arrow_from(self, start: Place) -> Arrow:
        end = self._under_mouse()
        return Arrow(start=start, end=end if math.dist(start, end) > SHORTEST else start, ink=self.ink)

    def event(self, event: pygame.Event) -> None:
        if pressed(event):
            self.jump(self.notebook.step)  # the battle must not play on under the pen
            self._start = self._under_mouse()
        elif released(event) and self._start:
            self._add(self._arrow_from(self._start))
            self._start = None

    def _add(self, arrow: Arrow) -> None:
        """Drawing the same one again rubs it out."""
        arrows = self.notebook.present.arrows
        others = [other for other in arrows if not _coincide(other, arrow)]
        if len(others) < len(arrows):
            self.notebook.change(arrows=others)
        elif len(arrows) < MOST_ARROWS:
            self.notebook.change(arrows=(*arrows, arrow))
        else:
            self.app.say(f"A moment holds {MOST_ARROWS} arrows at most")

    def cancel(self) -> bool:
        held = self._start is not None
        self._start = None
        return held

    def over(self, marks: Marks) -> None:
        if self._start:
            note_marks.draw_arrows(marks, [self._arrow_from(self._start)])

    # The panel

    def _comment(self) -> None:
        notebook = self.notebook
        self.jump(notebook.step)
        hint = "It is kept in the record, and shown to whoever watches this moment."
        title = f"A comment on order {notebook.step}"
        accept = partial(_set_comment, notebook)
        self.app.open(dialogs.Typing(self.app, title, notebook.present.comment, accept, hint))

    def _delete(self) -> None:
        text = "Its bookmark, comment and arrows will be gone."
        dialogs.confirm(self.app, "Delete this note?", text, "Delete it", partial(self.notebook.write, BLANK))

    def panel(self, ui: Ui, x: float, y: float, width: float) -> float:
        top = y
        notebook = self.notebook
        present = notebook.present
        y += ui.heading(f"At order {notebook.step}", x, y, width)
        bookmark, comment = columns(FRect(x, y, width, ROW - 4), 2)
        ui.button(bookmark, "Bookmark", notebook.toggle_bookmark, chosen=present.bookmark, icon="bookmark")
        ui.button(comment, "Comment", self._comment, chosen=bool(present.comment), icon="comment")
        self._draw_inks(ui, FRect(x, y + ROW + 2, width, ROW - 4))
        erase, delete = columns(FRect(x, y + 2 * ROW + 4, width, ROW - 4), 2)
        erase_last = partial(notebook.change, arrows=present.arrows[:-1]) if present.arrows else None
        ui.button(erase, "Erase arrow", erase_last, tip="Rub out the last one drawn", icon="undo")
        ui.button(delete, "Delete note", self._delete if present != BLANK else None, "danger", icon="delete")
        y += 3 * ROW + 8
        return self._draw_list(ui, x, y, width) - top

    def _draw_inks(self, ui: Ui, rect: FRect) -> None:
        inks = note_marks.COLORS.items()
        for cell, (ink, color) in zip(columns(rect, len(inks), 4), inks, strict=True):
            choose = partial(setattr, self, "ink", ink)
            ui.button(cell, ink.capitalize(), choose, chosen=ink == self.ink, size=12, accent=color)
            ui.box(FRect(cell.x + 10, cell.bottom - 5, cell.width - 20, 3), color, 1)

    def _draw_list(self, ui: Ui, x: float, y: float, width: float) -> float:
        """Returns where it ends."""
        notebook = self.notebook
        y += ui.heading("All notes", x, y, width)
        if not notebook.annotations:
            return y + ui.paragraph("None yet. They are kept in the record.", x, y, width, 13, theme.MUTED)
        for step, annotation in notebook.annotations.items():
            lines = min(len(ui.lines(annotation.words, width - 44, 13)), LINES_LISTED)
            row = FRect(x, y, width, 28 + lines * 13 * LEADING)
            hovered = ui.hotspot(row, f"Order {step}", partial(self.jump, step))
            edge = theme.GOLD if step == notebook.step else None
            ui.box(row, theme.HOVER if hovered else theme.RAISED, edge=edge)
            ui.icon(note_marks.icon_of(annotation), x + 18, y + 16, 16, theme.GOLD)
            ui.text(f"Order {step}", x + 34, y + 14, 12, theme.MUTED)
            with ui.clipped(row.inflate(0, -10)):
                ui.paragraph(annotation.words, x + 34, y + 22, width - 44, 13)
            y = row.bottom + 4
        return y

    def foot(self, ui: Ui, rect: FRect) -> None:
        ui.button(rect, "Done", self.leave, "primary", icon="check")


def _set_comment(notebook: Notebook, text: str) -> None:
    notebook.change(comment=text)


def _coincide(one: Arrow, other: Arrow) -> bool:
    return max(math.dist(one.start, other.start), math.dist(one.end, other.end)) < SHORTEST
