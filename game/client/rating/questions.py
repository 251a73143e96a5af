"""What the gauges ask of the spare process. It keeps a question's battles going from one reading to the next."""

import json
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from game.client.jobs import Progress
from game.client.sending import setup_from
from game.engine.ruleset import Ruleset
from game.engine.setup import Setup
from game.files.catalog import ruleset_of
from game.files.document import Document
from game.files.scenarios import load_scenario
from game.lab.crew import Crew
from game.lab.rating import evening, forecast, rater
from game.lab.rating.changes import Forces
from game.lab.rating.evening import Evening
from game.lab.rating.field import Field
from game.lab.rating.forecast import Forecast
from game.lab.rating.rater import FIRST_FIGURE, Rater, Subject
from game.lab.rating.results import Rating

T = TypeVar("T", Rating, Forecast, Evening)
SECONDS_TO_A_READING = 0.3
QUESTIONS_KEPT = 8


def rules_text(ruleset: Ruleset) -> str:
    """A rule system cannot be sent to another process, but its rules can."""
    return json.dumps(ruleset.rules.plain(defaults=False))


@lru_cache(1)
def _field(rules: str) -> Field:
    return Field(load_scenario(None, ruleset_of(Document(json.loads(rules), Path("rules")))))


class Question(Generic[T]):
    """Something that battles answer better and better. Equal questions have the same answers."""

    def answers(self) -> Iterator[T]:
        raise NotImplementedError


@dataclass(frozen=True)
class Worth(Question[Rating]):
    rules: str
    subject: Subject
    battles: int = rater.DEFAULT_BATTLES

    def answers(self) -> Iterator[Rating]:
        judge = Rater(_field(self.rules), self.subject)
        return (judge.rating for _ in judge.playing(Crew(), self.battles))


@dataclass(frozen=True)
class _Matchup:
    """The `forces` replace those of the `ground`, so that its table is studied once for all of them."""

    ground: str
    forces: Forces

    @property
    def setup(self) -> Setup:
        return replace(setup_from(self.ground), forces=self.forces)


@dataclass(frozen=True)
class WhoWins(_Matchup, Question[Forecast]):
    battles: int = forecast.DEFAULT_BATTLES

    def answers(self) -> Iterator[Forecast]:
        return forecast.forecasts(self.setup, Crew(), self.battles)


@dataclass(frozen=True)
class HowToEven(_Matchup, Question[Evening]):
    battles: int = evening.MOST_BATTLES

    def answers(self) -> Iterator[Evening]:
        return evening.evenings(self.setup, Crew(), self.battles)


class Reading(NamedTuple, Generic[T]):
    """The latest answer to a question. `fault` says why its battles cannot be played."""

    answer: T | None = None
    finished: bool = False
    fault: str = ""


@dataclass
class _UnderWay:
    answers: Iterator[Any]
    latest: Any = None  # kept here, since the window never hears of a reading that it has cancelled


@lru_cache(QUESTIONS_KEPT)
def _under_way(question: Question[Any]) -> _UnderWay:
    return _UnderWay(question.answers())


def next_reading(question: Question[T], progress: Progress) -> Reading[T]:
    """After a few more battles."""
    work = _under_way(question)
    until = time.monotonic() + SECONDS_TO_A_READING
    while not work.latest or work.latest.battles < FIRST_FIGURE or time.monotonic() < until:
        progress()
        try:
            work.latest = next(work.answers)
        except StopIteration:
            return Reading(work.latest, finished=True)
        except Exception:
            _under_way.cache_clear()  # a generator that has failed would seem to have finished
            raise
    return Reading(work.latest)
