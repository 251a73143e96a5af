"""A disabled vehicle misses its next turn, and recovers at the start of the one after."""

from game.engine.world import World
from game.rulesets.ogresuit.components import Disabled


def disable(world: World, uid: str) -> None:
    world.set(uid, Disabled())
    world.emit("vehicle-disabled", unit=uid)  # the shared `disabled` is for a unit that is out of the fight


def recover(world: World, uid: str) -> None:
    disabled = world.maybe(uid, Disabled)
    if disabled and disabled.missed:
        world.remove(uid, Disabled)
        world.emit("recovered", unit=uid)
    elif disabled:
        world.set(uid, Disabled(missed=True))
