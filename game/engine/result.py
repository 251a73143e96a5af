"""Who won, and why."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.components import SIDES, component


class Ending(StrEnum):
    """Why a battle ended. The values are stored in records, and never change."""

    WIPED_OUT = "wiped-out"
    LEADER_FELL = "leader-fell"
    SELF_DESTRUCTED = "self-destructed"
    CONCEDED = "conceded"
    BROKE_THROUGH = "broke-through"
    HELD_OUT = "held-out"
    OBJECTIVES = "objectives"
    POINTS_DESTROYED = "points-destroyed"
    FELL_TOGETHER = "fell-together"
    LEVEL = "level"


WORDS = {
    Ending.WIPED_OUT: "{loser} was wiped out",
    Ending.LEADER_FELL: "{loser}'s leader fell",
    Ending.SELF_DESTRUCTED: "{loser} destroyed itself",
    Ending.CONCEDED: "{loser} conceded",
    Ending.BROKE_THROUGH: "it broke through",
    Ending.HELD_OUT: "it held out to the last round",
    Ending.OBJECTIVES: "{tally} on objectives",
    Ending.POINTS_DESTROYED: "{tally} on points destroyed",
    Ending.FELL_TOGETHER: "both sides fell together",
    Ending.LEVEL: "the sides were level at the round limit",
}


@component("result")
class Result(NamedTuple):
    """A draw has no `winner`. A battle that was decided by counting has the sides' counts as `tally`, best first."""

    winner: int | None
    ending: Ending
    tally: tuple[int, ...] = ()

    def _words(self, loser: str) -> str:
        return WORDS[self.ending].format(loser=loser, tally=" to ".join(map(str, self.tally)))

    @property
    def reason(self) -> str:
        """Why, as the winner would say it: "the enemy was wiped out"."""
        return self._words("the enemy")

    @property
    def verdict(self) -> str:
        """The whole result as a sentence: "Blue wins: Orange was wiped out"."""
        if self.winner is None:
            return f"A draw: {self.reason}"
        losers = [name for side, name in enumerate(SIDES) if side != self.winner]
        return f"{SIDES[self.winner]} wins: {self._words(' and '.join(losers))}"
