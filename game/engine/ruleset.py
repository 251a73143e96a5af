"""A rule system, assembled from its parts. The client, the bots and the lab know nothing else about one."""

from functools import cached_property
from typing import ClassVar

from game.engine.designing import Designing
from game.engine.events import SHARED_EVENTS, Event
from game.engine.menacing import Menacing
from game.engine.orders import ENGINE_ORDERS, Order, PickOrder
from game.engine.playing import Playing
from game.engine.referee_events import REFEREE_EVENTS
from game.engine.schemas import Rules
from game.engine.showing import Showing
from game.engine.story.events import STORY_EVENTS


class Ruleset:
    """A subclass takes its loaded `rules`, makes the parts from them, and passes them all here."""

    revision: ClassVar[int] = 1
    """Raise it whenever the same orders would now play out differently, so old records are not called altered."""
    most_sides: ClassVar[int] = 2
    """Raise it if the rules say how more sides take turns, and how one leaves while the others play on."""
    plays_stories: ClassVar[bool] = False
    """Whether its turns allow for a story's groups, items and exits. The rest of a story needs nothing of it."""
    rules_schema: ClassVar[type[Rules]] = Rules
    """The rules file. A subclass of `Rules` adds the numbers that house rules may change."""
    breaks_terrain: ClassVar[bool] = False
    """Whether it has rules for a mission with `breakable-terrain`."""
    events: ClassVar[tuple[type[Event], ...]] = ()
    """This system's own kinds of event, and its subclasses of shared kinds."""

    def __init__(
        self,
        rules: Rules,
        playing: Playing,
        showing: Showing,
        designing: Designing,
        menacing: type[Menacing] = Menacing,
    ) -> None:
        self.rules = rules
        self.playing = playing
        self.showing = showing
        self.designing = designing
        self.menacing = menacing(playing, designing)

    def order_type(self, action: str) -> type[Order]:
        """The type that an order with that action has."""
        return ENGINE_ORDERS.get(action) or self.playing.actions.get(action, PickOrder)

    @cached_property
    def event_types(self) -> dict[str, tuple[type[Event], ...]]:
        """The types that an event of each stored kind may have."""
        found = {kind.kind: (kind,) for kind in (*SHARED_EVENTS, *STORY_EVENTS, *self.events)}
        return {**found, "referee": REFEREE_EVENTS}
