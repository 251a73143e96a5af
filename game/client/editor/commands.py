"""What the editor's buttons and keys do to the selection."""

import math
from collections.abc import Iterable, Sequence

from game.client.editor import arranging, clipboard, handles
from game.client.editor.canvas import Canvas
from game.client.editor.entries import Changes, Item, Thing, pieces_among
from game.table import shapes
from game.table.layout import Compound, Entry

PASTE = "Paste"
FINE_NUDGE = 0.1  # inches


def copiable(canvas: Canvas) -> list[Thing]:
    """Unlocked copies of the selection. Zones are laid out all together, so those are left out."""
    chosen = canvas.chosen().items()
    return [thing.model_copy(update={"locked": False}) for item, thing in chosen if item.section != "zones"]


def centered(things: list[shapes.S]) -> list[shapes.S]:
    x, y = shapes.middle(things)
    return [shapes.shifted(thing, -x, -y) for thing in things]


def select_all(canvas: Canvas) -> None:
    entries = canvas.draft.entries.items()
    canvas.use("")
    canvas.selection = [item for item, thing in entries if item.section != "zones" and not thing.locked]


def delete(canvas: Canvas) -> None:
    canvas.change({item: None for item in canvas.unlocked() if item.section != "zones"})
    canvas.selection = []


def duplicate(canvas: Canvas) -> None:
    canvas.change({}, [shapes.shifted(thing, 2, -2) for thing in copiable(canvas)])


def copy(canvas: Canvas) -> None:
    if things := copiable(canvas):
        clipboard.put(things)
        canvas.app.say("Copied. Paste it here or into another map.")


def cut(canvas: Canvas) -> None:
    if things := [thing for item, thing in canvas.unlocked().items() if item.section != "zones"]:
        clipboard.put(things)
        delete(canvas)


def paste(canvas: Canvas) -> None:
    """Into the hand, for a click to put down."""
    things = centered(clipboard.take(canvas.draft.rules))
    canvas.use("")
    canvas.use(PASTE, lambda: things)


def paste_in_place(canvas: Canvas) -> None:
    """Exactly what was copied, where it was, and so with no twins."""
    things = clipboard.take(canvas.draft.rules)
    canvas.use("")
    canvas.change({}, things, paired=False)


def turn(canvas: Canvas, degrees: float) -> None:
    if canvas.stamp:
        canvas.stamp = [shapes.turned(thing, degrees, (0, 0)) for thing in canvas.stamp]
    elif chosen := canvas.unlocked():
        canvas.change(handles.turn(chosen, degrees))


def flip(canvas: Canvas, symmetry: str) -> None:
    if canvas.stamp:
        canvas.stamp = [shapes.mirrored(thing, symmetry, (0, 0)) for thing in canvas.stamp]
    elif chosen := canvas.unlocked():
        canvas.change(arranging.flipped(chosen, symmetry))


def nudge(canvas: Canvas, heading: float) -> None:
    """Along whichever of the table's axes looks most like a heading on the screen. A run of them is undone at once."""
    along_table = math.radians(round((heading - canvas.view.camera.yaw) / 90) * 90)
    step = handles.GRID if canvas.snapping and not canvas.app.shifted else FINE_NUDGE
    east = round(math.cos(along_table)) * step
    north = round(math.sin(along_table)) * step
    with canvas.draft.run(("nudge", *canvas.selection)):
        canvas.change(arranging.shifted(canvas.unlocked(), east, north))


def align(canvas: Canvas, alignment: str) -> None:
    lots = arranging.lots(canvas.chosen(), canvas.draft.rules)
    canvas.change(arranging.aligned(lots, alignment, canvas.layout.size))


def space_evenly(canvas: Canvas, spacing: str) -> None:
    lots = arranging.lots(canvas.chosen(), canvas.draft.rules)
    canvas.change(arranging.spaced(lots, spacing))


def toggle_lock(canvas: Canvas) -> None:
    """A selection that is partly locked becomes wholly so."""
    chosen = canvas.chosen()
    locked = not all(thing.locked for thing in chosen.values())
    canvas.change({item: thing.model_copy(update={"locked": locked}) for item, thing in chosen.items()})


def _pieces(canvas: Canvas, items: Iterable[Item]) -> list[Entry]:
    return [canvas.layout.terrain[item.number] for item in items]


def group(canvas: Canvas) -> None:
    """If every piece has a twin, the twins become a group too."""
    items = sorted(pieces_among(canvas.unlocked()))
    if len(items) < 2:
        return
    twins = canvas.draft.twins(items)
    lots = [items, list(twins.values())] if len(twins) == len(items) else [items]
    groups = [shapes.grouped(_pieces(canvas, lot)) for lot in lots]
    _regroup(canvas, [item for lot in lots for item in lot], groups, 1)


def _regroup(canvas: Canvas, items: Iterable[Item], new: Sequence[Entry], selected: int) -> None:
    """The first so many of the new entries are then selected, and the rest are their twins."""
    canvas.draft.regroup(items, new)
    first = len(canvas.layout.terrain) - len(new)
    canvas.selection = [Item("terrain", first + number) for number in range(selected)]


def compounds_in(chosen: Changes) -> dict[Item, Compound]:
    return {item: thing for item, thing in chosen.items() if isinstance(thing, Compound)}


def ungroup(canvas: Canvas) -> None:
    chosen = compounds_in(canvas.unlocked())
    twins = compounds_in({twin: canvas.draft.entries[twin] for twin in canvas.draft.twins(chosen).values()})
    own = [member for compound in chosen.values() for member in shapes.ungrouped(compound)]
    others = [member for compound in twins.values() for member in shapes.ungrouped(compound)]
    if own:
        _regroup(canvas, chosen | twins, own + others, len(own))
