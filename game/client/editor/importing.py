"""Importing a Universal VTT file into the editor."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.client.app import App
from game.client.ui import Ui
from game.client.widgets.dialogs import Dialog, foot_of
from game.client.widgets.form import Form
from game.client.widgets.waiting import Waiting
from game.files.vtt import read_vtt
from game.table.layout import Layout


class Importing(Dialog):
    """Asks for the measurements that the file lacks, and gives the map to `use`."""

    def __init__(self, app: App, path: Path, use: Callable[[Layout], object]) -> None:
        super().__init__(app)
        self.path = path
        self.use = use
        self.square = 1.5
        self.wall_height = 3.0
        self.object_height = 1.5

    def _import(self) -> None:
        def read(_: object) -> Layout:
            return read_vtt(self.path, self.square, self.wall_height, self.object_height)

        def done(layout: Layout) -> None:
            self.close()
            self.use(layout)

        self.app.open(Waiting(self.app, "Importing", read, done))

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, f"Import {self.path.name}", 480, 280)
        form = Form(self.app, body.x, body.y, body.width)
        form.note("A Universal VTT file holds no scale and no heights. These are in inches.")
        form.numbers("A square", {"Inches to a square": self.square}, partial(setattr, self, "square"))
        form.numbers("Walls", {"Wall height": self.wall_height}, partial(setattr, self, "wall_height"))
        form.numbers("Objects", {"Object height": self.object_height}, partial(setattr, self, "object_height"))
        cancel, accept = foot_of(body, 2)
        ui.button(cancel, "Cancel", self.close)
        ui.button(accept, "Import", self._import, "primary")
