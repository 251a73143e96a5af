"""Changing a person's own YAML file. Only the text of what changed is replaced, so comments and order are kept."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from game.files.outline import MERGE_KEY, Member, Span, comments, outline
from game.files.yaml_text import Plain, after_top_key, inline, list_item

Origins = Mapping[str, Sequence[int | None]]
"""For each list of entries, the index in the old file of each new entry, or None for one that was added."""
REGROUPED = "regrouped"
"""A further key of the origins: the old entries of the terrain that live on in others, so that their comments stay."""


class Edit(NamedTuple):
    """What becomes of a member: its new text, or None if it is deleted, and the members that are added after it."""

    text: str | None
    added: list[str]


def edited_text(text: str, before: Plain, after: Plain, origins: Origins) -> str:
    """`text` changed to say `after`, where it said `before`."""
    newline = next((ending for ending in ("\r\n", "\r") if ending in text), "\n")
    patcher = Patcher(re.sub("\r\n?", "\n", text).removesuffix("\n") + "\n", origins)
    return patcher.whole(before, after).replace("\n", newline)


class Patcher:
    """Each method gives the new text of one part. It goes in reading order, so an anchor comes before its aliases."""

    def __init__(self, text: str, origins: Origins) -> None:
        self.text = text
        self.origins = origins
        self.root = outline(text)
        terrain = [item for member in self.root.members if member.key == "terrain" for item in member.value.members]
        self.regrouped = {item.start for index, item in enumerate(terrain) if index in origins.get(REGROUPED, ())}
        self.spoiled: set[str] = set()  # anchors whose values have changed or gone

    def whole(self, before: Plain, after: Plain) -> str:
        return self.text[: self.root.start] + self._mapping(self.root, before, after) + self.text[self.root.end :]

    def _untouched(self, span: Span, before: Any, after: Any) -> bool:
        """An alias of something that has changed must be written out, to keep its value."""
        if before != after:
            return False
        return not self.spoiled or not any(part.anchor in self.spoiled for part in span.walk())

    def _forget(self, span: Span) -> None:
        self.spoiled |= {part.anchor for part in span.walk() if part.anchor and part.shape != "alias"}

    def _within(self, span: Span, before: Any, after: Any, origins: Sequence[int | None] | None = None) -> str | None:
        """A value changed member by member, or None if it must be written afresh."""
        if self._untouched(span, before, after):
            return self.text[span.start : span.end]
        if span.anchor and span.shape != "alias":
            self.spoiled.add(span.anchor)
        if span.members and after:
            merges = any(member.key == MERGE_KEY for member in span.members)
            if span.shape == "mapping" and isinstance(before, dict) and isinstance(after, dict) and not merges:
                return self._mapping(span, before, after)
            same_items = isinstance(before, list) and len(before) == len(span.members)
            if span.shape == "list" and same_items and isinstance(after, list):
                return self._list(span, before, after, origins or _likely_origins(before, after))
        self._forget(span)
        return None

    def _with_value(self, member: Member, start: int, text: str) -> str:
        """A member with everything from `start` to the end of its value replaced."""
        return self.text[member.start : start] + text + self.text[member.value.end : member.end]

    def _mapping(self, span: Span, before: Plain, after: Plain) -> str:
        top = span is self.root and not span.bracketed
        edits = [Edit(self._pair(member, before, after, top), []) for member in span.members]
        typed = {member.key for member in span.members}
        for key, value in after.items():
            if key not in typed and before.get(key) != value:
                edits[-1].added.append(key + _after_key(value, top))
        return self._joined(span, [], edits)

    def _pair(self, member: Member, before: Plain, after: Plain, top: bool) -> str | None:
        key = member.key
        if key not in before and key not in after:  # typed, but at its default
            return self.text[member.start : member.end]
        if key not in after:
            self._forget(member.value)
            return None
        changed = self._within(member.value, before.get(key), after[key], self.origins.get(key))
        if changed is not None:
            return self._with_value(member, member.value.start, changed)
        return self._with_value(member, member.key_end, _after_key(after[key], top))

    def _list(self, span: Span, before: list[Any], after: list[Any], origins: Sequence[int | None]) -> str:
        dash = "" if span.bracketed else "- "
        first: list[str] = []
        added: dict[int, list[str]] = {}  # by the old item that they follow
        kept: dict[int, Any] = {}
        following = first
        for origin, item in zip(origins, after, strict=True):
            if origin is None:
                following.append(dash + list_item(item))
            else:
                kept[origin] = item
                following = added.setdefault(origin, [])
        edits = []
        for index, member in enumerate(span.members):
            if index in kept:
                changed = self._within(member.value, before[index], kept[index]) or inline(kept[index])
                edits.append(Edit(self._with_value(member, member.value.start, changed), added[index]))
            else:
                self._forget(member.value)
                keeps_comments = member.start in self.regrouped and not span.bracketed
                edits.append(Edit(None, comments(self.text, member) if keeps_comments else []))
        return self._joined(span, first, edits)

    def _joined(self, span: Span, first: list[str], edits: list[Edit]) -> str:
        """A collection from its members' edits, with what lay between the members kept. `first` go at its start."""
        starts = [*(member.start for member in span.members[1:]), span.end]
        gaps = [self.text[member.end : start] for member, start in zip(span.members, starts, strict=True)]
        opening = self.text[span.start : span.members[0].start]
        if not first and all(edit.text is not None and not edit.added for edit in edits):
            return opening + "".join(f"{edit.text}{gap}" for edit, gap in zip(edits, gaps, strict=True))
        if span.bracketed:
            return opening + _in_brackets(first, edits, gaps)
        start = span.members[0].start
        column = start - self.text.rfind("\n", 0, start) - 1
        return opening + _on_lines(first, edits, gaps, "\n" + " " * column)


def _after_key(value: Any, top: bool) -> str:
    return after_top_key(value) if top else f": {inline(value)}"


def _texts(edit: Edit) -> list[str]:
    return edit.added if edit.text is None else [edit.text, *edit.added]


def _on_lines(first: list[str], edits: list[Edit], gaps: list[str], new_line: str) -> str:
    parts = [new_line + text for text in first]
    for edit, gap in zip(edits, gaps, strict=True):
        parts += [new_line + text for text in _texts(edit)]
        parts.append(gap.removesuffix(new_line))
    return "".join(parts).lstrip()


def _in_brackets(first: list[str], edits: list[Edit], gaps: list[str]) -> str:
    """From the first member to the closing bracket."""
    if not any("\n" in gap for gap in gaps):
        texts = first + [text for edit in edits for text in _texts(edit)]
        return ", ".join(texts) + gaps[-1].lstrip(",")
    parts = [f"{text}, " for text in first]
    for edit, gap in zip(edits, gaps, strict=True):
        parts.append(" ".join(f"{text}," for text in _texts(edit)))
        parts.append(gap.lstrip(" ")[1:] if gap.lstrip(" ").startswith(",") else gap)
    return "".join(parts)


def _likely_origins(before: list[Any], after: list[Any]) -> list[int | None]:
    """Item for item in lists of one length. Otherwise an item comes from the next old one that equals it."""
    if len(before) == len(after):
        return list(range(len(before)))
    origins: list[int | None] = []
    unused = 0
    for item in after:
        if item in before[unused:]:
            unused = before.index(item, unused) + 1
            origins.append(unused - 1)
        else:
            origins.append(None)
    return origins
