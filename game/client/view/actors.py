"""The figures that a view of the table is asked to draw."""

from typing import NamedTuple

from game.engine.components import Facing, Health, Look, Snapshot, Unit, Wreck
from game.render.poses import Motion, Pose
from game.table.figure import Figure


class Actor(NamedTuple):
    """A figure to draw. A `ghost` shows where one would be, and cannot be clicked."""

    uid: str
    figure: Figure
    facing: float
    look: Look
    side: int | None
    pose: Pose = Pose.READY
    ghost: bool = False
    motion: Motion = Motion.STILL
    phase: float = 0.0  # the share of the motion that has run
    damage: float = 0.0  # the share of its health that it has lost

    @property
    def wrecked(self) -> bool:
        return self.pose is Pose.WRECKED


def share_lost(health: Health) -> float:
    return min(max(1 - health.left / health.full, 0.0), 1.0)


def actors_of(state: Snapshot) -> dict[str, Actor]:
    """The units on the table and the wrecks, by id."""
    actors = {}
    for uid, parts in state.items():
        unit = parts.get(Unit)
        facing = parts[Facing].degrees if Facing in parts else 0
        if unit and Figure in parts:
            actors[uid] = Actor(uid, parts[Figure], facing, unit.look, unit.side, damage=share_lost(parts[Health]))
        elif unit and Wreck in parts:
            actors[uid] = Actor(uid, parts[Wreck].figure, facing, unit.look, unit.side, Pose.WRECKED)
    return actors
