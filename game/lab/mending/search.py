"""Looking for the fewest and smallest moves that make a table even."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import count, filterfalse

import numpy as np

from game.lab.crew import Crew
from game.lab.mending.beliefs import Beliefs
from game.lab.mending.changes import Change, after
from game.lab.mending.high_ground import HighGround
from game.lab.mending.options import Options
from game.lab.mending.room import Combination, Room
from game.lab.mending.suspicions import suspicions
from game.lab.mending.tilts import Tilts
from game.lab.survey.fairness import Fairness, for_first_zone, pairing_for
from game.lab.survey.faults import faults
from game.lab.survey.sequential import Series
from game.lab.survey.survey import needs_of
from game.table.layout import Layout
from game.table.table import Table

BEAM = 3  # combinations that are kept at each step of building one up
BATTLES_OF_A_TRY = 144  # bots take as long to study a new table as to play dozens of battles on it
PATIENCE = 3000  # battles, after which a move seems to cost half as much
TRIES_OF_A_NEAR_MISS = 4
TRIES_OF_A_PLACE = 8  # for an objective, whatever else moves with it
NEAR_MISS = 0.18  # the believed chance of being fair
LEAST_WORRY = 0.05  # every case gets some battles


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
        high_ground = HighGround(self._table, room)
        suspected = suspicions(fairness, room.things, high_ground)
        self.options = Options(room, suspected, high_ground)
        tilts = Tilts(fairness, room, high_ground, self.options.moves)
        self.beliefs = Beliefs(fairness, tilts, self.options.moves, suspected)
        self.battles = 0
        self._tries: list[Combination] = []
        self._old_faults = faults_of(self._table, fairness)
        self._adds_a_fault = cache(self._has_a_new_fault)

    def changes(self, combination: Combination) -> list[Change]:
        return [self.options.moves[move].change for move in combination]

    def layout(self, combination: Combination) -> Layout:
        return after(self.changes(combination), self._table.layout)

    def best(self, spent: int) -> Combination | None:
        """The most promising sound one for its cost. That counts for less as battles are `spent`."""
        self.options.thrift = PATIENCE / (PATIENCE + spent)
        while True:
            ranked = self.options.best(self.beliefs.promise, self._tries, BEAM)
            leader = next(filterfalse(self._is_a_near_miss, ranked), None)
            if leader is None or self.is_sound(leader):
                return leader

    def _is_a_near_miss(self, combination: Combination) -> bool:
        """One that keeps looking nearly right would take all the battles, which its neighbors have more use for."""
        worn = self._tries.count(combination) >= TRIES_OF_A_NEAR_MISS or any(map(self._is_a_worn_place, combination))
        return worn and self.beliefs.chance_of_fair(combination) < NEAR_MISS

    def _is_a_worn_place(self, move: int) -> bool:
        """An objective that is a little out is better moved again than made up for with one piece after another."""
        tries = sum(move in tried for tried in self._tries)
        return self.options.moves[move].thing.part != "terrain" and tries >= TRIES_OF_A_PLACE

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

    def shared_out(self, combination: Combination, cases: Sequence[int], battles: int) -> list[int]:
        """The case of each of some battles. Most go where there is most doubt, so that a poor idea fails soon."""
        shares = np.cumsum(self.beliefs.worries(combination)[list(cases)] + LEAST_WORRY)
        return [cases[each] for each in shares.searchsorted((np.arange(battles) + 0.5) / battles * shares[-1])]

    def step(self, crew: Crew, combination: Combination, most_battles: int) -> None:
        """Play a combination and learn from it."""
        battles = min(BATTLES_OF_A_TRY, most_battles)
        cases = self.shared_out(combination, range(self.beliefs.cases), battles)
        pairings = [pairing_for(self._seed, case, next(self._numbers), self._fairness.lineups) for case in cases]
        series = [Series() for _ in range(self.beliefs.cases)]
        for outcome in crew.play(self._fairness.fixtures, pairings, self.layout(combination) if combination else None):
            series[outcome.pairing.setup].add(*for_first_zone(outcome))
        self.beliefs.learn_series(combination, series)
        self._tries.append(combination)
        self.battles += battles
