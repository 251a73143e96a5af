"""Labelled rows of controls."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.ui import columns
from game.client.widgets import controls, dialogs
from game.engine.options import Choice, label_of
from game.engine.views import FormField
from game.files.complaints import explain
from game.schema import InputError, Number

ROW = 34


def number(text: str) -> float:
    """A typed number, read as a file's would be. Raises InputError."""
    try:
        return float(TypeAdapter(Number).validate_python(text))
    except ValidationError as error:
        _, words = explain(error)
        raise InputError(words) from None


class Form:
    """Labelled rows, one under another. `y` is where the next one goes, and `indent` is the room for labels."""

    def __init__(self, app: App, x: float, y: float, width: float, indent: float = 88) -> None:
        self.app = app
        self.ui = app.ui
        self.x = x
        self.y = y
        self.width = width
        self.indent = indent

    def row(self, label: str = "") -> FRect:
        """Begin a row, and return the place for its control."""
        top = self.y
        self.y += ROW
        if not label:
            return FRect(self.x, top, self.width, 30)
        self.ui.text(label, self.x, top + 15, 13, theme.MUTED, width=self.indent - 4)
        return FRect(self.x + self.indent, top, self.width - self.indent, 30)

    def heading(self, text: str) -> None:
        self.y += 6 + self.ui.heading(text, self.x, self.y + 6, self.width)

    def note(self, text: str, color: theme.Color = theme.MUTED) -> None:
        if text:
            self.y += self.ui.paragraph(text, self.x, self.y, self.width, 12.5, color) + 6

    def select(self, label: str, choices: Sequence[Choice], chosen: str, change: Callable[[str], object]) -> None:
        """A row with a list to choose from."""
        dialogs.select(self.app, self.row(label), label, choices, chosen, change)

    def numbers(self, label: str, values: Mapping[str, float], change: Callable[..., object]) -> None:
        """A row of named numbers. `change` is given all of them, in order. Tab goes from one to the next."""
        current = dict(values)

        def written(name: str) -> str:
            return f"{round(current[name], 2):g}"

        def accept(name: str, text: str) -> None:
            changed = current | {name: number(text)}
            change(*changed.values())
            current.update(changed)

        def ask(name: str, *later: str) -> None:
            typing = dialogs.Typing(self.app, name, written(name), partial(accept, name))
            if later:
                typing.onward = partial(ask, *later)
            self.app.open(typing)

        names = list(values)
        for index, cell in enumerate(columns(self.row(label), len(names), 4)):
            dialogs.value_box(self.ui, cell, names[index], written(names[index]), partial(ask, *names[index:]))

    def fields(self, fields: Iterable[FormField], values: Mapping[str, Any], put: Callable[[str, Any], object]) -> None:
        """A design's keys, as its rule system asks for them. `put` is given a key and its new value."""
        for field in fields:
            value = values.get(field.key)
            change = partial(put, field.key)
            if field.kind == "number":
                count = int(value or 0)
                words = label_of(field.choices, str(count))
                row = self.row(field.label)
                controls.stepper(self.ui, row, field.label, count, field.least, field.most, change, words)
            elif field.kind == "choice":
                self.select(field.label, field.choices, str(value or ""), change)
            elif field.kind == "flag":
                controls.switch(self.ui, self.row(), field.label, bool(value), partial(change, not value))
            else:
                self._list(field, list(value or ()), change)

    def _list(self, field: FormField, keys: list[str], change: Callable[[list[str]], object]) -> None:
        ui = self.ui
        known = {choice.key: choice for choice in field.choices}
        self.heading(field.label)
        for index, key in enumerate(keys):
            choice = known.get(key, Choice(key, key))
            remove = partial(change, keys[:index] + keys[index + 1 :])
            row = self.row()
            cross = FRect(row.right - 30, row.y, 30, 30)
            ui.row(FRect(row.x, row.y, row.width - 34, 30), choice.label, choice.detail, None)
            ui.button(cross, "×", remove, size=16)
            ui.hotspot(cross, f"Remove {choice.label}", remove)
        row = self.row()
        popup = dialogs.Popup(self.app, row, field.choices, lambda key: change([*keys, key]))
        ui.button(row, f"+ Add to {field.label.lower()}", partial(self.app.open, popup) if known else None, size=13)
