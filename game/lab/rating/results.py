"""A rating, as figures, words and JSON."""

import math
from typing import Any, NamedTuple

from game.lab import tally
from game.lab.survey.sequential import Interval

BEATS = "beats"
LOSES = "loses to"
UNCLEAR = "too close to call"
FEWEST_TO_JUDGE = 6  # a coin gives five of a kind more than one time in twenty


def figure(points: float) -> str:
    """Small figures keep a decimal."""
    return f"{points:,.0f}" if points >= 9.95 else f"{points:.1f}".removesuffix(".0")


class Matchup(NamedTuple):
    """Battles against one named rival, which costs `points`."""

    name: str
    points: int
    wins: int = 0
    losses: int = 0
    draws: int = 0

    def after(self, winner: int | None, side: int) -> "Matchup":
        """With one more battle, in which the rated force had that side."""
        if winner is None:
            return self._replace(draws=self.draws + 1)
        return self._replace(wins=self.wins + 1) if winner == side else self._replace(losses=self.losses + 1)

    @property
    def battles(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def verdict(self) -> str:
        """It beats a rival, or loses to it, only if the 95% interval of the decided battles is clear of even."""
        low, high = tally.interval(self.wins, self.wins + self.losses)
        if self.wins + self.losses < FEWEST_TO_JUDGE:
            return UNCLEAR
        if low > 0.5:
            return BEATS
        return LOSES if high < 0.5 else UNCLEAR


class Rating(NamedTuple):
    """What something that costs `points` is worth, with a 95% interval. A unit fought in so many `copies`.

    The interval reaches 0 if it may be weaker than any field, and infinity if it may be stronger. `slope` is the log
    odds that it loses when the field's points grow by a factor of e.
    """

    name: str
    points: int
    rating: float
    interval: Interval
    battles: int
    copies: int
    slope: float
    matchups: tuple[Matchup, ...]

    @property
    def beats(self) -> list[str]:
        return [matchup.name for matchup in self.matchups if matchup.verdict == BEATS]

    @property
    def loses_to(self) -> list[str]:
        return [matchup.name for matchup in self.matchups if matchup.verdict == LOSES]

    @property
    def is_bargain(self) -> bool:
        return self.interval.low > self.points

    @property
    def is_overpriced(self) -> bool:
        return self.interval.high < self.points

    @property
    def range_words(self) -> str:
        low, high = self.interval
        return f"{figure(low)} or more" if math.isinf(high) else f"{figure(low)} to {figure(high)}"

    @property
    def price_words(self) -> str:
        if self.is_bargain:
            return f"more than the {self.points:,} that it costs"
        if self.is_overpriced:
            return f"less than the {self.points:,} that it costs"
        return f"which may be just the {self.points:,} that it costs"

    @property
    def words(self) -> str:
        return f"{self.name} is worth {figure(self.rating)} points ({self.range_words}), {self.price_words}."

    def data(self) -> dict[str, Any]:
        low, high = self.interval
        return {
            "name": self.name,
            "points": self.points,
            "rating": round(self.rating, 2),
            "interval": [round(low, 2), None if math.isinf(high) else round(high, 2)],
            "battles": self.battles,
            "copies": self.copies,
            "beats": self.beats,
            "loses_to": self.loses_to,
            "matchups": [matchup._asdict() for matchup in self.matchups],
        }
