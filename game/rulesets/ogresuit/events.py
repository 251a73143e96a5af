"""What happens in Ogresuit, and the log's words for it."""

from game.engine.events import Attacked, Damaged, Event, Expectation, Names, event
from game.engine.views import Die, LogLine, Pool
from game.rulesets.ogresuit.guntank import TREADS, tread_count
from game.rulesets.one_year_war.events import SHARED

NO_EFFECT = "no effect"


def _befalls(names: Names, uid: str, words: str, flash: str) -> list[LogLine]:
    return [LogLine(f"{names[uid]} {words}", uid, flash=flash, over=uid)]


@event("attack")
class Fired(Attacked):
    """One gun's share in an attack, perhaps on a named `part`. The odds are told once, after the `last` gun."""

    part: str = ""
    last: bool = True

    def lines(self, names: Names) -> list[LogLine]:
        headline, *odds = super().lines(names)
        if self.part:
            headline = headline._replace(text=f"{headline.text}, at its {self.part}")
        return [headline, *odds] if self.last else [headline]


@event("odds-roll")
class RolledOnTheTable(Event):
    """There is no `die` if every face gives the same `result`. `outcome` is what that does, in words."""

    side: int
    target: str
    column: str
    die: int | None
    result: str
    outcome: str

    def lines(self, names: Names) -> list[LogLine]:
        missed = self.outcome == NO_EFFECT
        roll = f"rolls {self.die}" if self.die else "no roll"
        text = f"{roll} at {self.column}: {self.result.upper().replace('-', '–')}"
        line = LogLine(text, detail=True, over=self.target)
        if missed:
            line = line._replace(text=f"{text}, {NO_EFFECT}", flash=NO_EFFECT.capitalize())
        if self.die:
            pool = Pool(f"Odds {self.column}", self.side, (Die(self.die, int(not missed)),), self.outcome)
            line = line._replace(pools=(pool,))
        return [line]


@event("ram")
class Rammed(Event):
    unit: str
    target: str
    die: int | None
    expected: float

    @property
    def expectation(self) -> Expectation:
        return Expectation(self.unit, self.target, self.expected)

    def lines(self, names: Names) -> list[LogLine]:
        roll = f": d6 {self.die}" if self.die else ""
        return [LogLine(f"{names[self.unit]} rams {names[self.target]}{roll}", self.unit)]


@event("step")
class SteppedOn(Event):
    unit: str
    target: str
    expected: float

    @property
    def expectation(self) -> Expectation:
        return Expectation(self.unit, self.target, self.expected)

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names[self.unit]} steps on {names[self.target]}", self.unit)]


@event("damage")
class Harmed(Damaged):
    """A tracked unit's health mixes treads with weapons, so it is the `part` that is told, and the `treads` left."""

    part: str = ""
    treads: int = 0

    def lines(self, names: Names) -> list[LogLine]:
        if not self.part:
            return super().lines(names)
        if self.part == TREADS.capitalize():
            lost = f"{tread_count(self.amount)}, and has {self.treads}"
        else:
            lost = f"its {self.part}"
        return _befalls(names, self.unit, f"loses {lost}", f"−{self.amount}")


@event("vehicle-disabled")
class VehicleDisabled(Event):
    """It is not out of the fight, as the shared `disabled` would say."""

    unit: str

    def lines(self, names: Names) -> list[LogLine]:
        return _befalls(names, self.unit, "is disabled", "Disabled")


@event("recovered")
class Recovered(Event):
    unit: str

    def lines(self, names: Names) -> list[LogLine]:
        return _befalls(names, self.unit, "recovers", "Recovers")


@event("shielded")
class Shielded(Event):
    """`expected` takes back the damage that the shield saves."""

    unit: str
    by: str
    expected: float = 0

    @property
    def expectation(self) -> Expectation:
        return Expectation(self.by, self.unit, self.expected)

    def lines(self, names: Names) -> list[LogLine]:
        return _befalls(names, self.unit, "takes the hit on its shield", "Shield")


@event("recharge")
class Recharged(Event):
    unit: str
    weapon: str
    shots: int

    def lines(self, names: Names) -> list[LogLine]:
        return _befalls(names, self.unit, f"recharges its {self.weapon} to {self.shots}", "+1 shot")


EVENTS = (*SHARED, Fired, RolledOnTheTable, Rammed, SteppedOn, Harmed, VehicleDisabled, Recovered, Shielded, Recharged)
