"""Looking for the fewest and smallest moves that make a table even."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, cycle, filterfalse, islice

import numpy as np

from game.lab.crew import Crew, Errand
from game.lab.mending.beliefs import Beliefs, Combination
from game.lab.mending.changes import Change, after
from game.lab.mending.options import Options
from game.lab.mending.room import Room
from game.lab.mending.suspicions import suspicions
from game.lab.survey.fairness import Fairness, for_first_zone, pairing_for
from game.lab.survey.faults import faults
from game.lab.survey.sequential import Series
from game.lab.survey.survey import needs_of
from game.table.layout import Layout
from game.table.table import Table

BEAM = 3  # combinations that are kept at each step of building one up
AT_ONCE = 4  # combinations that are played between two looks at the results
BATTLES_OF_A_TRY = 48
HOPE_FOR_A_TRY = 0.07  # with each such chance that the best is fair, a hunch gives up its turn to the best
PATIENCE = 2000  # battles, after which a move seems to cost half as much
TRIES_OF_A_NEAR_MISS = 4
NEAR_MISS = 0.18  # the believed chance of being fair
LEAST_WORRY = 0.15  # every case gets some battles


def faults_of(table: Table, fairness: Fairness) -> Counter[str]:
    """Each fault's words without its numbers, so that one which has only shifted is the same fault."""
    found = faults(table, needs_of(fairness.plan.cases[0].setup))
    return Counter(re.sub(r"[\d.]+", "", fault.text) for fault in found)


class Search:
    """Tries combinations of moves on the table that `fairness` has surveyed. Its battles have their own `seed`."""

    def __init__(self, fairness: Fairness, seed: int) -> None:
        self._fairness = fairness
        self._seed = seed
        self._numbers = count()
        self._table = fairness.plan.table
        room = Room(self._table, needs_of(fairness.plan.cases[0].setup).base)
        suspected = suspicions(fairness, room.things)
        self.options = Options(room, suspected)
        self.beliefs = Beliefs(fairness, room, self.options.moves, suspected)
        self.beliefs.learn_series((), fairness.trial.series)
        self.battles = 0
        self._tries: list[Combination] = []
        self._old_faults = faults_of(self._table, fairness)
        self._adds_a_fault = cache(self._has_a_new_fault)

    def changes(self, combination: Combination) -> list[Change]:
        return [self.options.moves[move].change for move in combination]

    def layout(self, combination: Combination) -> Layout:
        return after(self.changes(combination), self._table.layout)

    def best(self, wanted: int) -> list[Combination]:
        """The most promising combinations for what they cost, best first. Cost counts for less the longer it takes."""
        self.options.thrift = PATIENCE / (PATIENCE + self.battles)
        ranked = self.options.best(self.beliefs.promise, self._tries, BEAM)
        return list(islice(filterfalse(self._is_a_near_miss, ranked), wanted))

    def _is_a_near_miss(self, combination: Combination) -> bool:
        """One that keeps looking nearly right would take all the battles, which its neighbors have more use for."""
        tries = self._tries.count(combination)
        return tries >= TRIES_OF_A_NEAR_MISS and self.beliefs.chance_of_fair(combination) < NEAR_MISS

    def is_sound(self, combination: Combination) -> bool:
        """Whether it adds no fault. If it does, it is never offered again, and nor is a move that does so alone."""
        if not combination or not self._adds_a_fault(combination):
            return True
        self.options.ruled_out.add(combination)
        for group in self.options.groups_in(combination):
            if self._adds_a_fault(group):
                self.options.drop(group)
        return False

    def _has_a_new_fault(self, combination: Combination) -> bool:
        table = self._fairness.fixtures.on(self.layout(combination))[0].table
        return bool(faults_of(table, self._fairness) - self._old_faults)

    def step(self, crew: Crew, leaders: Sequence[Combination], most_battles: int) -> Iterator[None]:
        """Play the best combinations and a few hunches, and learn from them. Yields after each."""
        hope = self.beliefs.chance_of_fair(leaders[0])
        hunches = max(AT_ONCE - 1 - int(hope / HOPE_FOR_A_TRY), 1)
        chosen = list(islice(cycle(leaders[:2]), AT_ONCE - hunches))
        for hunch in self.beliefs.hunches(hunches):
            chosen += self.options.best(hunch, leaders, 1)[:1]
        each = min(BATTLES_OF_A_TRY, most_battles // max(len(chosen), 1))
        errands = [self._errand(combination, each) for combination in chosen]
        for combination, outcomes in zip(chosen, crew.play_variants(self._fairness.fixtures, errands), strict=True):
            series = [Series() for _ in range(self.beliefs.cases)]
            for outcome in outcomes:
                series[outcome.pairing.setup].add(*for_first_zone(outcome))
            self.beliefs.learn_series(combination, series)
            self._tries.append(combination)
            self.battles += len(outcomes)
            yield

    def _errand(self, combination: Combination, battles: int) -> Errand:
        """Most of the battles go to the cases that are most in doubt."""
        shares = np.cumsum(self.beliefs.worries(combination) + LEAST_WORRY)
        cases = shares.searchsorted((np.arange(battles) + 0.5) / max(battles, 1) * shares[-1]).tolist()
        pairings = [pairing_for(self._seed, case, next(self._numbers), self._fairness.lineups) for case in cases]
        return Errand(self.layout(combination) if combination else None, pairings)
