"""Labelled rows of controls."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pydantic import TypeAdapter, ValidationError
from pygame import FRect

from game.client import theme
from game.client.widgets import dialogs
from game.client.widgets.ui import columns
from game.files.document import explain
from game.schema import InputError, Number

if TYPE_CHECKING:
    from game.client.app import App


def number(text: str) -> float:
    try:
        return float(TypeAdapter(Number).validate_python(text))
    except ValidationError as error:
        raise InputError(explain(error)[1]) from None


class Form:
    """Labelled rows, one under another."""

    def __init__(self, app: "App", x: float, y: float, width: float, indent: float = 88) -> None:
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
        def accept(name: str, text: str) -> None:
            change(*(values | {name: number(text)}).values())

        for cell, (name, value) in zip(columns(self.row(label), len(values), 4), values.items(), strict=True):
            dialogs.field(self.app, cell, name, f"{round(value, 2):g}", partial(accept, name))
