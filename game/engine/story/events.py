"""What happens in a story."""

from game.engine.bouts import Herald
from game.engine.components import Unit
from game.engine.events import Event, Names, event
from game.engine.sides import Cast
from game.engine.views import LogLine


@event("story")
class Narrated(Event):
    """One of the story's events. If it calls a `side`'s `group`, that arrives in that `round`."""

    text: str
    group: str = ""
    side: int | None = None
    round: int = 0

    def _call(self, names: Cast[str] | Cast[Unit]) -> str:
        if self.side is None:
            return ""
        return f"Reinforcements for {names.side(self.side)} in round {self.round}: {self.group}"

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(text) for text in (self.text, self._call(names)) if text]

    def herald(self, units: Cast[Unit]) -> Herald:
        return Herald(self.group, self.text or self._call(units), self.side)


@event("goal")
class GoalChanged(Event):
    """A side has come as far as `done` of `needed` with a goal, which is in `words`, or it has `failed`."""

    side: int
    words: str
    done: int
    needed: int
    failed: bool = False

    @property
    def news(self) -> str:
        if self.failed:
            return "goal lost"
        return "goal met" if self.done >= self.needed else f"{self.done} of {self.needed}"

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names.side(self.side)}, {self.news}: {self.words}")]

    def herald(self, units: Cast[Unit]) -> Herald:
        return Herald(f"{units.side(self.side)}: {self.news}", self.words, None if self.failed else self.side)


@event("item")
class ItemHandled(Event):
    """`verb` is "picks up", "drops" or "delivers"."""

    unit: str
    item: str
    verb: str

    @property
    def past(self) -> str:
        return {"picks up": "picked up", "drops": "dropped"}.get(self.verb, "delivered")

    def lines(self, names: Names) -> list[LogLine]:
        deed = f"{self.verb} the {self.item}"
        return [LogLine(f"{names[self.unit]} {deed}", self.unit, flash=deed, over=self.unit)]


@event("escape")
class LeftByAnExit(Event):
    unit: str
    exit: str

    def lines(self, names: Names) -> list[LogLine]:
        text = f"{names[self.unit]} escapes by the {self.exit}"
        return [LogLine(text, self.unit, flash="escapes", over=self.unit)]


STORY_EVENTS: tuple[type[Event], ...] = (Narrated, GoalChanged, ItemHandled, LeftByAnExit)
