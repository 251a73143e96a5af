"""How a survey's battles went, whichever zone won them."""

from statistics import fmean

import numpy as np

from game.lab.pairings import Outcome
from game.lab.survey.sequential import WHOLE, Evidence, Series
from game.lab.traces import FirstAttack, Trace

TRACED = 150  # a survey's first battles. With the same number on every table, "never" means the same on each.


class Habits:
    """In `openers`, a win is that of the side which had the first activation."""

    def __init__(self, noise_left: float) -> None:
        self.openers = Series()
        self.traces: list[Trace] = []
        self._sides_that_opened: set[int] = set()
        self._standard = WHOLE.adapted(noise_left)

    def add(self, outcome: Outcome) -> None:
        if outcome.opener is not None:
            self._sides_that_opened.add(outcome.opener)
            result = None if outcome.winner is None else outcome.winner == outcome.opener
            self.openers.add(result, -outcome.luck if outcome.opener else outcome.luck)
        if outcome.trace:
            self.traces.append(outcome.trace)

    @property
    def going_first(self) -> Evidence | None:
        """None if one force always goes first, since its strength could not then be told from the advantage."""
        if len(self._sides_that_opened) < 2 or not self.openers.decided:
            return None
        return Evidence(np.array(self.openers.scores), self.openers.win_rate, self._standard, self._standard.risk)

    @property
    def first_attacks(self) -> list[FirstAttack]:
        return [trace.first_attack for trace in self.traces if trace.first_attack]

    @property
    def ground_used(self) -> float | None:
        return fmean(trace.ground for trace in self.traces) if self.traces else None

    def idle(self, entries: int) -> list[int]:
        """The numbers of those of a map's entries that mattered in no battle."""
        return sorted(set(range(entries)).difference(*(trace.pieces for trace in self.traces)))
