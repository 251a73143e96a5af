"""The referee's tools. Each use is an order, marked as such in the record."""

import re
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.client import theme
from game.client.battle.placing import Placing
from game.client.battle.tool import Tool, released
from game.client.view.marks import Marks
from game.client.view.table_view import Actor
from game.client.widgets import dialogs
from game.client.widgets.ui import Ui
from game.engine.components import BATTLE, Dice
from game.engine.orders import Order
from game.schema import InputError
from game.table.figure import Figure

if TYPE_CHECKING:
    from game.client.battle.play import PlayScreen


class Referee(Tool):
    hint = "Referee: click a figure, then use the panel · Esc goes back to the game"

    def __init__(self, screen: "PlayScreen") -> None:
        self.screen = screen
        self.placing: Placing | None = None

    def _give(self, order: Order) -> None:
        self.screen.give(order)
        self.placing = None

    def _move(self, uid: str) -> None:
        self.placing = Placing(self.screen.view, self.screen.battle, Order("referee-move", uid), self._give)

    def _set(self, uid: str, key: str, text: str) -> None:
        if not re.fullmatch(r"\d{1,9}", text):
            raise InputError(f"'{text}' is not a whole number")
        self._give(Order("referee-set", uid, choice=key, count=int(text)))

    def _type_dice(self) -> None:
        def accept(text: str) -> None:
            self._give(Order("referee-dice", picks=tuple(text.replace(",", " ").split())))

        hint = "The next rolls use these faces in order, such as 14 5 7. Leave it empty to go back to the game's dice."
        self.screen.app.open(dialogs.Typing(self.screen.app, "Real dice", "", accept, hint))

    def _take_back(self) -> None:
        text = "The order that last rolled dice, and everything since, is taken back. Do both players agree?"
        dialogs.confirm(
            self.screen.app,
            "Take back the last roll?",
            text,
            "Take it back",
            partial(self._give, Order("referee-take-back")),
        )

    def ghosts(self) -> Sequence[Actor]:
        if self.placing:
            self.placing.pointing = not self.screen.app.ui.covered
        return self.placing.ghosts() if self.placing else ()

    def over(self, marks: Marks) -> None:
        if self.placing:
            self.placing.over(marks)

    def event(self, event: pygame.Event) -> None:
        if self.placing:
            self.placing.event(event)
        elif released(event):
            self.screen.selected = self.screen.view.actor_at()

    def cancel(self) -> bool:
        held, self.placing = self.placing is not None, None
        return held

    def panel(self, ui: Ui, x: float, top: float, width: float) -> float:
        screen = self.screen
        y, uid = top + ui.heading("Referee", x, top, width), screen.selected or screen.acting
        if Figure in screen.battle.state.get(uid, {}):
            card = screen.battle.card(uid)
            ui.row(
                FRect(x, y, width, 30),
                "Move it anywhere",
                card.name,
                partial(self._move, uid),
                self.placing is not None,
            )
            y += 34
            for label, left, full, key in (meter for meter in card.meters if meter.key and meter.full):
                ui.text(f"Set {label}", x, y + 15, 13.5, theme.MUTED)
                dialogs.field(
                    screen.app,
                    FRect(x + width - 110, y, 110, 30),
                    f"Set {label}",
                    f"{left:g}",
                    partial(self._set, uid, key),
                    f"From 0 to {full:g}.",
                )
                y += 34
        typed = screen.battle.state[BATTLE][Dice].typed
        ui.row(FRect(x, y, width, 30), "Type in real dice", " ".join(map(str, typed)), self._type_dice)
        ui.row(FRect(x, y + 34, width, 30), "Take back the last roll", "", self._take_back)
        return y + 70 - top
