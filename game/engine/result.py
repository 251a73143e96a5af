"""Who won, and why."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.components import component
from game.engine.sides import PAIR, Lineup, listed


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
    LAST_STANDING = "last-standing"
    GOAL_MET = "goal-met"
    GOAL_POINTS = "goal-points"


WORDS = {
    Ending.WIPED_OUT: "{loser} was wiped out",
    Ending.LEADER_FELL: "{loser}'s leader fell",
    Ending.SELF_DESTRUCTED: "{loser} destroyed itself",
    Ending.CONCEDED: "{loser} conceded",
    Ending.BROKE_THROUGH: "{it} broke through",
    Ending.HELD_OUT: "{it} held out to the last round",
    Ending.OBJECTIVES: "{tally} on objectives",
    Ending.POINTS_DESTROYED: "{tally} on points destroyed",
    Ending.FELL_TOGETHER: "{all} sides fell together",
    Ending.GOAL_MET: "{it} carried out the mission",
    Ending.GOAL_POINTS: "{tally} on goals",
    Ending.LEVEL: "the sides were level at the round limit",
    Ending.LAST_STANDING: "no enemy is left in the fight",
}
WHY_OUT = {Ending.WIPED_OUT: "it was wiped out", Ending.LEADER_FELL: "its leader fell", Ending.CONCEDED: "it conceded"}


@component("result")
class Result(NamedTuple):
    """A draw has no `winner`. If a team has won, that is the first of its sides, and `winners` has them all.

    A battle that was decided by counting has the teams' counts as `tally`, best first.
    """

    winner: int | None
    ending: Ending
    tally: tuple[int, ...] = ()
    lineup: Lineup = PAIR

    @property
    def winners(self) -> tuple[int, ...]:
        """Every side that has won, even one that fell while its allies fought on."""
        return () if self.winner is None else self.lineup.friends(self.winner)

    @property
    def data(self) -> dict[str, object]:
        """As plain JSON data."""
        outcome = {"winner": self.winner, "winners": self.winners, "ending": self.ending}
        return outcome | {"tally": self.tally, "reason": self.reason}

    def _words(self, loser: str) -> str:
        return WORDS[self.ending].format(
            loser=loser,
            tally=" to ".join(map(str, self.tally)),
            it="they" if len(self.winners) > 1 else "it",
            all="both" if len(self.lineup.names) == 2 else "the last",
        )

    @property
    def reason(self) -> str:
        """Why, as the winner would say it: "the enemy was wiped out"."""
        return self._words("the enemy")

    @property
    def verdict(self) -> str:
        """The whole result as a sentence: "Blue wins: Orange was wiped out"."""
        if self.winner is None:
            return f"A draw: {self.reason}"
        losers = [name for side, name in enumerate(self.lineup.names) if side not in self.winners]
        return f"{self.lineup.team_does(self.winner, 'win')}: {self._words(listed(losers))}"
