"""What the mouse does on the table."""

import math
from collections.abc import Callable, Sequence

import pygame
from pygame import FRect

from game.client.ui import Ui
from game.client.view.actors import Actor
from game.client.view.marks import Marks
from game.client.view.table_view import TableView
from game.client.view.tints import TintLayer
from game.engine.battle import Battle
from game.engine.floors import figure_at, shortest_name
from game.engine.orders import Order
from game.engine.standing_orders import NO_STANDING_ORDERS
from game.engine.views import Card
from game.table.figure import Figure, bearing, snap
from game.table.layout import Position

Give = Callable[[Order], object]
SPECK = Figure(0, 0, base=0, height=0)  # a point, where a figure is wanted


class Tool:
    """The screen hands its input to one tool at a time, and lets it draw. Every part is optional."""

    hint = ""
    """What the status line says to do."""
    button = ""
    """The top bar's button that is lit while it is in hand."""
    lists_weapons = False
    """Whether its panel lists the weapons, so that the card above need not."""
    shows_a_card = True
    """Whether its panel is under a unit's card."""
    standing = NO_STANDING_ORDERS
    """The standing orders that its odds follow."""

    def subject(self) -> str:
        """The id of the unit whose card belongs above this tool's controls. With none, any card may be shown."""
        return ""

    def planned(self) -> Battle | None:
        """The battle as it would be after the move that the ghost shows, if there is one."""
        return None

    def planned_card(self) -> Card | None:
        """The card of its subject after that move."""
        return None

    def layers(self) -> Sequence[TintLayer]:
        return ()

    def ghosts(self) -> Sequence[Actor]:
        return ()

    def under(self, marks: Marks) -> None:
        """Marks beneath the figures."""

    def over(self, marks: Marks) -> None:
        """Marks above the figures."""

    def floating(self, ui: Ui) -> None:
        """Panels over the table."""

    def panel(self, ui: Ui, x: float, y: float, width: float) -> float:
        """Draw in the side panel, and return the height taken."""
        return 0

    def pinned(self, ui: Ui, x: float, y: float, width: float) -> float:
        """The same, for what must stay in view however long the panel is."""
        return 0

    def foot(self, ui: Ui, rect: FRect) -> None:
        """The main button, at the bottom of the side panel."""

    def point(self) -> None:
        """Called before each frame, to catch up with what the mouse is over."""

    def tick(self) -> None:
        """Called in each turn of the loop."""

    def event(self, event: pygame.Event) -> None:
        pass

    def cancel(self) -> bool:
        """Drop whatever is half done, and say whether there was anything."""
        return False

    def close(self) -> None:
        """It is being put away, and should cancel its jobs."""


def seen_position(view: TableView) -> Position:
    """The surface that is seen under the mouse, as an order would name it."""
    return shortest_name(view.table, snap(view.pick_surface()))


class Gesture:
    """Press to choose a place, drag to choose a facing, let go to commit.

    In space the mouse points at a `height`, so that a ghost at that level stands under it.
    """

    def __init__(self, view: TableView, height: float = 0) -> None:
        self.view = view
        self.height = height
        self.anchor: Position | None = None
        self._origin = view.mouse

    def _pointed_at(self) -> Position:
        return snap(self.view.pick_at(self.height)) if self.height else seen_position(self.view)

    def figure(self, at: Position, like: Figure) -> Figure:
        """One of that size, at a position that the gesture has named."""
        figure = figure_at(self.view.table, at, like)
        return figure._replace(feet=self.height) if self.height else figure

    def press(self, at: Position | None = None) -> None:
        self.anchor = at or self._pointed_at()
        self._origin = self.view.mouse

    @property
    def at(self) -> Position:
        return self.anchor or self._pointed_at()

    @property
    def facing(self) -> float | None:
        """None until the mouse has been dragged far enough to mean one."""
        if self.anchor is None or math.dist(self._origin, self.view.mouse) < self.view.rect.height / 60:
            return None
        toward = self.view.pick_at(self.height or self.view.table.floor(self.anchor))
        return float(round(bearing(self.anchor[:2], toward)))

    def cancel(self) -> bool:
        held = self.anchor is not None
        self.anchor = None
        return held
