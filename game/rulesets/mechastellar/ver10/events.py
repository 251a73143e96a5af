"""What happens only in VER10: pilot picks, and Momentum spent, kept and gained."""

from dataclasses import field

from game.engine.bouts import Bout
from game.engine.events import Event, Names, event
from game.engine.views import LogLine
from game.rulesets.mechastellar.pools.events import Chose, Thrown
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers


@event("brace")
class Braced(Chose):
    """The defending pilot has picked. `pick` is in words."""

    unit: str
    by: str
    target: str
    pick: str
    expected: float
    destroy: float = field(default=0.0, compare=False)

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names[self.unit]} picks {self.pick}", detail=True)]

    def tell(self, bout: Bout) -> Bout:
        return bout.noted(f"{bout.name(self.unit)} picks {self.pick}")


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
    destroy: float = field(default=0.0, compare=False)

    @property
    def _bought(self) -> str:
        return " + ".join(map(str.capitalize, self.picks))

    @property
    def _improved(self) -> int:
        """Which of the pools."""
        return int(self.unit == self.target)

    def lines(self, names: Names) -> list[LogLine]:
        total = self.pools[self._improved].laid_out().total
        text = f"{names.side(self.side)} buys {self._bought} for {self.cost}: {total}"
        return [LogLine(text, detail=True, flash=self._bought, over=self.unit)]

    def tell(self, bout: Bout) -> Bout:
        rules = bout.rules
        assert isinstance(rules, Ver10Numbers)
        if not (shot := bout.pending):
            return bout
        success = min(rules.success, rules.momentum.focus.success) if "focus" in self.picks else rules.success
        pools = list(shot.pools)
        pools[self._improved - len(self.pools)] = self.pools[self._improved].on_the_card(bout, success)
        return bout.amended(pools=tuple(pools)).noted(f"{bout.units.side(self.side)} buys {self._bought}")


@event("keep")
class MomentumKept(Chose):
    """A side could have changed a roll for its `unit`, and has not."""

    unit: str
    by: str
    target: str
    side: int
    expected: float
    destroy: float = field(default=0.0, compare=False)

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names.side(self.side)} keeps its Momentum", detail=True)]


@event("momentum")
class MomentumGained(Event):
    """A side's pool has grown, for the reason that `why` gives."""

    side: int
    gain: int
    left: int
    why: str

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names.side(self.side)} gains {self.gain} Momentum for {self.why}, and has {self.left}")]


VER10_EVENTS = (Braced, MomentumSpent, MomentumKept, MomentumGained)
