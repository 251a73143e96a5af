"""Moving one thing on a map: a stack of pieces, an objective or a zone."""

import math
from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.table import shapes
from game.table.layout import Layout, Objective

Part = Literal["terrain", "objectives", "zones"]


class Change(NamedTuple):
    """A move of the entries with these `numbers` in one `part` of a layout. `label` tells it from its namesakes."""

    name: str
    label: str
    part: Part
    numbers: tuple[int, ...]
    east: float
    north: float

    @property
    def length(self) -> float:
        return math.hypot(self.east, self.north)

    @property
    def words(self) -> str:
        """Such as "Moving Relay 5″ north"."""
        ways = [(self.north, "north", "south"), (self.east, "east", "west")]
        steps = [f"{abs(inches):g}″ {forward if inches > 0 else back}" for inches, forward, back in ways if inches]
        return f"Moving {self.label} {' and '.join(steps)}"

    def made(self, layout: Layout) -> Layout:
        """The layout after the move. Every entry keeps its number."""
        entries = list(getattr(layout, self.part))
        for number in self.numbers:
            entry = entries[number]
            if isinstance(entry, Objective):
                x, y = entry.at
                entries[number] = entry.model_copy(update={"at": shapes.tidy((x + self.east, y + self.north))})
            else:
                entries[number] = shapes.shifted(entry, self.east, self.north)
        return layout.model_copy(update={self.part: tuple(entries)})


def after(changes: Iterable[Change], layout: Layout) -> Layout:
    """The layout with all these moves made."""
    for change in changes:
        layout = change.made(layout)
    return layout
