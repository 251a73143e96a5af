"""Damage and destruction."""

from game.engine.components import Health, Wreck
from game.engine.world import World
from game.table.figure import Figure


def damage(world: World, uid: str, amount: int, by: str) -> None:
    """Take health off a unit, and destroy it at 0."""
    left, full = world.get(uid, Health)
    world.set(uid, Health(max(left - amount, 0), full))
    world.emit("damage", unit=uid, by=by, amount=amount, left=max(left - amount, 0))
    if left <= amount:
        destroy(world, uid, by)


def destroy(world: World, uid: str, by: str = "") -> None:
    world.set(uid, Wreck(world.get(uid, Figure)))
    world.remove(uid, Figure)
    world.emit("destroyed", unit=uid, by=by)
