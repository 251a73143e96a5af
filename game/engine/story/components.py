"""What a battle remembers of its story. One with no story has none of these."""

from typing import NamedTuple

from game.engine.components import component


@component("member")
class Member(NamedTuple):
    """The story's group that a unit belongs to."""

    group: str


class Whereabouts(NamedTuple):
    """An item lies `at` a place, unless it has a `carrier`. Once `delivered`, it is out of play."""

    at: tuple[float, float, float]
    carrier: str = ""
    delivered: int | None = None  # the number of the goal that it was carried for
    taken: bool = False  # whether it has ever been picked up


@component("plot")
class Plot(NamedTuple):
    """`items` are in the story's order. `held` and `told` are by goal: rounds held, and the count last announced."""

    items: tuple[Whereabouts, ...]
    held: tuple[int, ...]
    told: tuple[int, ...]
    failed: tuple[int, ...] = ()  # the goals that have been announced as out of reach
    happened: tuple[int, ...] = ()  # the story's events
