"""The hangar: designing a unit on the form that its rule system describes."""

from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle import cards
from game.client.scenes.trial import Trial
from game.client.scenes.workbench import Workbench
from game.client.view import miniatures
from game.client.widgets.dialogs import field, select
from game.client.widgets.form import Form
from game.client.widgets.ui import Ui, columns
from game.engine.orders import Choice
from game.engine.ruleset import Ruleset
from game.engine.setup import PAINTS, Design
from game.files.catalog import read_design, rules_for
from game.files.document import Document, load
from game.schema import InputError


class Hangar(Workbench):
    content, title = "unit", "Hangar"

    def __init__(self, app: App, path: Path | None = None) -> None:
        super().__init__(app)
        self.facing = -50.0
        self.design: Design
        self.begin(path)

    def _show(self, ruleset: Ruleset, document: Document, path: Path | None) -> None:
        self.design = document.read(ruleset.design_schema, ruleset.rules)
        self.ruleset, self.trial = ruleset, Trial(self.app, ruleset)
        self.builds = miniatures.builds_like(ruleset.sheet(each).look.build for each in self.trial.roster.values())
        self.opened(path)

    def new(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self._show(
            ruleset, Document({"name": "New unit", "rules": self.rules_name(), **ruleset.blank()}, Path("new")), None
        )

    def open(self, path: Path, ruleset: Ruleset | None = None) -> None:
        document = load(path)
        self._show(rules_for(document, ruleset), document, path)

    def data(self) -> dict[str, Any]:
        return self.design.plain(defaults=False)

    def reread(self, document: Document) -> dict[str, Any]:
        return read_design(document, self.ruleset).plain(defaults=False)

    def _read(self, values: dict[str, Any]) -> Design:
        return Document(values, Path(self.design.name)).read(self.ruleset.design_schema, self.ruleset.rules)

    def set(self, key: str, value: Any) -> None:
        values = self.design.plain() | {key: value}
        # One answer can change what the others may be; those that no longer fit are dropped.
        for other in self.ruleset.form(values):
            keys = [choice.key for choice in other.choices]
            if other.kind == "list":
                values[other.key] = [item for item in values.get(other.key) or () if item in keys]
            elif other.kind == "choice" and keys and values.get(other.key, keys[0]) not in keys:
                values[other.key] = keys[0]
        self.design = self._read(values)

    def _rename(self, text: str) -> None:
        if not text:
            raise InputError("A unit needs a name")
        self.set("name", text)

    def _fields(self, form: Form) -> None:
        ui, values = form.ui, self.design.plain()
        field(self.app, form.row("Name"), "Name", self.design.name, self._rename)
        form.fields(self.ruleset.form(values), values, self.set)
        form.heading("Miniature")
        builds = [Choice(key, key.replace("-", " ").capitalize()) for key in self.builds]
        select(
            self.app,
            form.row("Build"),
            "Build",
            builds,
            self.ruleset.sheet(self.design).look.build,
            partial(self.set, "build"),
        )
        for cell, paint in zip(columns(form.row("Paint"), len(PAINTS), 3), PAINTS, strict=True):
            ui.hot(cell, paint, partial(self.set, "paint", paint), paint.capitalize())
            ui.box(cell, miniatures.paint_colors(paint)[0], 5)
            if paint == self.design.paint:
                ui.pill("✓", cell.centerx, cell.centery, size=9)

    def draw(self, ui: Ui) -> None:
        sheet, height = self.ruleset.sheet(self.design), ui.rect.height - 48
        ui.fill(ui.rect, theme.BACKDROP)
        left, right = FRect(0, 48, 430, height), FRect(ui.rect.width - 380, 48, 380, height)
        stand = FRect(left.right, 48, right.x - left.right, height * 0.5)
        ui.box(stand.inflate(-24, -20), theme.RAISED, 12)
        zoom = round(
            min(stand.height / (sheet.height * 1.15 + sheet.base * 0.5), stand.width / sheet.base / 2) * 0.72 * ui.scale
        )
        image, anchor = miniatures.sprite(sheet.look, 0, sheet.base, sheet.height, round(self.facing / 5) * 5, zoom, 28)
        with ui.clipped(stand.inflate(-24, -20)):
            ui.image(
                image, stand.centerx - anchor[0] / ui.scale, stand.bottom - stand.height * 0.19 - anchor[1] / ui.scale
            )
        ui.hot(stand, "Turntable", drag=lambda share: setattr(self, "facing", share * 360 - 270))
        ui.text("Drag to turn it", stand.right - 24, stand.bottom - 24, 11.5, theme.MUTED, align="right")
        with ui.scrolling("sums", FRect(stand.x, stand.bottom, stand.width, height - stand.height)) as scroll:
            for fault in sheet.faults:
                scroll.y += (
                    ui.paragraph(
                        f"Not legal. {fault.removesuffix('.')}.",
                        stand.x + 20,
                        scroll.y,
                        stand.width - 40,
                        14,
                        theme.RED,
                        True,
                    )
                    + 6
                )
            for stat in sheet.figures:
                ui.text(stat.label, stand.x + 20, scroll.y + 10, 13, theme.MUTED, width=100)
                ui.text(stat.text, stand.x + 168, scroll.y + 10, 14, bold=True, align="right")
                scroll.y += (
                    ui.paragraph(
                        stat.working and f"= {stat.working}",
                        stand.x + 178,
                        scroll.y + 1,
                        stand.width - 196,
                        12.5,
                        theme.MUTED,
                    )
                    + 5
                )
        for key, rect in (("form", left), ("card", right)):
            ui.panel(rect)
            with ui.scrolling(key, rect) as scroll:
                form = Form(self.app, rect.x + 16, scroll.y + 14, rect.width - 32, 112)
                if key == "form":
                    self._fields(form)
                else:
                    form.y += cards.card(ui, form.x, form.y, form.width, sheet.card, None, True)
                    self.trial.draw(form, self.design)
                scroll.y = form.y + 14
        self.draw_bar(ui, not sheet.faults)
