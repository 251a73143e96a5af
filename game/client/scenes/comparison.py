"""Two designs side by side: their numbers, their odds against each other, and what each is worth."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.rating import gauge
from game.client.scene import Scene
from game.client.scenes.trial import Trial
from game.client.ui import Ui
from game.client.widgets import controls, dialogs, likeness
from game.client.widgets.controls import BAR_HEIGHT
from game.client.widgets.explainer import Explainer
from game.client.widgets.form import Form
from game.engine.differences import Row, carried, numbers
from game.engine.options import Choice
from game.engine.schemas import Design

TABLE_WIDTH = 400
WIDEST = 520  # of a design's column
MARGIN = 16
FIGURE_SHARE = 0.28  # of the height
ROW = 24
CELL_OFFSET = 112  # from the middle of the table to each design's numbers


class Comparison(Scene):
    """`own` are designs that are not in the roster, by what to call them. The first begins on the left."""

    def __init__(self, app: App, trial: Trial, own: Mapping[str, Design]) -> None:
        super().__init__(app)
        self.trial = trial
        self.ruleset = trial.ruleset
        self.designs = {**own, **trial.roster}
        self.choices = [*(Choice(key, design.name, key) for key, design in own.items()), *trial.choices]
        self.keys = [*own, trial.rival][:2]
        self.gauges = [gauge.RatingGauge(app), gauge.RatingGauge(app)]
        self.explainer = Explainer(app)

    def tick(self, seconds: float) -> bool:
        for each in self.gauges:
            each.tick(seconds)
        return self.explainer.tick(seconds)

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.rect, theme.BACKDROP)
        table = FRect(ui.rect.centerx - TABLE_WIDTH / 2, BAR_HEIGHT, TABLE_WIDTH, ui.rect.height - BAR_HEIGHT)
        width = min(table.x - 2 * MARGIN, WIDEST)
        for index, x in enumerate((table.x - MARGIN - width, table.right + MARGIN)):
            self._draw_design(ui, FRect(x, table.y + 12, width, table.height - 22), index)
        self._draw_table(ui, table)
        controls.top_bar(ui, "Compare", self.ruleset.rules.name, [("Back", self.back, "")])
        self.explainer.draw(ui, self.ruleset)

    def _draw_design(self, ui: Ui, area: FRect, index: int) -> None:
        key = self.keys[index]
        design = self.designs[key]
        rival = self.designs[self.keys[1 - index]]
        sheet = self.ruleset.designing.sheet(design)
        chooser = FRect(area.topleft, (area.width, 34))
        name = ("Left design", "Right design")[index]
        dialogs.select(self.app, chooser, name, self.choices, key, partial(self.keys.__setitem__, index))
        stand = FRect(area.x, chooser.bottom + 8, area.width, area.height * FIGURE_SHARE)
        ui.box(stand, theme.RAISED, 12)
        likeness.figure(ui, stand.inflate(-8, -12), likeness.of_sheet(sheet))
        if key not in self.trial.roster:
            ui.text(key, stand.x + 12, stand.y + 18, 12.5, theme.MUTED)
        worth = FRect(area.x, area.bottom - gauge.HEIGHT, area.width, gauge.HEIGHT)
        between = FRect(stand.bottomleft, (area.width + 10, worth.y - stand.bottom - 6))
        with ui.scrolling(name, between) as scroll:
            form = Form(self.app, area.x + 4, scroll.y + 8, area.width - 8)
            form.note(sheet.card.subtitle)
            self.trial.draw_odds(form, f"Against {rival.name}", index, design, rival, roomy=True)
            scroll.y = form.y
        self.gauges[index].draw(ui, worth, self.ruleset, design, "It must be legal first." if sheet.faults else "")

    def _draw_table(self, ui: Ui, area: FRect) -> None:
        left, right = (self.ruleset.designing.sheet(self.designs[key].anonymous()) for key in self.keys)
        ui.panel(area)
        with ui.scrolling("differences", area) as scroll:
            form = Form(self.app, area.x + 16, scroll.y + 6, area.width - 32)
            form.heading("Numbers")
            for row in numbers(left, right):
                _draw_row(form, row)
            form.heading("The odds are at best play, for")
            self.trial.draw_conditions(form)
            form.heading("Weapons and equipment")
            for row in carried(left, right):
                _draw_row(form, row)
            scroll.y = form.y + 14


def _draw_row(form: Form, row: Row) -> None:
    """One that differs is lit, and the greater number says by how much. Greater is not always better."""
    ui = form.ui
    line = FRect(form.x, form.y, form.width, ROW - 2)
    differs = row.left != row.right
    color = theme.TEXT if differs else theme.MUTED
    if differs:
        ui.box(line, theme.RAISED, 5)
    ui.text(row.label, line.centerx, line.centery, 12.5, color, align="center", width=2 * CELL_OFFSET - 64)
    ui.explain(line, row.label)
    for way, text in ((-1, row.left), (1, row.right)):
        ui.text(text, line.centerx + way * CELL_OFFSET, line.centery, 13.5, color, differs, "center", 64)
    if row.gap > 0:
        ui.text(f"+{row.gap:g}", line.right - 6, line.centery, 12, theme.GOLD, True, "right")
    elif row.gap < 0:
        ui.text(f"+{-row.gap:g}", line.x + 6, line.centery, 12, theme.GOLD, True)
    form.y += ROW
