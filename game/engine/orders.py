"""What a player can tell a battle, and the refusal that may come back.

`action` is the rule system's word for what is done, and the type says what else that needs. Orders are frozen:
`dataclasses.replace` completes one that an option offers.
"""

from dataclasses import dataclass
from typing import NamedTuple

from game.table.layout import Position


class Refusal(Exception):
    """An order that the rules do not allow. Nothing has changed, and the text says why."""


class Leg(NamedTuple):
    """One straight part of a route, by where it ends: on the surface nearest the height `z`, or on the highest top."""

    x: float
    y: float
    gait: str = "walk"
    z: float | None = None

    @classmethod
    def to(cls, end: Position, gait: str = "walk") -> "Leg":
        """The leg that ends at a position."""
        return cls(end[0], end[1], gait, *end[2:])

    @property
    def end(self) -> Position:
        """Where it ends."""
        return (self.x, self.y) if self.z is None else (self.x, self.y, self.z)

    @property
    def data(self) -> list[float | str | None]:
        """As a record stores it, which is without a height unless it has one."""
        return list(self[:-1] if self.z is None else self)


@dataclass(frozen=True)
class Order:
    """What every order has. Give one of the types below."""

    action: str
    unit: str = ""


@dataclass(frozen=True)
class PickOrder(Order):
    """A plain choice, such as ending an activation. Some name a `target`, or a `choice` such as a weapon."""

    target: str = ""
    choice: str = ""


@dataclass(frozen=True)
class PlaceOrder(Order):
    """Put a unit on the table. With no `facing`, it faces the enemy's zone. A third number in `at` is a height."""

    at: Position | None = None
    facing: float | None = None


@dataclass(frozen=True)
class MoveOrder(Order):
    """Follow a route. With no `facing`, the unit ends facing along its last leg."""

    legs: tuple[Leg, ...] = ()
    facing: float | None = None


@dataclass(frozen=True)
class AttackOrder(Order):
    """Attack a target. `picks` are the keys of whichever of the option's choices are switched on."""

    target: str = ""
    weapon: str = ""
    shots: int = 1
    picks: tuple[str, ...] = ()


@dataclass(frozen=True)
class SeveralOrder(Order):
    """Choose several things at once, such as the units of a group. `picks` are their keys."""

    target: str = ""
    choice: str = ""
    picks: tuple[str, ...] = ()


@dataclass(frozen=True)
class NumberOrder(Order):
    """Name a number, such as the height of a hop."""

    value: int = 1


@dataclass(frozen=True)
class PieceOrder(Order):
    """Attack a `piece` of terrain, which is known by its number in the map, from 0."""

    piece: int = 0
    weapon: str = ""
    shots: int = 1


# The orders that the engine carries out itself, under any rule system.


@dataclass(frozen=True)
class Begin(Order):
    """The first step of every record. Nobody gives it."""

    action: str = "begin"


@dataclass(frozen=True)
class Concede(Order):
    """Give up. With no `side`, it is the side that must decide."""

    action: str = "concede"
    side: int | None = None


@dataclass(frozen=True)
class RefereeOrder(Order):
    """An order that comes from no side, and is marked so in the record."""


@dataclass(frozen=True)
class RefereeMove(RefereeOrder, PlaceOrder):
    """Put a figure anywhere that it can stand. With no `facing`, it keeps its own."""

    action: str = "referee-move"


@dataclass(frozen=True)
class RefereeRevive(RefereeOrder, PlaceOrder):
    """Bring a fallen unit back whole. With no `at`, it stands where it fell."""

    action: str = "referee-revive"


@dataclass(frozen=True)
class RefereeSet(RefereeOrder):
    """Set a unit's number of that key: a meter of its card, or one of `referee.dials`."""

    action: str = "referee-set"
    meter: str = ""
    value: int = 1


@dataclass(frozen=True)
class TypeDice(RefereeOrder):
    """Real dice, as they were typed, to be used before any more are drawn."""

    action: str = "referee-dice"
    faces: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reseed(RefereeOrder):
    """Go on with fresh dice."""

    action: str = "referee-reseed"
    seed: int = 1


@dataclass(frozen=True)
class TakeBack(RefereeOrder):
    """Go back to before the last roll, which then comes out afresh."""

    action: str = "referee-take-back"


ENGINE_ORDERS: dict[str, type[Order]] = {
    kind.action: kind for kind in (Begin, Concede, RefereeMove, RefereeRevive, RefereeSet, TypeDice, Reseed, TakeBack)
}
