"""What happens in the operational game, and the log's words for it."""

from game.engine.events import Attacked, Damaged, Destroyed, Event, Names, event
from game.engine.views import Die, LogLine, Pool
from game.rulesets.one_year_war.events import SHARED

VERB = "eliminate"


@event("attack")
class Engaged(Attacked):
    @property
    def outcome(self) -> str:
        return VERB


@event("success-roll")
class RolledToSucceed(Event):
    side: int
    target: str
    dice: tuple[int, ...]
    bonus: int
    needs: int
    won: bool

    def lines(self, names: Names) -> list[LogLine]:
        terms = " + ".join(map(str, self.dice))
        if self.bonus:
            terms += f" {'−' if self.bonus < 0 else '+'} {abs(self.bonus)}"
        total = f"{sum(self.dice) + self.bonus} against {self.needs}"
        text = f"2d6 {terms} = {total}: {'success' if self.won else 'fails'}"
        pool = Pool("Attack", self.side, tuple(Die(face, int(self.won)) for face in self.dice), total)
        return [LogLine(text, detail=True, flash="" if self.won else "Fails", over=self.target, pools=(pool,))]


@event("morale-roll")
class RolledForMorale(Event):
    """`outcome` is what the table says, and `result` is what that comes to for this counter."""

    side: int
    target: str
    result: str
    die: int
    morale: str
    outcome: str

    def _why(self) -> str:
        if self.outcome == self.result:
            return ""
        return "cannot retreat, so " if self.outcome == "retreats" else "halved again, so "

    def lines(self, names: Names) -> list[LogLine]:
        rating = self.morale.upper()
        text = f"morale {rating}, d6 {self.die}: {self._why()}{self.result}"
        pool = Pool(f"Morale {rating}", self.side, (Die(self.die, int(self.result != "holds")),), self.result)
        return [LogLine(text, detail=True, flash=self.result.capitalize(), over=self.target, pools=(pool,))]


@event("damage")
class LostStrength(Damaged):
    def lines(self, names: Names) -> list[LogLine]:
        return []  # the morale roll has said it


@event("destroyed")
class Eliminated(Destroyed):
    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names[self.unit]} is eliminated", self.unit)]


EVENTS = (*SHARED, Engaged, RolledToSucceed, RolledForMorale, LostStrength, Eliminated)
