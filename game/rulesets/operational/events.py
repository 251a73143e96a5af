"""What happens in the operational game, and the log's words for it."""

from game.engine.bouts import Bout, Fate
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
        return [LogLine(text, detail=True, flash="" if self.won else "Fails", over=self.target)]

    def tell(self, bout: Bout) -> Bout:
        dice = tuple(Die(face, int(self.won)) for face in self.dice)
        word = "Success" if self.won else "Fails"
        bout = bout.rolled(Pool(f"needed {self.needs - self.bonus} in all", self.side, dice, word))
        return bout if self.won else bout.settled(Fate.MISSED, word)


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
        return [LogLine(text, detail=True, flash=self.result.capitalize(), over=self.target)]

    def tell(self, bout: Bout) -> Bout:
        word = self.result.capitalize()
        die = Die(self.die, int(self.result == "holds"))
        bout = bout.rolled(Pool(f"morale {self.morale.upper()}", self.side, (die,), word))
        if self._why():
            bout = bout.noted(f"{self._why()}{self.result}")
        fate = {"holds": Fate.SAVED, "retreats": Fate.LANDED}.get(self.result)
        return bout.settled(fate, word) if fate else bout


@event("damage")
class LostStrength(Damaged):
    def lines(self, names: Names) -> list[LogLine]:
        return []  # the morale roll has said it

    def tell(self, bout: Bout) -> Bout:
        return bout.harmed(self.unit, self.amount, "Halved" if self.left else "")


@event("destroyed")
class Eliminated(Destroyed):
    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names[self.unit]} is eliminated", self.unit)]

    def tell(self, bout: Bout) -> Bout:
        return bout.felled(self.unit, "Eliminated")


EVENTS = (*SHARED, Engaged, RolledToSucceed, RolledForMorale, LostStrength, Eliminated)
