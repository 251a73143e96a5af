"""Surveying the map in the editor, and showing the verdict."""

import webbrowser
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.client import theme
from game.client.scenes.choices import choices, rules_choices
from game.client.widgets import controls
from game.client.widgets.dialogs import Dialog, select
from game.client.widgets.form import Form
from game.client.widgets.ui import Ui, columns
from game.client.widgets.work import Work
from game.engine.orders import Choice
from game.files.catalog import DEFAULT_RULES, load_rules
from game.files.folders import claim, user_folder
from game.files.scenarios import load_force, load_scenario
from game.table.table import Table

if TYPE_CHECKING:
    from game.client.editor.screen import Editor
    from game.lab.survey.survey import Survey


ABOUT = (
    "Bots play this map many times, changing zones and first turns, to find whether either zone wins more. "
    "More battles give a surer verdict; with none, only the geometry is measured."
)
COUNTS = tuple(Choice(str(count), f"{count:,}" if count else "None") for count in (0, 400, 2000, 8000))


class Surveying(Dialog):
    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor.app)
        self.editor, self.rules, self.battles = editor, DEFAULT_RULES, str(editor.survey_battles)
        self.forces, self.systems = ["", ""], rules_choices()
        self.survey: Survey | None = None
        self.report: Path | None = None
        self.picture: pygame.Surface | None = None
        self._use(self.rules)

    def _use(self, rules: str) -> None:
        self.ruleset, self.rules, self.forces = load_rules(rules), rules, ["", ""]
        self.force_choices = [Choice("", "The usual force"), *choices("force", self.ruleset)]

    def run(self) -> None:
        from game.lab.survey.report import write_report
        from game.lab.survey.survey import Survey, trials

        base, layout = load_scenario(None, self.ruleset), self.editor.canvas.layout
        blue, orange = (
            load_force(name, self.ruleset)[1] if name else usual
            for name, usual in zip(self.forces, base.forces, strict=True)
        )
        setups = trials(replace(base, forces=(blue, orange)), Table(layout, self.ruleset.rules.table))

        def job(progress: Callable[[float], None]) -> tuple[Survey, Path]:
            survey = Survey(setups, int(self.battles), progress=progress)
            folder = claim(user_folder("surveys"), layout.name, "")
            folder.unlink()
            return survey, write_report([survey], folder).resolve()

        self.app.open(Work(self.app, f"Bots are playing {int(self.battles):,} battles", job, self._done))

    def _done(self, outcome: tuple["Survey", Path]) -> None:
        self.survey, self.report = outcome
        self.picture = pygame.image.load(
            self.report.with_name("deaths.png" if self.survey.fairness.battles else "faults.png")
        )

    def draw(self, ui: Ui) -> None:
        body = self.frame(
            ui, f"Survey of {self.editor.canvas.layout.name}", *((900, 660) if self.survey else (760, 340))
        )
        self._findings(ui, FRect(body.x, body.y, body.width, body.height - 200))
        form = Form(self.app, body.x, body.bottom - 190, body.width)
        select(self.app, form.row("Rules"), "Rules", self.systems, self.rules, self._use)
        for side, cell in enumerate(columns(form.row("Forces"), 2)):
            select(
                self.app,
                cell,
                f"Force {side + 1}",
                self.force_choices,
                self.forces[side],
                partial(self.forces.__setitem__, side),
            )
        controls.segments(ui, form.row("Battles"), COUNTS, self.battles, partial(setattr, self, "battles"))
        close, again, report = columns(FRect(body.x, body.bottom - 40, body.width, 40), 3)
        ui.button(close, "Close", self.close)
        ui.button(
            again, "Survey again" if self.survey else "Run the survey", self.run, "plain" if self.survey else "primary"
        )
        opens = partial(webbrowser.open, self.report.as_uri()) if self.report else None
        ui.button(report, "Open the report", opens, "primary")

    def _findings(self, ui: Ui, rect: FRect) -> None:
        if not self.survey or not self.picture:
            ui.paragraph(ABOUT, rect.x, rect.y, rect.width, color=theme.MUTED)
            return
        side = FRect(rect.right - rect.height, rect.y, rect.height, rect.height)
        fitted = self.picture.get_rect().fit(ui.pixels(side))
        ui.surface.blit(pygame.transform.smoothscale(self.picture, fitted.size), fitted)
        width = rect.width - side.width - 24
        with ui.scrolling("survey", FRect(rect.x, rect.y, width + 12, rect.height)) as scroll:
            scroll.y += ui.paragraph(self.survey.words, rect.x, scroll.y, width, 16, bold=True) + 12
            notes = [f"{number}. {fault.text}" for number, fault in enumerate(self.survey.faults[:30], 1)]
            notes.append(
                "The plan shows where units died." if self.survey.fairness.battles else "The plan pins each fault."
            )
            for text in (*notes, f"The full report is {self.report}"):
                scroll.y += ui.paragraph(text, rect.x, scroll.y, width, 13, theme.MUTED) + 4
