"""A value that follows what the player is doing, and is too slow to work out within a frame."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.client.jobs import Job, Jobs, Lane, Progress

T = TypeVar("T")
NOTHING = object()


class Same:
    """Part of a question that is too large to compare, and so equals only the very same thing."""

    def __init__(self, thing: object) -> None:
        self.thing = thing

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.thing is self.thing

    def __hash__(self) -> int:
        return id(self.thing)


class Latest(Generic[T]):
    """Works on one question at a time, and skips those that were asked and dropped meanwhile."""

    def __init__(self, jobs: Jobs, lane: Lane = Lane.THREAD) -> None:
        self.jobs = jobs
        self.lane = lane
        self.value: T | None = None
        self._asked = NOTHING
        self._answered = NOTHING
        self._job: Job[T] | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def ask(self, question: object, work: Callable[[Progress], T]) -> T | None:
        """The latest answer, which may be to an earlier question. Call it every frame: it starts `work` when due."""
        if not self._job and question != self._asked:
            self._asked = question
            self._job = self.jobs.start(work, self._take, self._fail, self.lane)
        return self.value

    def exactly(self, question: object, work: Callable[[Progress], T]) -> T | None:
        """As `ask`, but None until this very question is answered."""
        value = self.ask(question, work)
        return value if question == self._answered else None

    def forget(self) -> None:
        """Drop the answer, and cancel any work."""
        if self._job:
            self._job.cancel()
        self._job = self.value = None
        self._asked = self._answered = NOTHING

    def _take(self, value: T) -> None:
        self._job = None
        self.value = value
        self._answered = self._asked

    def _fail(self, error: Exception) -> None:
        self._job = None
        raise error
