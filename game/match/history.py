"""Undo and redo. One undo takes back a person's last order, with whatever was played automatically after it."""

from typing import NamedTuple

from game.engine.battle import Battle
from game.engine.orders import Order
from game.engine.steps import Step


class Undone(NamedTuple):
    order: Order
    automatic: bool


class History:
    """Knows which of a battle's steps a person chose, and what has been undone."""

    def __init__(self, battle: Battle, bot_sides: set[int]) -> None:
        self.battle = battle
        self.steps_undone = 0
        self._automatic = {index for index, step in enumerate(battle.steps) if step.side in bot_sides}
        self._first_undoable = 1
        self._undone: list[list[Undone]] = []

    def play(self, order: Order, automatic: bool) -> None:
        """Apply a new order, after which nothing is left to redo."""
        self._apply(order, automatic)
        self._undone.clear()

    def _apply(self, order: Order, automatic: bool) -> None:
        self.battle.apply(order)
        if automatic:
            self._automatic.add(len(self.battle.steps) - 1)

    def was_automatic(self, index: int) -> bool:
        return index in self._automatic

    def seal(self) -> None:
        """Put everything so far beyond undo and redo."""
        self._first_undoable = len(self.battle.steps)
        self._undone.clear()

    def undoable(self) -> list[Step]:
        """The steps that an undo would take back. There are none if dice were rolled in any of them."""
        steps = self.battle.steps
        for index in reversed(range(self._first_undoable, len(steps))):
            if steps[index].dice:
                break
            if index not in self._automatic:
                return steps[index:]
        return []

    def undo(self) -> None:
        undone: list[Undone] = []
        for step in reversed(self.undoable()):
            index = len(self.battle.steps) - 1
            undone.insert(0, Undone(step.order, index in self._automatic))
            self._automatic.discard(index)
            self.battle.undo()
            self.steps_undone += 1
        self._undone.append(undone)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        for order, automatic in self._undone.pop():
            self._apply(order, automatic)
