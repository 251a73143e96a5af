"""Checking a route, whoever made it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeVar

from game.engine.components import Facing
from game.engine.events import Moved
from game.engine.floors import figure_at, position_of
from game.engine.orders import Leg
from game.engine.rule import Assessment
from game.engine.views import inches
from game.engine.world import World
from game.table.figure import Figure, Mover, bearing, intersect, snap
from game.table.layout import Position
from game.table.table import Table

C = TypeVar("C")
GAITS = ("walk", "back", "jump")
MOST_LEGS = 500


class Stride(NamedTuple):
    """A leg as it is taken: the facing held along it, and its length in plan."""

    facing: float
    length: float
    gait: str


class Surroundings(Protocol):
    """What a route is checked against: a World, or a view of part of one."""

    @property
    def table(self) -> Table: ...
    def get(self, uid: str, kind: type[C]) -> C: ...
    def side(self, uid: str) -> int: ...
    def figures(self) -> list[tuple[str, Figure]]: ...
    def enemies(self, side: int) -> list[tuple[str, Figure]]: ...


class Move(Assessment):
    """A route laid over the terrain. Rule systems add what it costs under their rules."""

    def __init__(
        self, world: Surroundings, uid: str, start: Figure, mover: Mover, legs: Sequence[Leg], facing: float | None
    ) -> None:
        super().__init__()
        self.unit = uid
        self.start = start
        self.end = start
        self.length = 0.0
        self.climb = 0.0
        self.rough = 0.0
        self.strides: list[Stride] = []
        table = world.table
        here = position_of(table, start)
        self.path = [Leg.to(here, "start")]
        self.facing = world.get(uid, Facing).degrees
        if len(legs) > MOST_LEGS:
            self.refuse(f"A route has at most {MOST_LEGS} legs")
        enemies = [figure for _, figure in world.enemies(world.side(uid))]
        for leg in legs[:MOST_LEGS]:
            there = snap(leg.end)
            if there[:2] != here[:2]:
                self._take_leg(table, mover, enemies, here, there, leg.gait)
                here = there
            elif there != here and table.floor(there) != table.floor(here):
                self.refuse("Nothing passes through a floor: go round by its edge")
        if facing is not None:
            self.facing = round(facing, 3) % 360
        if self.strides:
            self._stop(world, mover, here)
        self.cost = self.length + self.climb + self.rough

    def _take_leg(
        self, table: Table, mover: Mover, enemies: list[Figure], here: Position, there: Position, gait: str
    ) -> None:
        crossing, fault = table.leg(here, there, mover, enemies, gait == "jump")
        self.refuse(fault if gait in GAITS else f"There is no gait called '{gait}'")
        if gait == "jump":
            self.refuse(table.obstruction(figure_at(table, there, self.start), enemies, mover))
        self.length += crossing.length
        self.climb += crossing.climb
        self.rough += crossing.rough
        if gait != "back":
            self.facing = bearing(here[:2], there[:2])
        self.strides.append(Stride(self.facing, crossing.length, gait))
        self.path.append(Leg.to(there, gait))

    def _stop(self, world: Surroundings, mover: Mover, at: Position) -> None:
        feet, fault = world.table.footing(at, mover)
        self.end = Figure(*at[:2], feet, self.start.base, self.start.height)
        self.refuse(fault)
        if any(uid != self.unit and intersect(self.end, figure) for uid, figure in world.figures()):
            self.refuse("Another figure is standing there")

    def reasons(self) -> list[str]:
        """Why it costs more than its length."""
        extras = {"climbing": self.climb, "difficult ground": self.rough}
        terrain = [f"{what} +{inches(cost)}" for what, cost in extras.items() if cost >= 0.05]
        rules = [f"{modifier.why} {modifier.effect}" for modifier in self.modifiers if modifier.applies]
        return terrain + rules

    def make(self, world: World) -> None:
        """Move the unit. Whoever calls this has checked `refusal`, and what the unit can pay."""
        world.set(self.unit, self.end)
        world.set(self.unit, Facing(self.facing))
        world.emit(Moved(self.unit, tuple(self.path), round(self.cost, 3), tuple(self.reasons())))
