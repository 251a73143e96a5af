"""Reviewing a battle beside the window, in three passes that each show more."""

from collections.abc import Callable
from functools import partial

from game.client.app import App
from game.client.battle.review import work
from game.client.jobs import Job, Lane, Progress
from game.client.sending import setup_text
from game.engine.battle import Battle
from game.lab.review.findings import Moment, Review
from game.lab.review.reviewing import SPLITTING, glance
from game.schema import InputError


class Reviewer:
    """`review` is the best so far. The chart splits the chance of the `side` that the player has picked."""

    def __init__(self, app: App, battle: Battle) -> None:
        self.app = app
        self.battle = battle
        self.review: Review | None = None
        self.finished = False
        self.fault = ""
        self.side = 0
        self._job: Job[Review] | None = None

    @property
    def working(self) -> bool:
        return self._job is not None

    @property
    def share(self) -> float:
        """How much of the work is done."""
        share = (self._job and self._job.share) or 0.0
        return SPLITTING + share * (1 - SPLITTING) if self.review and self.review.splits else share * SPLITTING

    def go_on(self) -> None:
        """Begin the next pass, unless one is under way."""
        if self.working or self.finished:
            return
        self.fault = ""
        steps = self.battle.steps
        if not self.review:
            self._start(lambda _: glance(self.battle), Lane.THREAD)
        elif not self.review.splits:
            self._start(partial(work.split, setup_text(self.battle.setup), steps), Lane.SPARE)
        else:
            self._start(partial(work.with_decisions, setup_text(self.battle.setup), steps, self.review), Lane.SPARE)

    def stop(self) -> None:
        """The passes that are done are kept."""
        if self._job:
            self._job.cancel()
        self._job = None

    def _start(self, task: Callable[[Progress], Review], lane: Lane) -> None:
        self._job = self.app.jobs.start(task, self._take, self._fail, lane)

    def _take(self, review: Review) -> None:
        self._job = None
        self.finished = bool(self.review and self.review.splits)
        self.review = review
        self.go_on()

    def _fail(self, error: Exception) -> None:
        """Nothing that goes wrong in the bots' trials may stop the replay."""
        self._job = None
        self.fault = str(error) if isinstance(error, InputError) else f"The bots failed here: {error!r}"

    def moment_at(self, index: int) -> Moment | None:
        """The one that is shown after that step. A costly decision comes before a turning point."""
        found = [moment for moment in self.review.moments if shown_at(moment) == index] if self.review else []
        return max(found, key=lambda moment: moment.better is not None, default=None)


def shown_at(moment: Moment) -> int:
    """A decision is seen as its player saw it, and a turning point once it has happened."""
    return moment.first - 1 if moment.better else moment.last
