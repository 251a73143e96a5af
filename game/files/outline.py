"""Where each value of a YAML file lies in its text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from game.files.yaml_text import LOADER
from game.schema import slug

MERGE_KEY = "<<"


@dataclass
class Span:
    """A value, from `start` to `end` in the text. A collection with no brackets runs to the end of its last line."""

    shape: Literal["scalar", "alias", "list", "mapping"]
    start: int
    end: int
    anchor: str = ""  # the name that it is given, or for an alias, the name that it repeats
    bracketed: bool = False
    members: list["Member"] = field(default_factory=list)

    def walk(self) -> Iterator["Span"]:
        """This value and all that it holds."""
        yield self
        for member in self.members:
            yield from member.value.walk()


@dataclass
class Member:
    """An item of a list with its dash, or a key with its value. A comment beside it is part of it."""

    start: int
    end: int
    value: Span
    key: str = ""
    key_end: int = 0


def outline(text: str) -> Span:
    """The top value of a sound YAML document that ends in a new line."""
    events = iter(yaml.parse(text, LOADER))
    first = next(event for event in events if isinstance(event, yaml.NodeEvent))
    return _span(text, first, events)


def comments(text: str, member: Member) -> list[str]:
    """Those within a member and beside it."""
    scalars = [span for span in member.value.walk() if span.shape == "scalar"]
    starts = [member.start, *(scalar.end for scalar in scalars)]
    ends = [*(scalar.start for scalar in scalars), member.end]
    return [found for start, end in zip(starts, ends, strict=True) for found in re.findall("#.*", text[start:end])]


def _span(text: str, opening: Any, events: Iterator[Any]) -> Span:
    start = opening.start_mark.index
    anchor = opening.anchor or ""
    end = opening.end_mark.index
    if not isinstance(opening, yaml.CollectionStartEvent):
        # A scalar of several lines takes in the blank lines after it.
        end = start + len(text[start:end].rstrip())
        return Span("alias" if isinstance(opening, yaml.AliasEvent) else "scalar", start, end, anchor)
    is_list = isinstance(opening, yaml.SequenceStartEvent)
    span = Span("list" if is_list else "mapping", start, start, anchor, bool(opening.flow_style))
    event = next(events)
    while not isinstance(event, yaml.CollectionEndEvent):
        member = _item(text, span, event, events) if is_list else _pair(text, event, events)
        if not span.bracketed:
            member.end = text.index("\n", member.end)
        span.members.append(member)
        event = next(events)
    closing: Any = event
    span.end = closing.end_mark.index if span.bracketed else span.members[-1].end
    return span


_DASH = re.compile(r"#.*|(-)\s")


def _item(text: str, parent: Span, event: Any, events: Iterator[Any]) -> Member:
    value = _span(text, event, events)
    if parent.bracketed:
        return Member(value.start, value.end, value)
    previous_end = parent.members[-1].end if parent.members else parent.start
    dash = next(found for found in _DASH.finditer(text, previous_end) if found[1])
    return Member(dash.start(), value.end, value)


def _pair(text: str, event: Any, events: Iterator[Any]) -> Member:
    key = _span(text, event, events)
    value = _span(text, next(events), events)
    return Member(key.start, value.end, value, slug(getattr(event, "value", "")), key.end)
