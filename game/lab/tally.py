"""Running totals over bot battles, with their intervals."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.engine.sides import PAIR, Lineup
from game.lab.batch import Outcome

Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations


def interval(wins: int, battles: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate. It holds only if the number of battles was not chosen by their results."""
    if not battles:
        return 0.0, 1.0
    share = wins / battles
    weight = Z * Z / battles
    middle = (share + weight / 2) / (1 + weight)
    spread = Z * math.sqrt(share * (1 - share) / battles + weight / (4 * battles)) / (1 + weight)
    return max(middle - spread, 0.0), min(middle + spread, 1.0)


class _UnitKey(NamedTuple):
    side: int
    position: int
    name: str


@dataclass
class _UnitTotals:
    damage: int = 0
    kills: int = 0
    survived: int = 0


class Tally:
    """Totals over the outcomes of one set-up. `wins` is in side order, and allies both count their team's."""

    def __init__(self, lineup: Lineup = PAIR) -> None:
        self.lineup = lineup
        self.decided = 0
        self.battles = 0
        self.rounds = 0
        self.activations = 0
        self.wins = [0] * len(lineup.names)
        self.advantages: Counter[str] = Counter()
        self._units: defaultdict[_UnitKey, _UnitTotals] = defaultdict(_UnitTotals)

    def add(self, outcome: Outcome) -> None:
        self.battles += 1
        self.rounds += outcome.rounds
        self.activations += outcome.activations
        self.advantages.update(outcome.advantages)
        if outcome.winner is not None:
            self.decided += 1
            for side in self.lineup.friends(outcome.winner):
                self.wins[side] += 1
        for position, unit in enumerate(outcome.units):
            totals = self._units[_UnitKey(unit.side, position, unit.name)]
            totals.damage += unit.damage
            totals.kills += unit.kills
            if unit.fell_at is None:
                totals.survived += 1

    def data(self) -> dict[str, Any]:
        """Win rates and their intervals are among decided battles; the rest are means for one battle."""
        battles = max(self.battles, 1)
        decided = self.decided
        return {
            "battles": self.battles,
            "wins": self.wins,
            "draws": self.battles - decided,
            "win_rates": [wins / decided if decided else None for wins in self.wins],
            "intervals": [list(interval(wins, decided)) for wins in self.wins],
            "mean_rounds": self.rounds / battles,
            "mean_activations": self.activations / battles,
            "advantages": {name: count / battles for name, count in sorted(self.advantages.items())},
            "units": [
                {
                    "side": self.lineup.names[unit.side],
                    "name": unit.name,
                    "damage": totals.damage / battles,
                    "kills": totals.kills / battles,
                    "survival": totals.survived / battles,
                }
                for unit, totals in sorted(self._units.items())
            ],
        }
