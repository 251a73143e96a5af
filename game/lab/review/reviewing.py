"""A battle's review: at a glance, split into dice and choices, or in full."""

from collections.abc import Callable
from dataclasses import replace

from game.bots.chances import chances
from game.engine.battle import Battle
from game.lab.review.decisions import Inquiry
from game.lab.review.findings import Review
from game.lab.review.rolls import Course
from game.lab.review.turning import turning_points

Progress = Callable[[float], object]
"""Told the share that is done, many times a second. It may raise, to cancel."""

SPLITTING = 0.25  # of the work of a whole review


def _unwatched(share: float) -> None:
    pass


def glance(battle: Battle) -> Review:
    """The chances and the turning points, from the stored states alone. It runs no rule, and sees no position."""
    course = [chances(battle.setup, step.state) for step in battle.steps]
    return Review(course, turning_points(battle, course), lineup=battle.setup.lineup)


def split(battle: Battle, progress: Progress = _unwatched) -> Review:
    """Chances that count the position, with their splits into dice and choices, and the turning points."""
    course = Course(battle, progress)
    notices = _refused(course.refused, "rolls", "all that came of them is put down to the dice")
    moments = turning_points(battle, course.chances)
    return Review(course.chances, moments, course.splits, notices, battle.setup.lineup)


def with_decisions(battle: Battle, found: Review, progress: Progress = _unwatched) -> Review:
    """What `split` has `found`, and the costly decisions too."""
    inquiry = Inquiry(battle, found, progress)
    notices = found.notices + _refused(inquiry.refused, "orders", "they are not judged")
    if inquiry.weighed < inquiry.decisions:
        notices += (f"Of {inquiry.decisions} orders, the {inquiry.weighed} that turned out worst were weighed.",)
    moments = sorted([*inquiry.costly, *found.moments], key=lambda moment: moment.first)
    return replace(found, moments=moments, notices=notices)


def review(battle: Battle, progress: Progress = _unwatched) -> Review:
    """The whole review."""
    found = split(battle, lambda share: progress(share * SPLITTING))
    return with_decisions(battle, found, lambda share: progress(SPLITTING + share * (1 - SPLITTING)))


def _refused(count: int, what: str, upshot: str) -> tuple[str, ...]:
    return (f"Today's rules would refuse {count} of this battle's {what}, so {upshot}.",) if count else ()
