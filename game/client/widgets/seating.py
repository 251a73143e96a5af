"""Choosing who plays each side, before a battle or in the middle of one."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.bots.players import PERSON
from game.client import theme
from game.client.app import App
from game.client.ui import Ui, columns
from game.client.widgets.dialogs import Dialog, Typing, foot_of, select, value_box
from game.client.widgets.players import PLAYERS
from game.engine.enlisting import distinct_names
from game.engine.setup import Setup
from game.match.seating import Seating

Change = Callable[[Seating], object]

ROW = 40
UNIT_ROW = 32
LABELS = 170  # wide
NAMES_HINT = "For several people to share the side's units, put commas between their names: Ann, Bo."


def seat_box(app: App, rect: FRect, name: str, side: int, seating: Seating, change: Change) -> None:
    """A person or a bot, for the side of that name."""
    select(
        app, rect, f"{name}'s player", PLAYERS, seating.seats[side], lambda seat: change(seating.with_seat(side, seat))
    )


def names_box(app: App, rect: FRect, name: str, side: int, seating: Seating, change: Change) -> None:
    """What its people are called. A bot has no such box."""
    if seating.seats[side] != PERSON:
        return

    def accept(text: str) -> None:
        change(seating.with_names(side, text))

    typed = seating.names[side]
    ask = partial(app.open, Typing(app, f"Who plays {name}?", typed, accept, NAMES_HINT))
    value_box(app.ui, rect, f"{name}'s people", typed, ask)
    if not typed:
        app.ui.text("Name, or names", rect.x + 10, rect.centery, 13, theme.FAINT, width=rect.width - 16)


class SeatingDialog(Dialog):
    """Nothing changes until Done, which hands the new seating to `accept`."""

    def __init__(self, app: App, setup: Setup, seating: Seating, accept: Change) -> None:
        super().__init__(app)
        self.setup = setup
        self.seating = seating
        self.accept = accept
        self._change = partial(setattr, self, "seating")

    def _shared_units(self, side: int) -> list[str]:
        names = [entry.design.name for entry in self.setup.forces[side].entries]
        return distinct_names(names) if len(self.seating.people(side)) > 1 else []

    def draw(self, ui: Ui) -> None:
        height = sum(ROW + UNIT_ROW * len(self._shared_units(side)) + 8 for side in self.setup.sides)
        body = self.frame(ui, "Players", 660, height + 132)
        with ui.scrolling("seating", FRect(body.x, body.y, body.width + 14, body.height - 48)) as scroll:
            for side in self.setup.sides:
                self._draw_side(ui, FRect(body.x, scroll.y, body.width, ROW - 6), side)
                scroll.y += ROW
                for place, name in enumerate(self._shared_units(side)):
                    self._draw_unit(ui, FRect(body.x, scroll.y, body.width, UNIT_ROW - 4), side, place, name)
                    scroll.y += UNIT_ROW
                scroll.y += 8
        cancel, done = foot_of(body, 2)
        ui.button(cancel, "Cancel", self.close)
        ui.button(done, "Done", self.then(partial(self.accept, self.seating)), "primary")

    def _draw_side(self, ui: Ui, row: FRect, side: int) -> None:
        name = self.setup.lineup.names[side]
        ui.emblem(side, row.x + 8, row.centery, 15)
        ui.text(name, row.x + 24, row.centery, 15, theme.SIDE[side], True, width=LABELS - 30)
        seat, names = columns(FRect(row.x + LABELS, row.y, row.width - LABELS, row.height), 2, 8)
        seat_box(self.app, seat, name, side, self.seating, self._change)
        names_box(self.app, names, name, side, self.seating, self._change)

    def _draw_unit(self, ui: Ui, row: FRect, side: int, place: int, name: str) -> None:
        ui.text(name, row.x + 24, row.centery, 13, theme.MUTED, width=LABELS - 30)
        people = self.seating.people(side)
        cells = columns(FRect(row.x + LABELS, row.y, row.width - LABELS, row.height), len(people), 4)
        for number, (person, cell) in enumerate(zip(people, cells, strict=True)):
            give = partial(self._change, self.seating.with_owner(side, place, number))
            is_theirs = self.seating.owner(side, place) == number
            hovered = ui.hotspot(cell, f"{name} to {person}", give)
            ui.box(cell, theme.SIDE[side] if is_theirs else theme.HOVER if hovered else theme.RAISED)
            ink = theme.INK if is_theirs else theme.MUTED
            ui.text(person, *cell.center, 13, ink, is_theirs, "center", cell.width - 8)
