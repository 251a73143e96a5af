"""What a survey found, as the editor shows it: the verdict, the cases, a plan and the faults."""

import io
from dataclasses import dataclass
from pathlib import Path

import pygame
from pygame import FRect

from game.client import theme
from game.client.ui import Ui
from game.files.folders import new_folder, trouble, user_folder
from game.lab.survey.report import deaths_picture, faults_picture, write_report
from game.lab.survey.sequential import CASE, WHOLE, Interval, Verdict
from game.lab.survey.survey import Survey
from game.lab.survey.verdict import Row, rows

ROW_HEIGHT = 25
PLAN_SIZE = 230
MOST_FAULTS = 30
COLORS = {Verdict.FAIR: theme.GREEN, Verdict.UNFAIR: theme.RED, Verdict.TOO_CLOSE: theme.GOLD}

# Where each column of the table of cases begins or, for numbers, ends: a share of its width.
BATTLES_END = 0.35
RATE_END = 0.47
INTERVAL_END = 0.59
SCALE_START = 0.61
SCALE_END = 0.81
VERDICT_START = 0.83


@dataclass
class Findings:
    """`report` is None if it could not be written, and the last of the `notes` then says why."""

    words: str
    first_zone: str
    rows: list[Row]
    plan: pygame.Surface
    notes: list[str]
    report: Path | None

    def draw(self, ui: Ui, rect: FRect) -> None:
        width = rect.width - 14  # leaves room for the scroll bar
        with ui.scrolling("survey", rect) as scroll:
            scroll.y += ui.paragraph(self.words, rect.x, scroll.y, width, 16, bold=True) + 10
            if self.rows:
                scroll.y += self._draw_cases(ui, rect.x, scroll.y, width) + 12
            scroll.y += self._draw_plan_and_notes(ui, rect.x, scroll.y, width)

    def _draw_cases(self, ui: Ui, x: float, y: float, width: float) -> float:
        """Gives the height that it took."""
        line = FRect(x, y, width, ROW_HEIGHT)
        _draw_words(ui, line, "Case", "Battles", f"{self.first_zone} wins", "Interval", 12, theme.MUTED)
        ui.text("0 to 100%; green is fair", x + width * SCALE_START, line.centery, 12, theme.MUTED)
        for row in self.rows:
            line.y += ROW_HEIGHT
            ui.fill(FRect(x, line.y, width, 1 / ui.scale), theme.LINE)
            name = row.name[0].upper() + row.name[1:]
            _draw_words(ui, line, name, f"{row.battles:,}", row.rate_words, row.interval_words, 13, theme.TEXT)
            track = FRect(x + width * SCALE_START, line.y + 6, width * (SCALE_END - SCALE_START), ROW_HEIGHT - 11)
            _draw_interval(ui, track, row, WHOLE.fair if row is self.rows[-1] else CASE.fair)
            ui.text(
                row.verdict.value, x + width * VERDICT_START, line.centery, 13, COLORS.get(row.verdict, theme.MUTED)
            )
        return line.bottom - y

    def _draw_plan_and_notes(self, ui: Ui, x: float, y: float, width: float) -> float:
        """Gives the height that it took."""
        size = PLAN_SIZE if self.rows else PLAN_SIZE * 1.8
        room = ui.pixels(FRect(x, y, size, size))
        fitted = self.plan.get_rect().fit(room).move_to(topleft=room.topleft)
        ui.surface.blit(pygame.transform.smoothscale(self.plan, fitted.size), fitted)
        left = fitted.right / ui.scale + 16
        height = 0.0
        for note in self.notes:
            height += ui.paragraph(note, left, y + height, x + width - left, 13, theme.MUTED) + 5
        return max(height, fitted.height / ui.scale)


def _draw_words(
    ui: Ui, line: FRect, name: str, battles: str, rate: str, interval: str, size: float, color: theme.Color
) -> None:
    ui.text(name, line.x, line.centery, size, color, width=line.width * (BATTLES_END - 0.07))
    for text, end in ((battles, BATTLES_END), (rate, RATE_END), (interval, INTERVAL_END)):
        ui.text(text, line.x + line.width * end, line.centery, size, color, align="right", width=line.width * 0.115)


def _draw_interval(ui: Ui, track: FRect, row: Row, fair: Interval) -> None:
    def span(low: float, high: float, height: float) -> FRect:
        return FRect(track.x + track.width * low, track.centery - height / 2, track.width * (high - low), height)

    ui.fill(track, theme.INK)
    ui.fill(span(fair.low, fair.high, track.height), theme.mix(theme.INK, theme.GREEN, 0.35))
    if row.win_rate is not None:
        ui.fill(span(row.interval.low, row.interval.high, 2), theme.TEXT)
        ui.fill(span(row.win_rate, row.win_rate, 10).inflate(2, 0), theme.TEXT)


def gather_findings(survey: Survey) -> Findings:
    """Write the survey's report among the user's files. It is slow, and the findings stand even if it fails."""
    if survey.played:
        first, second = survey.table.zones
        picture = deaths_picture(survey)
        notes = [f"The plan shows where units died: {first.name}'s in blue, and {second.name}'s in orange."]
    else:
        picture = faults_picture(survey)
        notes = ["The plan pins each fault." if survey.faults else "No faults were found."]
    notes += [f"{number}. {fault.text}" for number, fault in enumerate(survey.faults[:MOST_FAULTS], 1)]
    try:
        report = write_report([survey], new_folder(user_folder("surveys"), survey.table.name)).resolve()
        notes.append(f"The full report is {report}")
    except OSError as error:
        report = None
        notes.append(f"The report could not be written. {trouble(error)}")
    return Findings(
        words=survey.words,
        first_zone=survey.table.zones[0].name,
        rows=rows(survey.fairness) if survey.played else [],
        plan=pygame.image.load(io.BytesIO(picture.png)),
        notes=notes,
        report=report,
    )
