"""What both games share as a rule system, and what each must supply."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from game.engine.orders import Decision, Option, Order, Refusal
from game.engine.ruleset import Ruleset
from game.engine.setup import Rules
from game.engine.standing_orders import NO_STANDING_ORDERS, StandingOrders
from game.engine.views import Card, Marker, Meter, Preview, Status
from game.engine.world import World
from game.rulesets.one_year_war import altitude, deployment, group_move, orders, showing, turn
from game.rulesets.one_year_war.components import Altitude
from game.rulesets.one_year_war.numbers import Body, Scale

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

    from game.engine.battle import Battle
    from game.engine.planning import Planner


class Stage(NamedTuple):
    """A phase of the turn: what the player is asked, the button that ends it, and whether units move in it."""

    prompt: str
    end: str
    moving: bool = False


class Wargame(Ruleset):
    revision = 3
    sight_lines = False
    stages: ClassVar[Mapping[str, Stage]]
    fallen: ClassVar[str] = "destroyed"

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        assert isinstance(rules, Scale)
        self.scale = rules

    # What a game supplies

    @abstractmethod
    def body(self, world: World, uid: str) -> Body: ...

    @abstractmethod
    def allowance(self, world: World, uid: str) -> float:
        """The hexes that a unit may move in the present phase."""

    @abstractmethod
    def open_turn(self, world: World, side: int) -> None: ...

    @abstractmethod
    def can_attack(self, world: World, uid: str) -> bool:
        """Whether a unit has an attack left in the present phase, and something to make it on."""

    @abstractmethod
    def attack_options(self, world: World, uid: str) -> list[Option]:
        """What the unit in hand can do to the enemy in the present phase, a moving one included."""

    @abstractmethod
    def attack(self, world: World, order: Order) -> None:
        """Carry out any order that is the game's own."""

    @abstractmethod
    def attack_preview(self, world: World, order: Order, standing: StandingOrders) -> Preview: ...

    @abstractmethod
    def ranges(self, world: World, uid: str) -> set[float]:
        """The rings to draw round a unit that is about to attack."""

    @abstractmethod
    def bearing(self, world: World, uid: str) -> list[str]:
        """The names of the attacks that a unit has yet to make this turn and that have a target in range."""

    @abstractmethod
    def badge(self, world: World, uid: str) -> str: ...

    @abstractmethod
    def own_card(self, world: World, uid: str) -> Card:
        """A unit's card, but for its level."""

    def interruption(self, world: World) -> tuple[Decision, list[Option]] | None:
        """What an attack in progress is waiting for. Its answer goes to `attack`."""
        return None

    # What the engine asks

    def begin(self, world: World) -> None:
        turn.begin(self, world)

    def decision(self, world: World) -> Decision:
        return orders.decision(self, world)

    def options(self, world: World) -> list[Option]:
        return orders.options(self, world)

    def apply(self, world: World, order: Order) -> None:
        orders.apply(self, world, order)

    def settle(self, world: World) -> None:
        altitude.restore(world, self.scale.space)
        turn.proceed(self, world)

    def adjust(self, world: World, uid: str, key: str, value: int) -> None:
        if key == "level":
            altitude.lift(world, self.scale.space, uid, value)
        else:
            super().adjust(world, uid, key, value)

    def area(self, world: World, order: Order) -> "BaseGeometry":
        return deployment.room(world, order.unit)

    def planner(self, battle: "Battle", order: Order) -> "Planner":
        from game.rulesets.one_year_war.planner import HexPlanner

        return HexPlanner(self, battle, order)

    def preview(self, world: World, order: Order, standing: StandingOrders = NO_STANDING_ORDERS) -> Preview:
        try:
            if order.action == "group":
                return group_move.preview(self, world, order)
            return self.attack_preview(world, order, standing)
        except Refusal as refusal:
            return Preview(str(refusal))

    def card(self, world: World, uid: str) -> Card:
        card = self.own_card(world, uid)
        if high := world.maybe(uid, Altitude):
            return card._replace(
                meters=(*card.meters, Meter("Level", high.level, self.scale.space.levels - 1, "level"))
            )
        return card

    def status(self, world: World, uid: str) -> Status:
        return showing.status(self, world, uid)

    def markers(self, world: World) -> list[Marker]:
        return showing.markers(self, world)
