"""What happens only in VER10: pilot picks, and Momentum spent, kept and gained."""

from game.engine.components import SIDES
from game.engine.events import Event, Names, event
from game.engine.views import LogLine
from game.rulesets.mechastellar.pools.events import Chose, Thrown


@event("brace")
class Braced(Chose):
    """The defending pilot has picked. `pick` is in words."""

    unit: str
    by: str
    target: str
    pick: str
    expected: float

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names[self.unit]} picks {self.pick}", detail=True)]


@event("spend")
class MomentumSpent(Chose):
    """A side has bought `picks` for its `unit`. `pools` are the attacker's dice and the defender's as they now lie."""

    unit: str
    by: str
    target: str
    side: int
    picks: tuple[str, ...]
    cost: int
    left: int
    pools: tuple[Thrown, ...]
    expected: float

    def lines(self, names: Names) -> list[LogLine]:
        attacking, defending = (hand.laid_out() for hand in self.pools)
        improved = defending if self.unit == self.target else attacking
        bought = " + ".join(map(str.capitalize, self.picks))
        text = f"{SIDES[self.side]} buys {bought} for {self.cost}: {improved.total}"
        return [LogLine(text, detail=True, flash=bought, over=self.unit, pools=(attacking, defending))]


@event("keep")
class MomentumKept(Chose):
    """A side could have changed a roll for its `unit`, and has not."""

    unit: str
    by: str
    target: str
    side: int
    expected: float

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{SIDES[self.side]} keeps its Momentum", detail=True)]


@event("momentum")
class MomentumGained(Event):
    """A side's pool has grown, for the reason that `why` gives."""

    side: int
    gain: int
    left: int
    why: str

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{SIDES[self.side]} gains {self.gain} Momentum for {self.why}, and has {self.left}")]


VER10_EVENTS = (Braced, MomentumSpent, MomentumKept, MomentumGained)
