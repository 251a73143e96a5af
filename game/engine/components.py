"""The components that every rule system shares. All are frozen, so a snapshot can share them."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from game.engine.sides import PAIR, Cast, Lineup
from game.table.figure import Figure

C = TypeVar("C", bound=type)
Snapshot = dict[str, dict[type, Any]]
"""Entity id to its components. Never changed once an order is done."""

BATTLE = "battle"  # the entity that holds what belongs to no unit
STORED_AS: dict[type, str] = {}


def component(name: str) -> Callable[[C], C]:
    """Give a NamedTuple the name that records know it by. That name and its fields' names never change."""

    def register(kind: C) -> C:
        assert name not in STORED_AS.values(), name
        STORED_AS[kind] = name
        return kind

    return register


component("figure")(Figure)  # only a unit on the table has one
component("lineup")(Lineup)  # a battle has one unless it is the usual `PAIR`


class Colors(NamedTuple):
    """Those of a miniature that are not its paint scheme's."""

    main: str = ""
    second: str = ""
    accent: str = ""
    marking: str = ""


class Style(NamedTuple):
    """What its owner has made of a miniature. A `picture` is in base64, and a `standee` shows it on the table too."""

    head: str = ""
    pack: str = ""
    colors: Colors = Colors()
    marking: str = ""
    picture: str = ""
    standee: bool = False


class Look(NamedTuple):
    """Which miniature: names from assets/miniatures.yaml."""

    build: str = "trooper"
    paint: str = "olive"
    gear: tuple[str, ...] = ()
    style: Style = Style()


@component("unit")
class Unit(NamedTuple):
    """Who a unit is. `base` and `height` are its figure's, in inches."""

    name: str
    side: int
    points: int
    base: float
    height: float
    look: Look
    leader: bool = False


@component("facing")
class Facing(NamedTuple):
    """Degrees counter-clockwise from east. Only a unit on the table has one."""

    degrees: float


@component("health")
class Health(NamedTuple):
    """What damage takes away, whatever the rule system calls it."""

    left: int
    full: int


@component("wreck")
class Wreck(NamedTuple):
    """Where a destroyed unit fell."""

    figure: Figure


@component("disabled")
class Disabled(NamedTuple):
    """Out of the fight, but still on the table."""

    by: str = ""


@component("withdrawn")
class Withdrawn(NamedTuple):
    """Taken off the table when its side left the battle. It is `Disabled` too."""


@component("fixed")
class Fixed(NamedTuple):
    """A thing of the mission's story, which stands on the table and never acts."""


@component("reserve")
class Reserve(NamedTuple):
    """A reinforcement that has yet to arrive. It must in that `round`, which is 0 until it is called."""

    round: int = 0


@component("escaped")
class Escaped(NamedTuple):
    """Left the table `by` an exit. It has not fallen."""

    by: str


@component("felled")
class Felled(NamedTuple):
    """Which side destroyed a unit. It is kept only where there are more than two teams."""

    by: int


@component("out")
class Out(NamedTuple):
    """The sides that have left a battle of more than two, in the order in which they did."""

    sides: tuple[int, ...]


@component("clock")
class Clock(NamedTuple):
    round: int = 0  # 0 is deployment


@component("dice")
class Dice(NamedTuple):
    """The seed, and how many dice have been drawn from it."""

    seed: int
    drawn: int = 0
    typed: tuple[int, ...] = ()  # real dice from the referee, used first


@component("score")
class Score(NamedTuple):
    """Points from objectives, in side order."""

    sides: tuple[int, ...] = (0, 0)


def lineup_in(state: Snapshot) -> Lineup:
    """The sides' names and teams, for code that has no set-up to ask."""
    lineup: Lineup = state[BATTLE].get(Lineup, PAIR)
    return lineup


def sides_out_in(state: Snapshot) -> tuple[int, ...]:
    """The sides that have left the battle while others played on."""
    out: Out = state[BATTLE].get(Out, Out(()))
    return out.sides


def unit_names(state: Snapshot) -> Cast[str]:
    """Each unit's name with its side's, by id: "Blue Dom 1"."""
    lineup = lineup_in(state)
    units = ((uid, parts[Unit]) for uid, parts in state.items() if Unit in parts)
    return Cast({uid: f"{lineup.names[unit.side]} {unit.name}" for uid, unit in units}, lineup)


def strength(state: Snapshot, side: int) -> float:
    """A side's points, each unit counted by the share of its health that is left."""
    total = 0.0
    for parts in state.values():
        unit = parts.get(Unit)
        if unit and unit.side == side and Wreck not in parts and Disabled not in parts:
            health = parts[Health]
            total += max(unit.points, 1) * max(health.left, 0) / health.full
    return total
