"""The editor's right panel: what is being measured, and exact numbers for the selection or the table."""

from functools import partial
from typing import Any

from pygame import FRect

from game.client import theme
from game.client.editor.canvas import Canvas
from game.client.editor.entries import Item, height_of
from game.client.editor.overlays import BAND_COLORS, Overlays
from game.client.editor.palette import kinds_of_terrain
from game.client.editor.probes import Probes
from game.client.ui import Ui, columns
from game.client.widgets import controls, dialogs
from game.client.widgets.form import Form
from game.engine.options import Choice
from game.lab.survey import live
from game.table import shapes
from game.table.layout import PieceSpec, Shape

THEMES = tuple(Choice(key, key.capitalize()) for key in ("grass", "desert", "snow", "ash"))
SETTINGS = (Choice("ground", "Ground"), Choice("space", "Space"))
HEADINGS = {"terrain": "Piece", "zones": "Zone", "objectives": "Objective"}
MOST_CORNERS = 40
MOST_NOTES = 30


def draw(ui: Ui, rect: FRect, canvas: Canvas, overlays: Overlays) -> None:
    with ui.scrolling("details", rect) as scroll:
        form = Form(canvas.app, rect.x + 14, scroll.y, rect.width - 28)
        if canvas.probes:
            _draw_probes(form, canvas.probes)
        if overlays.key:
            name = live.names(canvas.view.table)[overlays.key]
            form.heading(f"{name} · updating" if overlays.busy else name)
        if overlays.shown:
            _draw_legend(form, overlays.shown)
        if canvas.chosen():
            _draw_selection(form, canvas)
        else:
            _draw_table(form, canvas)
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


def _draw_table(form: Form, canvas: Canvas) -> None:
    draft = canvas.draft
    layout = canvas.layout

    def rename(text: str) -> None:
        draft.configure(name=text or "Untitled")

    def resize(width: float, depth: float) -> None:
        if draft.resize((width, depth)):
            form.app.say("Everything has moved closer together, to stay on the table. Undo puts it back.")

    form.heading("Table")
    dialogs.field(form.app, form.row("Name"), "Map's name", layout.name, rename)
    width, depth = layout.size
    form.numbers("Size", {"Table's width": width, "Table's depth": depth}, resize)
    row = form.row("Setting")
    controls.segments(form.ui, row, SETTINGS, layout.environment, lambda key: draft.configure(environment=key))
    form.select("Look", THEMES, layout.theme, lambda key: draft.configure(theme=key))
    form.heading("Zones")
    for number, cell in enumerate(columns(form.row(), len(canvas.view.table.zones), 4)):
        choose = partial(setattr, canvas, "selection", [Item("zones", number)])
        form.ui.button(cell, canvas.view.table.zones[number].name, choose, size=13)


def _draw_selection(form: Form, canvas: Canvas) -> None:
    chosen = canvas.chosen()
    first, *others = chosen
    form.heading(f"{len(chosen)} selected" if others else HEADINGS[first.section])
    if pieces := {item: shape for item, shape in chosen.items() if isinstance(shape, PieceSpec)}:
        _draw_kind_and_height(form, canvas, pieces)
    if any(item.section != "zones" for item in chosen):
        copy, remove = columns(form.row(), 2, 4)
        form.ui.button(copy, "Duplicate", canvas.duplicate, size=13)
        form.ui.button(remove, "Delete", canvas.delete, "danger", size=13)
    if others:
        form.note("Click one of them again to edit it alone.")
    else:
        _draw_shape(form, canvas, first, chosen[first])


def _draw_kind_and_height(form: Form, canvas: Canvas, pieces: dict[Item, PieceSpec]) -> None:
    heights = {item: height_of(piece, canvas.draft.rules) for item, piece in pieces.items()}
    top = max(heights.values())

    def change_kind(kind: str) -> None:
        canvas.change({item: piece.model_copy(update={"kind": kind}) for item, piece in pieces.items()})

    def stretch(height: float) -> None:
        """Several pieces keep their proportions, so that a stepped hill stays stepped."""
        new = {item: round(old * height / top, 2) if top else height for item, old in heights.items()}
        canvas.change({item: piece.model_copy(update={"height": new[item]}) for item, piece in pieces.items()})

    first, *_ = pieces.values()
    form.select("Kind", kinds_of_terrain(canvas), first.kind, change_kind)
    form.numbers("Height", {"Height": top}, stretch)


def _draw_shape(form: Form, canvas: Canvas, item: Item, shape: Shape) -> None:
    x, y = shapes.middle([shape])
    ring = shape.outline()

    def update(**values: Any) -> None:
        canvas.change({item: shape.model_copy(update=values)})

    def move_to(east: float, north: float) -> None:
        canvas.change({item: shapes.shifted(shape, east - x, north - y)})

    def move_corner(index: int, east: float, north: float) -> None:
        update(polygon=(*ring[:index], (east, north), *ring[index + 1 :]))

    dialogs.field(form.app, form.row("Name"), "Name", shape.name, lambda text: update(name=text))
    form.numbers("Middle", {"East": x, "North": y}, move_to)
    if rect := shape.rect:

        def update_rect(**values: Any) -> None:
            update(rect=rect.model_copy(update=values))

        width, depth = rect.size
        form.numbers("Size", {"Width": width, "Depth": depth}, lambda *size: update_rect(size=size))
        form.numbers("Angle", {"Angle": rect.angle}, lambda angle: update_rect(angle=angle))
    elif circle := shape.circle:

        def set_radius(radius: float) -> None:
            update(circle=circle.model_copy(update={"radius": radius}))

        form.numbers("Radius", {"Radius": circle.radius}, set_radius)
    if shape.polygon:
        for index, (east, north) in enumerate(ring[:MOST_CORNERS]):
            name = f"Corner {index + 1}"
            form.numbers(name, {f"{name} east": east, f"{name} north": north}, partial(move_corner, index))
    elif item.section != "objectives":
        corners = ring[::2] if shape.circle else ring
        as_polygon = partial(update, rect=None, circle=None, polygon=tuple(map(shapes.tidy, corners)))
        form.ui.button(form.row(), "Edit its corners", as_polygon, size=13)
