"""What the referee did. All of these are stored as `referee`, and `did` tells them apart."""

from typing import Literal

from game.engine.events import Event, Names, event
from game.engine.views import LogLine
from game.table.layout import Position


@event("referee")
class FigureMoved(Event):
    unit: str
    at: Position
    did: Literal["move"] = "move"

    def lines(self, names: Names) -> list[LogLine]:
        numbers = ", ".join(f"{number:.1f}" for number in self.at)
        return [LogLine(f"Referee moves {names[self.unit]} to ({numbers})")]


@event("referee")
class MeterSet(Event):
    unit: str
    meter: str
    value: int
    did: Literal["set"] = "set"

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"Referee sets {names[self.unit]}'s {self.meter} to {self.value}")]


@event("referee")
class WordSet(Event):
    """As MeterSet, for a number that a card gives as a letter."""

    unit: str
    meter: str
    word: str
    did: Literal["set-word"] = "set-word"

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"Referee sets {names[self.unit]}'s {self.meter} to {self.word}")]


@event("referee")
class Revived(Event):
    unit: str
    did: Literal["revive"] = "revive"

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"Referee revives {names[self.unit]}")]


@event("referee")
class DiceTyped(Event):
    faces: tuple[int, ...]
    did: Literal["dice"] = "dice"

    def lines(self, names: Names) -> list[LogLine]:
        faces = ", ".join(map(str, self.faces)) or "none"
        return [LogLine(f"Referee types the next dice: {faces}")]


@event("referee")
class Reseeded(Event):
    did: Literal["reseed"] = "reseed"

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine("Referee goes on from here with fresh dice")]


@event("referee")
class TookBack(Event):
    """Every step from that index on is cancelled."""

    step: int
    did: Literal["take-back"] = "take-back"

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine("Referee takes back the last roll")]


REFEREE_EVENTS: tuple[type[Event], ...] = (FigureMoved, MeterSet, WordSet, Revived, DiceTyped, Reseeded, TookBack)
