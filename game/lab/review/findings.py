"""What a review finds, as plain data. Whatever is given by side is a tuple in side order.

Allies have the same chance, which is their team's.
"""

import operator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.engine.orders import Order
from game.engine.sides import PAIR, Lineup

BySide = tuple[float, ...]
CAVEAT = "These are a bot's estimates: the chances if bots played on, with a draw shared equally."


class Split(NamedTuple):
    """What has moved each side's chance since the opening. The three add up to the whole change."""

    dice: BySide
    choices: BySide
    referee: BySide


class Better(NamedTuple):
    """An order that would have given its side `gain` more chance, give or take `margin`, over that many `futures`."""

    order: Order
    words: str
    reason: str
    gain: float
    margin: float
    futures: int


class Moment(NamedTuple):
    """The steps from `first` to `last`, and the chances on either side of them.

    A turning point favored its `side`. A costly decision is one order that its `side` gave, and has a `better` one.
    """

    kind: Literal["turning-point", "costly-decision"]
    first: int
    last: int
    side: int
    words: str
    before: BySide
    after: BySide
    better: Better | None = None

    @property
    def size(self) -> float:
        """How much chance of winning was at stake."""
        return self.better.gain if self.better else self.after[self.side] - self.before[self.side]


@dataclass(frozen=True)
class Review:
    """`chances` and `splits` have an entry for each step, and `moments` are in the battle's order.

    A glance has no `splits`, and no costly decisions.
    """

    chances: list[BySide]
    moments: list[Moment]
    splits: list[Split] | None = None
    notices: tuple[str, ...] = ()
    lineup: Lineup = PAIR

    def split_of(self, moment: Moment) -> Split | None:
        """What moved the chances within a moment."""
        if not self.splits:
            return None
        causes = zip(self.splits[moment.last], self.splits[moment.first - 1], strict=True)
        return Split(*(tuple(map(operator.sub, now, then)) for now, then in causes))
