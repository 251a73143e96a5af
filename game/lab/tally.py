"""Running totals over bot battles, with their intervals."""

import math
from collections import Counter
from typing import Any

from game.engine.components import SIDES
from game.lab.batch import Outcome

Z = 1.959964


def interval(wins: int, battles: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    if not battles:
        return 0.0, 1.0
    share, weight = wins / battles, Z * Z / battles
    spread = Z * math.sqrt(share * (1 - share) / battles + weight / (4 * battles))
    return max((share + weight / 2 - spread) / (1 + weight), 0.0), min(
        (share + weight / 2 + spread) / (1 + weight), 1.0
    )


class Tally:
    def __init__(self) -> None:
        self.battles = self.rounds = self.activations = 0
        self.wins = [0, 0]
        self.advantages: Counter[str] = Counter()
        self._units: dict[tuple[int, int, str], list[int]] = {}

    def add(self, outcome: Outcome) -> None:
        self.battles += 1
        self.rounds += outcome.rounds
        self.activations += outcome.activations
        self.advantages.update(outcome.advantages)
        if outcome.winner is not None:
            self.wins[outcome.winner] += 1
        for index, unit in enumerate(outcome.units):
            totals = self._units.setdefault((unit.side, index, unit.name), [0, 0, 0])
            totals[:] = (totals[0] + unit.damage, totals[1] + unit.kills, totals[2] + (unit.fell_at is None))

    def data(self) -> dict[str, Any]:
        """Win rates and their intervals are among decided battles; the rest are means for one battle."""
        battles, decided = max(self.battles, 1), sum(self.wins)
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
                    "side": SIDES[side],
                    "name": name,
                    "damage": damage / battles,
                    "kills": kills / battles,
                    "survival": lived / battles,
                }
                for (side, _, name), (damage, kills, lived) in sorted(self._units.items())
            ],
        }
