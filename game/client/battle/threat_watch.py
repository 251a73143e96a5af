"""Working out, as jobs, the threats to the unit in hand, from where it stands or from its ghost."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.client.jobs import Job, Jobs, Progress
from game.client.latest import Latest, Same
from game.engine import danger
from game.engine.components import Snapshot
from game.engine.footholds import Footholds, are_known, footholds
from game.engine.menacing import EnemyTurn, Menace
from game.engine.peril import Hazard, Peril
from game.engine.setup import Setup
from game.engine.standing_orders import StandingOrders

UNFINISHED = Hazard("other ways", "Some enemies' ways have yet to be found.", counted=False)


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
    peril = danger.peril(setup, state, uid, threats.menaces, standing, progress)
    return peril.with_hazard(UNFINISHED) if threats.put_off else peril


class Assessor:
    """Follows one changing question. `threats` and `peril` may be the answers to the one before."""

    def __init__(self, jobs: Jobs, setup: Setup) -> None:
        self.setup = setup
        self._threats: Latest[Threats] = Latest(jobs)
        self._peril: Latest[Peril] = Latest(jobs)
        self.threats: Threats | None = None
        self.peril: Peril | None = None
        self._outdated: Threats | None = None

    def ask(self, question: Question) -> None:
        """It is answered again whenever the ways of an enemy that was put off become known."""
        if self.threats and any(are_known(*turn.mobility) for turn in self.threats.put_off):
            self._outdated = self.threats
        key = (question.uid, Same(question.state), question.standing, Same(self._outdated))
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
        self.setup = setup
        self._here = Assessor(jobs, setup)
        self._there = Assessor(jobs, setup)
        self._shown = self._here
        self._standing_at: Question | None = None
        self._survey: Job[Footholds] | None = None
        self._coming: Latest[list[EnemyTurn]] = Latest(jobs)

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
        self._coming.forget()
        if self._survey:
            self._survey.cancel()

    def follow(self, here: Question, planned: Snapshot | None) -> None:
        """Call it in every frame, with the state after any move that is being planned."""
        known = self._standing_at
        if not known or known.uid != here.uid or known.state is not here.state:
            self.forget()
            self._standing_at = here
        self._here.ask(here)
        if planned:
            self._there.ask(here._replace(state=planned, planned=True))
        else:
            self._there.forget()
        self._shown = self._there if self._there.threats else self._here

    def survey(self, state: Snapshot, people: Sequence[int]) -> None:
        """Call it in every frame. It finds where the enemies of those sides can go, before anyone asks.

        That is slow on a built-up table, so it never holds up the ghost's answers.
        """
        if people:
            self._coming.ask(Same(state), partial(danger.turns_to_come, self.setup, state, people))
        if self._survey:
            return
        coming = self._coming.value or []
        while coming and are_known(*coming[0].mobility):
            del coming[0]
        put_off = self.threats.put_off if self.threats else []
        if turn := next((turn for turn in (*put_off, *coming[:1]) if not are_known(*turn.mobility)), None):
            self._survey = self.jobs.start(partial(footholds, *turn.mobility), self._survey_done)

    def _survey_done(self, _: object) -> None:
        self._survey = None
