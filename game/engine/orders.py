"""How a battle talks to its players: decisions and options out, orders in, events or a refusal back."""

from collections.abc import Iterable
from enum import Enum
from typing import Any, Literal, NamedTuple

from game.table.layout import Point


class Refusal(Exception):
    """An order that the rules do not allow. Nothing has changed, and the text says why."""


class Leg(NamedTuple):
    x: float
    y: float
    gait: str = "walk"


class Order(NamedTuple):
    action: str
    unit: str = ""
    target: str = ""
    choice: str = ""
    count: int = 1  # type: ignore[assignment]
    picks: tuple[str, ...] = ()
    at: Point | None = None
    facing: float | None = None
    legs: tuple[Leg, ...] = ()

    @property
    def refereed(self) -> bool:
        return self.action.startswith("referee-")


class Event(NamedTuple):
    """Something that happened. `data` is plain JSON; docs/architecture.md lists the kinds that all systems share."""

    kind: str
    data: dict[str, Any]


class Decision(NamedTuple):
    """Who must decide what. A `reaction` interrupts another's action; `standing` names the standing order for it."""

    side: int
    topic: str
    prompt: str
    unit: str = ""
    reaction: bool = False
    standing: str = ""
    lethal: bool = False


class Kind(Enum):
    """What an option still needs before it is a whole order."""

    PICK = "nothing"
    PLACE = "at and facing"
    MOVE = "legs and facing"
    AIM = "a target, a count from least to most, and any of its choices as picks"
    SEVERAL = "from least to most of its choices as picks"
    NUMBER = "a count from least to most; a choice whose key is a count gives its words"


class Choice(NamedTuple):
    """One of several. If its key is a unit's id, it can be picked on the table too."""

    key: str
    label: str
    detail: str = ""


def label_of(choices: Iterable[Choice], key: str, otherwise: str = "") -> str:
    return next((choice.label for choice in choices if choice.key == key), otherwise)


class Option(NamedTuple):
    """Something on offer. With a `refusal` it is shown but cannot be taken; a `warning` is confirmed first.

    A `select` is picked by clicking its unit, an `end` is the main button, and standing orders answer `yes` or `no`.
    """

    kind: Kind
    order: Order
    label: str
    detail: str = ""
    role: Literal["", "select", "end", "yes", "no"] = ""
    targets: tuple[str, ...] = ()
    choices: tuple[Choice, ...] = ()
    least: int = 1
    most: int = 1
    refusal: str = ""
    warning: str = ""
