"""The questions about work that has not been saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.client.app import App
from game.client.crash_copy import LeftBehind
from game.client.ui import Action
from game.client.widgets.dialogs import Answer, Question
from game.files.saving import Source


def ask_to_save(app: App, what: str, save_then: Callable[[Action], object], proceed: Action) -> None:
    """Ask before `proceed` loses changes. `save_then` saves them, and calls what it is given only if that worked."""
    answers = (
        Answer("Cancel", None),
        Answer("Don't save", proceed, "danger"),
        Answer("Save", partial(save_then, proceed), "primary"),
    )
    app.open(Question(app, f"Save this {what}?", "It has unsaved changes.", *answers))


def offer_back(app: App, what: str, copy: LeftBehind, restore: Callable[[Path], object]) -> None:
    """Offer the copy of some work that a crash left behind."""
    answers = (
        Answer("Not now", None),
        Answer("Discard it", partial(copy.path.unlink, missing_ok=True), "danger"),
        Answer("Restore it", partial(restore, copy.path), "primary"),
    )
    app.open(Question(app, "Unsaved work", f"The {what} “{copy.name}” was left with unsaved changes.", *answers))


def saved_words(saved: Source, original: Source | None) -> str:
    """Where the work went, and that the file it came from is still there if it went elsewhere."""
    if original and original.path != saved.path:
        return f"Saved as {saved.path}, and {original.path.name} is as it was"
    return f"Saved as {saved.path}"
