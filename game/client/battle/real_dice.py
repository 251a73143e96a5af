"""Asking for real dice: each roll of an order in its turn, before the order is played."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle import dice, side_panel
from game.client.ui import LEADING, Ui, columns
from game.client.widgets import dialogs
from game.engine.battle import Due
from game.engine.components import Unit, unit_names
from game.engine.orders import Order
from game.match.match import Match

Play = Callable[[tuple[int, ...]], object]
"""Plays the order, with those faces for its dice."""
WIDTH = 620
INNER = WIDTH - 40
FACES_ACROSS = 10
FACE_HEIGHT = 42
SLOT = 38
RECENT_LINES = 3


def with_dice(app: App, match: Match, order: Order, play: Play, optional: bool = True) -> None:
    """Play an order, once any real dice that it needs have been asked for. Only an `optional` one can be cancelled."""
    due = match.battle.roll_due(order) if match.own_dice else None
    if due:
        app.open(DiceCall(app, match, order, due, play, optional))
    else:
        play(())


class DiceCall(dialogs.Dialog):
    """`rolls` holds the faces of each roll that is done, and `faces` those given so far for the one that is `due`."""

    dims = False

    def __init__(self, app: App, match: Match, order: Order, due: Due, play: Play, optional: bool) -> None:
        super().__init__(app)
        self.match = match
        self.order = order
        self.due = due
        self.play = play
        self.optional = optional
        self.rolls: list[tuple[Due, list[int]]] = []
        self.faces: list[int] = []
        self.digits = ""  # of a face that could be the start of a higher one

    @property
    def _given(self) -> tuple[int, ...]:
        return tuple(face for _, faces in self.rolls for face in faces)

    def _add(self, *faces: int) -> None:
        self.digits = ""
        self.faces += faces
        if len(self.faces) < self.due.dice:
            return
        self.rolls.append((self.due, self.faces))
        self.faces = []
        if due := self.match.battle.roll_due(self.order, self._given):
            self.due = due
        else:
            self.close()
            self.play(self._given)

    def _erase(self) -> None:
        if self.digits:
            self.digits = ""
            return
        if self.rolls and not self.faces:
            self.due, self.faces = self.rolls.pop()
        self.faces = self.faces[:-1]

    def _roll_for_me(self) -> None:
        self._add(*self.due.spare[len(self.faces) :])

    def _stop_asking(self) -> None:
        """The faces that have been given stand, and the game rolls the rest."""
        while self in self.app.scenes:
            self._roll_for_me()
        self.match.set_own_dice(False)

    def _type(self, digit: str) -> None:
        """A face is taken as soon as no other digit could follow it. On a d10, 0 is 10, as on the die itself."""
        sides = self.due.sides
        face = int(self.digits + digit)
        if sides == 10:
            self._add(face or 10)
        elif not 1 <= face <= sides:
            self.digits = ""
            self.app.say(f"A d{sides} has no {face}")
        elif face * 10 > sides:
            self._add(face)
        else:
            self.digits = str(face)

    def back(self) -> None:
        if self.optional:
            self.close()

    def event(self, event: pygame.Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        name = pygame.key.name(event.key).strip("[]")  # the keypad's digits are in brackets
        digit = event.unicode if event.unicode.isdecimal() else name
        if digit.isdecimal():
            self._type(digit)
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE) and self.digits:
            self._add(int(self.digits))
        elif event.key == pygame.K_BACKSPACE:
            self._erase()
        else:
            super().event(event)

    # Drawing

    def _roller(self) -> tuple[str, int]:
        """Who rolls, and their side."""
        call = self.due.call
        if unit := self.match.battle.state.get(call.unit, {}).get(Unit):
            return unit.name, unit.side
        return ("The referee", 0) if call.side is None else (self.match.lineup.names[call.side], call.side)

    def _recent(self) -> list[str]:
        """What came of the last roll that led to anything, or else how the order began."""
        events = self.due.events
        told = max((len(done.events) for done, _ in self.rolls if len(done.events) < len(events)), default=0)
        names = unit_names(self.match.battle.state)
        return [line.text for event in events[told:] for line in event.lines(names)][:RECENT_LINES]

    def draw(self, ui: Ui) -> None:
        due = self.due
        recent = self._recent()
        needs = due.call.needs[:1].upper() + due.call.needs[1:]
        slots_across = INNER // SLOT
        heights = (
            len(recent) * 18,
            len(ui.lines(needs, INNER, 16, True)) * 16 * LEADING + 8,
            -(-due.dice // slots_across) * SLOT + 8 if due.dice > 1 else 0,
            -(-due.sides // FACES_ACROSS) * (FACE_HEIGHT + 6),
        )
        rect = FRect(0, 0, WIDTH, sum(heights) + 124)
        rect.midbottom = ((ui.rect.width - side_panel.WIDTH) / 2, ui.rect.bottom - 12)
        rect.clamp_ip(ui.rect)
        ui.panel(rect, 12)
        x = rect.x + 20
        y = rect.y + 14
        for line in recent:
            ui.text(line, x, y + 8, 12.5, theme.MUTED, width=INNER)
            y += 18
        name, side = self._roller()
        ui.emblem(side, x + 8, y + 16, 16)
        title = f"{name} rolls {due.dice}d{due.sides} {due.call.purpose}"
        ui.text(title, x + 24, y + 16, 18, bold=True, width=INNER - 24)
        y += 32
        y += ui.paragraph(needs, x, y, INNER, 16, theme.GOLD, True) + 8
        if due.dice > 1:
            y = self._draw_slots(ui, x, y, slots_across, side)
        y = self._draw_faces(ui, x, y)
        ui.text(self._advice(), x, y + 6, 12, theme.MUTED, width=INNER)
        self._draw_buttons(ui, FRect(x, rect.bottom - 50, INNER, 36))

    def _draw_slots(self, ui: Ui, x: float, y: float, across: int, side: int) -> float:
        """Returns where they end."""
        for number in range(self.due.dice):
            slot = FRect(x + number % across * SLOT, y + number // across * SLOT, SLOT - 4, SLOT - 4)
            if number < len(self.faces):
                dice.draw(ui, slot, self.due.sides, self.faces[number], side, lit=True)
            else:
                ui.box(slot, theme.INK, edge=theme.BLUE if number == len(self.faces) else theme.LINE)
        return slot.bottom + 12

    def _draw_faces(self, ui: Ui, x: float, y: float) -> float:
        """Returns where they end."""
        sides = self.due.sides
        cells = columns(FRect(x, y, INNER, FACE_HEIGHT), min(sides, FACES_ACROSS))
        for face in range(1, sides + 1):
            row, column = divmod(face - 1, FACES_ACROSS)
            cell = cells[column].move(0, row * (FACE_HEIGHT + 6))
            ui.button(cell, str(face), partial(self._add, face), chosen=str(face) == self.digits, size=18)
        return cell.bottom + 6

    def _advice(self) -> str:
        if self.digits:
            return f"Press Enter for {self.digits}, or type another digit"
        return "Click or type what each die shows" + ("; type 0 for 10" if self.due.sides == 10 else "")

    def _draw_buttons(self, ui: Ui, rect: FRect) -> None:
        erase = self._erase if self.rolls or self.faces or self.digits else None
        buttons = [
            ("Erase", erase, "Take off the last die (Backspace)"),
            ("Roll for me", self._roll_for_me, "Use the game's dice for this roll"),
            ("Stop asking", self._stop_asking, "Use the game's dice from now on"),
        ]
        if self.optional:
            buttons.append(("Cancel", self.close, "Do not give this order (Esc)"))
        for cell, (label, action, tip) in zip(columns(rect, len(buttons), 8), buttons, strict=True):
            ui.button(cell, label, action, tip=tip)
