"""What happens to terrain that breaks, and to whoever is on it."""

from game.engine.events import Event, Expectation, Names, event
from game.engine.views import LogLine, inches

Place = tuple[float, float, float]


@event("piece-hit")
class PieceHit(Event):
    """A shot struck a piece `at` a place. One with no `style` only caught it in a blast."""

    unit: str
    piece: int
    name: str
    weapon: str
    style: str
    at: Place
    amount: int
    left: int

    def lines(self, names: Names) -> list[LogLine]:
        if not self.style:
            return [LogLine(f"the blast does {self.amount} to the {self.name}, {self.left} left", detail=True)]
        did = "strikes" if self.style == "blade" else "fires at"
        headline = LogLine(f"{names[self.unit]} {did} the {self.name}: {self.weapon}", self.unit)
        return [headline, LogLine(f"{self.amount} damage, {self.left} left", detail=True)]


@event("collapse")
class Collapsed(Event):
    """A piece has become rubble. `at` was its summit, and `size` is about its width."""

    piece: int
    name: str
    at: Place
    size: float

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"The {self.name} collapses")]


@event("fall")
class Fell(Event):
    """A unit came down with a piece that `by` broke, or with no `drop` was under it. It ends up `at` a place."""

    unit: str
    by: str
    at: Place
    drop: float
    amount: int

    @property
    def words(self) -> str:
        """What befalls the unit, to follow its name."""
        return f"falls {inches(self.drop)}" if self.drop else "is caught underneath"

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names[self.unit]} {self.words}", self.unit)]

    @property
    def expectation(self) -> Expectation:
        """No die decides it, so it is nobody's luck."""
        return Expectation(self.by, self.unit, self.amount)


BREAKAGE_EVENTS = (PieceHit, Collapsed, Fell)
