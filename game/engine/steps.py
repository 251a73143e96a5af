"""A battle's history: one step for each order."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.components import Snapshot
from game.engine.dice import Roll
from game.engine.events import Event
from game.engine.orders import Order
from game.engine.referee_events import TookBack


class Step(NamedTuple):
    """An order, and all that came of it. `side` gave it, or is None for the referee."""

    order: Order
    side: int | None
    dice: tuple[Roll, ...]
    events: tuple[Event, ...]
    state: Snapshot


def standing_steps(steps: Sequence[Step]) -> list[int]:
    """The indexes of the steps that no take-back has cancelled."""
    kept: list[int] = []
    for index, step in enumerate(steps):
        match step.events:
            case [TookBack(step=first_cancelled), *_]:
                kept = [earlier for earlier in kept if earlier < first_cancelled]
            case _:
                kept.append(index)
    return kept
