"""The line at the foot of the table."""

from typing import NamedTuple

from pygame import FRect

from game.client import theme
from game.client.ui import Action, Ui

SKIP_WIDTH = 264


class StatusLine(NamedTuple):
    """What to do, whose decision it is, and what a click on the line does."""

    words: str
    side: int | None = None
    action: Action | None = None


def draw(ui: Ui, area: FRect, status: StatusLine) -> None:
    words, side, action = status
    emblem_room = 0 if side is None else 18
    width = min(ui.measure(words) + 42 + emblem_room, area.width - 20)
    rect = FRect(area.centerx - width / 2, area.bottom - 48, round(width), 36)
    # This place never passes a click to the table, so a click that comes too late to skip does no harm.
    ui.hotspot(FRect(area.centerx - SKIP_WIDTH / 2, rect.y, SKIP_WIDTH, rect.height), "Skip the animation", action)
    ui.box(rect, theme.PANEL, 18, theme.LINE if side is None else theme.SIDE[side])
    if side is not None:
        ui.emblem(side, rect.x + 22, rect.centery, 15)
    ui.text(words, rect.x + 20 + emblem_room, rect.centery, width=width - 36 - emblem_room)
