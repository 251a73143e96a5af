"""Some weapons run out, and the beam rifle recharges."""

from game.engine.components import BATTLE, Clock
from game.engine.names import weapon_name
from game.engine.world import World
from game.rulesets.ogresuit.components import Ammo
from game.rulesets.ogresuit.events import Recharged
from game.rulesets.ogresuit.numbers import Numbers


def shots(world: World, uid: str, weapon: str) -> int | None:
    """None for a weapon that never runs out."""
    return dict(world.get(uid, Ammo).shots).get(weapon)


def load(world: World, uid: str, weapon: str, count: int) -> None:
    held = world.get(uid, Ammo).shots
    world.set(uid, Ammo(tuple((key, count if key == weapon else left) for key, left in held)))


def use(world: World, uid: str, weapon: str) -> None:
    if left := shots(world, uid, weapon):
        load(world, uid, weapon, left - 1)


def recharge(world: World, rules: Numbers, uid: str) -> None:
    turn = world.get(BATTLE, Clock).round
    for key, left in world.get(uid, Ammo).shots:
        weapon = rules.weapons[key]
        if weapon.recharge and turn % weapon.recharge == 0 and left < (weapon.ammo or 0):
            load(world, uid, key, left + 1)
            world.emit(Recharged(uid, weapon_name(world, uid, key, weapon.name), left + 1))
