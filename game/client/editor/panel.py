"""The editor's side panels: the palette, and exact numbers for the selection or the table."""

from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.client import theme
from game.client.editor.canvas import OBJECTIVE, POLYGON
from game.client.editor.draft import Item
from game.client.editor.overlays import BAND_COLORS
from game.client.widgets import controls, dialogs
from game.client.widgets.form import Form
from game.client.widgets.ui import Ui, columns
from game.engine.orders import Choice
from game.lab.stamps import STAMPS
from game.lab.survey import live
from game.table import shapes
from game.table.layout import PieceSpec, Shape

if TYPE_CHECKING:
    from game.client.editor.screen import Editor

SYMMETRIES = (
    Choice("", "None"),
    Choice("half-turn", "Half turn"),
    Choice("north-south", "Mirror north-south"),
    Choice("east-west", "Mirror east-west"),
)
THEMES = tuple(Choice(key, key.capitalize()) for key in ("grass", "desert", "snow", "ash"))


def palette(editor: "Editor", ui: Ui, rect: FRect) -> None:
    canvas = editor.canvas
    ui.panel(rect)
    with ui.scrolling("palette", rect) as scroll:
        form = Form(editor.app, rect.x + 12, scroll.y, rect.width - 24)
        form.heading("Place")
        names = [*STAMPS, OBJECTIVE]
        for start in range(0, len(names), 2):
            for cell, name in zip(columns(form.row(), 2, 4), names[start : start + 2], strict=False):
                ui.button(cell, name, partial(canvas.use, name), chosen=canvas.tool == name, size=12)
        ui.button(form.row(), POLYGON, partial(canvas.use, POLYGON), chosen=canvas.tool == POLYGON, size=13)
        if canvas.tool == POLYGON:
            dialogs.select(
                editor.app,
                form.row("of"),
                "Polygon's kind",
                _kinds(editor),
                canvas.kind,
                partial(setattr, canvas, "kind"),
            )
        form.heading("As you work")
        controls.switch(
            ui,
            form.row(),
            "Snap to ½″ and 15°",
            canvas.snapping,
            partial(setattr, canvas, "snapping", not canvas.snapping),
        )
        controls.switch(ui, form.row(), "Probe figures", bool(canvas.probes), canvas.toggle_probes)
        form.heading("Symmetry")
        dialogs.select(
            editor.app,
            form.row(),
            "Symmetry",
            SYMMETRIES,
            canvas.draft.symmetry,
            partial(setattr, canvas.draft, "symmetry"),
        )
        if canvas.draft.symmetry:
            tip = "New pieces get a twin by themselves. This gives one to those that were here before."
            ui.button(form.row(), "Pair up the rest", editor.pair_up, tip=tip, size=13)
        form.heading("Overlay")
        choices = [Choice("", "None"), *(Choice(*pair) for pair in live.names(canvas.view.table).items())]
        dialogs.select(editor.app, form.row(), "Overlay", choices, editor.overlays.key, editor.overlays.choose)
        scroll.y = form.y + 10


def _kinds(editor: "Editor") -> list[Choice]:
    return [Choice(kind, kind.capitalize()) for kind in editor.canvas.draft.rules.kinds]


def _one(editor: "Editor", form: Form, item: Item, shape: Shape) -> None:
    canvas, (x, y) = editor.canvas, shapes.middle([shape])

    def update(**values: Any) -> None:
        canvas.change({item: shape.model_copy(update=values)})

    dialogs.field(editor.app, form.row("Name"), "Name", shape.name, lambda text: update(name=text))
    form.numbers(
        "Middle", {"East": x, "North": y}, lambda u, v: canvas.change({item: shapes.shifted(shape, u - x, v - y)})
    )
    if rect := shape.rect:
        form.numbers(
            "Size",
            dict(zip(("Width", "Depth"), rect.size, strict=True)),
            lambda *size: update(rect=rect.model_copy(update={"size": size})),
        )
        form.numbers(
            "Angle", {"Angle": rect.angle}, lambda angle: update(rect=rect.model_copy(update={"angle": angle}))
        )
    elif circle := shape.circle:
        form.numbers(
            "Radius",
            {"Radius": circle.radius},
            lambda radius: update(circle=circle.model_copy(update={"radius": radius})),
        )
    if shape.polygon:
        ring = shape.outline()

        def move_corner(index: int, *point: float) -> None:
            update(polygon=(*ring[:index], point, *ring[index + 1 :]))

        for index, (u, v) in enumerate(ring[:40]):
            change = partial(move_corner, index)
            form.numbers(f"Corner {index + 1}", {f"Corner {index + 1} east": u, f"Corner {index + 1} north": v}, change)
    elif item[0] != "objectives":
        outline = tuple(map(shapes.tidy, shape.outline()[:: 2 if shape.circle else 1]))
        form.ui.button(
            form.row(), "Edit its corners", partial(update, rect=None, circle=None, polygon=outline), size=13
        )


def _selection(editor: "Editor", form: Form) -> None:
    canvas, chosen = editor.canvas, editor.canvas.chosen()
    pieces = {item: shape for item, shape in chosen.items() if isinstance(shape, PieceSpec)}
    form.heading(
        f"{len(chosen)} selected"
        if len(chosen) > 1
        else {"terrain": "Piece", "zones": "Zone"}.get(canvas.selection[0][0], "Objective")
    )

    def rekind(kind: str) -> None:
        canvas.change({item: piece.model_copy(update={"kind": kind}) for item, piece in pieces.items()})

    if pieces:
        first = canvas.table.pieces[next(iter(pieces))[1]]
        dialogs.select(editor.app, form.row("Kind"), "Kind", _kinds(editor), first.kind, rekind)
        heights = {item: canvas.table.pieces[item[1]].height for item in pieces}
        top = max(heights.values())

        def stretch(height: float) -> None:
            """Several pieces keep their proportions, so that a stepped hill stays stepped."""
            new = {item: round(old * height / top, 2) if top else height for item, old in heights.items()}
            canvas.change({item: piece.model_copy(update={"height": new[item]}) for item, piece in pieces.items()})

        form.numbers("Height", {"Height": top}, stretch)
    if any(item[0] != "zones" for item in chosen):
        copy, remove = columns(form.row(), 2, 4)
        form.ui.button(copy, "Duplicate", canvas.duplicate, size=13)
        form.ui.button(remove, "Delete", canvas.delete, "danger", size=13)
    if len(chosen) == 1:
        _one(editor, form, *next(iter(chosen.items())))
    else:
        form.note("Click one of them again to edit it alone.")


def _table(editor: "Editor", form: Form) -> None:
    draft, layout = editor.canvas.draft, editor.canvas.layout
    form.heading("Table")
    dialogs.field(
        editor.app, form.row("Name"), "Map's name", layout.name, lambda text: draft.configure(name=text or "Untitled")
    )
    form.numbers("Size", dict(zip(("Table's width", "Table's depth"), layout.size, strict=True)), editor.resize)
    places = (Choice("ground", "Ground"), Choice("space", "Space"))
    controls.segments(
        form.ui, form.row("Setting"), places, layout.environment, lambda key: draft.configure(environment=key)
    )
    dialogs.select(editor.app, form.row("Look"), "Look", THEMES, layout.theme, lambda key: draft.configure(theme=key))
    form.heading("Zones")
    for index, cell in enumerate(columns(form.row(), 2, 4)):
        choose = partial(setattr, editor.canvas, "selection", [("zones", index)])
        form.ui.button(cell, editor.canvas.table.zones[index].name, choose, size=13)


def details(editor: "Editor", ui: Ui, rect: FRect) -> None:
    canvas, overlays = editor.canvas, editor.overlays
    ui.panel(rect)
    with ui.scrolling("details", FRect(rect.x, rect.y, rect.width, rect.height - 64)) as scroll:
        form = Form(editor.app, rect.x + 14, scroll.y, rect.width - 28)
        if canvas.probes:
            form.heading("Probes")
            for label, value in canvas.probes.facts(canvas.proposed_table, canvas.proposed is None):
                ui.text(label, form.x, form.y + 9, 13, theme.MUTED)
                ui.text(value, form.x + form.width, form.y + 9, 13, align="right", width=form.width - 90)
                form.y += 21
        if overlays.key:
            form.heading(live.names(canvas.view.table)[overlays.key] + " · updating" * overlays.busy)
        if shown := overlays.shown:
            form.note(shown.legend)
            for cell, color in zip(
                columns(FRect(form.x + 26, form.y, form.width - 66, 14), len(shown.bands), 0), BAND_COLORS, strict=False
            ):
                ui.fill(cell, color)
            if shown.bands:
                ui.text("0%", form.x, form.y + 7, 12)
                ui.text("100%", form.x + form.width, form.y + 7, 12, align="right")
                form.y += 20
            for note in shown.notes[:30]:
                form.note(note, theme.TEXT)
        (_selection if canvas.chosen() else _table)(editor, form)
        scroll.y = form.y + 10
    play, survey = columns(FRect(rect.x + 14, rect.bottom - 54, rect.width - 28, 42), 2)
    ui.button(play, "Play this map", editor.play, "primary")
    ui.button(
        survey, "Survey", editor.survey, "primary", tip="Is it fair? Bots play it to find out.", accent=theme.GOLD
    )
