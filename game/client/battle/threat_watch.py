"""Working out, as jobs, the threats to the unit in hand, from where it stands or from its ghost."""

from functools import partial
from typing import NamedTuple

from game.client.jobs import Job, Jobs, Progress
from game.client.latest import Latest, Same
from game.engine import danger
from game.engine.components import Snapshot
from game.engine.footholds import Footholds, are_known, footholds
from game.engine.menacing import EnemyTurn, Menace, Peril
from game.engine.setup import Setup
from game.engine.standing_orders import StandingOrders


class Question(NamedTuple):
    uid: str
    state: Snapshot
    standing: StandingOrders
    planned: bool  # the state is that after a move which has not been made


class Threats(NamedTuple):
    """The answer to a question. More may be found once the ways of the enemies that were `put_off` are known."""

    question: Question
    menaces: list[Menace]
    put_off: list[EnemyTurn]


def _assess(setup: Setup, question: Question, progress: Progress) -> Threats:
    put_off: list[EnemyTurn] = []
    found = danger.menaces(setup, question.state, question.uid, question.standing, progress, put_off)
    return Threats(question, found, put_off)


def _total(setup: Setup, threats: Threats, progress: Progress) -> Peril:
    uid, state, standing, _ = threats.question
    return danger.peril(setup, state, uid, threats.menaces, standing, progress)


class Assessor:
    """Follows one changing question. `threats` and `peril` may be the answers to the one before."""

    def __init__(self, jobs: Jobs, setup: Setup) -> None:
        self.setup = setup
        self._threats: Latest[Threats] = Latest(jobs)
        self._peril: Latest[Peril] = Latest(jobs)
        self.threats: Threats | None = None
        self.peril: Peril | None = None

    def ask(self, question: Question, surveyed: int) -> None:
        """It is asked again whenever the number of enemies that have been `surveyed` rises."""
        key = (question.uid, Same(question.state), question.standing, surveyed)
        self.threats = threats = self._threats.ask(key, partial(_assess, self.setup, question))
        if threats:
            self.peril = self._peril.ask(Same(threats), partial(_total, self.setup, threats))

    def forget(self) -> None:
        self._threats.forget()
        self._peril.forget()
        self.threats = self.peril = None


class ThreatWatch:
    def __init__(self, jobs: Jobs, setup: Setup) -> None:
        self.jobs = jobs
        self._here = Assessor(jobs, setup)
        self._there = Assessor(jobs, setup)
        self._shown = self._here
        self._standing_at: Question | None = None
        self._survey: Job[Footholds] | None = None
        self._surveyed = 0

    @property
    def threats(self) -> Threats | None:
        return self._shown.threats

    @property
    def peril(self) -> Peril | None:
        return self._shown.peril

    def forget(self) -> None:
        self._here.forget()
        self._there.forget()
        self._standing_at = None

    def close(self) -> None:
        self.forget()
        if self._survey:
            self._survey.cancel()

    def follow(self, here: Question, planned: Snapshot | None) -> None:
        """Call it in every frame, with the state after any move that is being planned."""
        known = self._standing_at
        if not known or known.uid != here.uid or known.state is not here.state:
            self.forget()
            self._standing_at = here
        self._here.ask(here, self._surveyed)
        if planned:
            self._there.ask(here._replace(state=planned, planned=True), self._surveyed)
        else:
            self._there.forget()
        self._shown = self._there if self._there.threats else self._here
        self._survey_next()

    def _survey_next(self) -> None:
        """Finding where an enemy can go is slow on a built-up table, so it never holds up the ghost's answers."""
        waiting = [turn for turn in (self.threats.put_off if self.threats else ()) if not are_known(*turn.mobility)]
        if waiting and not self._survey:
            self._survey = self.jobs.start(partial(footholds, *waiting[0].mobility), self._survey_done)

    def _survey_done(self, _: object) -> None:
        self._survey = None
        self._surveyed += 1
