"""The referee's tools. Each use is an order, marked as such in the record."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

import pygame
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle.placing import Placing
from game.client.battle.sender import Sender
from game.client.battle.stage import Stage
from game.client.battle.tool import Tool, seen_position
from game.client.mouse import pressed, released
from game.client.ui import Action, Ui, columns
from game.client.view.actors import Actor
from game.client.view.marks import Marks, feet_of
from game.client.widgets import controls, dialogs
from game.engine import referee
from game.engine.components import BATTLE, Dice, Disabled, Snapshot, Wreck
from game.engine.dials import Dial
from game.engine.orders import Order, PlaceOrder, RefereeMove, RefereeRevive, RefereeSet, TakeBack, TypeDice
from game.engine.views import inches
from game.match.match import Match
from game.schema import InputError
from game.table.figure import Figure

ROW = 34
DIAL_ROW = 46
LEAST_DRAG = 6  # pixels; less is a click


def ask_for_dice(sender: Sender) -> None:
    def accept(text: str) -> None:
        sender.give(TypeDice(faces=tuple(text.replace(",", " ").split())))

    hint = "The next rolls use these faces in order, such as 14 5 7. Leave it empty to go back to the game's dice."
    unused = " ".join(map(str, sender.match.battle.state[BATTLE][Dice].typed))
    sender.app.open(dialogs.Typing(sender.app, "Real dice", unused, accept, hint))


class Referee(Tool):
    hint = "Referee: drag a figure, or click it and use the panel · Esc goes back to the game"
    button = "Referee"
    lists_weapons = True  # it does not, but the numbers need the room

    def __init__(self, app: App, match: Match, stage: Stage, leave: Action) -> None:
        self.leave = leave
        self.app = app
        self.match = match
        self.stage = stage
        self.placing: Placing | None = None
        self._grabbed_at: tuple[float, float] | None = None  # in pixels, while the button is down on a figure
        self._dialed: tuple[Snapshot, str] | None = None
        self._dials: list[Dial] = []

    def subject(self) -> str:
        return self.stage.selected or self.stage.acting

    def _give(self, order: Order) -> None:
        Sender(self.app, self.match).give(order, then=self.cancel)

    def _place(self, order: PlaceOrder) -> None:
        self.cancel()
        battle = self.match.battle
        self.placing = Placing(self.app.jobs, self.stage.view, battle.at(len(battle.steps) - 1), order, self._give)

    def _revive(self, uid: str) -> None:
        """Where it fell or, if it cannot stand there now, wherever is clicked next."""
        order = RefereeRevive(unit=uid)
        decision = self.match.battle.decision
        if decision and not decision.reaction and self.match.battle.refusal(order):
            self._place(order)
            self.app.say("It cannot stand where it fell. Click where it should.")
        else:
            self._give(order)

    def _set(self, uid: str, dial: Dial, value: int) -> None:
        self._give(RefereeSet(unit=uid, meter=dial.key, value=value))

    def _set_as_typed(self, uid: str, dial: Dial, text: str) -> None:
        if dial.words:
            words = [word.lower() for word in dial.words]
            if text.lower() not in words:
                raise InputError(f"Choose from {', '.join(dial.words)}")
            self._set(uid, dial, words.index(text.lower()))
        elif re.fullmatch(r"[+−-]?\d{1,9}", text):
            self._set(uid, dial, int(text.replace("−", "-")))
        else:
            raise InputError(f"'{text}' is not a whole number")

    def _take_back(self) -> None:
        text = "The order that last rolled dice, and everything since, is taken back. Do all players agree?"
        dialogs.confirm(self.app, "Take back the last roll?", text, "Take it back", partial(self._give, TakeBack()))

    # The mouse

    def point(self) -> None:
        if self.placing:
            self.placing.pointing = not self.app.ui.covered

    def ghosts(self) -> Sequence[Actor]:
        return self.placing.ghosts() if self.placing else ()

    def over(self, marks: Marks) -> None:
        if not self.placing:
            return
        self.placing.over(marks)
        actor = self.stage.standing(self.placing.order.unit)
        ghost = next(iter(self.ghosts()), None)
        if actor and ghost:
            marks.line([feet_of(actor.figure), feet_of(ghost.figure)], theme.WHITE, 2, dashed=True)
            marks.label(inches(math.dist(actor.figure.at, ghost.figure.at)), feet_of(actor.figure), 18)

    def event(self, event: pygame.Event) -> None:
        view = self.stage.view
        if self._grabbed_at:
            self._drag(event, self._grabbed_at)
        elif self.placing:
            self.placing.event(event)
        elif pressed(event):
            self.stage.selected = view.actor_at()
            if self.stage.standing(self.stage.selected):
                self._grabbed_at = view.mouse
            elif not self.stage.selected:
                view.grab(pygame.BUTTON_LEFT)

    def _drag(self, event: pygame.Event, origin: tuple[float, float]) -> None:
        view = self.stage.view
        if released(event):
            dropped = self.placing.order if self.placing and not self.app.ui.has_mouse else None
            self.cancel()
            if dropped:
                self._give(replace(dropped, at=seen_position(view)))
        elif not self.placing and math.dist(origin, view.mouse) > LEAST_DRAG:
            self._place(RefereeMove(unit=self.stage.selected))
            self._grabbed_at = origin

    def cancel(self) -> bool:
        self._grabbed_at = None
        if self.placing is None:
            return False
        self.placing.close()
        self.placing = None
        return True

    def close(self) -> None:
        self.cancel()

    # The panel

    def _dials_of(self, uid: str) -> list[Dial]:
        """Only to be read, since their world is closed."""
        battle = self.match.battle
        if not self._dialed or self._dialed[0] is not battle.state or self._dialed[1] != uid:
            self._dialed = (battle.state, uid)
            with battle.world() as world:
                self._dials = referee.dials(world, battle.ruleset, uid)
        return self._dials

    def panel(self, ui: Ui, x: float, y: float, width: float) -> float:
        uid = self.subject()
        parts = self.match.battle.state.get(uid, {})
        row = FRect(x, y + 4, width, ROW - 4)
        if Wreck in parts or Disabled in parts:
            ui.button(row, "Revive it", partial(self._revive, uid), "primary", tip="It comes back whole, where it fell")
            row.y += ROW
        if Figure in parts:
            move = partial(self._place, RefereeMove(unit=uid))
            ui.row(row.copy(), "Move it anywhere", "or drag it", move, self.placing is not None)
            row.y += ROW
            for group, dials in groupby(self._dials_of(uid), lambda dial: dial.group):
                row.y = self._draw_group(ui, row, uid, group, dials)
        return row.y + 4 - y

    def _draw_group(self, ui: Ui, row: FRect, uid: str, group: str, dials: Iterable[Dial]) -> float:
        """From the top of that row, two abreast. Returns where they end."""
        top = row.y
        if group:
            ui.text(group, row.x + 2, top + 16, 14, bold=True, width=row.width)
            top += 26
        for number, dial in enumerate(dials):
            cell = columns(FRect(row.x, top + number // 2 * DIAL_ROW, row.width, DIAL_ROW), 2, 12)[number % 2]
            self._draw_dial(ui, cell, uid, dial)
        return cell.bottom

    def _draw_dial(self, ui: Ui, cell: FRect, uid: str, dial: Dial) -> None:
        ui.text(dial.label, cell.x + 2, cell.y + 9, 12, theme.MUTED, width=cell.width)
        box = FRect(cell.x, cell.y + 18, cell.width, 26)
        text = dial.text(dial.value)
        change = partial(self._set, uid, dial)
        controls.stepper(ui, box, dial.name, round(dial.value), dial.least, dial.most, change, text)
        name = f"Set {dial.name}"
        scope = ", ".join(dial.words) or f"From {dial.least} to {dial.most}"
        ask = partial(dialogs.Typing, self.app, name, text, partial(self._set_as_typed, uid, dial), f"{scope}.")
        ui.hotspot(box.inflate(-2 * box.height, 0), name, lambda: self.app.open(ask()), "Click to type it")

    def pinned(self, ui: Ui, x: float, y: float, width: float) -> float:
        match = self.match
        ui.fill(FRect(x, y + 2, width, 1), theme.LINE)
        row = FRect(x, y + 6, width, ROW - 4)
        if not match.local:
            ui.row(row, "Take back the last roll", "if all agree", partial(self._give, TakeBack()))
            return ROW + 6
        flip = partial(match.set_own_dice, not match.own_dice)
        controls.switch(ui, row, "We roll our own dice", match.own_dice, flip, "each roll is asked for")
        typed = " ".join(map(str, match.battle.state[BATTLE][Dice].typed))
        ui.row(row.move(0, ROW), "Type in real dice", typed, partial(ask_for_dice, Sender(self.app, match)))
        ui.row(row.move(0, 2 * ROW), "Take back the last roll", "", self._take_back)
        return 3 * ROW + 6

    def foot(self, ui: Ui, rect: FRect) -> None:
        ui.button(rect, "Back to the game", self.leave, "primary", icon="play")
