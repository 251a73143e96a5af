"""What the mouse does on the table."""

import math
from collections.abc import Callable, Sequence

import pygame

from game.client.view.drape import Drape
from game.client.view.marks import Marks
from game.client.view.table_view import Actor, TableView
from game.client.widgets.ui import Ui
from game.engine.orders import Order
from game.table.figure import bearing, snap
from game.table.layout import Point

Give = Callable[[Order], object]


class Tool:
    hint = ""
    lists_weapons = False

    def drapes(self) -> Sequence[Drape]:
        return ()

    def ghosts(self) -> Sequence[Actor]:
        return ()

    def under(self, marks: Marks) -> None:
        """Marks beneath the figures."""

    def over(self, marks: Marks) -> None:
        """Marks above the figures."""

    def panel(self, ui: Ui, x: float, y: float, width: float) -> float:
        """Draw in the side panel, and return the height taken."""
        return 0

    def pinned(self, ui: Ui, x: float, y: float, width: float) -> float:
        """The same, for what must stay in view however long the panel is."""
        return 0

    def tick(self) -> bool:
        return False

    def event(self, event: pygame.Event) -> None:
        pass

    def cancel(self) -> bool:
        """Drop whatever is half done, and say whether there was anything."""
        return False


class Gesture:
    """Press to choose a place, drag to choose a facing, let go to commit."""

    def __init__(self, view: TableView) -> None:
        self.view = view
        self.anchor: Point | None = None
        self._origin = view.mouse

    def press(self, at: Point | None = None) -> None:
        self.anchor, self._origin = at or snap(self.view.pick()), self.view.mouse

    @property
    def at(self) -> Point:
        return self.anchor or snap(self.view.pick())

    @property
    def facing(self) -> float | None:
        if self.anchor is None or math.dist(self._origin, self.view.mouse) < self.view.rect.height / 60:
            return None
        return float(round(bearing(self.anchor, self.view.pick_at(self.view.table.floor(self.anchor)))))

    def cancel(self) -> bool:
        held, self.anchor = self.anchor is not None, None
        return held


def pressed(event: pygame.Event) -> bool:
    return event.type == pygame.MOUSEBUTTONDOWN and event.button == 1


def released(event: pygame.Event) -> bool:
    return event.type == pygame.MOUSEBUTTONUP and event.button == 1
