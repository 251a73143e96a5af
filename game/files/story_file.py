"""The `story` key of a scenario, as it is written. Its parts refer to each other by name."""

from typing import Annotated, Any, Self, get_args

from pydantic import AfterValidator, Field, model_validator

from game.engine.story_parts import GoalKind, Trigger
from game.schema import Coordinate, Count, KeyFault, Model, Name, Text
from game.table.layout import Shape

MOST_PARTS = 30  # of each kind
MOST_UNITS = 100
LONGEST_SAYING = 240  # what a banner holds
Given = Annotated[Name, Field(min_length=1)]
Times = Annotated[Count, Field(ge=1, le=500)]


def _two_or_three(numbers: tuple[float, ...]) -> tuple[float, ...]:
    if len(numbers) not in (2, 3):
        raise ValueError("give x and y, and at most a height after them")
    return numbers


Place = Annotated[tuple[Coordinate, ...], AfterValidator(_two_or_three)]


def _only_one(entry: Model, keys: tuple[str, ...]) -> Any:
    given = [key for key in keys if getattr(entry, key) is not None]
    if len(given) != 1:
        raise ValueError(f"give exactly one of {', '.join(keys[:-1])} and {keys[-1]}")
    return given[0]


class AreaFile(Shape):
    name: Given


class ItemFile(Model):
    name: Given
    at: Place
    slows: Annotated[Count, Field(le=100)] = 0


class GroupFile(Model):
    name: Given
    side: Given
    units: Annotated[tuple[Any, ...], Field(min_length=1, max_length=MOST_UNITS)]
    area: Given | None = None
    fixed: bool = False


class GoalFile(Model):
    """With no `points` it wins, unless it says otherwise."""

    side: Given
    destroy: Given | None = None
    protect: Given | None = None
    escape: Given | None = None
    carry: Given | None = None
    hold: Given | None = None
    stop: Given | None = None
    to: Given | None = None
    count: Times | None = None
    points: Annotated[Count, Field(le=1000)] = 0
    wins: bool | None = None

    @property
    def kind(self) -> GoalKind:
        kind: GoalKind = _only_one(self, get_args(GoalKind))
        return kind

    @model_validator(mode="after")
    def _complete(self) -> Self:
        leads_somewhere = self.kind in ("escape", "carry")
        if leads_somewhere and not self.to:
            raise KeyFault(self.kind, f"{self.kind}: say where with 'to' and the name of an area")
        if self.to and not leads_somewhere:
            raise KeyFault("to", "to: only a goal to escape or to carry has this")
        if self.count and self.kind == "stop":
            raise KeyFault("count", "count: a goal to stop a side has none")
        if self.wins is False and not self.points:
            raise KeyFault("wins", "a goal that does not win needs points")
        return self


class EventFile(Model):
    round: Times | None = None
    destroyed: Given | None = None
    escaped: Given | None = None
    taken: Given | None = None
    entered: Given | None = None
    by: Given | None = None
    count: Times | None = None
    say: Annotated[Text, Field(max_length=LONGEST_SAYING)] = ""
    bring: Given | None = None

    @property
    def trigger(self) -> Trigger:
        trigger: Trigger = _only_one(self, get_args(Trigger))
        return trigger

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.trigger == "entered" and not self.by:
            raise KeyFault("entered", "entered: say who with 'by' and the name of a side or a group")
        if self.by and self.trigger != "entered":
            raise KeyFault("by", "by: only an event with 'entered' has this")
        if self.count and self.trigger == "round":
            raise KeyFault("count", "count: an event with 'round' has none")
        if not (self.say or self.bring):
            raise ValueError("an event needs 'say', 'bring' or both")
        return self


class StoryFile(Model):
    briefing: Text = ""
    areas: Annotated[tuple[AreaFile, ...], Field(max_length=MOST_PARTS)] = ()
    items: Annotated[tuple[ItemFile, ...], Field(max_length=MOST_PARTS)] = ()
    groups: Annotated[tuple[GroupFile, ...], Field(max_length=MOST_PARTS)] = ()
    goals: Annotated[tuple[GoalFile, ...], Field(max_length=MOST_PARTS)] = ()
    events: Annotated[tuple[EventFile, ...], Field(max_length=MOST_PARTS)] = ()
