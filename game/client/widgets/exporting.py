"""Writing a new file in the user's exports, and showing where it is."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.client.app import App
from game.client.desktop import show_on_desktop
from game.client.jobs import Progress
from game.client.widgets.dialogs import Answer, Question
from game.client.widgets.waiting import Waiting
from game.files.folders import claimed, user_folder


def announce(app: App, path: Path) -> None:
    """Say that a file has been written, and offer to open it or its folder."""
    answers = (
        Answer("Open it", partial(show_on_desktop, path)),
        Answer("Open the folder", partial(show_on_desktop, path.parent)),
        Answer("OK", None, "primary"),
    )
    app.open(Question(app, "Saved", str(path), *answers))


def export(app: App, name: str, suffix: str, write: Callable[[Path, Progress], object]) -> None:
    """Have `write` fill a new file, as a job. If it fails or is cancelled, no file is left."""

    def work(progress: Progress) -> Path:
        with claimed(user_folder("exports"), name, suffix) as path:
            write(path, progress)
        return path.resolve()

    app.open(Waiting(app, "Exporting", work, partial(announce, app)))
