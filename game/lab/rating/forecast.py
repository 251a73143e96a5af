"""Forecasting a match-up: equal bots play it on its own table and mission."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.setup import Setup
from game.engine.sides import PAIR, Lineup
from game.lab import tally
from game.lab.crew import Crew, Fixtures
from game.lab.pairings import Pairing, battle_seed
from game.lab.rating.bouts import BOTS
from game.lab.survey.sequential import CASE, Interval

DEFAULT_BATTLES = 200
SEED = 1  # its battles' seeds are above any that is drawn for a real one
EVEN = CASE.fair


class Forecast(NamedTuple):
    """`wins` are by team. Chances are among the battles that were decided, as `simulate` gives them."""

    wins: tuple[int, ...] = (0, 0)
    battles: int = 0
    lineup: Lineup = PAIR

    @property
    def draws(self) -> int:
        return self.battles - sum(self.wins)

    @property
    def favorite(self) -> int:
        """A side of the team that has won most."""
        return self.lineup.teams.index(self.wins.index(max(self.wins)))

    def chance(self, team: int = 0) -> float:
        return self.wins[team] / sum(self.wins) if any(self.wins) else 1 / len(self.wins)

    def interval(self, team: int = 0) -> Interval:
        return Interval(*tally.interval(self.wins[team], sum(self.wins)))

    @property
    def is_even(self) -> bool:
        """Whether every team is as near its equal share as two sides must be to a half."""
        teams = len(self.wins)
        return all(EVEN.low <= self.chance(team) + (0.5 - 1 / teams) <= EVEN.high for team in range(teams))

    @property
    def words(self) -> str:
        if not any(self.wins):
            return "No battle has had a winner"
        side = self.favorite
        team = self.lineup.teams[side]
        low, high = self.interval(team)
        return f"{self.lineup.team_does(side, 'win')} {self.chance(team):.0%} ({low * 100:.0f} to {high:.0%})"


def forecasts(setup: Setup, crew: Crew, battles: int = DEFAULT_BATTLES, seed: int = SEED) -> Iterator[Forecast]:
    """The forecast after each battle."""
    pairings = (
        Pairing(battle_seed(seed, index), BOTS[:1] * len(setup.sides), first=setup.first, swap_zones=setup.swap_zones)
        for index in range(battles)
    )
    totals = tally.Tally(setup.lineup)
    for outcome in crew.play(Fixtures([setup]), pairings):
        totals.add(outcome)
        yield Forecast(tuple(totals.wins[team[0]] for team in setup.lineup.members), totals.battles, setup.lineup)
