"""A dialog that shows the progress of slow work."""

import math
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.client import theme
from game.client.widgets import controls
from game.client.widgets.dialogs import Dialog
from game.client.widgets.ui import Action, Ui

if TYPE_CHECKING:
    from game.client.app import App


class Cancelled(Exception):
    pass


class Work(Dialog):
    """Slow work in a thread. The screen beneath is a still, so nothing else touches the table meanwhile.

    The job is handed a function to report its share done; that function raises if the player has cancelled.
    """

    freezes = True

    def __init__(
        self, app: "App", title: str, job: Callable[[Callable[[float], None]], Any], done: Callable[[Any], object]
    ) -> None:
        super().__init__(app)
        self.title, self.done = title, done
        self.share: float | None = None
        self.cancelled, self._drawn, self.elapsed = False, False, 0.0
        self.outcome: Any = None
        self.error: Exception | None = None
        self.thread = threading.Thread(target=self._run, args=(job,), daemon=True)

    def _report(self, share: float) -> None:
        self.share = share
        if self.cancelled:
            raise Cancelled

    def _run(self, job: Callable[[Callable[[float], None]], Any]) -> None:
        try:
            self.outcome = job(self._report)
        except Exception as error:
            self.error = error

    def back(self) -> None:
        self.cancelled = True

    def leaving(self, proceed: Action) -> None:
        self.cancelled = True
        if self.thread.is_alive():
            self.thread.join()
        proceed()

    def tick(self, seconds: float) -> bool:
        self.elapsed += seconds
        if not self._drawn:  # the still of the screen beneath must be taken first
            return True
        if self.thread.ident is None:
            self.thread.start()
        self.thread.join(0.03)
        if not self.thread.is_alive():
            self.close()
            if self.error is None:
                self.done(self.outcome)
            elif not isinstance(self.error, Cancelled):
                raise self.error
        return True

    def draw(self, ui: Ui) -> None:
        self._drawn = True
        body = self.frame(ui, self.title, 440, 104 if self.share is None else 156)
        track = FRect(body.x, body.y + 6, body.width, 8)
        controls.bar(ui, track, self.share or 0, theme.BLUE)
        if self.share is None:
            ui.box(FRect(track.x + abs(self.elapsed % 2 - 1) * (track.width - 90), track.y, 90, 8), theme.BLUE, 4)
        else:
            left = self.elapsed * (1 - self.share) / max(self.share, 1e-3)
            words = f"{self.share:.0%}" + f", about {math.ceil(left / 5) * 5} s left" * (
                self.elapsed > 4 and self.share > 0.03
            )
            ui.text(words, body.x, body.bottom - 18, 13, theme.MUTED)
            ui.button(
                FRect(body.right - 120, body.bottom - 36, 120, 36), "Cancel", None if self.cancelled else self.back
            )
