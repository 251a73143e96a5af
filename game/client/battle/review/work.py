"""A review's slow parts, as work for the spare process."""

from collections.abc import Sequence

from game.client.jobs import Progress
from game.client.sending import setup_from
from game.engine.battle import Battle
from game.engine.steps import Step
from game.lab.review import reviewing
from game.lab.review.findings import Review


def split(setup: str, steps: Sequence[Step], progress: Progress) -> Review:
    return reviewing.split(Battle(setup_from(setup), steps=steps), progress)


def with_decisions(setup: str, steps: Sequence[Step], found: Review, progress: Progress) -> Review:
    return reviewing.with_decisions(Battle(setup_from(setup), steps=steps), found, progress)
