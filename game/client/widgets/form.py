"""Labelled rows of controls."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.widgets import controls, dialogs
from game.client.widgets.ui import columns
from game.engine.orders import Choice, label_of
from game.engine.views import FormField
from game.files.document import explain
from game.schema import InputError, Number


def number(text: str) -> float:
    try:
        return float(TypeAdapter(Number).validate_python(text))
    except ValidationError as error:
        raise InputError(explain(error)[1]) from None


class Form:
    """Labelled rows, one under another."""

    def __init__(self, app: App, x: float, y: float, width: float, indent: float = 88) -> None:
        self.app, self.ui, self.x, self.y, self.width = app, app.ui, x, y, width
        self.indent = indent

    def row(self, label: str = "") -> FRect:
        self.y += 34
        if label:
            self.ui.text(label, self.x, self.y - 19, 13, theme.MUTED, width=self.indent - 4)
        return FRect(self.x + self.indent * bool(label), self.y - 34, self.width - self.indent * bool(label), 30)

    def heading(self, text: str) -> None:
        self.y += 6 + self.ui.heading(text, self.x, self.y + 6, self.width)

    def note(self, text: str, color: theme.Color = theme.MUTED) -> None:
        self.y += self.ui.paragraph(text, self.x, self.y, self.width, 12.5, color) + 6 if text else 0

    def numbers(self, label: str, values: dict[str, float], change: Callable[..., object]) -> None:
        """Tab goes from one to the next."""
        names, now = list(values), dict(values)

        def accept(name: str, text: str) -> None:
            change(*(now | {name: number(text)}).values())
            now[name] = number(text)

        def ask(index: int) -> None:
            name = names[index]
            self.app.open(typing := dialogs.Typing(self.app, name, f"{round(now[name], 2):g}", partial(accept, name)))
            typing.onward = partial(ask, index + 1) if names[index + 1 :] else None

        for index, cell in enumerate(columns(self.row(label), len(names), 4)):
            dialogs.value_box(self.ui, cell, names[index], f"{round(now[names[index]], 2):g}", partial(ask, index))

    def _list(self, field: FormField, items: list[str], change: Callable[[list[str]], object]) -> None:
        ui, known = self.ui, {choice.key: choice for choice in field.choices}
        self.heading(field.label)
        for index, key in enumerate(items):
            row, choice = self.row(), known.get(key, Choice(key, key))
            remove = partial(change, items[:index] + items[index + 1 :])
            ui.row(FRect(row.x, row.y, row.width - 34, 30), choice.label, choice.detail, None)
            ui.button(cross := FRect(row.right - 30, row.y, 30, 30), "×", remove, size=16)
            ui.hot(cross, f"Remove {choice.label}", remove)
        row = self.row()
        popup = dialogs.Popup(self.app, row, field.choices, lambda key: change([*items, key]))
        ui.button(row, f"+ Add to {field.label.lower()}", partial(self.app.open, popup) if known else None, size=13)

    def fields(self, fields: Iterable[FormField], values: Mapping[str, Any], put: Callable[[str, Any], object]) -> None:
        """A design's keys, as its rule system asks for them."""
        for field in fields:
            label, value, change = field.label, values.get(field.key), partial(put, field.key)
            if field.kind == "number":
                count = int(value or 0)
                words = label_of(field.choices, str(count))
                controls.stepper(self.ui, self.row(label), label, count, field.least, field.most, change, words)
            elif field.kind == "choice":
                dialogs.select(self.app, self.row(label), label, field.choices, str(value or ""), change)
            elif field.kind == "flag":
                controls.switch(self.ui, self.row(), label, bool(value), partial(change, not value))
            else:
                self._list(field, list(value or ()), change)
