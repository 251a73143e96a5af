"""What has happened in a war: the latest news, each battle's report, and the History page."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.client import theme
from game.client.scenes.campaign_history import PORTRAIT, draw_line
from game.client.scenes.war.atlas import color_of
from game.client.scenes.war.room import WarRoom
from game.client.ui import Ui, columns
from game.client.widgets import dialogs
from game.engine.war.state import Dispatch, Line, War
from game.files import wars

LATEST = 6


def _draw_headline(ui: Ui, x: float, top: float, width: float, dispatch: Dispatch, size: float) -> float:
    y = top + ui.paragraph(dispatch.headline, x + 12, top, width - 12, size, bold=True)
    facts = " · ".join(filter(None, (f"Round {dispatch.round}", dispatch.verdict)))
    y += ui.paragraph(facts, x + 12, y, width - 12, 12.5, theme.MUTED)
    ui.fill(FRect(x, top + 3, 3, y - top - 4), color_of(dispatch.player))
    return y - top + 8


def draw_news(ui: Ui, x: float, top: float, width: float, war: War) -> float:
    """The last few turns, the latest first. Returns their height."""
    if not war.dispatches:
        return 0
    y = top + ui.heading("Dispatches", x, top, width)
    for dispatch in reversed(war.dispatches[-LATEST:]):
        y += _draw_headline(ui, x, y, width, dispatch, 13.5)
    return y - top


def _by_player(dispatch: Dispatch) -> dict[int, list[Line]]:
    found: dict[int, list[Line]] = {}
    for line in dispatch.lines:
        found.setdefault(line.player, []).append(line)
    return found


def _draw_lines(room: WarRoom, cells: Sequence[FRect], dispatch: Dispatch) -> float:
    """Each player's in a column of its own. Returns the height of the longest."""
    ui = room.app.ui
    heights = [0.0]
    for cell, (seat, lines) in zip(cells, _by_player(dispatch).items(), strict=False):
        y = cell.y + ui.heading(room.war.name_of(seat), cell.x, cell.y, cell.width)
        for line in lines:
            y += draw_line(ui, cell.x, y, cell.width, room.miniature(line.design, seat), line.words)
        heights.append(y - cell.y)
    return max(heights)


def draw_history(ui: Ui, page: FRect, room: WarRoom) -> None:
    """The latest first."""
    ui.box(page, theme.PANEL, 10)
    area = page.inflate(-40, -24)
    if not room.war.dispatches:
        ui.text("No turn has been taken yet.", area.x, area.y + 20, 15, theme.MUTED)
    with ui.scrolling("dispatches", area) as scroll:
        for dispatch in reversed(room.war.dispatches):
            words, *cells = columns(FRect(area.x, scroll.y + 6, area.width - 12, 0), 3, 20)
            height = 6 + _draw_headline(ui, words.x, words.y + 4, words.width, dispatch, 15)
            if dispatch.ticket:
                watch = FRect(words.x + 12, words.y + height, 160, 32)
                ui.button(watch, "Watch the replay", partial(room.watch, dispatch.ticket))
                height += 42
            scroll.y = words.y + max(height, _draw_lines(room, cells, dispatch))
            ui.fill(FRect(area.x, scroll.y, area.width - 12, 1), theme.LINE)


class Report(dialogs.Dialog):
    """What the last battle came to. The war goes on once it is closed."""

    def __init__(self, room: WarRoom) -> None:
        super().__init__(room.app)
        self.room = room
        self.dispatch = room.war.dispatches[-1]

    def back(self) -> None:
        self.close()
        self.room.change(wars.mark_read)

    def draw(self, ui: Ui) -> None:
        dispatch = self.dispatch
        players = _by_player(dispatch)
        rows = max(map(len, players.values()), default=0)
        body = self.frame(ui, dispatch.headline, 900 if len(players) > 1 else 620, 200 + rows * (PORTRAIT + 10))
        ui.text(dispatch.verdict, body.x, body.y + 6, 15, color_of(dispatch.player), True, width=body.width)
        with ui.scrolling("report", FRect(body.x, body.y + 24, body.width, body.height - 72)) as scroll:
            cells = columns(FRect(body.x, scroll.y, body.width - 10, 0), len(players), 24)
            scroll.y += _draw_lines(self.room, cells, dispatch)
        onward = "See how it ends" if self.room.war.over else "On with the war"
        (foot,) = dialogs.foot_of(body, 1)
        ui.button(foot, onward, self.back, "primary")
