"""The editor's left panel: what to place, and the aids to placing it."""

from functools import partial

from pygame import FRect

from game.client.editor.canvas import OBJECTIVE, POLYGON, Canvas
from game.client.editor.overlays import Overlays
from game.client.editor.symmetry import SYMMETRIES
from game.client.ui import Ui, columns
from game.client.widgets import controls, dialogs
from game.client.widgets.form import Form
from game.engine.options import Choice
from game.lab.stamps import STAMPS
from game.lab.survey import live

NONE = Choice("", "None")


def kinds_of_terrain(canvas: Canvas) -> list[Choice]:
    return [Choice(kind, kind.capitalize()) for kind in canvas.draft.rules.kinds]


def draw(ui: Ui, rect: FRect, canvas: Canvas, overlays: Overlays) -> None:
    ui.panel(rect)
    with ui.scrolling("palette", rect) as scroll:
        form = Form(canvas.app, rect.x + 12, scroll.y, rect.width - 24)
        _draw_tools(form, canvas)
        form.heading("As you work")
        flip_snapping = partial(setattr, canvas, "snapping", not canvas.snapping)
        controls.switch(ui, form.row(), "Snap to ½″ and 15°", canvas.snapping, flip_snapping)
        controls.switch(ui, form.row(), "Probe figures", bool(canvas.probes), canvas.toggle_probes)
        _draw_symmetry(form, canvas)
        form.heading("Overlay")
        choices = [Choice(key, label) for key, label in live.names(canvas.view.table).items()]
        dialogs.select(form.app, form.row(), "Overlay", [NONE, *choices], overlays.key, overlays.choose)
        scroll.y = form.y + 10


def _draw_tools(form: Form, canvas: Canvas) -> None:
    form.heading("Place")
    names = [*STAMPS, OBJECTIVE]
    for start in range(0, len(names), 2):
        for cell, name in zip(columns(form.row(), 2, 4), names[start:], strict=False):
            form.ui.button(cell, name, partial(canvas.use, name), chosen=canvas.tool == name, size=12)
    form.ui.button(form.row(), POLYGON, partial(canvas.use, POLYGON), chosen=canvas.tool == POLYGON, size=13)
    if canvas.tool == POLYGON:
        choose = partial(setattr, canvas, "kind")
        dialogs.select(form.app, form.row("of"), "Polygon's kind", kinds_of_terrain(canvas), canvas.kind, choose)


def _draw_symmetry(form: Form, canvas: Canvas) -> None:
    draft = canvas.draft

    def pair_up() -> None:
        added = draft.pair_up()
        form.app.say(f"Twins added: {added}" if added else "Every piece has its twin already")

    form.heading("Symmetry")
    dialogs.select(form.app, form.row(), "Symmetry", [NONE, *SYMMETRIES], draft.symmetry, draft.use_symmetry)
    if draft.symmetry:
        tip = "New pieces get a twin by themselves. This gives one to those that were here before."
        form.ui.button(form.row(), "Pair up the rest", pair_up, tip=tip, size=13)
