"""A dialog that shows the progress of a job which the player must wait for."""

import math
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.destinations import Destination
from game.client.jobs import Job, Lane, Progress
from game.client.ui import Action, Ui
from game.client.widgets import controls
from game.client.widgets.dialogs import Dialog

T = TypeVar("T")
PATIENCE = 0.15  # seconds: a job that is quicker than this shows no dialog


class Waiting(Dialog, Generic[T]):
    """Starts `work` as a job, and closes when it ends. Its outcome goes to `done`, and its error to the player.

    The screen beneath is a still picture meanwhile, so the work may use that screen's objects. Anything but a save
    can be cancelled.
    """

    dims = False
    freezes = True

    def __init__(
        self, app: App, title: str, work: Callable[[Progress], T], done: Callable[[T], object], lane: Lane = Lane.THREAD
    ) -> None:
        super().__init__(app)
        self.title = title
        self.work = work
        self.done = done
        self.lane = lane
        self.job: Job[T] | None = None
        self.elapsed = 0.0
        self._afterwards: Action | None = None

    def back(self) -> None:
        if self.job and self.lane is not Lane.DISK:
            self.job.cancel()

    def leaving(self, proceed: Action) -> None:
        self.back()
        self._afterwards = proceed

    def tick(self, seconds: float) -> bool:
        self.elapsed += seconds
        if self.job and self.job.done:
            self.close()
            if not self.job.cancelled:
                self.done(self.job.result())
            if self._afterwards:
                self._afterwards()
        return True

    def draw(self, ui: Ui) -> None:
        if self.job is None:  # only now has the still picture been taken
            self.job = self.app.jobs.start(self.work, failed=lambda _: None, lane=self.lane)
        if self.elapsed < PATIENCE:
            return
        share = self.job.share
        body = self.frame(ui, self.title, 440, 104 if share is None else 156)
        track = FRect(body.x, body.y + 6, body.width, 8)
        controls.bar(ui, track, share or 0, theme.BLUE)
        if share is None:
            swing = abs(self.elapsed % 2 - 1)
            ui.box(FRect(track.x + swing * (track.width - 90), track.y, 90, 8), theme.BLUE, 4)
        else:
            ui.text(self._words(share), body.x, body.bottom - 18, 13, theme.MUTED)
            cancel = None if self.job.cancelled else self.back
            ui.button(FRect(body.right - 120, body.bottom - 36, 120, 36), "Cancel", cancel)

    def _words(self, share: float) -> str:
        if self.elapsed < 4 or share < 0.03:
            return f"{share:.0%}"
        seconds_left = self.elapsed * (1 - share) / share
        return f"{share:.0%}, about {math.ceil(seconds_left / 5) * 5} s left"


def wait_for_save(app: App, save: Callable[[], T], done: Callable[[T], object] = lambda _: None) -> None:
    """Do something that writes to the disk, off the drawing thread. `done` is called only if it worked."""
    app.open(Waiting(app, "Saving", lambda _: save(), done, Lane.DISK))


def wait_for(app: App, work: Callable[[], T], done: Callable[[T], object] = lambda _: None) -> None:
    """Do something that reads files, or may be slow for another reason, off the drawing thread."""
    app.open(Waiting(app, "One moment", lambda _: work(), done))


def in_background(app: App, change: Callable[[str], object]) -> Callable[[str], None]:
    """A slow answer to a choice from a list, made into one that does not hold up the window."""
    return lambda key: wait_for(app, partial(change, key))


def go_when_ready(app: App, destination: Callable[[], Destination], then: Action | None = None) -> None:
    """As `app.go`, but the destination is found and its screen is loaded off the drawing thread."""

    def arrive(show: Action) -> None:
        show()
        if then:
            then()

    wait_for(app, lambda: app.prepare(destination()), arrive)
