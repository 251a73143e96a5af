"""What happens in a battle. These events are shared: the screen animates them, and the reports count them.

A rule system adds kinds of its own, and may subclass a shared kind to add fields or to tell it differently.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, TypeVar, dataclass_transform

from game.engine.bouts import Aim, Bout, Chance, Herald, Shot
from game.engine.components import Unit
from game.engine.orders import Leg
from game.engine.result import WHY_OUT, Ending, Result
from game.engine.sides import Cast
from game.engine.views import Die, LogLine, Pool, inches, percent
from game.table.layout import Position

Names = Cast[str]
"""Each unit's name as the log gives it, by id. `names.side(0)` is a side's."""

ROLL_OFF_DIE = 20


class Expectation(NamedTuple):
    """A change to the damage that one unit can expect to do to another, for the luck report.

    `destroy` is the change to its chance of destroying it. Only a rule system that keeps that chance true through
    every choice of an attack may give it.
    """

    by: str
    target: str
    damage: float
    destroy: float | None = None


class Event:
    """Something that happened. Records store its `kind` and its fields' names, so those never change."""

    kind: ClassVar[str]

    def lines(self, names: Names) -> list[LogLine]:
        """What the log says of it."""
        return []

    def tell(self, bout: Bout) -> Bout:
        """The result card, with whatever this adds to it."""
        return bout

    def herald(self, units: Cast[Unit]) -> Herald | None:
        """The banner that marks it, if any."""
        return None

    @property
    def expectation(self) -> Expectation | None:
        """What it adds to the damage that can be expected, if anything."""
        return None

    @property
    def data(self) -> dict[str, Any]:
        """Its fields as plain JSON data."""
        return {name: _plain(value) for name, value in vars(self).items()}


def _plain(value: Any) -> Any:
    """Tuples become lists, and dataclasses become mappings."""
    if isinstance(value, Leg):
        return value.data
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    if hasattr(value, "__dataclass_fields__"):
        return {name: _plain(item) for name, item in vars(value).items()}
    return value


E = TypeVar("E", bound=Event)


@dataclass_transform(frozen_default=True)
def event(kind: str) -> Callable[[type[E]], type[E]]:
    """Make a subclass of Event a frozen dataclass, stored under that name. A field added later needs a default."""

    def make(described: type[E]) -> type[E]:
        described.kind = kind
        return dataclass(frozen=True)(described)

    return make


# The course of the battle


@event("round")
class RoundBegan(Event):
    round: int

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"Round {self.round}")]

    def herald(self, units: Cast[Unit]) -> Herald:
        return Herald(f"Round {self.round}")


@event("roll-off")
class RolledOff(Event):
    purpose: str
    dice: tuple[int, ...]  # in side order, with 0 for a side that does not roll

    def lines(self, names: Names) -> list[LogLine]:
        faces = ", ".join(f"{names.side(side)} {face}" for side, face in enumerate(self.dice) if face)
        return [LogLine(f"Roll-off to {self.purpose}: {faces}", detail=True)]

    def herald(self, units: Cast[Unit]) -> Herald:
        pools = []
        for side, face in enumerate(self.dice):
            highest = face == max(self.dice)
            outcome = "Loses" if not highest else "Wins" if self.dice.count(face) == 1 else "Ties"
            if face:
                pools.append(Pool(units.side(side), side, (Die(face, int(highest)),), outcome, ROLL_OFF_DIE))
        return Herald("Roll-off", f"to {self.purpose}", pools=tuple(pools))


@event("score")
class Scored(Event):
    side: int
    objective: str

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names.side(self.side)} scores {self.objective}")]

    def herald(self, units: Cast[Unit]) -> Herald:
        return Herald(f"{units.side(self.side)} scores", self.objective, self.side)


@event("side-out")
class SideLeft(Event):
    """One of more than two sides is out of the battle."""

    side: int
    why: Ending

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names.side(self.side)} is out: {WHY_OUT[self.why]}")]

    def herald(self, units: Cast[Unit]) -> Herald:
        return Herald(f"{units.side(self.side)} is out", WHY_OUT[self.why], self.side)


@event("result")
class BattleEnded(Event):
    winner: int | None
    ending: Ending
    tally: tuple[int, ...] = ()

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(Result(self.winner, self.ending, self.tally, names.lineup).verdict)]

    def herald(self, units: Cast[Unit]) -> Herald:
        title, _, reason = Result(self.winner, self.ending, self.tally, units.lineup).verdict.rpartition(": ")
        return Herald(title, reason, self.winner, final=True)


# What units do


@event("place")
class Placed(Event):
    unit: str
    at: Position

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names[self.unit]} deploys", self.unit)]


@event("activate")
class Activated(Event):
    unit: str


@event("move")
class Moved(Event):
    """`path` is the start and then each leg. `reasons` say why it cost more than its length."""

    unit: str
    path: tuple[Leg, ...]
    cost: float
    reasons: tuple[str, ...]

    def lines(self, names: Names) -> list[LogLine]:
        gaits = {leg.gait for leg in self.path[1:]}
        if not gaits:
            did = "turns"
        elif "jump" in gaits:
            did = f"jumps {inches(self.cost)}"
        else:
            did = f"moves {inches(self.cost)}"
        details = [LogLine(reason, detail=True) for reason in self.reasons]
        return [LogLine(f"{names[self.unit]} {did}", self.unit), *details]


@event("attack")
class Attacked(Event):
    """An attack, with the odds that it had. `style` is bullet, beam, shell, missile or blade.

    `hit` and `destroy` are the chances of all its `shots` together. `expected` is damage; `caveat` is `Odds.caveat`.
    """

    unit: str
    target: str
    weapon: str
    style: str
    hit: float
    destroy: float
    expected: float
    modifiers: tuple[str, ...]
    advantages: tuple[str, ...]
    caveat: str = ""
    shots: int = 1

    @property
    def outcome(self) -> str:
        """The rule system's word for what `destroy` is the chance to do."""
        return "destroy"

    @property
    def notes(self) -> tuple[str, ...]:
        """Its modifiers, as they are told."""
        return self.modifiers

    @property
    def expectation(self) -> Expectation:
        return Expectation(self.unit, self.target, self.expected)

    def headline(self, attacker: str, target: str) -> str:
        return f"{attacker} {'strikes' if self.style == 'blade' else 'fires at'} {target}: {self.weapon}"

    def tell(self, bout: Bout) -> Bout:
        aim = Aim(self.unit, self.target, self.weapon, self.style)
        shot = Shot((aim,), self.headline(bout.name(self.unit), bout.name(self.target)), self.notes)
        return bout.opened(shot, Chance(self.hit, self.destroy, self.outcome, bool(self.caveat), self.shots))

    def lines(self, names: Names) -> list[LogLine]:
        headline = LogLine(self.headline(names[self.unit], names[self.target]), self.unit)
        odds = f"{percent(self.hit)} to hit, {percent(self.destroy)} to {self.outcome}"
        if self.shots > 1:
            odds = f"{self.shots} {'blows' if self.style == 'blade' else 'shots'}: {odds}"
        details = [LogLine(text, detail=True) for text in (*self.notes, odds, self.caveat) if text]
        return [headline, *details]


# What befalls them


@event("damage")
class Damaged(Event):
    unit: str
    by: str
    amount: int
    left: int

    def lines(self, names: Names) -> list[LogLine]:
        text = f"{self.amount} damage, {self.left} left"
        return [LogLine(text, detail=True, flash=f"−{self.amount}", over=self.unit)]

    def tell(self, bout: Bout) -> Bout:
        return bout.harmed(self.unit, self.amount)


@event("destroyed")
class Destroyed(Event):
    unit: str
    by: str

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names[self.unit]} is destroyed", self.unit)]

    def tell(self, bout: Bout) -> Bout:
        return bout.felled(self.unit, "Destroyed")


@event("disabled")
class PutOutOfAction(Event):
    """A unit has been given the `Disabled` component: it is out of the fight, but stays on the table."""

    unit: str
    by: str

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names[self.unit]} is out of the fight", self.unit)]

    def tell(self, bout: Bout) -> Bout:
        return bout.felled(self.unit, "Disabled")


SHARED_EVENTS: tuple[type[Event], ...] = (
    RoundBegan,
    RolledOff,
    Scored,
    SideLeft,
    BattleEnded,
    Placed,
    Activated,
    Moved,
    Attacked,
    Damaged,
    Destroyed,
    PutOutOfAction,
)
