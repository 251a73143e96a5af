"""Whether each of three or four zones wins its share. It is `sequential.py`'s test, made once for each zone."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain, cycle, islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.engine.setup import Setup
from game.lab.crew import Crew, Fixtures
from game.lab.pairings import Outcome, Pairing, battle_seed
from game.lab.survey.cases import Plan, Request, plan_survey
from game.lab.survey.fairness import MOST_DEATHS, SEEDS_FOR_A_CASE, Death, Players, check_two, players_name
from game.lab.survey.sequential import MOST_FOR_A_CASE, ROUND, Evidence, Interval, Trial, Verdict
from game.schema import InputError
from game.table.table import Table


class Share(NamedTuple):
    """A zone's `wins`, and its win rate among decided battles."""

    wins: int
    win_rate: float | None
    interval: Interval

    @property
    def words(self) -> str:
        low, high = self.interval
        return "–" if self.win_rate is None else f"{self.win_rate:.0%} ({low * 100:.0f} to {high * 100:.0f})"


class Row(NamedTuple):
    """One case, or the whole, with a share for each zone."""

    name: str
    battles: int
    shares: list[Share]
    verdict: Verdict


def plan_shares(scenario: Setup, table: Table, request: Request) -> Plan:
    """A side for each zone, with the scenario's forces in turn. They keep its teams only if those are of one size.

    Raises InputError as `plan_survey` does, or if the rules do not take so many sides.
    """
    zones = len(table.zones)
    lineup = scenario.lineup
    keeps_teams = len(lineup.teams) == zones and len(set(map(len, lineup.members))) == 1
    forces = tuple(islice(cycle(scenario.forces), zones))
    crowd = replace(scenario, forces=forces, names=(), teams=lineup.teams if keeps_teams else ())
    plan = plan_survey(crowd, table, request)
    for case in plan.cases:
        if fault := case.setup.fault:
            raise InputError(f"{table.name} has {zones} zones: {fault}")
    return plan._replace(duel=None)


def plan_any(scenario: Setup, table: Table, request: Request) -> Plan:
    """A survey's plan, however many zones the table has. Raises InputError."""
    if len(table.zones) > 2:
        return plan_shares(scenario, table, request)
    plan = plan_survey(scenario, table, request)
    check_two(plan)
    return plan


class _ZoneTrial(Trial):
    """Any one zone's false alarm would call the table unfair, so the zones share that risk."""

    def __init__(self, cases: int, zones: int) -> None:
        super().__init__(cases)
        self._alarm_risk /= zones


def _worst(verdicts: Sequence[Verdict]) -> Verdict:
    return max(verdicts, key=list(Verdict).index)


class Shares:
    """The bot battles of one plan. Every score is raised by `_lift`, so that a zone's `due` stands at a half."""

    def __init__(self, plan: Plan, lineups: Sequence[Players], seed: int = 0) -> None:
        self.plan = plan
        self.lineups = lineups
        self.seed = seed
        self.lineup = plan.cases[0].setup.lineup
        self.zones = len(plan.table.zones)
        self.due = 1 / len(self.lineup.members)
        self.trials = [_ZoneTrial(len(plan.cases), self.zones) for _ in range(self.zones)]
        self.deaths: list[Death] = []
        self._lift = 0.5 - self.due

    @property
    def battles(self) -> int:
        return self.trials[0].battles

    @property
    def draws(self) -> int:
        return self.battles - sum(series.decided for series in self.trials[0].series)

    @property
    def bots(self) -> list[str]:
        return [players_name(players) for players in self.lineups]

    @property
    def verdict(self) -> Verdict:
        return _worst([trial.verdict for trial in self.trials])

    def play_with(self, crew: Crew, most_battles: int, progress: Callable[[float], None]) -> None:
        """Until the verdict is in, or `most_battles`. If it is interrupted, what was played stands."""
        fixtures = Fixtures([case.setup for case in self.plan.cases])
        while cases := self._next_round(most_battles):
            played = [series.battles for series in self.trials[0].series]
            pairings = []
            for case in cases:
                pairings.append(self._pairing(case, played[case]))
                played[case] += 1
            for outcome in crew.play(fixtures, pairings):
                self.add(outcome)
                progress(self.battles / most_battles)

    def _next_round(self, most_battles: int) -> list[int]:
        unfair = [trial for trial in self.trials if trial.verdict is Verdict.UNFAIR]
        cases = sorted(set(chain.from_iterable(trial.open_cases() for trial in unfair or self.trials)))
        return (cases * MOST_FOR_A_CASE)[: min(ROUND, most_battles - self.battles)]

    def _pairing(self, case: int, number: int) -> Pairing:
        """Lots are drawn for the bots, for who wins the opening ties, and for how far round the forces are moved."""
        seed = battle_seed(self.seed, case * SEEDS_FOR_A_CASE + number)
        lots = Random(f"lots {seed}")
        players, first, places = (int(lots.random() * count) for count in (len(self.lineups), self.zones, self.zones))
        bots = tuple(islice(cycle(self.lineups[players]), self.zones))
        return Pairing(seed, bots, case, first, swap_zones=places)

    def add(self, outcome: Outcome) -> None:
        pairing = outcome.pairing
        zone_of = [(side + pairing.swap_zones) % self.zones for side in range(self.zones)]
        for side, zone in enumerate(zone_of):
            series = self.trials[zone].series[pairing.setup]
            if outcome.winner is None:
                series.add(None)
            else:
                series.add(not self.lineup.hostile(side, outcome.winner), luck=-self._lift)
        if len(self.deaths) < MOST_DEATHS:
            self.deaths += [Death(zone_of[unit.side], unit.fell_at) for unit in outcome.units if unit.fell_at]

    def _share(self, wins: int, win_rate: float | None, evidence: Evidence) -> Share:
        low, high = evidence.interval
        # An interval stops at 1, where a lifted rate may go on.
        return Share(wins, win_rate, Interval(max(low - self._lift, 0), 1 if high == 1 else high - self._lift))

    def rows(self) -> list[Row]:
        """A row for each case, and then one for the whole, in which the cases weigh equally."""
        found = []
        for index, case in enumerate(self.plan.cases):
            shares = []
            for trial in self.trials:
                series = trial.series[index]
                rate = series.wins / series.decided if series.decided else None
                shares.append(self._share(series.wins, rate, trial.cases[index]))
            verdict = _worst([trial.verdict_of(index) for trial in self.trials])
            found.append(Row(case.name, self.trials[0].series[index].battles, shares, verdict))
        whole = []
        for zone, trial in enumerate(self.trials):
            own = [row.shares[zone] for row in found]
            rates = [share.win_rate for share in own if share.win_rate is not None]
            whole.append(self._share(sum(share.wins for share in own), fmean(rates) if rates else None, trial.whole))
        return [*found, Row("the whole", self.battles, whole, self.verdict)]
