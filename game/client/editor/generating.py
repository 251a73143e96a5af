"""Generating a map in the editor, or rearranging its pieces."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pygame import FRect, Surface

from game.client import theme
from game.client.app import App
from game.client.editor.draft import Draft, unsourced
from game.client.editor.table_rows import COUNTS
from game.client.jobs import Progress
from game.client.latest import Latest
from game.client.ui import Ui, columns
from game.client.view.table_view import picture
from game.client.widgets import controls
from game.client.widgets.dialogs import Dialog
from game.client.widgets.files import FilePicker
from game.client.widgets.form import Form
from game.client.widgets.waiting import wait_for
from game.engine.options import Choice
from game.files.catalog import SUFFIXES
from game.files.collection import read_collection
from game.files.document import load
from game.lab import generator
from game.lab.rearranging import rearranged
from game.lab.stamps import Stamp
from game.schema import InputError
from game.table.layout import Layout, TableRules
from game.table.table import Table

DENSITIES = (Choice("0.6", "Sparse"), Choice("1", "Ordinary"), Choice("1.5", "Dense"))
ON_THE_TABLE = Choice("these", "The pieces on the table", "rearranged")
FROM_A_FILE = Choice("owned", "A club's pieces", "from a file")
STYLES = (*(Choice(key, key.capitalize()) for key in generator.STYLES), ON_THE_TABLE, FROM_A_FILE)
FORM_WIDTH = 330


@dataclass(frozen=True)
class Recipe:
    """What the player has asked for. `owned` are the pieces that a file lists."""

    style: str = "city"
    density: str = "1"
    symmetric: bool = True
    seed: int = 1
    zones: int = 2
    owned: tuple[Stamp, ...] = ()

    def follow(self, present: Layout, rules: TableRules) -> Layout:
        """A map the size of the present one. Raises InputError if the pieces do not fit."""
        if self.style == FROM_A_FILE.key:
            return generator.arrange(rules, self.owned, self.seed, self.symmetric, present.size, zones=self.zones)
        if self.style != ON_THE_TABLE.key:
            density = float(self.density)
            return generator.generate(rules, self.style, self.seed, density, self.symmetric, present.size, self.zones)
        return rearranged(present, rules, self.seed, self.symmetric)


class Trial(NamedTuple):
    """A generated map and its picture or, with a `fault`, the present map's."""

    layout: Layout
    image: Surface
    fault: str


def _try(recipe: Recipe, present: Layout, rules: TableRules, size: tuple[int, int], progress: Progress) -> Trial:
    layout = present
    fault = ""
    try:
        layout = recipe.follow(present, rules)
    except InputError as error:
        fault = str(error)
    progress()
    return Trial(layout, picture(Table(layout, rules), size, margin=0.95, progress=progress), fault)


class Generating(Dialog):
    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft = draft
        self.recipe = Recipe(zones=len(draft.layout.deployment(draft.rules)))
        self._trials: Latest[Trial] = Latest(app.jobs)

    def closed(self) -> None:
        self._trials.forget()

    def _change(self, **changes: Any) -> None:
        self.recipe = replace(self.recipe, **changes)

    def _pick_style(self, style: str) -> None:
        def read(path: Path) -> None:
            owned = read_collection(load(path), self.draft.rules)
            self._change(style=style, owned=tuple(generator.stamps_of(owned)))

        if style == FROM_A_FILE.key:
            self.app.open(FilePicker(self.app, "A list of pieces", read, SUFFIXES))
        else:
            self._change(style=style)

    def _accept(self, layout: Layout) -> None:
        self.close()
        self.draft.source = None  # saving makes a new map, and leaves the one that was open as it is
        wait_for(self.app, partial(self.draft.replace, unsourced(layout)))

    def draw(self, ui: Ui) -> None:
        recipe = self.recipe
        body = self.frame(ui, "Generate a layout", 900, 470)
        frame = FRect(body.x + FORM_WIDTH + 20, body.y, body.width - FORM_WIDTH - 20, body.height)
        size = ui.pixels(frame).size
        trial = self._trials.exactly((recipe, size), partial(_try, recipe, self.draft.layout, self.draft.rules, size))
        if self._trials.value:
            with ui.clipped(frame):
                ui.image(self._trials.value.image, frame.x, frame.y)
        form = Form(self.app, body.x, body.y, FORM_WIDTH)
        form.select("From", STYLES, recipe.style, self._pick_style)
        if recipe.style in generator.STYLES:
            row = form.row("Density")
            controls.segments(ui, row, DENSITIES, recipe.density, lambda key: self._change(density=key), 12)
        if recipe.style != ON_THE_TABLE.key:
            row = form.row("Sides")
            controls.segments(ui, row, COUNTS, str(recipe.zones), lambda key: self._change(zones=int(key)), 12)
        controls.stepper(ui, form.row("Seed"), "Seed", recipe.seed, 0, 99_999, lambda seed: self._change(seed=seed))
        flip = partial(self._change, symmetric=not recipe.symmetric)
        alike = "The same when turned half round" if recipe.zones == 2 else "The same from every zone"
        controls.switch(ui, form.row(), alike, recipe.symmetric, flip)
        if trial and trial.fault:
            form.note(trial.fault, theme.RED)
        else:
            if recipe.style == ON_THE_TABLE.key:
                form.note("Roads, rivers, their bridges and locked pieces stay where they are.")
            form.note("It becomes a new map. Undo brings back what is on the table.")
        cancel, accept = columns(FRect(body.x, body.bottom - 40, FORM_WIDTH, 40), 2)
        ui.button(cancel, "Cancel", self.close)
        ui.button(
            accept, "Use it", partial(self._accept, trial.layout) if trial and not trial.fault else None, "primary"
        )
