"""The parts of a mission's story, as they are settled before the battle. `engine/story/` plays them."""

from typing import Any, Literal, NamedTuple

from shapely import Polygon

from game.table.layout import Position, Shape

GoalKind = Literal["destroy", "protect", "escape", "carry", "hold", "stop"]
Trigger = Literal["round", "destroyed", "escaped", "taken", "entered"]
ITEM_REACH = 2.0  # inches from an item to the center of a unit that can pick it up


class Area(NamedTuple):
    """Named ground, such as an exit. A unit is in it if its center is, at any height."""

    name: str
    shape: Shape
    polygon: Polygon


class Item(NamedTuple):
    """Something to carry. Several may share a name. It takes `slows` inches off its carrier's move."""

    name: str
    at: Position
    slows: int = 0


class Group(NamedTuple):
    """Units that a side has besides its force. They come on in their `area`, or else in the side's zone."""

    name: str
    side: int
    entries: tuple[Any, ...]  # each is an `Entry`
    area: Area | None = None
    fixed: bool = False


Who = str | int
"""The name of a group, or a side for all of its units that are not fixed."""


class Goal(NamedTuple):
    """What one side's team is to do so many `times`, or with 0 as often as there are units or items to do it with.

    `subject` is a `Who`, or the name of the items to carry, or the side to stop. Each time scores `points`.
    """

    side: int
    kind: GoalKind
    subject: Who = ""
    area: Area | None = None
    times: int = 0
    points: int = 0
    wins: bool = True


class Twist(NamedTuple):
    """An event of the story, which happens once: when its `trigger` has befallen its `subject` so many `times`.

    For a round, `times` is its number. For `entered`, the subject enters the `area`.
    """

    trigger: Trigger
    subject: Who = ""
    times: int = 1
    area: Area | None = None
    say: str = ""
    bring: str = ""


class Story(NamedTuple):
    briefing: str = ""
    areas: tuple[Area, ...] = ()
    items: tuple[Item, ...] = ()
    groups: tuple[Group, ...] = ()
    goals: tuple[Goal, ...] = ()
    twists: tuple[Twist, ...] = ()

    def group(self, name: str) -> Group:
        return next(group for group in self.groups if group.name == name)

    def callers(self, group: str) -> list[Twist]:
        """The events that bring a group on. With none, it is there from the start."""
        return [twist for twist in self.twists if twist.bring == group]

    @property
    def needs_the_turn_order(self) -> bool:
        """Whether it has parts that a rule system's own turns must allow for."""
        return bool(self.groups or self.items or any(goal.kind == "escape" for goal in self.goals))
