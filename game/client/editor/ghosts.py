"""The moves that balancing offers: ghosts on the table, and a list in which each is accepted or skipped."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.client import theme
from game.client.editor.canvas import Canvas
from game.client.editor.entries import Changes, Goal, Item, pieces_among, shapes_in
from game.client.editor.floating import Floating
from game.client.editor.marking import draw_outline
from game.client.editor.terms import as_played
from game.client.ui import Ui, columns
from game.client.view.marks import Marks
from game.client.widgets.form import Form
from game.lab.mending.balance import Balancing
from game.lab.mending.changes import Change, after
from game.table import shapes
from game.table.layout import Layout

COLOR = theme.GREEN
OPACITY = 150
BARB = 1.0  # inches


class Ghost(NamedTuple):
    """A move, with the things that it is about as they are `before` and `after` it."""

    number: int
    move: Change
    before: Changes
    after: Changes


class Ghosts:
    """Whether a move is waiting or made is read from the map, so undo brings its ghost back."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.ghosts: list[Ghost] = []
        self._found: Balancing | None = None
        self._skipped: set[int] = set()
        self._floating = Floating(canvas.draft.rules, OPACITY)
        self._judged: tuple[Layout | None, bool] = None, False

    def offer(self, found: Balancing) -> None:
        """For the map as it now is."""
        draft = self.canvas.draft
        moved = shapes_in(found.layout, draft.rules)
        self.dismiss()
        self._found = found
        for number, move in enumerate(found.moves, 1):
            items = [Item(move.part, each) for each in move.numbers]
            before, later = ({item: things[item] for item in items} for things in (draft.entries, moved))
            self.ghosts.append(Ghost(number, move, before, later))

    def dismiss(self) -> None:
        self.ghosts = []
        self._found = None
        self._skipped = set()
        self._judged = None, False

    def _is_as(self, things: Changes) -> bool:
        return things.items() <= self.canvas.draft.entries.items()

    @property
    def waiting(self) -> list[Ghost]:
        return [ghost for ghost in self.ghosts if ghost.number not in self._skipped and self._is_as(ghost.before)]

    def accept(self, ghosts: Sequence[Ghost]) -> None:
        """With no twins, since the moves were measured without them."""
        draft = self.canvas.draft
        draft.commit(draft.version._replace(layout=after([ghost.move for ghost in ghosts], draft.layout)))

    def leads_to_what_was_tested(self) -> bool:
        """Whether accepting the rest would give the very table that the search put to the test."""
        layout = self.canvas.draft.layout
        if self._found and self._judged[0] is not layout:
            finished = after([ghost.move for ghost in self.waiting], layout)
            self._judged = layout, as_played(finished) == as_played(self._found.layout)
        return self._judged[1]

    def _skip(self, ghost: Ghost) -> None:
        self._skipped.add(ghost.number)
        self._judged = None, False

    # Drawing

    def draw_list(self, form: Form) -> None:
        if not self._found:
            return
        waiting = self.waiting
        form.heading("Moves to balance it")
        if not self._found.mended:
            form.note("No fix was confirmed. These moves were only the best try.", theme.GOLD)
        elif not self.leads_to_what_was_tested():
            form.note("This is no longer the table that was found fair. Survey it when you have finished.", theme.GOLD)
        else:
            form.note("With all of them made, bots found the table fair." if waiting else self._found.words, COLOR)
        for ghost in self.ghosts:
            self._draw_row(form, ghost, ghost in waiting)
        every, dismiss = columns(form.row(), 2, 4)
        form.ui.button(every, "Accept all", partial(self.accept, waiting) if waiting else None, "primary", size=13)
        form.ui.button(dismiss, "Dismiss" if waiting else "Done", self.dismiss, size=13)

    def _draw_row(self, form: Form, ghost: Ghost, is_waiting: bool) -> None:
        ui = form.ui
        words = f"{ghost.number}. {ghost.move.words}"
        if is_waiting:
            accept, skip = (FRect(form.x + form.width - left, form.y, 30, 30) for left in (64, 30))
            ui.button(
                accept,
                f"Accept move {ghost.number}",
                partial(self.accept, [ghost]),
                accent=COLOR,
                style="primary",
                icon="check",
                bare=True,
            )
            ui.button(skip, f"Skip move {ghost.number}", partial(self._skip, ghost), icon="close", bare=True)
        else:
            state = "skipped" if ghost.number in self._skipped else "changed"
            is_made = self._is_as(ghost.after)
            ui.text(
                "made" if is_made else state,
                form.x + form.width,
                form.y + 9,
                12,
                COLOR if is_made else theme.MUTED,
                align="right",
            )
        color = theme.TEXT if is_waiting else theme.MUTED
        form.y += max(ui.paragraph(words, form.x, form.y, form.width - 72, 13, color), 30) + 6

    def draw_models(self, ui: Ui) -> None:
        view = self.canvas.view
        if pieces := [piece for ghost in self.waiting for piece in pieces_among(ghost.after).values()]:
            self._floating.draw(ui.surface.subsurface(view.rect), pieces, self.canvas.layout, view.camera)

    def draw_marks(self, marks: Marks) -> None:
        for ghost in self.waiting:
            for thing in ghost.after.values():
                draw_outline(marks, thing, (thing.z or 0) if isinstance(thing, Goal) else 0, COLOR)
            start, end = (Vector2(shapes.middle(list(things.values()))) for things in (ghost.before, ghost.after))
            back = (start - end).clamp_magnitude(BARB)
            for line in ((start, end), (end + back.rotate(30), end, end + back.rotate(-30))):
                marks.line([(x, y, 0) for x, y in line], theme.INK, 5)
                marks.line([(x, y, 0) for x, y in line], COLOR, 3)
            marks.label(str(ghost.number), (start.x, start.y, 0), 14, COLOR, theme.INK)
