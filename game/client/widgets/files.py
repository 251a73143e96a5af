"""Choosing a file or a folder."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from pygame import FRect

from game.client.app import App
from game.client.widgets.dialogs import Dialog, field
from game.client.widgets.ui import Ui, columns


class FilePicker(Dialog):
    """With no `suffixes` it picks a folder."""

    def __init__(self, app: App, title: str, pick: Callable[[Path], object], suffixes: Collection[str] = ()) -> None:
        super().__init__(app)
        self.title, self.pick, self.suffixes = title, pick, suffixes
        self.folder = Path.home()
        self.entries: list[tuple[Path, bool]] = []
        app.attempt(lambda: self.visit(Path.home()))

    def visit(self, path: Path) -> None:
        path = path.expanduser().resolve()
        if self.suffixes and path.is_file():
            self.then(partial(self.pick, path))()
            return
        found = [(p, p.is_dir()) for p in path.iterdir() if not p.name.startswith(".")]
        shown = [(p, is_folder) for p, is_folder in found if is_folder or p.suffix.lower() in self.suffixes]
        self.folder, self.entries = path, sorted(shown, key=lambda entry: (not entry[1], entry[0].name.lower()))
        self.app.ui.scrolls.pop("files", None)

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, self.title, 680, 580)
        ui.button(FRect(body.x, body.y, 60, 34), "Up", partial(self.visit, self.folder.parent))
        path = FRect(body.x + 68, body.y, body.width - 68, 34)
        field(self.app, path, "Path", str(self.folder), lambda text: self.visit(Path(text.strip('"'))))
        with ui.scrolling("files", FRect(body.x, body.y + 44, body.width, body.height - 96)) as scroll:
            for entry, is_folder in self.entries:
                if ui.visible(row := FRect(body.x, scroll.y, body.width - 10, 30)):
                    ui.row(row, entry.name, "folder" if is_folder else "", partial(self.visit, entry))
                scroll.y += 33
        cancel, accept = columns(FRect(body.x, body.bottom - 40, body.width, 40), 2, 8)
        ui.button(cancel, "Cancel", self.close)
        if not self.suffixes:
            ui.button(accept, "Use this folder", self.then(partial(self.pick, self.folder)), "primary")
