"""The part of a rule system that describes a battle to any screen or report."""

from abc import ABC, abstractmethod
from typing import ClassVar

from game.engine.articles import Article, Term
from game.engine.components import Health
from game.engine.names import names_of
from game.engine.orders import NumberOrder
from game.engine.views import Card, Marker, Meter, Pool, Status
from game.engine.world import World
from game.table.table import Table


class Showing(ABC):
    """Nothing here changes the world that it is handed."""

    arcs: ClassVar[bool] = False
    """Whether facing matters, so that the screen draws arcs."""
    sight_lines: ClassVar[bool] = True
    """Whether terrain blocks sight, so that the screen draws sight lines."""
    never_lethal: ClassVar[tuple[str, ...]] = ()
    """The standing orders whose prompts are never `lethal`, so that "Only if lethal" is not offered for them."""

    @abstractmethod
    def card(self, world: World, uid: str) -> Card:
        """A unit's card as it stands."""

    def named_card(self, world: World, uid: str) -> Card:
        """The `card`, with the names that the unit's owner has given its pilot and weapons."""
        return names_of(world, uid).on_card(self.card(world, uid))

    @abstractmethod
    def status(self, world: World, uid: str) -> Status:
        """A unit's line in the force list."""

    @abstractmethod
    def reference(self) -> list[Article]:
        """The rules in words, quoting the numbers that are loaded."""

    def pointers(self, table: Table) -> list[Term]:
        """The few things that are unusual in these rules, for the briefing of a battle on that table."""
        return []

    def terms(self) -> list[Term]:
        """What the words on cards, tags and odds mean. One that is the title of an article needs no term."""
        return []

    def phase(self, world: World) -> str:
        """How far the round has come, in a few words."""
        return ""

    def markers(self, world: World) -> list[Marker]:
        """What is on the table besides units."""
        return []

    def piece_health(self, world: World) -> dict[int, Health]:
        """That of each piece of terrain that could be broken, by its number in the map."""
        return {}

    def gauges(self, world: World, side: int) -> list[Meter]:
        """What a whole side has to spend."""
        return []

    def tray(self, world: World) -> tuple[Pool, ...]:
        """The dice that the present decision is about."""
        return ()

    def outcome(self, world: World, order: NumberOrder) -> str:
        """What would come of answering the open prompt with that number, in a few words."""
        return ""
