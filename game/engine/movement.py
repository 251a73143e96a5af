"""Checking a route, whoever made it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeVar

from game.engine.components import Facing
from game.engine.events import Moved
from game.engine.orders import Leg
from game.engine.rule import Assessment
from game.engine.views import inches
from game.engine.world import World
from game.table.figure import Figure, Mover, bearing, intersect, snap
from game.table.layout import Point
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
        self.path = [Leg(start.x, start.y, "start")]
        self.facing = world.get(uid, Facing).degrees
        if len(legs) > MOST_LEGS:
            self.refuse(f"A route has at most {MOST_LEGS} legs")
        enemies = [figure for _, figure in world.enemies(world.side(uid))]
        here = start.at
        for leg in legs[:MOST_LEGS]:
            there = snap((leg.x, leg.y))
            if there != here:
                self._take_leg(world.table, mover, enemies, here, there, leg.gait)
                here = there
        if facing is not None:
            self.facing = round(facing, 3) % 360
        if self.strides:
            self._stop(world, mover, here)
        self.cost = self.length + self.climb + self.rough

    def _take_leg(
        self, table: Table, mover: Mover, enemies: list[Figure], here: Point, there: Point, gait: str
    ) -> None:
        crossing, fault = table.leg(here, there, mover, enemies, gait == "jump")
        self.refuse(fault if gait in GAITS else f"There is no gait called '{gait}'")
        if gait == "jump":
            landing = table.place(*there, self.start.base, self.start.height)
            self.refuse(table.obstruction(landing, enemies, mover))
        self.length += crossing.length
        self.climb += crossing.climb
        self.rough += crossing.rough
        if gait != "back":
            self.facing = bearing(here, there)
        self.strides.append(Stride(self.facing, crossing.length, gait))
        self.path.append(Leg(*there, gait))

    def _stop(self, world: Surroundings, mover: Mover, at: Point) -> None:
        feet, fault = world.table.footing(at, mover)
        self.end = Figure(*at, feet, self.start.base, self.start.height)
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
