"""The table of results by player or by force, with a chart of each one's form."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from pygame import FRect

from game.client import theme
from game.client.ui import Ui
from game.client.widgets import controls
from game.engine.views import percent
from game.lab.tally import interval
from game.match.shelf.results import DRAW, LOSS, WIN, Career

ROW = 76
GAP = 8
SPAN = 10  # games, over which form is taken
MOST_POINTS = 120  # on one chart
LATEST = 10  # results that are shown one by one
MARKS = {WIN: ("W", theme.GREEN), DRAW: ("D", theme.MUTED), LOSS: ("L", theme.RED)}
CHART = 0.55  # of the way across a row
ABOUT = f"Finished battles, without lessons and branches. The line is the share won of the last {SPAN}, a draw as half."


def draw(ui: Ui, page: FRect, careers: Sequence[Career], show: Callable[[str], object]) -> None:
    """A click on a row calls `show` with its name."""
    ui.text(ABOUT, page.x + 2, page.y + 8, 12.5, theme.MUTED, width=page.width)
    with ui.scrolling("careers", FRect(page.x, page.y + 24, page.width, page.height - 24)) as scroll:
        for career in careers:
            row = FRect(page.x, scroll.y, page.width - 12, ROW)
            if ui.visible(row):
                hovered = ui.hotspot(row, career.name, partial(show, career.name), "Show these battles")
                ui.box(row, theme.RAISED if hovered else theme.PANEL, 10)
                _draw_totals(ui, FRect(row.x + 18, row.y, row.width * CHART - 250, ROW), career)
                _draw_latest(ui, row.x + row.width * CHART - 20, row.centery, career)
                _draw_form(ui, FRect(row.x + row.width * CHART, row.y + 8, row.width * (1 - CHART) - 12, 46), career)
            scroll.y += ROW + GAP


def _draw_totals(ui: Ui, area: FRect, career: Career) -> None:
    won, drawn, lost = (career.count_of(score) for score in (WIN, DRAW, LOSS))
    ui.text(career.name, area.x, area.y + 19, 16, bold=True, width=area.width)
    ui.text(f"{won} won · {drawn} drawn · {lost} lost", area.x, area.y + 41, 13.5, width=area.width)
    if won + lost:
        low, high = interval(won, won + lost)
        words = f"{percent(won / (won + lost))} of those decided (95% interval {low:.0%} to {high:.0%})"
        ui.text(words, area.x, area.y + 60, 12, theme.MUTED, width=area.width)


def _draw_latest(ui: Ui, right: float, y: float, career: Career) -> None:
    for place, game in enumerate(reversed(career.games[-LATEST:]), 1):
        letter, color = MARKS[game.score]
        chip = FRect(right - place * 21, y - 10, 19, 20)
        ui.box(chip, theme.mix(theme.PANEL, color, 0.28), 4)
        ui.text(letter, chip.centerx, chip.centery, 11, color, True, "center")


def _draw_form(ui: Ui, rect: FRect, career: Career) -> None:
    ui.box(rect, theme.INK, 5)
    plot = rect.inflate(-16, -12)
    ui.fill(FRect(rect.x, plot.centery, rect.width, 1), theme.LINE)
    last = len(career.games) - 1
    shown = [*range(0, last, last // MOST_POINTS + 1), last]
    points = [
        (plot.x + plot.width * (index / last if last else 1), plot.bottom - plot.height * career.form(index, SPAN))
        for index in shown
    ]
    controls.polyline(ui, points, theme.GOLD, 2)
    x, y = points[-1]
    ui.box(FRect(x - 3, y - 3, 6, 6), theme.GOLD, 3)
    first_day, last_day = (datetime.fromtimestamp(career.games[index].began).strftime("%Y-%m-%d") for index in (0, -1))
    ui.text(first_day, rect.x + 2, rect.bottom + 11, 11, theme.MUTED)
    ui.text(last_day, rect.right - 2, rect.bottom + 11, 11, theme.MUTED, align="right")
