"""Surveying the map in the editor, and showing the verdict."""

import webbrowser
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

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


COUNTS = tuple(Choice(str(count), f"{count:,}" if count else "None") for count in (0, 400, 2000, 8000))


class Surveying(Dialog):
    """It runs at once with the usual forces, and then offers others."""

    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor.app)
        self.editor, self.rules, self.battles = editor, DEFAULT_RULES, str(editor.survey_battles)
        self.forces, self.systems = ["", ""], rules_choices()
        self.survey: Survey | None = None
        self.report: Path | None = None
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

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, f"Survey of {self.editor.canvas.layout.name}", 760, 560)
        with ui.scrolling("survey", FRect(body.x, body.y, body.width, body.height - 200)) as scroll:
            if self.survey:
                scroll.y += ui.paragraph(self.survey.words, body.x, scroll.y, body.width - 12, 18, bold=True) + 12
                for text in (*(fault.text for fault in self.survey.faults[:30]), f"The full report is {self.report}"):
                    scroll.y += ui.paragraph(text, body.x, scroll.y, body.width - 12, 13, theme.MUTED) + 4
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
        ui.button(again, "Survey again" if self.survey else "Survey", self.run)
        ui.button(
            report,
            "Open the report",
            partial(webbrowser.open, self.report.as_uri()) if self.report else None,
            "primary",
        )
