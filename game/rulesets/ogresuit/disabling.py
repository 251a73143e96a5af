"""A disabled vehicle misses its next turn, and recovers at the start of the one after."""

from game.engine.world import World
from game.rulesets.ogresuit.components import Disabled
from game.rulesets.ogresuit.events import Recovered, VehicleDisabled


def disable(world: World, uid: str) -> None:
    world.set(uid, Disabled())
    world.emit(VehicleDisabled(uid))


def recover(world: World, uid: str) -> None:
    disabled = world.maybe(uid, Disabled)
    if disabled and disabled.missed:
        world.remove(uid, Disabled)
        world.emit(Recovered(uid))
    elif disabled:
        world.set(uid, Disabled(missed=True))
