"""Damage and destruction."""

from game.engine.components import Health, Wreck
from game.engine.events import Damaged, Destroyed
from game.engine.world import World
from game.table.figure import Figure


def damage(world: World, uid: str, amount: int, by: str) -> None:
    """Take health off a unit, and destroy it at 0."""
    health = world.get(uid, Health)
    left = max(health.left - amount, 0)
    world.set(uid, health._replace(left=left))
    world.emit(Damaged(uid, by, amount, left))
    if left == 0:
        destroy(world, uid, by)


def destroy(world: World, uid: str, by: str = "") -> None:
    """Take a unit's figure off the table, and leave a wreck that blocks nothing."""
    world.set(uid, Wreck(world.get(uid, Figure)))
    world.remove(uid, Figure)
    world.emit(Destroyed(uid, by))
