"""Putting a question to the spare process for as long as it stays the same, and remembering the answers."""

from functools import partial
from typing import Generic

from game.client.app import App
from game.client.jobs import Job, Lane
from game.client.rating.questions import Question, Reading, T, next_reading
from game.schema import InputError

PATIENCE = 0.25  # seconds without a change, before any battle is played
MOST_REMEMBERED = 100  # questions


class Asking(Generic[T]):
    def __init__(self, app: App) -> None:
        self.app = app
        self.question: Question[T] | None = None
        self.reading: Reading[T] = Reading()
        self._earlier: dict[Question[T], Reading[T]] = {}
        self._left_alone = 0.0
        self._job: Job[Reading[T]] | None = None

    def ask(self, question: Question[T] | None) -> None:
        """Call it before drawing, so that no answer is shown beside what it is not about. None stops the battles."""
        if question == self.question:
            return
        if self._job:
            self._job.cancel()
        if self.question:
            self._earlier[self.question] = self.reading
        if len(self._earlier) > MOST_REMEMBERED:
            del self._earlier[next(iter(self._earlier))]
        self._job = None
        self._left_alone = 0
        self.question = question
        self.reading = self._earlier.pop(question, Reading()) if question else Reading()

    def tick(self, seconds: float) -> None:
        """Only this starts battles, so they rest while a dialog or another screen is open."""
        self._left_alone += seconds
        if self.question and not self.reading.finished and not self._job and self._left_alone >= PATIENCE:
            self._job = self.app.jobs.start(partial(next_reading, self.question), self._take, self._fail, Lane.SPARE)

    def _take(self, reading: Reading[T]) -> None:
        """The process may have forgotten this question and begun again, and must first catch up."""
        self._job = None
        known = self.reading.answer
        if not known or (reading.answer and reading.answer.battles >= known.battles):
            self.reading = reading

    def _fail(self, error: Exception) -> None:
        """Nothing that goes wrong in these battles may stop the player's work."""
        self._job = None
        fault = str(error) if isinstance(error, InputError) else f"The bots failed here: {error!r}"
        self.reading = Reading(finished=True, fault=fault)
