"""The editor's own dialogs: generating a map, importing one, and a survey's result."""

import webbrowser
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect, Surface

from game.client import theme
from game.client.editor.draft import unsourced
from game.client.scenes.choices import choices, rules_choices
from game.client.view.table_view import picture
from game.client.widgets import controls
from game.client.widgets.dialogs import Dialog, Work, select
from game.client.widgets.files import FilePicker
from game.client.widgets.form import Form
from game.client.widgets.ui import Ui, columns
from game.engine.orders import Choice
from game.files.catalog import DEFAULT_RULES, SUFFIXES, load_rules
from game.files.collection import Collection
from game.files.document import load
from game.files.folders import claim, user_folder
from game.files.scenarios import load_force, load_scenario
from game.files.vtt import read_vtt
from game.lab import generator
from game.lab.stamps import Stamp
from game.table import shapes
from game.table.layout import Layout
from game.table.table import Table

if TYPE_CHECKING:
    from game.client.editor.screen import Editor
    from game.lab.survey.survey import Survey

DENSITIES = (Choice("0.6", "Sparse"), Choice("1", "Ordinary"), Choice("1.5", "Dense"))
COUNTS = tuple(Choice(str(count), f"{count:,}" if count else "None") for count in (0, 400, 2000, 8000))


class Generating(Dialog):
    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor.app)
        self.editor, self.draft = editor, editor.canvas.draft
        self.style, self.density, self.symmetric, self.seed = "city", "1", True, 1
        self.owned: list[Stamp] = []
        self.layout, self.fault = self.draft.layout, ""
        self.image: Surface | None = None
        self.set("seed", 1)

    def set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.image = None
        self.fault = self.app.attempt(self._make)

    def _make(self) -> None:
        now, rules = self.draft.layout, self.draft.rules
        if self.style == "these":
            groups = shapes.stacks(now.terrain, lambda piece: rules.kinds[piece.kind].solid)
            stamps = [[now.terrain[index] for index in group] for group in groups]
            loose = [stamp for stamp in stamps if not rules.kinds[stamp[0].kind].road]
            roads = tuple(piece for stamp in stamps if stamp not in loose for piece in stamp)
            self.layout = generator.arrange(
                rules, loose, self.seed, self.symmetric, base=now.model_copy(update={"terrain": roads})
            )
        elif self.style == "owned":
            self.layout = generator.arrange(rules, self.owned, self.seed, self.symmetric, now.size)
        else:
            self.layout = generator.generate(
                rules, self.style, self.seed, float(self.density), self.symmetric, now.size
            )

    def _pick(self, style: str) -> None:
        def read(path: Path) -> None:
            self.owned = generator.stamps_of(load(path).read(Collection, self.draft.rules))
            self.set("style", style)

        self.app.open(FilePicker(self.app, "A list of pieces", read, SUFFIXES)) if style == "owned" else self.set(
            "style", style
        )

    def _accept(self) -> None:
        self.draft.source = None  # saving makes a new map, and leaves the one that was open as it is
        self.draft.commit(unsourced(self.layout))

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, "Generate a layout", 900, 470)
        form, frame = Form(self.app, body.x, body.y, 330), FRect(body.x + 350, body.y, body.width - 350, body.height)
        styles = [Choice(key, key.capitalize()) for key in generator.STYLES]
        styles += [
            Choice("these", "The pieces on the table", "rearranged"),
            Choice("owned", "A club's pieces", "from a file"),
        ]
        select(self.app, form.row("From"), "From", styles, self.style, self._pick)
        if self.style in generator.STYLES:
            controls.segments(ui, form.row("Density"), DENSITIES, self.density, partial(self.set, "density"), 12)
        controls.stepper(ui, form.row("Seed"), "Seed", self.seed, 0, 99_999, partial(self.set, "seed"))
        controls.switch(
            ui,
            form.row(),
            "The same when turned half round",
            self.symmetric,
            partial(self.set, "symmetric", not self.symmetric),
        )
        form.note(
            self.fault or "It becomes a new map. Undo brings back what is on the table.",
            theme.RED if self.fault else theme.MUTED,
        )
        if not self.image or self.image.size != ui.pixels(frame).size:
            self.image = picture(Table(self.layout, self.draft.rules), ui.pixels(frame).size)
        ui.image(self.image, frame.x, frame.y)
        cancel, accept = columns(FRect(body.x, body.bottom - 40, 330, 40), 2)
        ui.button(cancel, "Cancel", self.close)
        ui.button(accept, "Use it", None if self.fault else self.then(self._accept), "primary")


class Importing(Dialog):
    def __init__(self, editor: "Editor", path: Path) -> None:
        super().__init__(editor.app)
        self.editor, self.path = editor, path
        self.values = {"Inches to a square": 1.5, "Wall height": 3.0, "Object height": 1.5}

    def _import(self) -> None:
        def done(layout: Layout) -> None:
            self.close()
            self.editor.start(layout)

        self.app.open(Work(self.app, "Importing", lambda _: read_vtt(self.path, *self.values.values()), done))

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, f"Import {self.path.name}", 480, 280)
        form = Form(self.app, body.x, body.y, body.width)
        form.note("A Universal VTT file holds no scale and no heights. These are in inches.")
        for (name, value), label in zip(self.values.items(), ("A square", "Walls", "Objects"), strict=True):
            form.numbers(label, {name: value}, partial(self.values.__setitem__, name))
        cancel, accept = columns(FRect(body.x, body.bottom - 40, body.width, 40), 2)
        ui.button(cancel, "Cancel", self.close)
        ui.button(accept, "Import", self._import, "primary")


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
