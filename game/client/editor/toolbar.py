"""What floats over the editor's table: the ruler, pasting, the photo's controls, and a hint."""

from functools import partial

from pygame import FRect

from game.client.editor import commands, sketching
from game.client.editor.canvas import RULER, Canvas
from game.client.editor.tracing import Tracer
from game.client.ui import Ui
from game.client.widgets import controls, dialogs

HEIGHT = 30
GAP = 3


def draw(ui: Ui, left: float, top: float, canvas: Canvas) -> None:
    def place(width: float) -> FRect:
        nonlocal left
        left += width + GAP
        return FRect(left - width - GAP, top, width, HEIGHT)

    tip = "Measure between two points (R)"
    ui.button(place(58), RULER, partial(canvas.use, RULER), chosen=canvas.tool == RULER, tip=tip, size=13)
    tip = "What was copied, here or in another map (Ctrl+V)"
    ui.button(place(56), commands.PASTE, partial(commands.paste, canvas), tip=tip, size=13)
    tracer = canvas.tracer
    if not canvas.layout.tracing:
        tip = "Lay a photo or plan of a real table under your work. You can also drop one on the window."
        ui.button(place(132), "Trace a photo", tracer.choose, tip=tip, size=13, icon="photo")
        return
    ui.button(place(80), "Photo", partial(_photo_menu, tracer), size=13, icon="photo")
    ui.button(place(HEIGHT), "Show the photo (P)", tracer.toggle, chosen=not tracer.hidden, icon="eye", bare=True)
    track = place(88)
    ui.panel(track, 7)
    controls.slider(ui, track.inflate(-24, 0), "Photo's strength", tracer.opacity, tracer.dim)


def _photo_menu(tracer: Tracer) -> None:
    items = [
        ("Mark its corners again", "", tracer.mark_again),
        ("Use another", "", tracer.choose),
        ("Make it the ground", "battles will show it", tracer.make_ground),
        ("Remove it", "", tracer.remove),
    ]
    dialogs.menu(tracer.app, items)


def hint(canvas: Canvas) -> str:
    if canvas.sketch:
        return sketching.HINTS[canvas.tool]
    if canvas.tool == RULER:
        return "Drag from one point to another · Esc puts it away"
    if canvas.tool:
        return "Click to place it · Shift keeps placing · [ and ] turn it · H and V flip it"
    if canvas.selection and not canvas.unlocked():
        return "Locked · Esc lets go"
    twins = canvas.grip.twins if canvas.grip else canvas.draft.twins(canvas.chosen())
    if twins:
        return "Drag it or its handles, and its twin follows · Esc lets go"
    if canvas.selection:
        return "Drag it or its handles · arrows nudge it · Esc lets go"
    return "Pick a piece to place, or click one to edit it"
