"""The details of the selection: what can be done with it, and where it is."""

from collections.abc import Sequence
from functools import partial

from game.client.editor import arranging, commands, piece_rows, shape_rows
from game.client.editor.canvas import Canvas
from game.client.editor.entries import Changes, Goal, bounds_of, pieces_among
from game.client.editor.shelves import Shelves
from game.client.ui import Action, columns
from game.client.widgets import dialogs
from game.client.widgets.form import Form
from game.engine.options import Choice
from game.table import shapes
from game.table.layout import Entry

HEADINGS = {"zones": "Zone", "objectives": "Objective"}
Button = tuple[str, Action | None, str]
"""A label, what a click does, and a tip."""


def draw(form: Form, canvas: Canvas, shelves: Shelves) -> None:
    chosen = canvas.chosen()
    loose = canvas.unlocked()
    (item, thing), *others = chosen.items()
    if others:
        form.heading(f"{len(chosen)} selected")
    else:
        form.heading(thing.title if isinstance(thing, Entry) else HEADINGS[item.section])
    _draw_commands(form, canvas, shelves)
    form.y += 6
    if not loose:
        form.note("What is locked cannot be moved, changed or deleted, and stays put when the map is rearranged.")
        return
    if len(loose) < len(chosen):
        form.note(f"Locked, and left alone: {len(chosen) - len(loose)}")
    if not others:
        rename = partial(_update, canvas, loose, "name")
        dialogs.field(form.app, form.row("Name"), "Name", thing.name, rename)
    piece_rows.draw(form, canvas, pieces_among(loose))
    _draw_place(form, canvas, loose)
    if others:
        _draw_several(form, canvas, loose)
    else:
        shape_rows.draw(form, canvas, item, thing)


def _update(canvas: Canvas, things: Changes, key: str, value: object) -> None:
    canvas.change({item: thing.model_copy(update={key: value}) for item, thing in things.items()})


def _draw_buttons(form: Form, buttons: Sequence[Button]) -> None:
    for cell, (label, action, tip) in zip(columns(form.row(), len(buttons), 4), buttons, strict=True):
        form.ui.button(cell, label, action, "danger" if label == "Delete" else "plain", tip=tip, size=12.5, icon="")


def _draw_commands(form: Form, canvas: Canvas, shelves: Shelves) -> None:
    chosen = canvas.chosen()
    loose = canvas.unlocked()
    pieces = [piece.model_copy(update={"locked": False}) for piece in pieces_among(chosen).values()]

    def when(possible: object, command: partial[None]) -> Action | None:
        return command if possible else None

    def flip() -> None:
        east_west = ("East to west", "H", partial(commands.flip, canvas, "east-west"))
        dialogs.menu(form.app, [east_west, ("North to south", "V", partial(commands.flip, canvas, "north-south"))])

    def offer(choices: Sequence[Choice], command: partial[None]) -> None:
        dialogs.menu(form.app, [(choice.label, choice.detail, partial(command, choice.key)) for choice in choices])

    can_copy = any(item.section != "zones" for item in chosen)
    can_delete = any(item.section != "zones" for item in loose)
    align = partial(offer, arranging.ALIGNMENTS, partial(commands.align, canvas))
    space = partial(offer, arranging.SPACINGS, partial(commands.space_evenly, canvas))
    rows: list[list[Button]] = [
        [
            ("Duplicate", when(can_copy, partial(commands.duplicate, canvas)), "Ctrl+D"),
            ("Copy", when(can_copy, partial(commands.copy, canvas)), "Ctrl+C"),
            ("Delete", when(can_delete, partial(commands.delete, canvas)), "Delete"),
        ],
        [
            ("Group", when(len(pieces_among(loose)) > 1, partial(commands.group, canvas)), "Ctrl+G"),
            ("Ungroup", when(commands.compounds_in(loose), partial(commands.ungroup, canvas)), "Ctrl+Shift+G"),
            ("Lock" if loose else "Unlock", partial(commands.toggle_lock, canvas), "Ctrl+L"),
        ],
        [
            ("Flip", when(loose, partial(flip)), ""),
            ("Align", when(loose, align), "With each other, or with a locked one. One alone aligns with the table."),
            ("Space evenly", when(len(chosen) > 2, space), "Equal gaps between three or more"),
        ],
    ]
    if pieces:
        rows.append([("Add to my pieces", partial(shelves.keep, pieces), "Keep it in the palette, for any map")])
    for row in rows:
        _draw_buttons(form, row)


def _draw_place(form: Form, canvas: Canvas, loose: Changes) -> None:
    x, y = shapes.middle(list(loose.values()))
    bounds = bounds_of((pieces_among(loose) or loose).values())

    def move_from(origin_x: float, origin_y: float, east: float, north: float) -> None:
        canvas.change(arranging.shifted(loose, east - origin_x, north - origin_y))

    form.numbers("Middle", {"East": x, "North": y}, partial(move_from, x, y))
    if pieces_among(loose):
        edges = {"From the west edge": bounds.west, "From the south edge": bounds.south}
        form.numbers("From W, S", edges, partial(move_from, bounds.west, bounds.south))


def _draw_several(form: Form, canvas: Canvas, loose: Changes) -> None:
    goals = {item: thing for item, thing in loose.items() if isinstance(thing, Goal)}

    def set_radius(radius: float) -> None:
        circles = {item: goal.circle.model_copy(update={"radius": radius}) for item, goal in goals.items()}
        canvas.change({item: goal.model_copy(update={"circle": circles[item]}) for item, goal in goals.items()})

    form.numbers("Turn by", {"Degrees to turn by": 0}, partial(commands.turn, canvas))
    if goals:
        form.numbers("Radius", {"Objectives' radius": max(goal.circle.radius for goal in goals.values())}, set_radius)
    form.note("Click one of them again to edit it alone.")
