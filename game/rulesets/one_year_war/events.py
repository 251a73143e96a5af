"""The events that both games have."""

from game.engine.events import Event, Moved, Names, event
from game.engine.views import LogLine, inches


@event("turn")
class TurnBegan(Event):
    side: int

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names.side(self.side)}'s turn")]


@event("move")
class Marched(Moved):
    """A move, which may be a `retreat` that was forced on the unit."""

    retreat: bool = False

    def lines(self, names: Names) -> list[LogLine]:
        if self.retreat:
            return [LogLine(f"{names[self.unit]} retreats {inches(self.cost)}", self.unit)]
        return super().lines(names)


@event("level")
class ChangedLevel(Event):
    unit: str
    level: int
    up: bool

    def lines(self, names: Names) -> list[LogLine]:
        text = f"{names[self.unit]} {'climbs' if self.up else 'dives'} to level {self.level}"
        return [LogLine(text, self.unit, flash=f"Level {self.level}", over=self.unit)]


SHARED: tuple[type[Event], ...] = (TurnBegan, Marched, ChangedLevel)
