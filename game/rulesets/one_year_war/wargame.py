"""What each of the two games supplies to the turn sequence that they share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from game.engine.options import Decision, Option
from game.engine.orders import Order
from game.engine.standing_orders import StandingOrders
from game.engine.views import Preview
from game.engine.world import World
from game.rulesets.one_year_war.numbers import Body, Scale


class Mobility(ABC):
    """How a game's units get about. It is all that the movement rules know of a game."""

    def __init__(self, scale: Scale) -> None:
        self.scale = scale

    @abstractmethod
    def body(self, world: World, uid: str) -> Body:
        """A unit's size, and the terrain that it crosses."""

    @abstractmethod
    def allowance(self, world: World, uid: str) -> float:
        """The hexes that a unit may move in the present phase."""


class Stage(NamedTuple):
    """A phase of the turn: what the player is asked, the button that ends it, and whether units move in it."""

    prompt: str
    end: str
    moving: bool = False


class Question(NamedTuple):
    """What an attack in progress is waiting for."""

    decision: Decision
    options: list[Option]


class Wargame(Mobility):
    """A game's phases and its attacks."""

    stages: ClassVar[Mapping[str, Stage]]

    @abstractmethod
    def open_turn(self, world: World, side: int) -> None:
        """Do what happens at the start of a side's turn."""

    @abstractmethod
    def can_attack(self, world: World, uid: str) -> bool:
        """Whether a unit has an attack left in the present phase, and something to make it on."""

    @abstractmethod
    def attack_options(self, world: World, uid: str) -> list[Option]:
        """What the unit in hand can do to the enemy in the present phase, a moving one included."""

    @abstractmethod
    def attack(self, world: World, order: Order) -> None:
        """Carry out any order that is the game's own, or raise Refusal."""

    @abstractmethod
    def preview(self, world: World, order: Order, standing: StandingOrders) -> Preview:
        """Such an order assessed with no dice. It may raise Refusal."""

    @abstractmethod
    def in_range(self, world: World, uid: str) -> list[str]:
        """The names of the attacks that a unit has yet to make this turn and that have a target in range."""

    def interrupted(self, world: World) -> bool:
        """Whether an attack is waiting for an answer, which then goes to `attack`."""
        return False

    def question(self, world: World) -> Question:
        """What it is waiting for. A game that is never interrupted is never asked."""
        raise NotImplementedError
