"""The details that several pieces can share: their kind, look and heights."""

from collections.abc import Callable, Iterable
from typing import Any, get_args

from game.client.editor.canvas import Canvas
from game.client.editor.entries import Item, height_of, is_solid
from game.client.widgets import dialogs
from game.client.widgets.form import Form
from game.engine.options import Choice
from game.schema import Material
from game.table.layout import Compound, Entry, PieceSpec, TableRules

MIXED = "Mixed"
LOOKS = (Choice("", "Its usual one"), *(Choice(key, key.capitalize()) for key in get_args(Material)))


def kinds_of_terrain(rules: TableRules) -> list[Choice]:
    return [Choice(kind, kind.capitalize()) for kind in rules.kinds]


def shared(keys: Iterable[str]) -> str:
    """The key that all have, or else the word for that."""
    first, *others = set(keys)
    return MIXED if others else first


def of_kind(piece: PieceSpec, kind: str, rules: TableRules) -> PieceSpec:
    """A solid keeps its heights as another solid. Anything else takes those of its new kind."""
    keeps_heights = kind == piece.kind or (rules.kinds[kind].solid and is_solid(piece, rules))
    height = piece.height if piece.bottom is None else height_of(piece, rules)
    heights = {"height": height} if keeps_heights else {"height": None, "bottom": None, "look": None}
    return piece.model_copy(update={"kind": kind, **heights})


def stretched(entry: Entry, factor: float, rules: TableRules) -> Entry:
    """Taller or lower in proportion, so that a stepped hill stays stepped."""
    if isinstance(entry, Compound):
        return entry.model_copy(update={"parts": tuple(stretched(part, factor, rules) for part in entry.parts or ())})
    bottom = entry.bottom and round(entry.bottom * factor, 2)
    return entry.model_copy(update={"height": round(height_of(entry, rules) * factor, 2), "bottom": bottom})


def with_top(piece: PieceSpec, top: float, rules: TableRules) -> PieceSpec:
    """A top that passes the bottom takes it along."""
    bottom = piece.bottom
    if bottom and top <= bottom:
        bottom = max(round(top - (height_of(piece, rules) - bottom), 2), 0)
    return piece.model_copy(update={"height": top, "bottom": bottom})


def with_bottom(piece: PieceSpec, bottom: float, rules: TableRules) -> PieceSpec:
    """A bottom that passes the top takes it along."""
    kind = rules.kinds[piece.kind]
    old_bottom, top = piece.extent(kind)
    if bottom >= top:
        top = round(bottom + top - old_bottom, 2)
    return piece.model_copy(update={"height": top, "bottom": bottom if bottom or kind.thickness else None})


def _has_a_ruin(entry: Entry) -> bool:
    return isinstance(entry, Compound) and (entry.ruin is not None or any(map(_has_a_ruin, entry.parts or ())))


def draw(form: Form, canvas: Canvas, pieces: dict[Item, Entry]) -> None:
    """Each row changes those of the pieces that it applies to."""
    rules = canvas.draft.rules
    simple = {item: piece for item, piece in pieces.items() if isinstance(piece, PieceSpec)}
    solids = {item: piece for item, piece in pieces.items() if is_solid(piece, rules)}

    def for_each(some: dict[Item, Any], change: Callable[[Any, Any, TableRules], Entry]) -> Callable[[Any], None]:
        return lambda value: canvas.change({item: change(piece, value, rules) for item, piece in some.items()})

    if simple:
        kind = shared(piece.kind for piece in simple.values())
        form.select("Kind", kinds_of_terrain(rules), kind, for_each(simple, of_kind))
    if solids:
        look = shared(piece.look or "" for piece in solids.values())
        restyle = for_each(solids, lambda piece, key, _: piece.model_copy(update={"look": key or None}))
        dialogs.select(form.app, form.row("Look"), "Piece's look", LOOKS, look, restyle)
    if adjustable := {item: piece for item, piece in pieces.items() if not _has_a_ruin(piece)}:
        top = max(height_of(piece, rules) for piece in adjustable.values())
        if not top or (len(adjustable) == 1 and adjustable.keys() == simple.keys()):
            form.numbers("Height", {"Height": top}, for_each(simple, with_top))
        else:
            form.numbers("Height", {"Height": top}, lambda height: for_each(adjustable, stretched)(height / top))
        if len({height_of(piece, rules) for piece in simple.values()}) > 1:
            tip = "Typing a height keeps their proportions. This makes them level."
            level_top = max(height_of(piece, rules) for piece in simple.values())
            level = for_each(simple, with_top)
            form.ui.button(form.row(" "), "Make them one height", lambda: level(level_top), tip=tip, size=13)
    if raisable := {item: piece for item, piece in simple.items() if item in solids}:
        bottom = min(piece.extent(rules.kinds[piece.kind])[0] for piece in raisable.values())
        form.numbers("Bottom", {"Bottom": bottom}, for_each(raisable, with_bottom))
