"""Building a force to a points limit."""

from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle import cards
from game.client.battle.export import export
from game.client.scenes.workbench import Workbench
from game.client.view import miniatures
from game.client.widgets import controls
from game.client.widgets.dialogs import field
from game.client.widgets.form import Form
from game.client.widgets.ui import Ui
from game.engine.ruleset import Ruleset
from game.engine.setup import Design, Entry, Force
from game.files import saving
from game.files.catalog import roster, rules_for
from game.files.document import Document, load
from game.files.folders import write_atomically
from game.files.patching import Origins
from game.files.scenarios import MOST_UNITS, ForceFile, force_data, force_faults, read_entries, read_force
from game.lab.pages import unit_cards

Line = tuple[Entry, int, int | None]
"""A unit, how many of it, and which entry of the saved file it came from."""


def _entry_data(entry: Entry, count: int) -> dict[str, Any]:
    """The design is written out, so that the file can be shared by itself."""
    return dict(force_data(Force("", (entry,)))["units"][0]) | ({"count": count} if count > 1 else {})


class ForceBuilder(Workbench):
    content, title = "force", "Forces"

    def __init__(self, app: App, path: Path | None = None) -> None:
        super().__init__(app)
        self.lines: list[Line] = []
        self.head: dict[str, Any] = {}
        self.carded: Design | None = None
        self.begin(path)

    def new(self, ruleset: Ruleset) -> None:
        self.ruleset, self.roster, self.carded = ruleset, roster(ruleset), None
        self.head, self.lines = {"rules": self.rules_name(), "name": "New force", "limit": 200}, []
        self.opened(None)

    def _read(self, document: Document, ruleset: Ruleset) -> tuple[dict[str, Any], list[Line]]:
        listed = document.read(ForceFile)
        groups = [read_entries(document["units"][index], ruleset) for index in range(len(listed.units))]
        head = {key: value for key, value in listed.plain(defaults=False).items() if key != "units"}
        return head, [(group[0], len(group), index) for index, group in enumerate(groups)]

    def open(self, path: Path, ruleset: Ruleset | None = None) -> None:
        document = load(path)
        ruleset = rules_for(document, ruleset)
        self.head, self.lines = self._read(document, ruleset)
        self.ruleset, self.roster, self.carded = ruleset, roster(ruleset), None
        self.opened(path)

    def data(self) -> dict[str, Any]:
        return self.head | {"units": [_entry_data(entry, count) for entry, count, _ in self.lines]}

    def reread(self, document: Document) -> dict[str, Any]:
        read_force(document, self.ruleset)  # an illegal force is refused, with the reason
        head, lines = self._read(document, self.ruleset)
        return head | {"units": [_entry_data(entry, count) for entry, count, _ in lines]}

    def origins(self) -> Origins:
        return {"units": [origin for _, _, origin in self.lines]}

    @property
    def force(self) -> Force:
        return Force(
            str(self.head.get("name", "Force")), tuple(entry for entry, count, _ in self.lines for _ in range(count))
        )

    def add(self, design: Design) -> None:
        index = next((i for i, (entry, _, _) in enumerate(self.lines) if entry == Entry(design)), None)
        if index is None:
            self.lines.append((Entry(design), 1, None))
        else:
            self.recount(index, self.lines[index][1] + 1)

    def recount(self, index: int, count: int) -> None:
        entry, _, origin = self.lines[index]
        self.lines[index : index + 1] = [(entry, count, origin)] * bool(count)

    def _set(self, key: str, value: object) -> None:
        checked = Document(self.head | {key: value, "units": [0]}, Path(key)).read(ForceFile)
        self.head = {name: kept for name, kept in checked.plain(defaults=False).items() if name != "units"}

    def _print(self) -> None:
        page = unit_cards(self.ruleset, self.force)
        export(self.app, f"{self.force.name} cards", ".html", lambda path, _: write_atomically(path, page))

    def _share(self) -> None:
        text = saving.fresh_text(self.data())
        export(self.app, self.force.name, ".yaml", lambda path, _: write_atomically(path, text))

    def _unit(self, ui: Ui, row: FRect, design: Design, spare: float) -> None:
        sheet = self.ruleset.sheet(design)
        image, anchor = miniatures.sprite(
            sheet.look, None, sheet.base, sheet.height, 300, round(30 * ui.scale / max(sheet.height, sheet.base)), 35
        )
        ui.image(image, row.x + 28 - anchor[0] / ui.scale, row.bottom - 9 - anchor[1] / ui.scale)
        ui.text(design.name, row.x + 60, row.y + 15, 14, bold=True, width=row.width - spare - 130)
        ui.text(
            f"{sheet.card.points} · {sheet.card.subtitle}",
            row.x + 60,
            row.y + 34,
            12,
            theme.MUTED,
            width=row.width - 66 - spare,
        )
        if row.collidepoint(ui.mouse):
            self.carded = design

    def draw(self, ui: Ui) -> None:
        force, limit, height = self.force, self.head.get("limit"), ui.rect.height - 48
        faults = force_faults(force, self.ruleset, limit)
        ui.fill(ui.rect, theme.BACKDROP)
        left, right = FRect(0, 48, 420, height), FRect(ui.rect.width - 340, 48, 340, height)
        ui.panel(left)
        with ui.scrolling("roster", left) as scroll:
            scroll.y += 8 + ui.heading("Roster, with your own designs", 16, scroll.y + 8, 380)
            for design in sorted(self.roster.values(), key=lambda design: design.name):
                if ui.visible(row := FRect(12, scroll.y, left.width - 26, 50)):
                    over = ui.hot(row, f"Add {design.name}", partial(self.add, design))
                    ui.box(row, theme.HOVER if over else theme.RAISED)
                    self._unit(ui, row, design, 0)
                    ui.text("+ Add", row.right - 12, row.y + 15, 13, theme.BLUE, True, "right")
                scroll.y += 54
        form, points = Form(self.app, left.right + 20, 62, right.x - left.right - 40), self.ruleset.points(force)
        field(self.app, form.row("Name"), "Name", force.name, partial(self._set, "name"))
        field(
            self.app,
            form.row("Limit"),
            "Limit",
            "" if limit is None else str(limit),
            lambda text: self._set("limit", text or None),
            "In points. Leave it empty for no limit.",
        )
        row = form.row()
        ui.text(
            f"{points} of {limit} points" if limit else f"{points} points",
            row.x,
            row.centery,
            18,
            theme.RED if faults else theme.TEXT,
            True,
        )
        ui.text(f"Units: {len(force.entries)}", row.right, row.centery, 13, theme.MUTED, align="right")
        controls.bar(
            ui,
            FRect(form.x, form.y, form.width, 8),
            points / limit if limit else 0,
            theme.RED if faults else theme.BLUE,
        )
        form.y += 18
        for fault in faults:
            form.note(f"Not legal: {fault}.", theme.RED)
        with ui.scrolling("force", FRect(form.x, form.y, form.width + 14, ui.rect.bottom - form.y)) as scroll:
            for index, (entry, count, _) in enumerate(self.lines):
                ui.box(row := FRect(form.x, scroll.y, form.width, 50), theme.PANEL)
                self._unit(ui, row, entry.design, 110)
                controls.stepper(
                    ui,
                    FRect(row.right - 108, row.y + 10, 98, 30),
                    entry.design.name,
                    count,
                    0,
                    MOST_UNITS,
                    partial(self.recount, index),
                )
                scroll.y += 54
            if not self.lines:
                ui.text("Click a unit in the roster to add it.", form.x, scroll.y + 16, color=theme.MUTED)
        ui.panel(right)
        if self.carded:
            cards.card(
                ui, right.x + 16, right.y + 12, right.width - 32, self.ruleset.sheet(self.carded).card, None, True
            )
        legal = bool(self.lines) and not faults
        self.draw_bar(
            ui,
            legal,
            ("Share", self._share if legal else None, "One YAML file, with every design in it"),
            ("Print cards", self._print if self.lines else None, ""),
        )
