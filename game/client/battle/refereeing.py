"""The referee's tools. Each use is an order, marked as such in the record."""

import re
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle.placing import Placing
from game.client.battle.sender import Sender
from game.client.battle.stage import Stage
from game.client.battle.tool import Tool
from game.client.mouse import released
from game.client.ui import Ui
from game.client.view.actors import Actor
from game.client.view.marks import Marks
from game.client.widgets import dialogs
from game.engine.components import BATTLE, Dice
from game.engine.orders import Order, RefereeMove, RefereeSet, TakeBack, TypeDice
from game.match.match import Match
from game.schema import InputError
from game.table.figure import Figure

ROW = 34


def ask_for_dice(sender: Sender) -> None:
    def accept(text: str) -> None:
        sender.give(TypeDice(faces=tuple(text.replace(",", " ").split())))

    hint = "The next rolls use these faces in order, such as 14 5 7. Leave it empty to go back to the game's dice."
    unused = " ".join(map(str, sender.match.battle.state[BATTLE][Dice].typed))
    sender.app.open(dialogs.Typing(sender.app, "Real dice", unused, accept, hint))


class Referee(Tool):
    hint = "Referee: click a figure, then use the panel · Esc goes back to the game"

    def __init__(self, app: App, match: Match, stage: Stage) -> None:
        self.app = app
        self.match = match
        self.stage = stage
        self.placing: Placing | None = None

    def subject(self) -> str:
        return self.stage.selected or self.stage.acting

    def _give(self, order: Order) -> None:
        Sender(self.app, self.match).give(order, then=self.cancel)

    def _move(self, uid: str) -> None:
        self.cancel()
        battle = self.match.battle
        as_it_stands = battle.at(len(battle.steps) - 1)
        self.placing = Placing(self.app.jobs, self.stage.view, as_it_stands, RefereeMove(unit=uid), self._give)

    def _set(self, uid: str, meter: str, text: str) -> None:
        if not re.fullmatch(r"\d{1,9}", text):
            raise InputError(f"'{text}' is not a whole number")
        self._give(RefereeSet(unit=uid, meter=meter, value=int(text)))

    def _take_back(self) -> None:
        text = "The order that last rolled dice, and everything since, is taken back. Do both players agree?"
        dialogs.confirm(self.app, "Take back the last roll?", text, "Take it back", partial(self._give, TakeBack()))

    def point(self) -> None:
        if self.placing:
            self.placing.pointing = not self.app.ui.covered

    def ghosts(self) -> Sequence[Actor]:
        return self.placing.ghosts() if self.placing else ()

    def over(self, marks: Marks) -> None:
        if self.placing:
            self.placing.over(marks)

    def event(self, event: pygame.Event) -> None:
        if self.placing:
            self.placing.event(event)
        elif released(event):
            self.stage.selected = self.stage.view.actor_at()

    def cancel(self) -> bool:
        if self.placing is None:
            return False
        self.placing.close()
        self.placing = None
        return True

    def close(self) -> None:
        self.cancel()

    def panel(self, ui: Ui, x: float, y: float, width: float) -> float:
        state = self.match.battle.state
        row = FRect(x, y + ui.heading("Referee", x, y, width), width, 30)
        uid = self.subject()
        if Figure in state.get(uid, {}):
            self._draw_unit_rows(ui, row, uid)
        typed = " ".join(map(str, state[BATTLE][Dice].typed))
        ui.row(row.copy(), "Type in real dice", typed, partial(ask_for_dice, Sender(self.app, self.match)))
        ui.row(row.move(0, ROW), "Take back the last roll", "", self._take_back)
        return row.y + 2 * ROW + 2 - y

    def _draw_unit_rows(self, ui: Ui, row: FRect, uid: str) -> None:
        """Moves `row` down past them."""
        card = self.stage.card(uid)
        ui.row(row.copy(), "Move it anywhere", card.name, partial(self._move, uid), self.placing is not None)
        row.y += ROW
        for meter in card.meters:
            if meter.key and meter.full:
                name = f"Set {meter.label}"
                box = FRect(row.right - 110, row.y, 110, row.height)
                ui.text(name, row.x, row.centery, 13.5, theme.MUTED)
                accept = partial(self._set, uid, meter.key)
                dialogs.field(self.app, box, name, f"{meter.left:g}", accept, f"From 0 to {meter.full:g}.")
                row.y += ROW
