"""The editor's right panel: what is being measured, and exact numbers for the selection or the table."""

from functools import partial

from pygame import FRect

from game.client import theme
from game.client.editor import selection_rows, table_rows
from game.client.editor.canvas import Canvas
from game.client.editor.ghosts import Ghosts
from game.client.editor.overlays import BAND_COLORS, Overlays
from game.client.editor.piece_rows import kinds_of_terrain
from game.client.editor.probes import Probes
from game.client.editor.shelves import Shelves
from game.client.editor.sketching import BOX, Sketch
from game.client.ui import Ui, columns
from game.client.widgets import controls
from game.client.widgets.form import Form
from game.lab.survey import live
from game.schema import InputError
from game.table.shapes import LEAST_SIZE

MOST_NOTES = 30
WIDEST_LINE = 24  # inches


def draw(ui: Ui, rect: FRect, canvas: Canvas, shelves: Shelves, overlays: Overlays, ghosts: Ghosts) -> None:
    with ui.scrolling("details", rect) as scroll:
        form = Form(canvas.app, rect.x + 14, scroll.y, rect.width - 28)
        ghosts.draw_list(form)
        if canvas.probes:
            _draw_probes(form, canvas.probes)
        if overlays.key:
            name = live.names(canvas.view.table).get(overlays.key, "Overlay")
            form.heading(f"{name} · updating" if overlays.busy else name)
        if overlays.shown:
            _draw_legend(form, overlays.shown)
        if canvas.sketch:
            _draw_sketch(form, canvas, canvas.sketch)
        elif canvas.chosen():
            selection_rows.draw(form, canvas, shelves)
        else:
            table_rows.draw(form, canvas)
        scroll.y = form.y + 10


def _draw_probes(form: Form, probes: Probes) -> None:
    form.heading("Probes")
    for label, value in probes.facts().items():
        form.ui.text(label, form.x, form.y + 9, 13, theme.MUTED)
        form.ui.text(value, form.x + form.width, form.y + 9, 13, align="right", width=form.width - 90)
        form.y += 21


def _draw_legend(form: Form, overlay: live.Overlay) -> None:
    form.note(overlay.legend)
    if overlay.bands:
        cells = columns(FRect(form.x + 26, form.y, form.width - 66, 14), len(overlay.bands), 0)
        for cell, color in zip(cells, BAND_COLORS, strict=True):
            form.ui.fill(cell, color)
        form.ui.text("0%", form.x, form.y + 7, 12)
        form.ui.text("100%", form.x + form.width, form.y + 7, 12, align="right")
        form.y += 20
    for note in overlay.notes[:MOST_NOTES]:
        form.note(note, theme.TEXT)


def _draw_sketch(form: Form, canvas: Canvas, sketch: Sketch) -> None:
    def set_width(width: float) -> None:
        if not LEAST_SIZE <= width <= WIDEST_LINE:
            raise InputError(f"Give a width from {LEAST_SIZE} to {WIDEST_LINE} inches")
        sketch.width = width

    form.heading(sketch.tool)
    if sketch.is_line:
        form.numbers("Width", {"Width": sketch.width}, set_width)
        controls.switch(
            form.ui, form.row(), "Curved", sketch.curved, partial(setattr, sketch, "curved", not sketch.curved)
        )
    else:
        form.select("Kind", kinds_of_terrain(canvas.draft.rules), sketch.kind, partial(setattr, sketch, "kind"))
    if sketch.tool != BOX:
        form.ui.button(form.row(), "Finish", canvas.finish_sketch if sketch.can_finish else None, tip="Enter", size=13)
    form.note("A right-click takes back the last point. Hold Shift as you finish, to draw another.")
