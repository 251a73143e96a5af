"""The editor's left panel: what to place, and the aids to placing it."""

from functools import partial

from pygame import FRect

from game.client import theme
from game.client.editor import sketching
from game.client.editor.canvas import Canvas
from game.client.editor.entries import goal_of
from game.client.editor.overlays import Overlays
from game.client.editor.shelves import Shelves
from game.client.editor.symmetry import SYMMETRIES
from game.client.ui import Ui, columns
from game.client.widgets import controls
from game.client.widgets.form import ROW, Form
from game.engine.options import Choice
from game.lab.survey import live
from game.table.layout import Objective

NONE = Choice("", "None")
OBJECTIVE = "Objective"
SKETCHES = ((sketching.BOX, sketching.POLYGON), (sketching.ROAD, sketching.RIVER))
TIPS = {
    sketching.BOX: "A rectangle of any kind of terrain, at any angle, in three clicks",
    sketching.POLYGON: "A piece of any shape and kind, corner by corner",
    sketching.ROAD: "A road of any width, straight or curved, along the points that you click",
    sketching.RIVER: "A river of any width, straight or curved, along the points that you click",
    OBJECTIVE: "A circle that a mission may score for holding",
}
FOOT_ROWS = 7


def draw(ui: Ui, rect: FRect, canvas: Canvas, shelves: Shelves, overlays: Overlays) -> None:
    ui.panel(rect)
    foot = rect.bottom - (FOOT_ROWS + bool(canvas.draft.symmetry)) * ROW - 14
    shelves.draw(ui, FRect(rect.x, rect.y, rect.width, foot - rect.y), canvas)
    ui.fill(FRect(rect.x, foot, rect.width, 1), theme.LINE)
    form = Form(canvas.app, rect.x + 12, foot + 8, rect.width - 24, 76)
    _draw_tools(form, canvas)
    _draw_aids(form, canvas)
    _draw_symmetry(form, canvas)
    choices = [Choice(key, label) for key, label in live.names(canvas.view.table).items()]
    form.select("Overlay", [NONE, *choices], overlays.key, overlays.choose)


def _draw_tools(form: Form, canvas: Canvas) -> None:
    for tools in SKETCHES:
        for cell, tool in zip(columns(form.row(), 2, 4), tools, strict=True):
            form.ui.button(cell, tool, partial(canvas.use, tool), chosen=canvas.tool == tool, tip=TIPS[tool], size=13)
    objective, probes = columns(form.row(), 2, 4)
    take_up = partial(canvas.use, OBJECTIVE, lambda: [goal_of(Objective(at=(0, 0)))])
    form.ui.button(
        objective, OBJECTIVE, take_up, chosen=canvas.tool == OBJECTIVE, tip=TIPS[OBJECTIVE], size=13, icon="flag"
    )
    tip = "Two figures to drag about, with the sight and the route between them"
    form.ui.button(probes, "Probe figures", canvas.toggle_probes, chosen=bool(canvas.probes), tip=tip, size=13)


def _draw_aids(form: Form, canvas: Canvas) -> None:
    flip_snapping = partial(setattr, canvas, "snapping", not canvas.snapping)
    controls.switch(form.ui, form.row(), "Snap to ½″ and 15°", canvas.snapping, flip_snapping)
    flip_gauging = partial(setattr, canvas, "gauging", not canvas.gauging)
    controls.switch(form.ui, form.row(), "Show distances", canvas.gauging, flip_gauging)


def _draw_symmetry(form: Form, canvas: Canvas) -> None:
    draft = canvas.draft

    def pair_up() -> None:
        added = draft.pair_up()
        form.app.say(f"Twins added: {added}" if added else "Every piece has its twin already")

    form.select("Symmetry", [NONE, *SYMMETRIES], draft.symmetry, draft.use_symmetry)
    if draft.symmetry:
        tip = "New pieces get a twin by themselves. This gives one to those that were here before."
        form.ui.button(form.row(), "Pair up the rest", pair_up, tip=tip, size=13)
