"""A change to an unfair table, and what it was measured to do."""

from collections.abc import Sequence
from typing import NamedTuple

from game.lab.survey.sequential import Interval


class Cause(NamedTuple):
    """`name` is the piece, objective or zone. The favored `zone` won `before` the `change`, and `after` it.

    `interval` is that of the `effect`. It rests on as many `battles` with the change as without, in these `cases`.
    """

    name: str
    change: str
    zone: str
    before: float
    after: float
    interval: Interval
    battles: int
    cases: tuple[str, ...]
    part: str  # of the layout: terrain, objectives or zones
    numbers: tuple[int, ...]  # of the thing's entries there

    @property
    def effect(self) -> float:
        """How much of its win rate the change takes from the favored zone."""
        return self.before - self.after

    @property
    def is_clear(self) -> bool:
        return self.interval.low > 0

    @property
    def words(self) -> str:
        low, high = (f"{round(end * 100)}".replace("-", "−") for end in self.interval)
        rates = f"{self.change} takes {self.zone} from {self.before:.0%} to {self.after:.0%}"
        return f"{rates} (a fall of {low} to {high} points{'' if self.is_clear else ', so it may be chance'})."


def causes_heading(causes: Sequence[Cause]) -> str:
    if not causes:
        return "None of the changes that were tried was measured to help."
    battles = f"{causes[0].battles:,} new bot battles with each change and without"
    return f"What helps, from {battles} ({'; '.join(causes[0].cases)}):"
