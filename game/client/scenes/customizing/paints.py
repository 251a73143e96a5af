"""Choosing a miniature's paint scheme, its own colors and its marking."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.scenes.customizing.gallery import USUAL, Gallery, words_for
from game.client.scenes.customizing.page import Page, unarmed
from game.client.ui import Action, Ui, columns
from game.client.widgets import controls
from game.client.widgets.form import Form
from game.engine.components import Colors
from game.engine.livery import MARKINGS, PAINTS, POTS
from game.engine.options import Choice
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design
from game.render.miniatures import kit
from game.render.miniatures.portraits import whole_figure

POTS_ACROSS = 12
COATS = tuple(Choice(coat, coat.capitalize()) for coat in Colors._fields)


def _swatch(ui: Ui, cell: FRect, name: str, color: kit.Color, chosen: bool, pick: Action) -> None:
    hovered = ui.hotspot(cell, name, pick, words_for(name))
    ui.box(cell, color, 5, theme.WHITE if hovered else theme.LINE)
    if chosen:
        ui.pill("✓", cell.centerx, cell.centery, size=9)


class PaintPage(Page):
    shows_the_model = True

    def __init__(self, app: App, put: Callable[[str, Any], object]) -> None:
        super().__init__(app, put)
        self.coat = COATS[0].key  # the one that a click on a pot paints
        self._markings = Gallery(app.jobs, "Marking", whole_figure, "None")

    def draw(self, form: Form, ruleset: Ruleset, design: Design) -> None:
        model = unarmed(ruleset.designing.sheet(design))
        self._draw_schemes(form, design)
        self._draw_pots(form, design, model.look.style.colors)
        marked = {marking: model.restyled(marking=marking) for marking in (USUAL, *MARKINGS)}
        self._markings.draw(form, marked, design.marking or USUAL, lambda key: self.put("marking", key or None))
        form.y += 4
        form.note("In battle its base, shoulders and knees take its side's colors, whatever you paint it.")

    def _choose_scheme(self, paint: str) -> None:
        self.put("paint", paint)
        self.put("colors", None)

    def _draw_schemes(self, form: Form, design: Design) -> None:
        form.heading("Scheme")
        for cell, paint in zip(columns(form.row(), len(PAINTS), 3), PAINTS, strict=True):
            main, second, accent, _ = kit.paint_colors(paint)
            _swatch(form.ui, cell, paint, main, paint == design.paint, partial(self._choose_scheme, paint))
            strip = FRect(cell.x, cell.bottom + 2, cell.width, 6)
            for half, color in zip(columns(strip, 2, 1), (second, accent), strict=True):
                form.ui.box(half, color, 2)
        form.y += 8

    def _draw_pots(self, form: Form, design: Design, own: Colors) -> None:
        """A click on the pot that is chosen goes back to the scheme's color."""
        ui = form.ui
        form.heading("Your own colors")
        row = form.row()
        controls.segments(ui, row, COATS, self.coat, partial(setattr, self, "coat"))
        for cell, color in zip(columns(row, len(COATS), 4), kit.paint_colors(design.paint, own), strict=True):
            ui.box(FRect(cell.x + 6, cell.y + 8, 9, 14), color, 3, theme.LINE)
        for start in range(0, len(POTS), POTS_ACROSS):
            for cell, pot in zip(columns(form.row(), POTS_ACROSS, 3), POTS[start:], strict=False):
                chosen = pot == getattr(own, self.coat)
                colors = design.colors.plain() | {self.coat: None if chosen else pot}
                _swatch(ui, cell, pot, kit.pot_color(pot), chosen, partial(self.put, "colors", colors))
