"""The hangar: designing a unit on the form that its rule system describes."""

from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle import cards
from game.client.rating import gauge
from game.client.scenes.comparison import Comparison
from game.client.scenes.customizing.naming import NamesPage
from game.client.scenes.customizing.page import Page
from game.client.scenes.customizing.paints import PaintPage
from game.client.scenes.customizing.parts import PartsPage
from game.client.scenes.customizing.picture import PicturePage
from game.client.scenes.printing import print_cards
from game.client.scenes.trial import Trial
from game.client.scenes.turntable import Turntable
from game.client.scenes.workbench import Data, Workbench
from game.client.ui import Ui
from game.client.widgets import controls, likeness
from game.client.widgets.controls import BAR_HEIGHT
from game.client.widgets.dialogs import field
from game.client.widgets.form import Form
from game.engine.options import Choice
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design, Entry, Force
from game.engine.views import Sheet
from game.files import photos
from game.files.catalog import read_design
from game.files.document import Document
from game.files.patching import Origins
from game.render.miniatures import kit
from game.schema import InputError

FORM_WIDTH = 430
CARD_WIDTH = 380
DESIGN = "Design"  # the tab for what the rules care about
STAND_SHARE = 0.55  # of the height


class Hangar(Workbench):
    content = "unit"
    title = "Hangar"

    def __init__(self, app: App, path: Path | None = None) -> None:
        super().__init__(app)
        self.turntable = Turntable(app)
        self.gauge = gauge.RatingGauge(app)
        self.parts = PartsPage(app, self.set)
        self.picture = PicturePage(app, self.set)
        self.pages: dict[str, Page] = {
            "Parts": self.parts,
            "Paint": PaintPage(app, self.set),
            "Names": NamesPage(app, self.set),
            "Picture": self.picture,
        }
        self.tab = DESIGN
        self.design: Design
        self.begin(path)

    def show_blank(self) -> None:
        blank = {"name": "New unit", "rules": self.rules_name(), **self.ruleset.designing.blank()}
        self.show(Document(blank, Path("new")), self.ruleset)

    def show(self, document: Document, ruleset: Ruleset) -> None:
        self.design = document.read(ruleset.designing.design_schema, ruleset.rules)
        self.ruleset = ruleset
        self.trial = Trial(self.app, ruleset)
        used = [ruleset.designing.sheet(each).look.build for each in self.trial.roster.values()]
        self.parts.builds = tuple(kit.builds_like(used))

    def show_unsaved(self, document: Document, origins: Origins) -> None:
        self.design = document.read(self.ruleset.designing.design_schema, self.ruleset.rules)

    def data(self) -> Data:
        return self.design.plain(defaults=False)

    def reread(self, document: Document) -> Data:
        return read_design(document, self.ruleset).plain(defaults=False)

    def set(self, key: str, value: Any) -> None:
        """Change one key of the design. That can change what the others may be; those that no longer fit go."""
        values = self.design.plain() | {key: value}
        for other in self.ruleset.designing.form(values):
            allowed = [choice.key for choice in other.choices]
            if other.kind == "list":
                values[other.key] = [item for item in values.get(other.key) or () if item in allowed]
            elif other.kind == "choice" and allowed and values.get(other.key, allowed[0]) not in allowed:
                values[other.key] = allowed[0]
        self.design = Document(values, Path(self.design.name)).read(
            self.ruleset.designing.design_schema, self.ruleset.rules
        )
        self.edited()

    def _rename(self, text: str) -> None:
        if not text:
            raise InputError("A unit needs a name")
        self.set("name", text)

    def takes(self, dropped: Path) -> bool:
        if taken := photos.is_photo(dropped):
            self.tab = "Picture"
            self.picture.load(dropped)
        return taken

    def _compare(self) -> None:
        """With how it was saved, if it has changed since."""
        own = {"As it is now": self.design}
        if self.source and self.changed:
            schema = self.ruleset.designing.design_schema
            own["As it was saved"] = Document(self.saved, self.source.path).read(schema, self.ruleset.rules)
        self.app.open(Comparison(self.app, self.trial, own))

    def _print(self) -> None:
        print_cards(self.app, self.ruleset, Force(self.design.name, (Entry(self.design),)))

    def tick(self, seconds: float) -> bool:
        self.gauge.tick(seconds)
        return super().tick(seconds) | self.turntable.tick(seconds)

    # Drawing

    def draw(self, ui: Ui) -> None:
        sheet = self.ruleset.designing.sheet(self.design)
        height = ui.rect.height - BAR_HEIGHT
        left = FRect(0, BAR_HEIGHT, FORM_WIDTH, height)
        right = FRect(ui.rect.width - CARD_WIDTH, BAR_HEIGHT, CARD_WIDTH, height)
        stand = FRect(left.right, BAR_HEIGHT, right.x - left.right, (height - gauge.HEIGHT) * STAND_SHARE)
        worth = FRect(stand.x + 12, ui.rect.bottom - gauge.HEIGHT - 10, stand.width - 24, gauge.HEIGHT)
        ui.fill(ui.rect, theme.BACKDROP)
        miniature = likeness.of_sheet(sheet)
        shows_the_model = self.tab in self.pages and self.pages[self.tab].shows_the_model
        self.turntable.draw(ui, stand.inflate(-24, -20), miniature.modelled if shows_the_model else miniature)
        self._draw_working(ui, FRect(stand.bottomleft, (stand.width, worth.y - stand.bottom - 6)), sheet)
        self.gauge.draw(ui, worth, self.ruleset, self.design, "It must be legal first." if sheet.faults else "")
        self._draw_form(ui, left)
        self._draw_card(ui, right, sheet)
        compare = ("Compare", self._compare, "Set it beside another design")
        self.draw_bar(ui, not sheet.faults, compare, ("Print cards", self._print, "Make its card, to print"))
        self.explainer.draw(ui, self.ruleset)

    def _draw_working(self, ui: Ui, area: FRect, sheet: Sheet) -> None:
        """Why the design is not legal, and how each of its figures comes about."""
        with ui.scrolling("sums", area) as scroll:
            for fault in sheet.faults:
                words = f"Not legal. {fault.removesuffix('.')}."
                scroll.y += ui.paragraph(words, area.x + 20, scroll.y, area.width - 40, 14, theme.RED, True) + 6
            for stat in sheet.figures:
                working = f"= {stat.working}" if stat.working else ""
                ui.text(stat.label, area.x + 20, scroll.y + 10, 13, theme.MUTED, width=100)
                ui.text(stat.text, area.x + 168, scroll.y + 10, 14, bold=True, align="right")
                scroll.y += ui.paragraph(working, area.x + 178, scroll.y + 1, area.width - 196, 12.5, theme.MUTED) + 5

    def _draw_form(self, ui: Ui, area: FRect) -> None:
        ui.panel(area)
        tabs = FRect(area.x + 16, area.y + 12, area.width - 32, 30)
        choices = [Choice(tab, tab) for tab in (DESIGN, *self.pages)]
        controls.segments(ui, tabs, choices, self.tab, partial(setattr, self, "tab"))
        beneath = FRect(area.x, tabs.bottom + 6, area.width, area.bottom - tabs.bottom - 6)
        with ui.scrolling(f"hangar {self.tab}", beneath) as scroll:
            form = Form(self.app, tabs.x, scroll.y + 6, tabs.width, 112)
            if page := self.pages.get(self.tab):
                page.draw(form, self.ruleset, self.design)
            else:
                values = self.design.plain()
                field(self.app, form.row("Name"), "Name", self.design.name, self._rename)
                form.fields(self.ruleset.designing.form(values), values, self.set)
            scroll.y = form.y + 14

    def _draw_card(self, ui: Ui, area: FRect, sheet: Sheet) -> None:
        ui.panel(area)
        with ui.scrolling("card", area) as scroll:
            form = Form(self.app, area.x + 16, scroll.y + 14, area.width - 32, 112)
            form.y += cards.card(ui, form.x, form.y, form.width, sheet.card, True, likeness.of_sheet(sheet))
            self.trial.draw(form, self.design)
            scroll.y = form.y + 14
