"""What a rule system provides. The client, the bots and the lab know nothing else about one."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from game.engine.articles import Article
from game.engine.casualties import destroy
from game.engine.components import Health
from game.engine.deployment import zone_room
from game.engine.log import SHARED, Describe, Names
from game.engine.orders import Decision, Event, Option, Order, Refusal
from game.engine.setup import Design, Force, Rules
from game.engine.standing_orders import NO_STANDING_ORDERS, StandingOrders
from game.engine.views import Card, FormField, LogLine, Marker, Meter, Odds, Pool, Preview, Sheet, Status
from game.engine.world import World

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

    from game.engine.advice import Advisor
    from game.engine.battle import Battle
    from game.engine.planning import Planner


class Ruleset(ABC):
    revision: ClassVar[int] = 1
    """Raise it whenever the same orders would now play out differently, so old records are not called altered."""
    rules_schema: ClassVar[type[Rules]]
    design_schema: ClassVar[type[Design]]
    """Validated with the rules as pydantic's context."""
    arcs: ClassVar[bool] = False
    """Whether facing matters, so that the screen draws arcs."""
    sight_lines: ClassVar[bool] = True
    situations: ClassVar[tuple[str, ...]] = ()
    """The conditions that `odds` can assume, such as `cover`."""
    log: ClassVar[Mapping[str, Describe]] = {}
    """Words for this system's own kinds of event, and for shared kinds that it tells differently."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    # Playing

    @abstractmethod
    def enlist(self, world: World, uid: str, design: Any) -> None:
        """Give a new unit its Health and this system's components."""

    @abstractmethod
    def begin(self, world: World) -> None:
        """Every unit is enlisted: reach the first decision."""

    @abstractmethod
    def decision(self, world: World) -> Decision: ...

    @abstractmethod
    def options(self, world: World) -> list[Option]: ...

    @abstractmethod
    def apply(self, world: World, order: Order) -> None:
        """Carry out an order as far as the next decision, or raise Refusal."""

    @abstractmethod
    def settle(self, world: World) -> None:
        """The referee has moved or destroyed a unit: reach a decision that still makes sense."""

    def adjust(self, world: World, uid: str, key: str, value: int) -> None:
        """The referee sets a meter. Its range is already checked."""
        if key != "hp":
            raise Refusal(f"The referee cannot set {key}")
        world.set(uid, world.get(uid, Health)._replace(left=value))
        if value == 0:
            destroy(world, uid)

    def area(self, world: World, order: Order) -> "BaseGeometry":
        """Where a PLACE option's unit may have its center."""
        return zone_room(world, order.unit)

    @abstractmethod
    def planner(self, battle: "Battle", order: Order) -> "Planner":
        """The planner for a MOVE option."""

    @abstractmethod
    def preview(self, world: World, order: Order, standing: StandingOrders = NO_STANDING_ORDERS) -> Preview:
        """An AIM or SEVERAL order, assessed with no dice."""

    @abstractmethod
    def make_advisor(self) -> "Advisor": ...

    @cached_property
    def advisor(self) -> "Advisor":
        return self.make_advisor()

    # Showing

    @abstractmethod
    def card(self, world: World, uid: str) -> Card: ...

    @abstractmethod
    def status(self, world: World, uid: str) -> Status: ...

    def markers(self, world: World) -> list[Marker]:
        return []

    def gauges(self, world: World, side: int) -> list[Meter]:
        """What a whole side has to spend."""
        return []

    def tray(self, world: World) -> tuple[Pool, ...]:
        """The dice that the present decision is about."""
        return ()

    def describe(self, event: Event, names: Names) -> list[LogLine]:
        return (self.log.get(event.kind) or SHARED[event.kind])(event.data, names)

    @abstractmethod
    def reference(self) -> list[Article]: ...

    # Designing

    @abstractmethod
    def form(self, draft: Mapping[str, Any]) -> list[FormField]:
        """The hangar's fields for a unit file as it stands."""

    @abstractmethod
    def blank(self) -> dict[str, Any]:
        """A legal unit file to start from."""

    @abstractmethod
    def sheet(self, design: Any) -> Sheet: ...

    def threat(self, design: Any) -> tuple[float, float]:
        """How far a unit can move in one turn, and then attack, in inches. Surveys use it."""
        return 8, 24

    def points(self, force: Force) -> int:
        return sum(self.sheet(entry.design).points for entry in force.entries)

    def force_faults(self, force: Force, limit: int | None) -> list[str]:
        points = self.points(force)
        return [f"{points} points is over the limit of {limit}"] if limit is not None and points > limit else []

    @abstractmethod
    def odds(self, world: World, attacker: str, target: str, weapon: str, shots: int, given: Collection[str]) -> Odds:
        """Exact odds between two enlisted units under the `given` situations, wherever they stand."""
