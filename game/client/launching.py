"""Starting the game's window, and keeping the player's work if it meets an error."""

import contextlib
import traceback

from game.client import destinations as to
from game.client.app import App
from game.client.navigator import prepare
from game.files.folders import user_folder, write_atomically
from game.schema import InputError


def launch(destination: to.Destination | None = None) -> None:
    """Open the window on the main menu, with a destination over it if there is one, and run until it is closed.

    Raises InputError if there is no display, or with a message for the player after any other error.
    """
    app = App(prepare)
    try:
        app.go(to.Menu())
        if destination:
            app.go(destination)
        app.run()
    except InputError:
        raise
    except Exception as error:
        raise InputError(_after_error(app, error)) from None
    finally:
        app.shut_down()


def _after_error(app: App, error: Exception) -> str:
    """Keep each screen's work and the traceback, and say where they are."""
    sentences = [f"Blindside met an error ({error!r})."]
    for scene in app.scenes:
        with contextlib.suppress(OSError):
            sentences.append(scene.rescue())
    report = user_folder("last-error.txt")
    with contextlib.suppress(OSError):
        write_atomically(report, traceback.format_exc())
        sentences.append(f"The details are in {report}.")
    return " ".join(filter(None, sentences))
