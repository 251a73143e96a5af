"""What the survey of a map with three or four zones found, as the editor shows it."""

from dataclasses import dataclass

from pygame import FRect

from game.client import theme
from game.client.editor.findings import Basics, Select, gather_basics
from game.client.editor.win_rates import ROW_HEIGHT
from game.client.ui import Ui, columns
from game.lab.survey.zone_survey import ZoneSurvey

NAMES, BATTLES = 170, 54  # the widths of the first two columns


@dataclass
class ZoneFindings:
    """`cases` are a table's headings and rows."""

    basics: Basics
    cases: list[list[str]]

    def draw(self, ui: Ui, rect: FRect, select: Select) -> None:
        width = rect.width - 14  # leaves room for the scroll bar
        with ui.scrolling("survey", rect) as scroll:
            scroll.y += ui.paragraph(self.basics.words, rect.x, scroll.y, width, 16, bold=True) + 10
            for number, cells in enumerate(self.cases):
                _draw_row(ui, FRect(rect.x, scroll.y, width, ROW_HEIGHT), cells, theme.TEXT if number else theme.MUTED)
                scroll.y += ROW_HEIGHT
            scroll.y += 12 + self.basics.draw(ui, rect.x, scroll.y + 12, width)


def _draw_row(ui: Ui, row: FRect, cells: list[str], color: theme.Color) -> None:
    rest = FRect(row.x + NAMES + BATTLES, row.y, row.width - NAMES - BATTLES, row.height)
    places = [FRect(row.topleft, (NAMES, row.height)), FRect(row.x + NAMES, row.y, BATTLES, row.height)]
    for text, place in zip(cells, places + columns(rest, len(cells) - 2, 4), strict=True):
        ui.text(text, place.x, place.centery, 12, color, width=place.width)
    ui.fill(FRect(row.x, row.bottom, row.width, 1 / ui.scale), theme.LINE)


def gather_zone_findings(survey: ZoneSurvey) -> ZoneFindings:
    return ZoneFindings(gather_basics(survey), survey.table_of_cases if survey.played else [])
