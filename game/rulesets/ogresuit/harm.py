"""Damage to a unit or to one of its parts."""

from game.engine.casualties import destroy
from game.engine.components import Health, Unit
from game.engine.world import World
from game.rulesets.ogresuit import guntank
from game.rulesets.ogresuit.components import Machine
from game.rulesets.ogresuit.design import dressed
from game.rulesets.ogresuit.events import Harmed
from game.rulesets.ogresuit.guntank import TREADS
from game.rulesets.ogresuit.numbers import Numbers


def redress(world: World, rules: Numbers, uid: str) -> None:
    """Make a unit's miniature show what it has left."""
    unit = world.get(uid, Unit)
    world.set(uid, unit._replace(look=dressed(rules, unit.look, world.parts(uid))))


def harm(world: World, rules: Numbers, uid: str, amount: int, by: str, part: str = "") -> None:
    """Damage to a `part` stops at what is left of it."""
    if part:
        amount = min(amount, guntank.left_of(world, uid, part))
        if not amount:
            return
    if part and part != TREADS:
        machine = world.get(uid, Machine)
        world.set(uid, machine._replace(lost=(*machine.lost, part)))
    health = world.get(uid, Health)
    left = max(health.left - amount, 0)
    world.set(uid, health._replace(left=left))
    treads = guntank.left_of(world, uid, TREADS) if part else 0
    world.emit(Harmed(uid, by, amount, left, guntank.part_name(rules, part), treads))
    if not left:
        destroy(world, uid, by)
    redress(world, rules, uid)
