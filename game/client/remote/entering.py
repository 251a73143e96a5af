"""The ways into a remote battle: hosting one, joining one, and going back to either."""

import contextlib
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.keyboard import is_command
from game.client.remote.lobby import Lobby
from game.client.remote.seats import TRUST
from game.client.scene import Scene
from game.client.scenes.setup import SetupScreen
from game.client.ui import Ui
from game.client.widgets import dialogs
from game.client.widgets.form import Form
from game.client.widgets.waiting import wait_for_save
from game.engine.options import Choice
from game.files.records import Record
from game.match.seating import usual_seats
from game.remote.guest import Guest
from game.remote.hosting import host_again, host_battle
from game.remote.invitation import LOOPBACK, Address, Invitation, own_addresses
from game.remote.keys import HostKeys, Ticket
from game.remote.messages import LONGEST_NAME
from game.remote.server import Server
from game.schema import InputError, one_line


def screen_for(app: App, destination: to.Host | to.Join | to.Lobby) -> Scene:
    if isinstance(destination, to.Lobby):
        return Lobby(app, destination.guest)
    return HostSetup(app) if isinstance(destination, to.Host) else Joining(app)


def way_back(app: App, record: Record) -> Scene | None:
    """To an unfinished remote battle, if it was hosted or joined from here."""
    if ticket := Ticket.of(record):
        return Joining(app, Invitation.read(ticket.invitation))
    keys = HostKeys.of(record)
    return Hosting(app, partial(host_again, record), keys.address) if keys else None


class _Entering(dialogs.Dialog):
    def _draw_name(self, form: Form) -> None:
        def rename(name: str) -> None:
            self.app.configure(name=one_line(name)[:LONGEST_NAME])

        name = self.app.settings.name
        ask = partial(self.app.open, dialogs.Typing(self.app, "Your name", name, rename, "What the others see."))
        dialogs.value_box(form.ui, form.row("Your name"), "Your name", name or "Click to give one", ask)

    def _enter(self, guest: Callable[[], Guest]) -> None:
        """It writes keys, and must not be cancelled halfway, so it counts as a save."""

        def arrive(entered: Guest) -> None:
            self.close()
            if isinstance(beneath := self.app.scene, HostSetup):
                beneath.close()
            self.app.open(Lobby(self.app, entered))

        wait_for_save(self.app, guest, arrive)


class Hosting(_Entering):
    """With an `address`, it is a battle that was hosted there before."""

    def __init__(self, app: App, serve: Callable[[Address], Server], address: Address | None = None) -> None:
        super().__init__(app)
        self.serve = serve
        self.again = address is not None
        self.hosts = own_addresses()
        self.address = address or Address(self.hosts[0])

    def _type_port(self, text: str) -> None:
        if text and not (text.isascii() and text.isdecimal() and int(text) <= 65535):
            raise InputError("A port is a number up to 65535, such as 4700")
        self.address = self.address._replace(port=int(text or 0))

    def _use(self, host: str) -> None:
        self.address = self.address._replace(host=host)

    def draw(self, ui: Ui) -> None:
        body = self.frame(
            ui, "Host this battle again" if self.again else "Host a battle", 520, 350 if self.again else 310
        )
        form = Form(self.app, body.x, body.y, body.width, 100)
        self._draw_name(form)
        choices = [Choice(host, host, "this computer only" if host == LOOPBACK else "") for host in self.hosts]
        form.select("Address", choices, self.address.host, self._use)
        port = str(self.address.port or "")
        ask = dialogs.Typing(self.app, "Port", port, self._type_port, "Leave it empty to take any free one.")
        dialogs.value_box(ui, form.row("Port"), "Port", port or "Any free one", partial(self.app.open, ask))
        form.y += 6
        if self.again:
            form.note("At the same address and port, the old invitation works and guests come back by themselves.")
        form.note("Guests must be able to reach this address: on the same network, by a VPN, or by a forwarded port.")
        form.note("Nothing listens until you press Host, and only those with the invitation get in.")
        cancel, accept = dialogs.foot_of(body, 2)
        ui.button(cancel, "Cancel", self.close)
        host = partial(self._enter, lambda: Guest(self.serve(self.address), self.app.settings.name))
        ui.button(accept, "Host", host, "primary")


class Joining(_Entering):
    def __init__(self, app: App, invitation: Invitation | None = None) -> None:
        super().__init__(app)
        self.invitation = invitation
        self.again = invitation is not None

    def _take(self, text: str) -> None:
        self.invitation = Invitation.read(text)

    def _paste(self) -> None:
        text = ""
        with contextlib.suppress(pygame.error):  # another program may be holding the clipboard
            text = pygame.scrap.get_text()
        self._take(text)

    def _join(self, watch: bool = False) -> None:
        if self.invitation:
            self._enter(partial(Guest, self.invitation, self.app.settings.name, watch))

    def event(self, event: pygame.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if key == pygame.K_v and is_command(self.app.mods):
            self._paste()
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._join()
        else:
            super().event(event)

    def draw(self, ui: Ui) -> None:
        invitation = self.invitation
        body = self.frame(ui, "Go back to this battle" if self.again else "Join a battle", 520, 280)
        form = Form(self.app, body.x, body.y, body.width, 100)
        self._draw_name(form)
        row = form.row("Invitation")
        box = FRect(row.x, row.y, row.width - 86, row.height)
        ask = dialogs.Typing(self.app, "Invitation", str(invitation or ""), self._take, "The line that the host sent.")
        shown = f"To {invitation.address}" if invitation else "Copy the host's line, then press Paste"
        dialogs.value_box(ui, box, "Invitation", shown, partial(self.app.open, ask))
        ui.button(
            FRect(box.right + 6, row.y, 80, row.height), "Paste", self._paste, "plain" if invitation else "primary"
        )
        form.y += 6
        form.note("The game contacts the address in the invitation, and no other.")
        form.note(TRUST, theme.MUTED)
        cancel, watch, accept = dialogs.foot_of(body, 3)
        ui.button(cancel, "Cancel", self.close)
        ui.button(watch, "Just watch", partial(self._join, True) if invitation and not self.again else None)
        ui.button(accept, "Join", self._join if invitation else None, "primary")


class HostSetup(SetupScreen):
    """The host takes the first side that a person plays, and guests the others."""

    title = "Host a battle"
    start_label = "Invite players"
    local = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.seating = self.seating._replace(seats=usual_seats(self.setup))

    def start(self) -> None:
        serve = partial(host_battle, self.setup, seats=self.seating.seats, deploy_automatically=self.automatic)
        self.app.open(Hosting(self.app, serve))
