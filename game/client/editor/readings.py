"""The work behind the fairness meter. Its process remembers a few maps' battles from one reading to the next."""

from collections.abc import Iterator
from functools import lru_cache

from game.client.editor.terms import Terms
from game.client.jobs import Progress
from game.lab.crew import Crew
from game.lab.survey.meter import Estimate, estimates
from game.table.layout import Layout

SEED = 1  # not the survey's, so that the two are independent
MAPS_KEPT = 2  # each holds tens of megabytes

_scenario = lru_cache(1)(Terms.scenario)


@lru_cache(MAPS_KEPT)
def _under_way(terms: Terms, layout: Layout, most_battles: int) -> Iterator[Estimate]:
    return estimates(terms.plan(layout, _scenario(terms)), Crew(), SEED, most_battles, terms.lineups)


def next_reading(terms: Terms, layout: Layout, most_battles: int, _: Progress) -> Estimate | None:
    """After a few more battles, or None if no more are needed."""
    try:
        return next(_under_way(terms, layout, most_battles), None)
    except Exception:
        _under_way.cache_clear()  # a generator that has failed would seem to have finished
        raise
