"""Where the players of a remote battle gather before it begins."""

from functools import partial

import pygame
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.remote import seats
from game.client.remote.chat import ChatBox
from game.client.remote.play import RemoteScreen
from game.client.scene import Scene
from game.client.scenes.setup import preview
from game.client.scenes.still import Still
from game.client.ui import Ui
from game.client.widgets import controls, dialogs
from game.client.widgets.controls import BAR_HEIGHT
from game.engine.setup import Setup
from game.engine.standings import aim_of
from game.lab.rating.changes import roll_call
from game.remote.guest import Guest
from game.remote.link import MOST_UNREAD
from game.remote.messages import Signal

LEFT = 420
RIGHT = 300


def _poll(app: App, guest: Guest) -> None:
    """Whichever screen is on top, but not under a job that may be using the record."""
    for _ in range(MOST_UNREAD):
        if app.scene.freezes or not guest.poll():
            return


class Lobby(Scene):
    """It has the guest polled from now on, and closes it unless it hands it on to the table."""

    def __init__(self, app: App, guest: Guest) -> None:
        super().__init__(app)
        self.guest = guest
        self.chat = ChatBox(app, guest)
        self.picture = Still(app.jobs)
        self._handed_on = False
        guest.on_refusal = partial(app.say, alarm=True)
        guest.wake_by(partial(app.jobs.announce, partial(_poll, app, guest)))

    def tick(self, seconds: float) -> bool:
        guest = self.guest
        heard = guest.poll()
        if guest.fault:
            self.close()
            self.app.open(dialogs.Question(self.app, "Not at the table", f"{guest.fault}."))
        elif guest.match and guest.connected:
            self._handed_on = True
            self.app.open(RemoteScreen(self.app, guest, guest.match))
            self.close()
        return self.chat.entry.tick(seconds) or heard

    def closed(self) -> None:
        self.picture.close()
        if not self._handed_on:
            self.guest.close()

    def back(self) -> None:
        if self.guest.server:
            text = "The invitation will stop working, and any guests are sent away."
            dialogs.confirm(self.app, "Call the battle off?", text, "Call it off", self.close)
        else:
            self.close()

    def event(self, event: pygame.Event) -> None:
        if not self.chat.entry.composition:
            super().event(event)
        self.chat.event(event)

    def draw(self, ui: Ui) -> None:
        guest = self.guest
        ui.fill(ui.rect, theme.BACKDROP)
        if guest.setup and guest.company:
            height = ui.rect.height - BAR_HEIGHT
            self._draw_battle(ui, FRect(LEFT, BAR_HEIGHT, ui.rect.width - LEFT - RIGHT, height), guest.setup)
            self._draw_company(ui, FRect(0, BAR_HEIGHT, LEFT, height))
            right = FRect(ui.rect.right - RIGHT, BAR_HEIGHT, RIGHT, height)
            ui.panel(right)
            ui.heading("Chat", right.x + 16, right.y + 10, RIGHT - 32)
            self.chat.draw(ui, FRect(right.x + 16, right.y + 40, RIGHT - 32, height - 58))
        else:
            ui.text(f"Calling {guest.invitation.address}…", *ui.rect.center, 16, theme.MUTED, align="center")
        controls.top_bar(ui, "Lobby", guest.setup.ruleset.rules.name if guest.setup else "", [("Back", self.back, "")])

    def _draw_company(self, ui: Ui, rect: FRect) -> None:
        guest = self.guest
        width = rect.width - 40
        ui.panel(rect)
        with ui.scrolling("seats", FRect(0, rect.y + 10, rect.width, rect.height - 140)) as scroll:
            scroll.y += seats.draw_invitation(self.app, guest, 20, scroll.y, width)
            if guest.server:
                advice = "Send it to your friends, who choose Join in the menu."
                scroll.y += ui.paragraph(advice, 20, scroll.y, width, 12.5, theme.MUTED) + 6
            scroll.y += seats.draw_seats(self.app, guest, 20, scroll.y, width)
        ui.paragraph(seats.TRUST, 20, rect.bottom - 116, width, 12.5, theme.FAINT)
        waiting = self._waiting_for()
        start = None if waiting else partial(guest.send, Signal(kind="start"))
        ui.button(FRect(20, rect.bottom - 66, width, 48), waiting or "Start the battle", start, "primary", size=16)

    def _waiting_for(self) -> str:
        guest = self.guest
        if not guest.connected:
            return "The connection is lost; calling again…"
        if guest.company and guest.company.pledges:
            return "Drawing the dice together…"
        if guest.missing:
            return "Waiting for the seats to fill"
        return "" if guest.server else "Waiting for the host to start"

    def _draw_battle(self, ui: Ui, rect: FRect, setup: Setup) -> None:
        x = rect.x + 20
        width = rect.width - 40
        forces = [roll_call(entry.design for entry in force.entries) for force in setup.forces]
        frame = FRect(rect.x, rect.y + 90, rect.width, rect.height - 110 - 28 * len(forces))
        self.picture.draw(ui, frame, setup.table, partial(preview, setup))
        ui.text(setup.name, x, rect.y + 28, 20, bold=True, width=width)
        about = f"{setup.table.name}, to round {setup.mission.rounds}. {aim_of(setup.mission, setup.lineup)}"
        ui.paragraph(about, x, rect.y + 46, width, 13, theme.MUTED)
        for side, units in enumerate(forces):
            y = frame.bottom + 16 + 28 * side
            ui.emblem(side, x + 8, y, 14)
            points = setup.ruleset.designing.points(setup.forces[side])
            ui.text(f"{points} pts · {units}", x + 24, y, 13, theme.MUTED, width=width - 24)
