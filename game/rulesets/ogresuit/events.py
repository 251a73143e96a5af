"""What happens in Ogresuit, and the log's words for it."""

from game.engine.bouts import Aim, Bout, Fate, Shot
from game.engine.events import Attacked, Damaged, Event, Expectation, Names, event
from game.engine.views import Die, LogLine, Pool
from game.rulesets.ogresuit.guntank import TREADS, tread_count
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.one_year_war.events import SHARED

NO_EFFECT = "no effect"


def _befalls(names: Names, uid: str, words: str, flash: str) -> list[LogLine]:
    return [LogLine(f"{names[uid]} {words}", uid, flash=flash, over=uid)]


def _numbers(bout: Bout) -> Numbers:
    assert isinstance(bout.rules, Numbers)
    return bout.rules


def _collision(bout: Bout, uid: str, verb: str, target: str) -> Bout:
    return bout.opened(Shot((Aim(uid, target),), f"{bout.name(uid)} {verb} {bout.name(target)}"))


@event("attack")
class Fired(Attacked):
    """One gun's share in an attack, perhaps on a named `part`. The odds are told once, after the `last` gun."""

    part: str = ""
    last: bool = True

    @property
    def _at_part(self) -> str:
        return f", at its {self.part}" if self.part else ""

    def headline(self, attacker: str, target: str) -> str:
        return super().headline(attacker, target) + self._at_part

    def lines(self, names: Names) -> list[LogLine]:
        headline, *odds = super().lines(names)
        return [headline, *odds] if self.last else [headline]

    def tell(self, bout: Bout) -> Bout:
        if not (joined := bout.pending):
            return super().tell(bout)
        aims = (*joined.aims, Aim(self.unit, self.target, self.weapon, self.style))
        firers = ", ".join(dict.fromkeys(bout.name(aim.unit) for aim in aims))
        weapons = " + ".join(dict.fromkeys(aim.weapon for aim in aims))
        headline = f"Combined fire on {bout.name(self.target)}{self._at_part}: {weapons}"
        combined = joined._replace(aims=aims, headline=headline, notes=(f"by {firers}",))
        return bout.cleared().opened(combined, bout.chance)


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
        return [line]

    def _needed(self, rules: Numbers) -> str:
        """The faces of its column that give each result."""
        results = rules.odds[self.column]
        spans = []
        for result in dict.fromkeys(result for result in results if result != "-"):
            low, *higher = (face for face, each in enumerate(results, 1) if each == result)
            unbroken = higher and higher[-1] - low == len(higher)
            faces = f"{low}–{higher[-1]}" if unbroken else ", ".join(map(str, (low, *higher)))
            spans.append(f"{result.upper()} on {faces}")
        return ", ".join(spans)

    def tell(self, bout: Bout) -> Bout:
        if bout.first and not bout.pending:  # a weapon that is rolled more than once
            bout = bout.opened(bout.first)
        missed = self.outcome == NO_EFFECT
        dice = (Die(self.die, int(not missed)),) if self.die else ()
        label = f"at {self.column}: {self._needed(_numbers(bout)) if self.die else 'no roll'}"
        total = "Miss" if self.result == "-" else f"{self.result.upper()}: {self.outcome}"
        bout = bout.rolled(Pool(label, self.side, dice, total))
        if not missed:
            return bout
        return bout.settled(Fate.MISSED if self.result == "-" else Fate.SAVED, NO_EFFECT.capitalize())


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

    def tell(self, bout: Bout) -> Bout:
        bout = _collision(bout, self.unit, "rams", self.target)
        if not self.die:
            return bout
        needed = _numbers(bout).ramming.destroys_on
        wrecks = self.die >= needed
        dice = (Die(self.die, int(wrecks)),)
        word = "Destroys" if wrecks else "Disables"
        return bout.rolled(Pool(f"needed {needed} or more to destroy", bout.side(self.unit), dice, word))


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

    def tell(self, bout: Bout) -> Bout:
        return _collision(bout, self.unit, "steps on", self.target)


@event("damage")
class Harmed(Damaged):
    """A tracked unit's health mixes treads with weapons, so it is the `part` that is told, and the `treads` left."""

    part: str = ""
    treads: int = 0

    def lines(self, names: Names) -> list[LogLine]:
        if not self.part:
            return super().lines(names)
        return _befalls(names, self.unit, self._loses, f"−{self.amount}")

    @property
    def _loses(self) -> str:
        if self.part == TREADS.capitalize():
            return f"loses {tread_count(self.amount)}, and has {self.treads}"
        return f"loses its {self.part}"

    def tell(self, bout: Bout) -> Bout:
        bout = super().tell(bout)
        return bout.noted(f"{bout.name(self.unit)} {self._loses}") if self.part else bout


@event("vehicle-disabled")
class VehicleDisabled(Event):
    """It is not out of the fight, as the shared `disabled` would say."""

    unit: str

    def lines(self, names: Names) -> list[LogLine]:
        return _befalls(names, self.unit, "is disabled", "Disabled")

    def tell(self, bout: Bout) -> Bout:
        return bout.settled(Fate.LANDED, "Disabled")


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

    def tell(self, bout: Bout) -> Bout:
        shield = Pool("once a battle", bout.side(self.unit), (), "Shield")
        return bout.rolled(shield).settled(Fate.CANCELLED, "Cancelled")


@event("recharge")
class Recharged(Event):
    unit: str
    weapon: str
    shots: int

    def lines(self, names: Names) -> list[LogLine]:
        return _befalls(names, self.unit, f"recharges its {self.weapon} to {self.shots}", "+1 shot")


EVENTS = (*SHARED, Fired, RolledOnTheTable, Rammed, SteppedOn, Harmed, VehicleDisabled, Recovered, Shielded, Recharged)
