"""A dialog that shows the results of bot battles while they are still being played."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from game.client.app import App, message_for
from game.client.jobs import Job
from game.client.widgets.dialogs import Dialog
from game.lab.crew import Crew, hired
from game.lab.survey.fairness import jobs_for

T = TypeVar("T")


class Running(Dialog, Generic[T]):
    """`latest` is the last that the battles have shown, and `fault` is why they could not go on."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.latest: T | None = None
        self.fault = ""
        self._job: Job[None] | None = None

    @property
    def is_running(self) -> bool:
        return self._job is not None

    def play(self, results: Callable[[Crew], Iterator[T]], most_battles: int) -> None:
        def with_a_crew() -> Iterator[T]:
            with hired(jobs_for(most_battles, None)) as crew:
                yield from results(crew)

        self.forget()
        self._job = self.app.jobs.follow(with_a_crew(), self._take, lambda _: self.stop(), self._fail)

    def _take(self, found: T) -> None:
        self.latest = found

    def _fail(self, error: Exception) -> None:
        self._job = None
        self.fault = message_for(error)

    def stop(self) -> None:
        """What has been found stands."""
        if self._job:
            self._job.cancel()
        self._job = None

    def forget(self) -> None:
        self.stop()
        self.latest = None
        self.fault = ""

    def closed(self) -> None:
        self.stop()
