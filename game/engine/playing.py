"""The part of a rule system that plays a battle."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

import esper
from shapely.geometry.base import BaseGeometry

from game.engine.casualties import destroy
from game.engine.components import Health
from game.engine.deployment import open_level, zone_room
from game.engine.dials import Dial
from game.engine.options import Decision, Option
from game.engine.orders import AttackOrder, MoveOrder, Order, PlaceOrder, Refusal
from game.engine.rule import Aftermath
from game.engine.standing_orders import StandingOrders
from game.engine.views import Preview
from game.engine.world import World


class Playing(ABC):
    """Every method is handed the battle's world, already open. All of a battle's state belongs in that world."""

    actions: ClassVar[Mapping[str, type[Order]]] = {"deploy": PlaceOrder, "move": MoveOrder, "attack": AttackOrder}
    """The type of order for each action. An action that is not listed takes a PickOrder."""
    processors: Sequence[esper.Processor] = ()
    """The rules, in the order in which they run. No two may be of one class, since esper knows them by class."""

    @abstractmethod
    def enlist(self, world: World, uid: str, design: Any) -> None:
        """Give a new unit its Health and this system's components."""

    @abstractmethod
    def begin(self, world: World) -> None:
        """Every unit is enlisted: reach the first decision."""

    @abstractmethod
    def decision(self, world: World) -> Decision:
        """Who must decide what, in a battle that is not over."""

    @abstractmethod
    def options(self, world: World) -> list[Option]:
        """What is on offer for that decision."""

    @abstractmethod
    def apply(self, world: World, order: Order) -> None:
        """Carry out an order as far as the next decision, or raise Refusal. It is of the type that `actions` gives."""

    @abstractmethod
    def preview(self, world: World, order: Order, standing: StandingOrders) -> Preview:
        """The order of an AIM or SEVERAL option, assessed with no dice. A side follows any `standing` orders."""

    def area(self, world: World, order: PlaceOrder) -> BaseGeometry:
        """Where a PLACE option's unit may have its center, in plan."""
        return zone_room(world, order.unit)

    def area_by_level(self, world: World, order: PlaceOrder) -> dict[float, BaseGeometry]:
        """The part of `area` that is free on each of the table's levels, without the levels that have none."""
        area = self.area(world, order)
        if not world.table.storeyed:
            return {0.0: area}
        parts = {level: area.intersection(open_level(world, order.unit, level)) for level in world.table.levels}
        return {level: part for level, part in parts.items() if part.area}

    def flying_height(self, world: World, order: PlaceOrder) -> float:
        """How high a unit that is put down in space would float, or 0 if it would stand on a surface."""
        return 0.0

    def adjust(self, world: World, uid: str, key: str, value: int) -> None:
        """The referee sets the card's meter of that key. Its range is already checked."""
        if key != "hp":
            raise Refusal(f"The referee cannot set {key}")
        world.set(uid, world.get(uid, Health)._replace(left=value))
        if value == 0:
            destroy(world, uid)

    def dials(self, world: World, uid: str) -> list[Dial]:
        """The numbers that the referee can change, besides the card's meters."""
        return []

    def revive(self, world: World, uid: str) -> None:
        """The referee has put a fallen unit back on the table: make it whole."""
        self.adjust(world, uid, "hp", world.get(uid, Health).full)

    def side_left(self, world: World) -> None:
        """One of more than two sides has conceded, and its units are gone: reach the next decision."""
        world.process(Aftermath())

    def fresh_turn(self, world: World, uid: str) -> Iterator[None]:
        """In a world that will be thrown away, hand the unit a turn, and yield at each point where it could attack."""
        return iter(())
