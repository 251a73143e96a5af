"""What a player can tell a battle, and the refusal that may come back.

`action` is the rule system's word for what is done, and the type says what else that needs. Orders are frozen:
`dataclasses.replace` completes one that an option offers.
"""

from dataclasses import dataclass, fields, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from game.table.layout import Point

if TYPE_CHECKING:  # TRANSITION
    from game.engine.events import Event as Event
    from game.engine.options import Choice as Choice
    from game.engine.options import Decision as Decision
    from game.engine.options import Kind as Kind
    from game.engine.options import Option as Option
    from game.engine.options import label_of as label_of


class Refusal(Exception):
    """An order that the rules do not allow. Nothing has changed, and the text says why."""


class Leg(NamedTuple):
    """One straight part of a route, by where it ends."""

    x: float
    y: float
    gait: str = "walk"


class _Old(type):  # TRANSITION
    def __call__(cls, *given: Any, **named: Any) -> Any:
        if cls is not Order:
            return type.__call__(cls, *given, **named)
        return _typed(dict(zip(_OLD, given, strict=False)) | named)


@dataclass(frozen=True)
class Order(metaclass=_Old):
    """What every order has. Give one of the types below."""

    action: str
    unit: str = ""

    def __getattr__(self, name: str) -> Any:  # TRANSITION
        if name not in _OLD:
            raise AttributeError(name)
        if name == "choice" and isinstance(self, Concede):
            return ""
        renamed = _NEW.get(type(self).__name__, {}).get(name)
        return getattr(self, renamed) if renamed else _OLD[name]

    def _replace(self, **changes: Any) -> Any:  # TRANSITION
        if "action" in changes:
            return _typed({key: getattr(self, key) for key in _OLD} | changes)
        names = _NEW.get(type(self).__name__, {})
        changes = {names.get(key, key): value for key, value in changes.items()}
        return replace(self, **{key: value for key, value in changes.items() if key in self.__dict__})

    @property
    def refereed(self) -> bool:  # TRANSITION
        return isinstance(self, RefereeOrder)


@dataclass(frozen=True)
class PickOrder(Order):
    """A plain choice, such as ending an activation. Some name a `target`, or a `choice` such as a weapon."""

    target: str = ""
    choice: str = ""


@dataclass(frozen=True)
class PlaceOrder(Order):
    """Put a unit on the table. With no `facing`, it faces the enemy's zone."""

    at: Point | None = None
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
class RefereeSet(RefereeOrder):
    """Set the meter of that key on a unit's card."""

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
    kind.action: kind for kind in (Begin, Concede, RefereeMove, RefereeSet, TypeDice, Reseed, TakeBack)
}

# TRANSITION, to the end
_OLD = {"action": "", "unit": "", "target": "", "choice": "", "count": 1, "picks": (), "at": None, "facing": None}
_OLD["legs"] = ()
_NEW = {
    "AttackOrder": {"choice": "weapon", "count": "shots"},
    "NumberOrder": {"count": "value"},
    "RefereeSet": {"choice": "meter", "count": "value"},
    "TypeDice": {"picks": "faces"},
    "Reseed": {"count": "seed"},
}
OLD_ACTIONS: dict[str, type[Order]] = {
    **dict.fromkeys(("deploy", "arrive"), PlaceOrder),
    **dict.fromkeys(("move", "march"), MoveOrder),
    **dict.fromkeys(("attack", "lob", "fire", "gather", "ram", "step", "artillery"), AttackOrder),
    **dict.fromkeys(("spend", "group", "combine"), SeveralOrder),
    **dict.fromkeys(("hop", "split", "deploy-level"), NumberOrder),
}


def _typed(old: dict[str, Any]) -> Order:
    kind = ENGINE_ORDERS.get(old["action"]) or OLD_ACTIONS.get(old["action"], PickOrder)
    if kind is Concede:
        return Concede(side={"blue": 0, "orange": 1}.get(old.get("choice", "")))
    names = _NEW.get(kind.__name__, {})
    new = {names.get(key, key): value for key, value in old.items() if value != _OLD[key] or key == "action"}
    if extra := new.keys() - {field.name for field in fields(kind)}:
        raise TypeError(f"{old['action']} is a {kind.__name__}, which has no {extra}: use a typed order")
    return kind(**new)


def __getattr__(name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(name)
    from game.engine import events, options

    return getattr(events if name == "Event" else options, name)
