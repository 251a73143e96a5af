"""What a survey found, as the editor shows it: the verdict, its causes, the cases, the table's quality, and faults."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.client import theme
from game.client.editor.entries import SECTIONS, Item, shapes_in
from game.client.editor.win_rates import ROW_HEIGHT, draw_cases
from game.client.ui import Ui
from game.engine.sides import COLORS, listed
from game.files.folders import new_folder, trouble, user_folder
from game.lab.pictures import PlanView
from game.lab.survey.cause import Cause, causes_heading
from game.lab.survey.quality import HEADS, Quality, quality
from game.lab.survey.report import deaths_picture, faults_picture, write_report
from game.lab.survey.survey import Geometry, Survey
from game.lab.survey.verdict import Row, rows
from game.table import shapes

PLAN_SIZE = 230
CAUSES_PLAN = 170
MOST_FAULTS = 30
SHOW = "Show it"
SHOW_IDLE = "Select those pieces"
QUALITY_COLUMNS = (0, 0.36, 0.58, 0.8)  # where each begins, as a share of the width

Select = Callable[[list[Item]], object]


@dataclass
class Basics:
    """What any survey has. `report` is None if it could not be written, and the last of the `notes` then says why."""

    words: str
    played: bool
    plan: pygame.Surface
    notes: list[str]
    report: Path | None

    def draw(self, ui: Ui, x: float, y: float, width: float) -> float:
        """The plan, with the notes beside it. Gives the height that it took."""
        size = PLAN_SIZE if self.played else PLAN_SIZE * 1.8
        plan = draw_plan(ui, self.plan, FRect(x, y, size, size))
        left = plan.right + 16
        height = 0.0
        for note in self.notes:
            height += ui.paragraph(note, left, y + height, x + width - left, 13, theme.MUTED) + 5
        return max(height, plan.height)


@dataclass
class Findings:
    """`causes` is None unless they were sought, and `suspects` is a plan that pins them."""

    basics: Basics
    first_zone: str
    rows: list[Row]
    causes: list[Cause] | None
    suspects: pygame.Surface | None
    quality: Quality

    def draw(self, ui: Ui, rect: FRect, select: Select) -> None:
        width = rect.width - 14  # leaves room for the scroll bar
        with ui.scrolling("survey", rect) as scroll:
            scroll.y += ui.paragraph(self.basics.words, rect.x, scroll.y, width, 16, bold=True) + 10
            if self.causes is not None:
                scroll.y += self._draw_causes(ui, rect.x, scroll.y, width, self.causes, select) + 12
            if self.rows:
                scroll.y += draw_cases(ui, rect.x, scroll.y, width, self.first_zone, self.rows) + 12
            if self.quality.measures:
                scroll.y += self._draw_quality(ui, rect.x, scroll.y, width, select) + 12
            scroll.y += self.basics.draw(ui, rect.x, scroll.y, width)

    def _draw_causes(
        self, ui: Ui, x: float, top: float, width: float, causes: Sequence[Cause], select: Select
    ) -> float:
        """Gives the height that it took, as the others do."""
        plan = draw_plan(ui, self.suspects, FRect(x, top, CAUSES_PLAN, CAUSES_PLAN)) if self.suspects else None
        left = plan.right + 16 if plan else x
        right = x + width
        y = top + ui.paragraph(causes_heading(causes), left, top, right - left, 13, theme.MUTED) + 8
        for number, cause in enumerate(causes, 1):
            tip = "Close this, and select it on the table"
            ui.button(FRect(right - 76, y + 2, 76, 28), SHOW, partial(select, items_of(cause)), tip=tip, size=13)
            y += max(ui.paragraph(f"{number}. {cause.words}", left, y, right - left - 88, 13), 30) + 6
        return max(y, plan.bottom if plan else y) - top

    def _draw_quality(self, ui: Ui, x: float, top: float, width: float, select: Select) -> float:
        line = FRect(x, top, width, ROW_HEIGHT)
        _draw_cells(ui, line, HEADS, 12, theme.MUTED)
        for measure in self.quality.measures:
            line.y += ROW_HEIGHT
            ui.fill(FRect(x, line.y, width, 1 / ui.scale), theme.LINE)
            ui.hotspot(line.copy(), measure.meaning.label, tip=measure.meaning.definition)
            _draw_cells(ui, line, measure.cells, 13, theme.TEXT)
        y = line.bottom + 4
        y += ui.paragraph(" ".join(self.quality.notes), x, y, width, 13, theme.MUTED)
        if idle := [Item("terrain", piece.number - 1) for piece in self.quality.idle]:
            tip = "Close this, and select the pieces that never mattered"
            ui.button(FRect(x, y + 6, 170, 28), SHOW_IDLE, partial(select, idle), tip=tip, size=13)
            y += 34
        return y - top


def _draw_cells(ui: Ui, line: FRect, cells: Sequence[str], size: float, color: theme.Color) -> None:
    for text, start in zip(cells, QUALITY_COLUMNS, strict=True):
        ui.text(text, line.x + line.width * start, line.centery, size, color)


def draw_plan(ui: Ui, plan: pygame.Surface, room: FRect) -> FRect:
    """As large as fits, at the top left. Gives the place that it took."""
    pixels = ui.pixels(room)
    fitted = plan.get_rect().fit(pixels).move_to(topleft=pixels.topleft)
    ui.surface.blit(pygame.transform.smoothscale(plan, fitted.size), fitted)
    return FRect(room.topleft, (fitted.width / ui.scale, fitted.height / ui.scale))


def surface_of(png: bytes) -> pygame.Surface:
    return pygame.image.load(io.BytesIO(png))


def items_of(cause: Cause) -> list[Item]:
    return [Item(section, number) for section in SECTIONS if section == cause.part for number in cause.numbers]


def _suspects_plan(survey: Survey, causes: Sequence[Cause]) -> pygame.Surface:
    things = shapes_in(survey.table.layout, survey.table.rules)
    view = PlanView(survey.table, pixels=round(CAUSES_PLAN * 1.3)).terrain()
    for number, cause in enumerate(causes, 1):
        view.pin(str(number), shapes.middle([things[item] for item in items_of(cause)]))
    return surface_of(view.png())


def gather_basics(survey: Geometry) -> Basics:
    """Write the survey's report among the user's files. It is slow, and the findings stand even if it fails."""
    if survey.played:
        picture = deaths_picture(survey)
        colors = [f"{zone.name}'s in {color.lower()}" for zone, color in zip(survey.table.zones, COLORS, strict=False)]
        notes = [f"The plan shows where units died: {listed(colors)}."]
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
    return Basics(survey.words, survey.played, surface_of(picture.png), notes, report)


def gather_findings(survey: Survey) -> Findings:
    return Findings(
        basics=gather_basics(survey),
        first_zone=survey.table.zones[0].name,
        rows=rows(survey.fairness) if survey.played else [],
        causes=survey.causes,
        suspects=_suspects_plan(survey, survey.causes) if survey.causes else None,
        quality=quality(survey.fairness),
    )
