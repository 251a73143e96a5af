"""Forecasting a match-up: equal bots play it on its own table and mission."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.components import SIDES
from game.engine.setup import Setup
from game.lab import tally
from game.lab.crew import Crew, Fixtures
from game.lab.pairings import Pairing, battle_seed
from game.lab.rating.bouts import BOTS
from game.lab.survey.sequential import CASE, Interval

DEFAULT_BATTLES = 200
SEED = 1  # its battles' seeds are above any that is drawn for a real one
EVEN = CASE.fair


class Forecast(NamedTuple):
    """`wins` are Blue's and Orange's. Chances are among the battles that were decided, as `simulate` gives them."""

    wins: tuple[int, ...] = (0, 0)
    battles: int = 0

    @property
    def draws(self) -> int:
        return self.battles - sum(self.wins)

    @property
    def favorite(self) -> int:
        return self.wins.index(max(self.wins))

    def chance(self, side: int = 0) -> float:
        return self.wins[side] / sum(self.wins) if any(self.wins) else 0.5

    def interval(self, side: int = 0) -> Interval:
        return Interval(*tally.interval(self.wins[side], sum(self.wins)))

    @property
    def is_even(self) -> bool:
        return EVEN.low <= self.chance() <= EVEN.high

    @property
    def words(self) -> str:
        if not any(self.wins):
            return "No battle has had a winner"
        side = self.favorite
        low, high = self.interval(side)
        return f"{SIDES[side]} wins {self.chance(side):.0%} ({low * 100:.0f} to {high:.0%})"


def forecasts(setup: Setup, crew: Crew, battles: int = DEFAULT_BATTLES, seed: int = SEED) -> Iterator[Forecast]:
    """The forecast after each battle."""
    pairings = (
        Pairing(battle_seed(seed, index), BOTS, first=setup.first, swap_zones=setup.swap_zones)
        for index in range(battles)
    )
    totals = tally.Tally()
    for outcome in crew.play(Fixtures([setup]), pairings):
        totals.add(outcome)
        yield Forecast(tuple(totals.wins), totals.battles)
