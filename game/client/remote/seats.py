"""The invitation, the seats and the spectators, as the lobby shows them and as a dialog does during the battle."""

from functools import partial

import pygame
from pygame import FRect

from game.bots.players import PERSON
from game.client import theme
from game.client.app import App
from game.client.ui import Style, Ui
from game.client.widgets import dialogs
from game.client.widgets.players import PLAYERS
from game.engine.options import Choice
from game.engine.sides import listed
from game.match.notes import bot_title
from game.remote.guest import Guest
from game.remote.messages import MOST_ON_A_SIDE, Assign, Person, Sit
from game.schema import InputError

SEAT_HEIGHT = 58
TRUST = "The host's machine knows the dice in advance, and the host is trusted not to look."


def called(guest: Guest, person: Person) -> str:
    marks = [mark for mark, applies in (("you", person == guest.me), ("host", person.hosts)) if applies]
    return f"{person.name} ({', '.join(marks)})" if marks else person.name


def player_of(guest: Guest, side: int) -> tuple[str, str]:
    """Who has a seat, and what is amiss with that, if anything."""
    if holders := guest.holders(side):
        names = listed([called(guest, person) for person in holders])
        return names, "" if all(person.present for person in holders) else "away"
    player = guest.company.seats[side] if guest.company else PERSON
    return ("Nobody", "free") if player == PERSON else (bot_title(player), "")


def copy_invitation(app: App, guest: Guest) -> None:
    try:
        pygame.scrap.put_text(str(guest.invitation))
    except pygame.error:
        raise InputError("Another program is holding the clipboard; try again") from None
    app.say("The invitation is copied. Whoever has it can join.")


def draw_invitation(app: App, guest: Guest, x: float, y: float, width: float) -> float:
    """Its secret is not shown, in case the screen is. Returns the height taken."""
    ui = app.ui
    top = y + ui.heading("Invitation", x, y, width)
    box = FRect(x, top, width - 156, 36)
    ui.box(box, theme.INK, edge=theme.LINE)
    ui.text(
        f"blindside://{guest.invitation.address}/…", box.x + 10, box.centery, 12.5, theme.MUTED, width=box.width - 16
    )
    copy = partial(copy_invitation, app, guest)
    style: Style = "primary" if guest.missing and guest.server else "plain"
    ui.button(FRect(box.right + 6, top, 150, 36), "Copy invitation", copy, style, icon="copy")
    return box.bottom + 8 - y


def draw_seats(app: App, guest: Guest, x: float, top: float, width: float) -> float:
    """With the spectators under them. Returns the height taken."""
    ui = app.ui
    me = guest.me
    if not (guest.setup and guest.company and me):
        return 0
    y = top + ui.heading("Seats", x, top, width)
    for side in guest.setup.sides:
        _draw_seat(app, guest, me, side, FRect(x, y, width, SEAT_HEIGHT - 6))
        y += SEAT_HEIGHT
    y += ui.heading("Watching", x, y, width)
    watching = ", ".join(called(guest, person) for person in guest.people if person.side is None)
    y += ui.paragraph(
        watching or "Nobody. Whoever joins when the seats are full watches.", x, y, width, 13, theme.MUTED
    )
    return y - top


def _draw_seat(app: App, guest: Guest, me: Person, side: int, rect: FRect) -> None:
    ui = app.ui
    assert guest.setup and guest.company
    name = guest.setup.lineup.names[side]
    holders = guest.holders(side)
    begun = bool(guest.company.pledges)
    player, amiss = player_of(guest, side)
    ui.box(rect, theme.mix(theme.PANEL, theme.SIDE[side], 0.18) if me in holders else theme.RAISED, 9)
    control = FRect(rect.right - 8, rect.centery - 15, 0, 30)
    in_use = begun and any(person.present and person != me for person in holders)
    if me.hosts and not guest.over and not in_use:
        control = FRect(control.x - 32, control.y, 32, 30)
        offer = partial(_offer_players, app, guest, side, control)
        ui.button(control, "▼", offer, size=10)
        ui.hotspot(control, f"{name}'s player", offer, "Who plays this side")
    can_take = amiss == "free" and not (begun and me.side is not None)
    can_share = not begun and 0 < len(holders) < MOST_ON_A_SIDE
    if not guest.over and (me in holders or can_take or can_share):
        control = FRect(control.x - 84, control.y, 80, 30)
        label, seat = ("Stand up", None) if me in holders else ("Sit here" if can_take else "Team up", side)
        ui.box(control, theme.INK)
        ui.button(control, label, partial(guest.send, Sit(side=seat)), "ghost", size=13)
    room = control.x - rect.x - 44
    ui.emblem(side, rect.x + 20, rect.centery, 17, hollow=bool(amiss))
    words = {"free": "Waiting for a player", "away": f"{player}: away"}.get(amiss, player)
    ui.text(words, rect.x + 38, rect.y + 17, 14.5, theme.GOLD if amiss else theme.TEXT, True, width=room)
    ui.text(f"{name} · {guest.setup.forces[side].name}", rect.x + 38, rect.y + 36, 12, theme.SIDE[side], width=room)


def _offer_players(app: App, guest: Guest, side: int, under: FRect) -> None:
    free = Choice(PERSON, "Free the seat", "for a guest to take")
    choices = [free, *(choice for choice in PLAYERS if choice.key != PERSON)]
    app.open(dialogs.Popup(app, under, choices, lambda player: guest.send(Assign(side=side, player=player))))


class Seats(dialogs.Dialog):
    def __init__(self, app: App, guest: Guest) -> None:
        super().__init__(app)
        self.guest = guest

    def draw(self, ui: Ui) -> None:
        seats = self.guest.company.seats if self.guest.company else ()
        body = self.frame(ui, "Who is here", 480, 280 + len(seats) * SEAT_HEIGHT)
        with ui.scrolling("seats", FRect(body.x, body.y - 8, body.width + 12, body.height - 40)) as scroll:
            scroll.y += draw_invitation(self.app, self.guest, body.x, scroll.y, body.width)
            scroll.y += draw_seats(self.app, self.guest, body.x, scroll.y, body.width)
        ui.button(dialogs.foot_of(body, 1)[0], "Close", self.close)
