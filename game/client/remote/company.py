"""What floats over a remote battle's table: who is connected, what was just said, and what is being asked."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle import force_list
from game.client.remote import chat, seats
from game.client.ui import LEADING, Ui, columns
from game.client.widgets.dialogs import Answer
from game.engine.sides import listed
from game.remote.guest import Guest
from game.remote.messages import Chat, Question, Reply

WIDTH = 230
OPEN_WIDTH = 310
ROW = 22
TOP = 52  # under the camera's buttons
FRESH = 12.0  # seconds for which a line shows while the chat is shut
MOST_FRESH = 3
BANNER_WIDTH = 420


class Company:
    """While `chatting`, it takes the keyboard."""

    def __init__(self, app: App, guest: Guest) -> None:
        self.app = app
        self.guest = guest
        self.box = chat.ChatBox(app, guest)
        self.chatting = False
        self.verdict: tuple[str, theme.Color] | None = None
        self._clock = 0.0
        self._fresh: deque[tuple[Chat, float]] = deque(maxlen=MOST_FRESH)
        guest.on_chat = lambda said: self._fresh.append((said, self._clock + FRESH))

    def toggle_chat(self) -> None:
        self.chatting = not self.chatting

    def tick(self, seconds: float) -> bool:
        self._clock += seconds
        if self._fresh and self._fresh[0][1] < self._clock:
            self._fresh.popleft()
            return True
        return self.chatting and self.box.entry.tick(seconds)

    def draw(self, ui: Ui, area: FRect) -> FRect:
        """Returns what the list of people covers."""
        width = OPEN_WIDTH if self.chatting else WIDTH
        rect = self._draw_people(ui, area.right - width - 10, area.y + TOP, width)
        if self.chatting:
            panel = FRect(rect.x, rect.bottom + 6, width, min(300, area.bottom - rect.bottom - 70))
            ui.panel(panel, 9)
            self.box.draw(ui, panel.inflate(-20, -20))
        else:
            self._draw_fresh(ui, rect)
        left = area.x + force_list.WIDTH + 20
        self._draw_banners(ui, FRect(left, area.y + TOP, rect.x - 10 - left, 0))
        return rect

    def _draw_people(self, ui: Ui, x: float, y: float, width: float) -> FRect:
        guest = self.guest
        sides = guest.setup.sides if guest.setup else range(0)
        watching = [seats.called(guest, person) for person in guest.people if person.side is None]
        rect = FRect(x, y, width, (len(sides) + bool(watching)) * ROW + 12)
        show_seats = partial(self.app.open, seats.Seats(self.app, guest))
        hovered = ui.hotspot(rect, "Who is here", show_seats, "Seats, spectators and the invitation")
        ui.box(rect, theme.RAISED if hovered else theme.PANEL, 9, theme.LINE)
        y += 6 + ROW / 2
        for side in sides:
            player, amiss = seats.player_of(guest, side)
            state = amiss or ("here" if guest.holders(side) else "")
            ui.emblem(side, x + 17, y, 13, hollow=bool(amiss))
            ui.text(player, x + 31, y, 13, theme.MUTED if amiss else theme.TEXT, width=width - 80)
            if guest.connected:
                ui.text(state, rect.right - 10, y, 11.5, theme.GOLD if amiss else theme.GREEN, align="right")
            y += ROW
        if watching:
            ui.icon("eye", x + 17, y, 14, theme.MUTED)
            ui.text(", ".join(watching), x + 31, y, 12, theme.MUTED, width=width - 41)
        return rect

    def _draw_fresh(self, ui: Ui, above: FRect) -> None:
        """Clicks pass through, so that a line that arrives never takes one meant for the table."""
        y = above.bottom + 4
        for said, _ in self._fresh:
            brief = said if len(said.text) < 140 else said.model_copy(update={"text": f"{said.text[:130]}…"})
            rect = FRect(above.x, y, above.width, chat.height_of(ui, [brief], above.width - 20) + 7)
            ui.box(rect, theme.INK, 9)
            chat.draw_line(ui, brief, rect.x + 10, y + 6, rect.width - 20)
            y = rect.bottom + 4

    # Banners

    def _draw_banners(self, ui: Ui, room: FRect) -> None:
        guest = self.guest
        company = guest.company
        if self.verdict:
            dismiss = Answer("OK", partial(setattr, self, "verdict", None))
            room.y += _banner(ui, room, *self.verdict, [dismiss])
        if guest.over:
            return
        if guest.fault:
            _banner(ui, room, f"{guest.fault}.", theme.RED)
        elif not guest.connected:
            _banner(ui, room, "The host cannot be reached. Calling again…", theme.RED)
        elif company:
            room.y += _banner(ui, room, company.trouble, theme.RED) if company.trouble else 0
            if company.question:
                self._draw_question(ui, room, company.question, company.you)

    def _draw_question(self, ui: Ui, room: FRect, question: Question, you: int) -> None:
        guest = self.guest
        names = {person.number: person.name for person in guest.people}
        agree, decline = (partial(guest.send, Reply(number=question.number, agreed=yes)) for yes in (True, False))
        asks = "You ask" if question.asker == you else f"{names.get(question.asker, 'Someone')} asks"
        words = f"{asks} to {question.words.rstrip('.')}."
        if you in question.waiting:
            _banner(ui, room, words, theme.GOLD, [Answer("Decline", decline), Answer("Agree", agree, "primary")])
            return
        waiting = listed([names.get(number, "someone") for number in question.waiting])
        answers = [Answer("Withdraw", decline)] if question.asker == you else []
        _banner(ui, room, f"{words} Waiting for {waiting} to agree.", theme.LINE, answers)


def _banner(ui: Ui, room: FRect, text: str, edge: theme.Color, answers: Sequence[Answer] = ()) -> float:
    """Returns the height taken."""
    width = max(min(room.width, BANNER_WIDTH), 240)
    text_height = len(ui.lines(text, width - 28)) * 14 * LEADING
    rect = FRect(room.centerx - width / 2, room.y, width, text_height + (64 if answers else 24))
    ui.hotspot(rect)
    ui.box(rect, theme.INK, 9, edge)
    ui.paragraph(text, rect.x + 14, rect.y + 12, width - 28)
    cells = columns(FRect(rect.x + 14, rect.bottom - 44, width - 28, 32), len(answers))
    for cell, answer in zip(cells, answers, strict=True):
        ui.button(cell, *answer)
    return rect.height + 6
