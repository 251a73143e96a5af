"""Flipping, aligning and spacing a selection. A stack moves as one, and whatever is locked only guides the rest."""

from collections.abc import Iterable

from game.client.editor.entries import Bounds, Changes, Goal, Thing, bounds_of, pieces_among, rests_on
from game.engine.options import Choice
from game.schema import InputError
from game.table import shapes
from game.table.layout import Point, TableRules

ALIGNMENTS = (
    Choice("west", "West edges"),
    Choice("east", "East edges"),
    Choice("south", "South edges"),
    Choice("north", "North edges"),
    Choice("row", "In a row", "middles, from west to east"),
    Choice("column", "In a column", "middles, from south to north"),
)
SPACINGS = (Choice("row", "West to east"), Choice("column", "South to north"))


def lots(chosen: Changes, rules: TableRules) -> list[Changes]:
    """The selection in the parts that would be lifted together."""
    pieces = pieces_among(chosen)
    items = list(pieces)
    stacks = shapes.stacks(list(pieces.values()), lambda piece: rules.kinds[piece.kind].solid)
    found = [{items[number]: chosen[items[number]] for number in stack} for stack in stacks]
    for item, thing in chosen.items():
        if carrier := _carrier_of(thing, found):
            carrier[item] = thing
        elif item not in pieces:
            found.append({item: thing})
    return found


def _carrier_of(thing: Thing, parts: list[Changes]) -> Changes | None:
    if not isinstance(thing, Goal):
        return None
    return next((lot for lot in parts if any(rests_on(thing, piece) for piece in pieces_among(lot).values())), None)


def shifted(lot: Changes, east: float, north: float) -> Changes:
    return {item: shapes.shifted(thing, east, north) for item, thing in lot.items()}


def flipped(chosen: Changes, symmetry: str) -> Changes:
    about = shapes.middle(list(chosen.values()))
    return {item: shapes.mirrored(thing, symmetry, about) for item, thing in chosen.items()}


def _is_locked(lot: Changes) -> bool:
    return any(thing.locked for thing in lot.values())


def _bounds(parts: Iterable[Changes]) -> Bounds:
    return bounds_of(thing for lot in parts for thing in lot.values())


def aligned(parts: list[Changes], alignment: str, size: Point) -> Changes:
    """They line up with the locked ones if there are any, and one alone lines up with the table."""
    anchors = list(filter(_is_locked, parts)) or parts
    goal = _bounds(anchors) if len(parts) > 1 else Bounds(0, 0, *size)
    changes: Changes = {}
    for lot in parts:
        if not _is_locked(lot):
            west, south, east, north = (to - now for to, now in zip(goal, _bounds([lot]), strict=True))
            shifts = {
                "west": (west, 0),
                "east": (east, 0),
                "south": (0, south),
                "north": (0, north),
                "row": (0, (south + north) / 2),
                "column": ((west + east) / 2, 0),
            }
            changes |= shifted(lot, *shifts[alignment])
    return changes


def spaced(parts: list[Changes], spacing: str) -> Changes:
    """With equal gaps, between the two outermost. Raises InputError if that cannot be done."""
    if len(parts) < 3:
        raise InputError("Select three or more pieces that do not touch")
    is_row = spacing == "row"

    def span(lot: Changes) -> Point:
        bounds = _bounds([lot])
        return (bounds.west, bounds.east) if is_row else (bounds.south, bounds.north)

    first, *inner, last = sorted(parts, key=lambda lot: sum(span(lot)))
    if any(map(_is_locked, inner)):
        raise InputError("One of the pieces in between is locked")
    _, reached = span(first)
    end, _ = span(last)
    gap = (end - reached - sum(high - low for low, high in map(span, inner))) / (len(inner) + 1)
    changes: Changes = {}
    for lot in inner:
        low, high = span(lot)
        shift = reached + gap - low
        changes |= shifted(lot, shift, 0) if is_row else shifted(lot, 0, shift)
        reached = high + shift
    return changes
