"""What happens only in VER9."""

from dataclasses import field

from game.engine.bouts import Bout
from game.engine.events import Names, event
from game.engine.views import LogLine
from game.rulesets.mechastellar.pools.events import Chose


@event("split")
class PoolSplit(Chose):
    """A unit has split its melee pool."""

    unit: str
    attack: int
    defend: int
    by: str = ""
    target: str = ""
    expected: float = 0.0
    destroy: float = field(default=0.0, compare=False)

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names[self.unit]} splits: {self.attack} attack, {self.defend} defend", self.unit)]

    def tell(self, bout: Bout) -> Bout:
        return bout.noted(f"{bout.name(self.unit)} attacks with {self.attack}")
