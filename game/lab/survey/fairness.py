"""Playing a survey's cases with bots, for as long as it takes to tell whether the table is fair."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import chain, permutations
from random import Random
from typing import NamedTuple

from game.bots.luck import noise_left
from game.lab.crew import Crew, Fixtures, hired
from game.lab.pairings import Outcome, Pairing, Shot, battle_seed
from game.lab.survey.cases import Plan
from game.lab.survey.habits import TRACED, Habits
from game.lab.survey.sequential import ROUND, Result, Series, Trial, Verdict
from game.lab.workers import cores
from game.schema import InputError
from game.table.layout import Layout, Point

Players = tuple[str, ...]
"""The bots of a battle's two forces."""

DEFAULT_BATTLES = 3000
TEMPERAMENTS: tuple[Players, ...] = (("cautious", "cautious"), ("aggressive", "aggressive"))
MOST_DUELS = 96
FEWEST_DUELS = 8
MOST_DEATHS = 2500  # more marks than this only blot the picture
MOST_SHOTS = 20_000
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


def jobs_for(most_battles: int, jobs: int | None) -> int:
    """How many processes are worth starting for one survey, if the user has not said."""
    return min(jobs or min(cores(), 1 + most_battles // BATTLES_WORTH_A_PROCESS), ROUND)


def pairing_for(seed: int, setup: int, number: int, lineups: Sequence[Players]) -> Pairing:
    """Each battle has its own dice and draws lots for the rest, because the intervals need independent battles."""
    own_seed = battle_seed(seed, setup * SEEDS_FOR_A_CASE + number)
    lots = Random(f"lots {own_seed}")
    players = lineups[int(lots.random() * len(lineups))]
    first = int(lots.random() * len(players))
    return Pairing(own_seed, players, setup, first, swap_zones=lots.random() < 0.5, studied=True)


def zone_of(pairing: Pairing, side: int) -> int:
    return 1 - side if pairing.swap_zones else side


def for_first_zone(outcome: Outcome) -> tuple[Result, float]:
    """A battle's result and luck, as the first zone had them."""
    result = None if outcome.winner is None else zone_of(outcome.pairing, outcome.winner) == 0
    return result, -outcome.luck if outcome.pairing.swap_zones else outcome.luck


def check_two(plan: Plan) -> None:
    """Raises InputError unless it is for two sides on a table with two zones."""
    table = plan.table
    if len(table.zones) > 2:
        raise InputError(f"{table.name} has {len(table.zones)} zones. That can be surveyed, but this needs two")
    setup = plan.cases[0].setup
    if len(setup.sides) > 2:
        raise InputError(f"{setup.name} has {len(setup.sides)} sides, and {table.name} has only two zones")


class Fairness:
    """The bot battles of one plan. Each battle is played by one of the `lineups`.

    `trial` holds the cases' results, and `by_lineup` the same results again for each lineup. In `duel`, a win is the
    melee force's. `shots` has some of each case's attacks, with zones in place of sides.
    """

    def __init__(self, plan: Plan, lineups: Sequence[Players] = TEMPERAMENTS, seed: int = 0) -> None:
        check_two(plan)
        self.plan = plan
        self.lineups = lineups
        self.seed = seed
        self.noise_left = noise_left(plan.cases[0].setup.ruleset.rules.family)
        self.trial = Trial(len(plan.cases), self.noise_left)
        self.by_lineup = {players_name(players): Trial(len(plan.cases), self.noise_left) for players in lineups}
        self.duel = Series()
        self.habits = Habits(self.noise_left)
        self.deaths: list[Death] = []
        self.shots: list[list[Shot]] = [[] for _ in plan.cases]
        self.advantages: Counter[str] = Counter()
        self.variant: Layout | None = None

    @cached_property
    def fixtures(self) -> Fixtures:
        """The cases' set-ups, and then the duel's."""
        return Fixtures([*(case.setup for case in self.plan.cases), *filter(None, [self.plan.duel])])

    def afresh(self, variant: Layout | None, seed: int, strictness: float = 1) -> "Fairness":
        """The same cases, not yet played, on a variant of the table. A crew keeps what the two have in common."""
        fresh = Fairness(self.plan, self.lineups, seed)
        fresh.fixtures = self.fixtures
        fresh.variant = variant
        fresh.trial = Trial(len(self.plan.cases), self.noise_left, strictness)
        return fresh

    @property
    def battles(self) -> int:
        """All that have been played, with the duel's."""
        return self.trial.battles + self.duel.battles

    @property
    def lineups_disagree(self) -> bool:
        intervals = [trial.whole.interval for trial in self.by_lineup.values()]
        return any(one.low > other.high for one, other in permutations(intervals, 2))

    def play(self, most_battles: int, jobs: int | None, progress: Callable[[float], None]) -> None:
        """`play_with` a crew of its own."""
        with hired(jobs_for(most_battles, jobs)) as crew:
            self.play_with(crew, most_battles, progress)

    def play_with(self, crew: Crew, most_battles: int, progress: Callable[[float], None], kept: int = 0) -> None:
        """Play until every case is settled, or `most_battles` in all. If it is interrupted, what was played stands.

        Once the table is known to be unfair, `kept` of those battles are left unplayed.
        """
        duels = duels_within(most_battles) if self.plan.duel else 0
        cases = self.playing(crew, most_battles - duels, kept)
        for _ in chain(cases, self.round(crew, [len(self.plan.cases)] * duels)):
            progress(self.battles / most_battles)

    def playing(self, crew: Crew, most_battles: int, kept: int = 0) -> Iterator[None]:
        """Play the cases alone, yielding after each battle.

        Results are looked at only between rounds, so they do not depend on the crew.
        """
        while cases := self.trial.next_round(most_battles - kept * (self.trial.verdict is Verdict.UNFAIR)):
            yield from self.round(crew, cases)

    def round(self, crew: Crew, setups: Sequence[int]) -> Iterator[None]:
        """Play the next battle of each of these set-ups, which may be named more than once. Yields after each."""
        played = [series.battles for series in (*self.trial.series, self.duel)]
        pairings = []
        for setup in setups:
            traced = setup < len(self.plan.cases) and sum(played[:-1]) < TRACED
            pairings.append(pairing_for(self.seed, setup, played[setup], self.lineups)._replace(traced=traced))
            played[setup] += 1
        for outcome in crew.play(self.fixtures, pairings, self.variant):
            self._add(outcome)
            yield

    def _add(self, outcome: Outcome) -> None:
        pairing = outcome.pairing
        if pairing.setup == len(self.plan.cases):
            self.duel.add(None if outcome.winner is None else outcome.winner == 0)
            return
        for trial in (self.trial, self.by_lineup[players_name(pairing.bots)]):
            trial.series[pairing.setup].add(*for_first_zone(outcome))
        self.advantages.update(outcome.advantages)
        self.habits.add(outcome)
        if len(self.deaths) < MOST_DEATHS:
            self.deaths += [Death(zone_of(pairing, unit.side), unit.fell_at) for unit in outcome.units if unit.fell_at]
        shots = self.shots[pairing.setup]
        if len(shots) < MOST_SHOTS / len(self.shots):
            shots += [shot._replace(side=zone_of(pairing, shot.side)) for shot in outcome.shots]
