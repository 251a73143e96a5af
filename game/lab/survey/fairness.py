"""Playing a survey's cases with bots, for as long as it takes to tell whether the table is fair."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import permutations
from random import Random
from typing import NamedTuple

from game.engine.setup import Setup
from game.lab.batch import Batch, Outcome, Pairing, battle_seed
from game.lab.survey.cases import Plan
from game.lab.survey.sequential import ROUND, Series, Trial
from game.lab.workers import cores
from game.table.layout import Point

Players = tuple[str, ...]
"""The bots of a battle's two forces."""

DEFAULT_BATTLES = 3000
TEMPERAMENTS: tuple[Players, ...] = (("cautious", "cautious"), ("aggressive", "aggressive"))
MOST_DUELS = 96
FEWEST_DUELS = 8
MOST_DEATHS = 2500  # more marks than this only blot the picture
SEEDS_FOR_A_CASE = 1_000_000
BATTLES_WORTH_A_PROCESS = 40


class Death(NamedTuple):
    zone: int
    at: Point


def players_name(players: Players) -> str:
    return " against ".join(dict.fromkeys(players))


def duels_within(most_battles: int) -> int:
    """How many of a survey's battles pit melee against shooting: a tenth, within limits."""
    duels = min(most_battles // 10, MOST_DUELS)
    return duels if duels >= FEWEST_DUELS else 0


def _zone_number(setup: Setup, side: int) -> int:
    return next(number for number, zone in enumerate(setup.table.zones) if zone is setup.zone(side))


class Fairness:
    """The bot battles of one plan. Each battle is played by one of the `lineups`.

    `trial` holds the cases' results, and `by_lineup` the same results again for each lineup. In `duel`, a win is the
    melee force's.
    """

    def __init__(self, plan: Plan, lineups: Sequence[Players] = TEMPERAMENTS, seed: int = 0) -> None:
        self.plan = plan
        self.lineups = lineups
        self.seed = seed
        self.trial = Trial(len(plan.cases))
        self.by_lineup = {players_name(players): Trial(len(plan.cases)) for players in lineups}
        self.duel = Series()
        self.deaths: list[Death] = []
        self.advantages: Counter[str] = Counter()
        self._setups = [case.setup for case in plan.cases]
        if plan.duel:
            self._setups.append(plan.duel)

    @property
    def lineups_disagree(self) -> bool:
        intervals = [trial.whole.interval for trial in self.by_lineup.values()]
        return any(one.low > other.high for one, other in permutations(intervals, 2))

    def play(self, most_battles: int, jobs: int | None, progress: Callable[[float], None]) -> None:
        """Play until every case is settled, or `most_battles` in all. If it is interrupted, what was played stands.

        Results are looked at only between rounds, so they do not depend on `jobs`.
        """
        if not most_battles:
            return
        duels = duels_within(most_battles) if self.plan.duel else 0
        jobs = jobs or min(cores(), 1 + most_battles // BATTLES_WORTH_A_PROCESS)
        with Batch(self._setups, min(jobs, ROUND)).started() as play:

            def play_round(setups: list[int]) -> None:
                for outcome in play(self._pairings(setups)):
                    self._add(outcome)
                    progress((self.trial.battles + self.duel.battles) / most_battles)

            while cases := self.trial.next_round(most_battles - duels):
                play_round(cases)
            play_round([len(self.plan.cases)] * duels)

    def _pairings(self, setups: list[int]) -> list[Pairing]:
        """The next battle of each of these set-ups, which may be named more than once."""
        played = [series.battles for series in (*self.trial.series, self.duel)]
        pairings = []
        for setup in setups:
            pairings.append(self._pairing(setup, played[setup]))
            played[setup] += 1
        return pairings

    def _pairing(self, setup: int, number: int) -> Pairing:
        """Each battle has its own dice and draws lots for the rest, because the intervals need independent battles."""
        seed = battle_seed(self.seed, setup * SEEDS_FOR_A_CASE + number)
        lots = Random(f"lots {seed}")
        players = self.lineups[int(lots.random() * len(self.lineups))]
        return Pairing(seed, players, setup, first=int(lots.random() * len(players)), swap_zones=lots.random() < 0.5)

    def _add(self, outcome: Outcome) -> None:
        pairing = outcome.pairing
        if pairing.setup == len(self.plan.cases):
            self.duel.add(None if outcome.winner is None else outcome.winner == 0)
            return
        setup = pairing.on(self._setups)
        zones = [_zone_number(setup, side) for side in setup.sides]
        result = None if outcome.winner is None else zones[outcome.winner] == 0
        self.trial.series[pairing.setup].add(result)
        self.by_lineup[players_name(pairing.bots)].series[pairing.setup].add(result)
        self.advantages.update(outcome.advantages)
        if len(self.deaths) < MOST_DEATHS:
            self.deaths += [Death(zones[unit.side], unit.fell_at) for unit in outcome.units if unit.fell_at]
