"""Choosing a file or a folder."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from pygame import FRect

from game.client.app import App
from game.client.ui import Ui
from game.client.widgets.dialogs import Dialog, field, foot_of


class FilePicker(Dialog):
    """Gives `pick` a file that has one of the `suffixes` or, if there are none, a folder."""

    def __init__(self, app: App, title: str, pick: Callable[[Path], object], suffixes: Collection[str] = ()) -> None:
        super().__init__(app)
        self.title = title
        self.pick = pick
        self.suffixes = suffixes
        self.folder = Path.home()
        self.folders: list[Path] = []
        self.files: list[Path] = []
        app.attempt(lambda: self.visit(Path.home()))

    def visit(self, path: Path) -> None:
        path = path.expanduser().resolve()
        if self.suffixes and path.is_file():
            self.close()
            self.pick(path)
            return
        entries = [entry for entry in path.iterdir() if not entry.name.startswith(".")]
        entries.sort(key=lambda entry: entry.name.lower())
        self.folders = [entry for entry in entries if entry.is_dir()]
        self.files = [entry for entry in entries if entry.suffix.lower() in self.suffixes and not entry.is_dir()]
        self.folder = path
        self.app.ui.scrolls.pop("files", None)

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, self.title, 680, 580)
        ui.button(FRect(body.x, body.y, 60, 34), "Up", partial(self.visit, self.folder.parent))
        address = FRect(body.x + 68, body.y, body.width - 68, 34)
        field(self.app, address, "Path", str(self.folder), lambda text: self.visit(Path(text.strip('"'))))
        with ui.scrolling("files", FRect(body.x, body.y + 44, body.width, body.height - 96)) as scroll:
            for entries, detail in ((self.folders, "folder"), (self.files, "")):
                for entry in entries:
                    row = FRect(body.x, scroll.y, body.width - 10, 30)
                    if ui.visible(row):
                        ui.row(row, entry.name, detail, partial(self.visit, entry))
                    scroll.y += 33
        cancel, accept = foot_of(body, 2)
        ui.button(cancel, "Cancel", self.close)
        if not self.suffixes:
            ui.button(accept, "Use this folder", self.then(partial(self.pick, self.folder)), "primary")
