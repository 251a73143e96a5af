"""Importing a Universal VTT file into the editor."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.client.widgets.dialogs import Dialog
from game.client.widgets.form import Form
from game.client.widgets.ui import Ui, columns
from game.client.widgets.work import Waiting
from game.files.vtt import read_vtt
from game.table.layout import Layout

if TYPE_CHECKING:
    from game.client.editor.screen import Editor


class Importing(Dialog):
    def __init__(self, editor: "Editor", path: Path) -> None:
        super().__init__(editor.app)
        self.editor, self.path = editor, path
        self.values = {"Inches to a square": 1.5, "Wall height": 3.0, "Object height": 1.5}

    def _import(self) -> None:
        def done(layout: Layout) -> None:
            self.close()
            self.editor.start(layout)

        self.app.open(Waiting(self.app, "Importing", lambda _: read_vtt(self.path, *self.values.values()), done))

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, f"Import {self.path.name}", 480, 280)
        form = Form(self.app, body.x, body.y, body.width)
        form.note("A Universal VTT file holds no scale and no heights. These are in inches.")
        for (name, value), label in zip(self.values.items(), ("A square", "Walls", "Objects"), strict=True):
            form.numbers(label, {name: value}, partial(self.values.__setitem__, name))
        cancel, accept = columns(FRect(body.x, body.bottom - 40, body.width, 40), 2)
        ui.button(cancel, "Cancel", self.close)
        ui.button(accept, "Import", self._import, "primary")
