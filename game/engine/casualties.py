"""Damage and destruction."""

from game.engine.components import Felled, Health, Unit, Wreck
from game.engine.events import Damaged, Destroyed
from game.engine.world import World
from game.table.figure import Figure


def damage(
    world: World, uid: str, amount: int, by: str, told: type[Damaged] = Damaged, fall: type[Destroyed] = Destroyed
) -> None:
    """Take health off a unit, and destroy it at 0. `told` and `fall` are the system's own events, if it has any."""
    health = world.get(uid, Health)
    left = max(health.left - amount, 0)
    world.set(uid, health._replace(left=left))
    world.emit(told(uid, by, amount, left))
    if left == 0:
        destroy(world, uid, by, fall)


def destroy(world: World, uid: str, by: str = "", told: type[Destroyed] = Destroyed) -> None:
    """Take a unit's figure off the table, and leave a wreck that blocks nothing."""
    world.set(uid, Wreck(world.get(uid, Figure)))
    world.remove(uid, Figure)
    if len(world.lineup.members) > 2 and world.has(by, Unit):
        world.set(uid, Felled(world.side(by)))
    world.emit(told(uid, by))
