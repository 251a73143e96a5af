"""Building a force to a points limit."""

from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle import cards
from game.client.rating import gauge
from game.client.scenes.printing import print_cards
from game.client.scenes.workbench import Data, Workbench
from game.client.ui import Ui
from game.client.widgets import controls, likeness
from game.client.widgets.controls import BAR_HEIGHT
from game.client.widgets.dialogs import field
from game.client.widgets.exporting import export
from game.client.widgets.form import Form
from game.engine.enlisting import distinct_names
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design, Entry, Force
from game.files.catalog import roster
from game.files.document import Document
from game.files.folders import write_atomically
from game.files.patching import Origins
from game.files.scenarios import MOST_UNITS, ForceFile, force_data, force_faults, read_entries, read_force
from game.files.yaml_text import fresh_text

ROSTER_WIDTH = 420
CARD_WIDTH = 340
ROW = 54
PORTRAIT = ROW - 10
TALLEST_FIGURE = 240
USUAL_LIMIT = 200


class Line(NamedTuple):
    """A unit, how many of it, and which entry of the saved file it came from."""

    entry: Entry
    copies: int
    origin: int | None = None

    def data(self) -> Data:
        """The design is written out, so that the file can be shared by itself."""
        (written,) = force_data(Force("", (self.entry,)))["units"]
        return {**written, "count": self.copies} if self.copies > 1 else dict(written)


def _head_of(document: Document) -> Data:
    """Everything in a force's file but its units, checked."""
    plain = document.read(ForceFile).plain(defaults=False)
    return {key: value for key, value in plain.items() if key != "units"}


def _checked_head(head: Data, path: Path) -> Data:
    """A force that is being built may have no units yet, which its file may not."""
    return _head_of(Document(head | {"units": ["any"]}, path))


def _lines_of(document: Document, ruleset: Ruleset) -> list[Line]:
    lines = []
    for index in range(len(document.data.get("units") or ())):
        copies = read_entries(document["units"][index], ruleset)
        lines.append(Line(copies[0], len(copies), index))
    return lines


class ForceBuilder(Workbench):
    content = "force"
    title = "Forces"

    def __init__(self, app: App, path: Path | None = None) -> None:
        super().__init__(app)
        self.head: Data = {}
        self.lines: list[Line] = []
        self.roster: list[Design] = []
        self.carded: Design | None = None
        self.gauge = gauge.RatingGauge(app)
        self.begin(path)

    def _show(self, ruleset: Ruleset, head: Data, lines: list[Line]) -> None:
        self.ruleset = ruleset
        self.head = head
        self.lines = lines
        self.roster = sorted(roster(ruleset).values(), key=lambda design: design.name)
        self.carded = None
        for design in (*self.roster, *(line.entry.design for line in lines)):  # so that no frame need draw them all
            likeness.framed(likeness.of_sheet(ruleset.designing.sheet(design)), round(PORTRAIT * self.app.ui.scale))

    def show_blank(self) -> None:
        self._show(self.ruleset, {"rules": self.rules_name(), "name": "New force", "limit": USUAL_LIMIT}, [])

    def show(self, document: Document, ruleset: Ruleset) -> None:
        self._show(ruleset, _head_of(document), _lines_of(document, ruleset))

    def show_unsaved(self, document: Document, origins: Origins) -> None:
        self.head = _checked_head(document.data, document.path)
        lines = _lines_of(document, self.ruleset)
        known = dict(enumerate(origins.get("units", ())))
        self.lines = [line._replace(origin=known.get(index)) for index, line in enumerate(lines)]

    def data(self) -> Data:
        return self.head | {"units": [line.data() for line in self.lines]}

    def reread(self, document: Document) -> Data:
        read_force(document, self.ruleset)
        return _head_of(document) | {"units": [line.data() for line in _lines_of(document, self.ruleset)]}

    def origins(self) -> Origins:
        return {"units": [line.origin for line in self.lines]}

    @property
    def force(self) -> Force:
        entries = []
        for line in self.lines:
            entries += [line.entry] * line.copies
        return Force(str(self.head.get("name", "Force")), tuple(entries))

    def line_names(self) -> list[str]:
        """What each line's units will be called in battle, such as "Dom 1–3"."""
        names = iter(distinct_names([entry.design.name for entry in self.force.entries]))
        found = []
        for line in self.lines:
            first, *others = islice(names, line.copies)
            found.append(f"{first}–{others[-1].rpartition(' ')[2]}" if others else first)
        return found

    # Changes

    def add(self, design: Design) -> None:
        for index, line in enumerate(self.lines):
            if line.entry == Entry(design):
                self.recount(index, min(line.copies + 1, MOST_UNITS))
                return
        self.lines.append(Line(Entry(design), 1))
        self.edited()

    def recount(self, index: int, copies: int) -> None:
        if copies:
            self.lines[index] = self.lines[index]._replace(copies=copies)
        else:
            del self.lines[index]
        self.edited()

    def _set(self, key: str, text: str | None) -> None:
        self.head = _checked_head(self.head | {key: text}, Path(key))
        self.edited()

    def _print(self) -> None:
        print_cards(self.app, self.ruleset, self.force)

    def _share(self) -> None:
        export(self.app, self.force.name, ".yaml", lambda path, _: write_atomically(path, fresh_text(self.data())))

    def tick(self, seconds: float) -> bool:
        self.gauge.tick(seconds)
        return super().tick(seconds)

    # Drawing

    def draw(self, ui: Ui) -> None:
        force = self.force
        faults = force_faults(force, self.ruleset, self.head.get("limit"))
        height = ui.rect.height - BAR_HEIGHT
        left = FRect(0, BAR_HEIGHT, ROSTER_WIDTH, height)
        right = FRect(ui.rect.width - CARD_WIDTH, BAR_HEIGHT, CARD_WIDTH, height)
        ui.fill(ui.rect, theme.BACKDROP)
        self._draw_roster(ui, left)
        form = Form(self.app, left.right + 20, 62, right.x - left.right - 40)
        self._draw_totals(form, force, faults)
        worth = FRect(form.x, ui.rect.bottom - gauge.HEIGHT - 10, form.width, gauge.HEIGHT)
        self._draw_lines(ui, FRect(form.x, form.y, form.width, worth.y - form.y - 6))
        obstacles = force_faults(force, self.ruleset, None) if self.lines else ["it has no units yet"]
        self.gauge.draw(ui, worth, self.ruleset, force, f"Not rated: {obstacles[0]}." if obstacles else "")
        ui.panel(right)
        if self.carded:
            self._draw_card(ui, right.inflate(-32, -24), self.carded)
        legal = bool(self.lines) and not faults
        share = ("Share", self._share if legal else None, "One YAML file, with every design in it")
        self.draw_bar(ui, legal, share, ("Print cards", self._print if self.lines else None, ""))
        self.explainer.draw(ui, self.ruleset)

    def _draw_card(self, ui: Ui, area: FRect, design: Design) -> None:
        """Its figure has the room that the card leaves."""
        sheet = self.ruleset.designing.sheet(design)
        taken = cards.card(ui, area.x, area.y, area.width, sheet.card, True, likeness.of_sheet(sheet)) + 12
        room = min(area.height - taken, TALLEST_FIGURE)
        if room > PORTRAIT:
            likeness.figure(ui, FRect(area.x, area.y + taken, area.width, room), likeness.of_sheet(sheet))

    def _draw_roster(self, ui: Ui, area: FRect) -> None:
        ui.panel(area)
        with ui.scrolling("roster", area) as scroll:
            scroll.y += 8 + ui.heading("Roster, with your own designs", 16, scroll.y + 8, 380)
            for design in self.roster:
                row = FRect(12, scroll.y, area.width - 26, ROW - 4)
                if ui.visible(row):
                    hovered = ui.hotspot(row, f"Add {design.name}", partial(self.add, design))
                    ui.box(row, theme.HOVER if hovered else theme.RAISED)
                    self._draw_unit(ui, row, design, design.name, 0)
                    ui.text("+ Add", row.right - 12, row.y + 15, 13, theme.BLUE, True, "right")
                scroll.y += ROW

    def _draw_totals(self, form: Form, force: Force, faults: list[str]) -> None:
        ui = form.ui
        limit = self.head.get("limit")
        points = self.ruleset.designing.points(force)
        field(self.app, form.row("Name"), "Name", force.name, partial(self._set, "name"))
        hint = "In points. Leave it empty for no limit."
        typed_limit = "" if limit is None else str(limit)
        field(self.app, form.row("Limit"), "Limit", typed_limit, lambda text: self._set("limit", text or None), hint)
        row = form.row()
        total = f"{points} of {limit} points" if limit else f"{points} points"
        ui.text(total, row.x, row.centery, 18, theme.RED if faults else theme.TEXT, True)
        ui.text(f"Units: {len(force.entries)}", row.right, row.centery, 13, theme.MUTED, align="right")
        spent = points / limit if limit else 0
        controls.bar(ui, FRect(form.x, form.y, form.width, 8), spent, theme.RED if faults else theme.BLUE)
        form.y += 18
        for fault in faults:
            form.note(f"Not legal: {fault}.", theme.RED)

    def _draw_lines(self, ui: Ui, area: FRect) -> None:
        with ui.scrolling("force", FRect(area.topleft, (area.width + 14, area.height))) as scroll:
            for index, (line, name) in enumerate(zip(self.lines, self.line_names(), strict=True)):
                row = FRect(area.x, scroll.y, area.width, ROW - 4)
                if ui.visible(row):
                    design = line.entry.design
                    ui.box(row, theme.PANEL)
                    self._draw_unit(ui, row, design, name, 110)
                    place = FRect(row.right - 108, row.y + 10, 98, 30)
                    controls.stepper(ui, place, design.name, line.copies, 0, MOST_UNITS, partial(self.recount, index))
                scroll.y += ROW
            if not self.lines:
                ui.text("Click a unit in the roster to add it.", area.x, scroll.y + 16, color=theme.MUTED)

    def _draw_unit(self, ui: Ui, row: FRect, design: Design, name: str, reserved: float) -> None:
        """Its miniature, name and cost, leaving room at the right."""
        sheet = self.ruleset.designing.sheet(design)
        likeness.portrait(ui, row.x + 3, row.y + 3, PORTRAIT, likeness.of_sheet(sheet))
        ui.text(name, row.x + 60, row.y + 15, 14, bold=True, width=row.width - reserved - 130)
        cost = f"{sheet.card.points} · {sheet.card.subtitle}"
        ui.text(cost, row.x + 60, row.y + 34, 12, theme.MUTED, width=row.width - reserved - 66)
        if row.collidepoint(ui.mouse):
            self.carded = design
