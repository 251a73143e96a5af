"""A squad on the map's side panel: picking one, and showing one that is picked."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.client import theme
from game.client.scenes.campaign_frame import INSPECT
from game.client.scenes.war.atlas import color_of
from game.client.scenes.war.room import WarRoom
from game.client.ui import Ui, columns
from game.client.widgets import controls
from game.engine.war.muster import Muster, Squad
from game.engine.war.state import Pilot

CHIP = 42
PORTRAIT = 40


def draw_condition(ui: Ui, track: FRect, share: float) -> None:
    controls.bar(ui, track, share, theme.GREEN if share == 1 else theme.GOLD if share >= 0.5 else theme.RED)


def _draw_title(ui: Ui, x: float, y: float, width: float, title: str, squad: Squad) -> float:
    taken = ui.text(f"{squad.points} of {squad.limit} pts", x + width, y + 12, 12.5, theme.TEXT, True, "right")
    ui.fill(FRect(x, y + 6, 3, 13), color_of(squad.seat))
    return ui.heading(title, x + 9, y, width - taken - 18)


def draw_squad(room: WarRoom, x: float, top: float, width: float, title: str, squad: Squad) -> float:
    """A portrait for each suit, over its health. Returns the height."""
    ui = room.app.ui
    y = top + _draw_title(ui, x, top, width, title, squad)
    step = min(width / len(squad.force.entries), PORTRAIT + 6)
    size = step - 6
    for number, entry in enumerate(squad.force.entries):
        design = entry.design
        cell = FRect(x + number * step, y, size, size)
        health, *_ = room.campaign.ruleset.designing.sheet(design).card.meters
        room.portrait(ui, cell.x, cell.y, size, design, squad.seat)
        draw_condition(ui, FRect(cell.x, cell.bottom + 3, size, 4), health.left / health.full)
        who = design.pilot_name or room.war.theater.militia.name
        tip = f"{who}, {design.name}: {health.label} {health.left:g} of {health.full:g}. {INSPECT}."
        ui.hotspot(cell, f"{title} {number + 1}", partial(room.inspect, design, squad.seat), tip)
    return y + size + 12 - top


class Picker:
    """The pilots that one player sends to one place. It begins with the strongest squad that fits."""

    def __init__(self, room: WarRoom, muster: Muster, seat: int) -> None:
        self.room = room
        self.muster = muster
        self.seat = seat
        self.depot = room.depot(seat)
        self.names: Sequence[str] = muster.strongest(seat)

    @property
    def fault(self) -> str:
        return self.muster.fault(self.seat, self.names)

    def _flip(self, name: str) -> None:
        self.names = [other for other in self.names if other != name] if name in self.names else [*self.names, name]

    def draw(self, ui: Ui, x: float, top: float, width: float) -> float:
        """Returns the height."""
        squad = self.muster.squad(self.seat, self.names)
        y = top + _draw_title(ui, x, top, width, "Who goes", squad)
        pilots = self.depot.player.pilots
        cells = columns(FRect(x, y, width, CHIP - 4), 2, 4)
        for number, pilot in enumerate(pilots):
            self._draw_chip(ui, cells[number % 2].move(0, number // 2 * CHIP), pilot)
        y += (len(pilots) + 1) // 2 * CHIP
        if squad.levies:
            names = ", ".join(design.name for design in squad.levies)
            y += ui.paragraph(f"Lent for this battle, free: {names}.", x, y, width, 12.5, theme.MUTED)
        return y - top

    def _draw_chip(self, ui: Ui, rect: FRect, pilot: Pilot) -> None:
        condition = self.depot.condition(pilot)
        goes = pilot.name in self.names
        flip = partial(self._flip, pilot.name) if condition else None
        advice = f"Click to {'leave out' if goes else 'send'} this pilot" if flip else "A wreck must be repaired first"
        hovered = ui.hotspot(rect, pilot.name, flip, f"{pilot.design.name}. {advice}.")
        color = color_of(self.seat)
        if goes:
            ui.box(rect, theme.mix(theme.PANEL, color, 0.25), edge=color)
        else:
            ui.box(rect, theme.HOVER if hovered and flip else theme.RAISED)
        self.room.portrait(ui, rect.x + 3, rect.y + 3, rect.height - 6, pilot.design, self.seat)
        x = rect.x + rect.height + 2
        points = ui.text(
            str(self.depot.points(pilot.design)), rect.right - 7, rect.y + 12, 12, theme.MUTED, True, "right"
        )
        room = rect.right - x - 7
        ui.text(pilot.name, x, rect.y + 12, 13, theme.TEXT if flip else theme.FAINT, True, width=room - points - 4)
        if condition:
            draw_condition(ui, FRect(x, rect.y + 26, room, 5), condition)
        else:
            ui.text("wrecked", x, rect.y + 27, 11.5, theme.RED)
