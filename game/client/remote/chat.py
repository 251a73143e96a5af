"""What the people at a remote battle say to each other."""

from collections.abc import Iterable

import pygame
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.ui import LEADING, Scroll, Ui
from game.client.widgets.text_entry import TextEntry
from game.remote.guest import Guest
from game.remote.messages import Chat

SIZE = 13.5
ENTRY_HEIGHT = 36


def color_of(side: int | None) -> theme.Color:
    return theme.MUTED if side is None else theme.SIDE[side]


def height_of(ui: Ui, said: Iterable[Chat], width: float) -> float:
    return sum((len(ui.lines(chat.text, width, SIZE)) + bool(chat.name)) * SIZE * LEADING + 5 for chat in said)


def draw_line(ui: Ui, chat: Chat, x: float, y: float, width: float) -> None:
    """A speaker's name has a line of its own, so that no words can pass for another's, or for the game's."""
    if chat.name:
        ui.text(chat.name, x, y + SIZE * LEADING / 2, 12.5, color_of(chat.side), True, width=width)
        y += SIZE * LEADING
    ui.paragraph(chat.text, x, y, width, SIZE, theme.TEXT if chat.name else theme.FAINT)


class ChatBox:
    """All that has been said, over a line to type in."""

    def __init__(self, app: App, guest: Guest) -> None:
        self.app = app
        self.guest = guest
        self.entry = TextEntry("")
        self._latest: Chat | None = None

    def send(self) -> None:
        if self.entry.text.strip():
            self.guest.send(Chat(text=self.entry.text))
        self.entry = TextEntry("")

    def event(self, event: pygame.Event) -> None:
        enter = event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
        if enter and not self.entry.composition:
            self.send()
        else:
            self.entry.event(event)

    def draw(self, ui: Ui, rect: FRect) -> None:
        said = self.guest.chat
        history = FRect(rect.x, rect.y, rect.width, rect.height - ENTRY_HEIGHT - 8)
        width = history.width - 12
        if "chat" not in ui.scrolls or (said and said[-1] is not self._latest):
            self._latest = said[-1] if said else None
            whole = height_of(ui, said, width)
            ui.scrolls["chat"] = Scroll(offset=whole, content=whole)
        with ui.scrolling("chat", history) as scroll:
            for chat in said:
                height = height_of(ui, [chat], width)
                if ui.visible(FRect(rect.x, scroll.y, width, height)):
                    draw_line(ui, chat, rect.x, scroll.y, width)
                scroll.y += height
        box = FRect(rect.x, rect.bottom - ENTRY_HEIGHT, rect.width - 66, ENTRY_HEIGHT)
        self.entry.draw(ui, box, self.app.shifted)
        if not self.entry.text and not self.entry.composition:
            ui.text("Say something", box.x + 14, box.centery, 14, theme.FAINT)
        ui.button(FRect(box.right + 6, box.y, 60, ENTRY_HEIGHT), "Send", self.send, tip="Enter")
