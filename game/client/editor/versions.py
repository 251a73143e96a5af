"""The versions of a map that its history holds, each with a few words on what made it."""

from itertools import pairwise
from typing import NamedTuple

from game.client.editor.draft import Draft
from game.client.editor.entries import Thing, shapes_in
from game.client.editor.terms import as_played
from game.table.layout import Entry, Layout, TableRules

NOW = "As it is now"
SURVEYED = "As last surveyed"
SAVED = "As saved"


class Named(NamedTuple):
    label: str
    detail: str
    layout: Layout


def differing(layout: Layout, other: Layout, rules: TableRules) -> list[Thing]:
    """What one map has that the other lacks."""
    others = set(shapes_in(other, rules).values())
    return [thing for thing in shapes_in(layout, rules).values() if thing not in others]


def _names(things: list[Thing]) -> str:
    if len(things) > 2:
        return f"{len(things)} things"
    return " and ".join(thing.title if isinstance(thing, Entry) else thing.name or "a zone" for thing in things)


def _edit_words(before: Layout, after: Layout, rules: TableRules) -> str:
    come, gone = differing(after, before, rules), differing(before, after, rules)
    if come:
        return f"after {'changing' if gone else 'adding'} {_names(come)}"
    return f"after removing {_names(gone)}" if gone else "after changing the table"


def versions(draft: Draft, surveyed: Layout | None) -> list[Named]:
    """The present one, then the one that it is likeliest to be compared with, and then the rest, the newest first."""
    found = [Named(NOW, "", draft.layout)]
    if surveyed:
        found.append(Named(SURVEYED, "", surveyed))
    if draft.source:
        found.append(Named(SAVED, draft.source.path.name, draft.saved))
    history = [version.layout for version in (*draft.past, draft.version, *reversed(draft.future))]
    details = ["before any edit", *(_edit_words(*pair, draft.rules) for pair in pairwise(history))]
    present = len(draft.past)
    for place in (*reversed(range(present)), *range(present + 1, len(history))):
        steps = abs(place - present)
        label = f"{steps} {'undo' if place < present else 'redo'}{'s' * (steps > 1)} away"
        found.append(Named(label, details[place], history[place]))
    return found


def likeliest_other(known: list[Named]) -> Named:
    """The first that plays differently from the present one, or else that one itself."""
    now = as_played(known[0].layout)
    return next((version for version in known if as_played(version.layout) != now), known[0])
