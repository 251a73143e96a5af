"""Checking a route, whoever made it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.components import Facing, other
from game.engine.orders import Leg
from game.engine.systems import Assessment
from game.engine.views import inches
from game.engine.world import World
from game.table.figure import Figure, Mover, bearing, intersect, snap

GAITS = ("walk", "back", "jump")
MOST_LEGS = 500


class Stride(NamedTuple):
    """A leg as it is taken: the facing held along it, and its length in plan."""

    facing: float
    length: float
    gait: str


class Move(Assessment):
    """A route laid over the terrain. Rule systems add what it costs under their rules."""

    def __init__(
        self, world: World, uid: str, start: Figure, mover: Mover, legs: Sequence[Leg], facing: float | None
    ) -> None:
        super().__init__()
        self.unit, self.start = uid, start
        self.length = self.climb = self.rough = 0.0
        self.strides: list[Stride] = []
        self.path: list[list[float | str]] = [[start.x, start.y, "start"]]
        self.facing = world.get(uid, Facing).degrees
        figures, enemy = world.figures(), other(world.side(uid))
        avoid = [figure for key, figure in figures if world.side(key) == enemy]
        here = start.at
        if len(legs) > MOST_LEGS:
            self.refuse(f"A route has at most {MOST_LEGS} legs")
        for x, y, gait in legs[:MOST_LEGS]:
            if (there := snap((x, y))) == here:
                continue
            crossing, fault = world.table.leg(here, there, mover, avoid, gait == "jump")
            self.refuse(fault if gait in GAITS else f"There is no gait called '{gait}'")
            if gait == "jump":
                landing = world.table.place(*there, start.base, start.height)
                self.refuse(world.table.obstruction(landing, avoid, mover))
            self.length += crossing.length
            self.climb += crossing.climb
            self.rough += crossing.rough
            self.facing = self.facing if gait == "back" else bearing(here, there)
            self.strides.append(Stride(self.facing, crossing.length, gait))
            self.path.append([*there, gait])
            here = there
        if facing is not None:
            self.facing = round(facing, 3) % 360
        self.end = start
        if self.strides:
            feet, fault = world.table.footing(here, mover)
            self.end = Figure(here[0], here[1], feet, start.base, start.height)
            self.refuse(fault)
            if any(key != uid and intersect(self.end, figure) for key, figure in figures):
                self.refuse("Another figure is standing there")
        self.cost = self.length + self.climb + self.rough

    def reasons(self) -> list[str]:
        """Why it costs more than its length."""
        extras = (("climbing", self.climb), ("difficult ground", self.rough))
        return [f"{what} +{inches(cost)}" for what, cost in extras if cost >= 0.05] + [
            f"{modifier.why} {modifier.effect}" for modifier in self.modifiers if modifier.applies
        ]

    def make(self, world: World) -> None:
        world.set(self.unit, self.end)
        world.set(self.unit, Facing(self.facing))
        world.emit("move", unit=self.unit, path=self.path, cost=round(self.cost, 3), reasons=self.reasons())
