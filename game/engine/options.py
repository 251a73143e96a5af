"""What a battle asks of its players: who must decide, and what is on offer."""

import operator
from collections.abc import Iterable
from enum import Enum
from typing import Literal, NamedTuple

from game.engine.orders import Order

ROUNDING = 1e-9


class Decision(NamedTuple):
    """Who must decide what. A `reaction` interrupts another's action; `standing` names the standing order for it.

    In the middle of an attack, `to_come` is how many of its shots or blows follow the one that is asked about.
    """

    side: int
    topic: str
    prompt: str
    unit: str = ""
    reaction: bool = False
    standing: str = ""
    lethal: bool = False
    to_come: int | None = None


class Kind(Enum):
    """What an option still needs before it is a whole order. A `PICK` may hold a whole order of any type."""

    PICK = "nothing"
    PLACE = "at and facing"
    MOVE = "legs and facing"
    AIM = "a target, from least to most shots, and any of its choices as picks"
    SEVERAL = "from least to most of its choices as picks"
    PIECE = "one of its targets as the piece, one of its choices as the weapon, and from least to most shots"
    NUMBER = "a value from least to most; a choice whose key is a value gives its words"


class Choice(NamedTuple):
    """One of several. If its key is a unit's id, it can be picked on the table too."""

    key: str
    label: str
    detail: str = ""


def label_of(choices: Iterable[Choice], key: str, otherwise: str = "") -> str:
    """The label of the choice that has that key."""
    return next((choice.label for choice in choices if choice.key == key), otherwise)


class Option(NamedTuple):
    """Something on offer. With a `refusal` it is shown but cannot be taken; a `warning` is confirmed first.

    A `select` is picked by clicking its unit, an `end` is the main button, and standing orders answer `yes` or `no`.
    An answer to a prompt may list its `costs`: a number for each way in which the answers differ, where less is better.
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
    costs: tuple[float, ...] = ()


def best_in_every_way(options: Iterable[Option]) -> Option | None:
    """The open option that no other beats at anything, if all of them list their costs."""
    usable = [option for option in options if not option.refusal]
    if not all(option.costs for option in usable):
        return None
    least = [min(costs) + ROUNDING for costs in zip(*(option.costs for option in usable), strict=True)]
    return next((option for option in usable if all(map(operator.le, option.costs, least))), None)
