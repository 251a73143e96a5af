"""Damage to a unit or to one of its parts."""

from game.engine.casualties import damage
from game.engine.components import Unit
from game.engine.world import World
from game.rulesets.ogresuit import guntank
from game.rulesets.ogresuit.components import Machine
from game.rulesets.ogresuit.design import dressed
from game.rulesets.ogresuit.numbers import Numbers


def redress(world: World, rules: Numbers, uid: str) -> None:
    unit = world.get(uid, Unit)
    world.set(uid, unit._replace(look=dressed(rules, unit.look, world.state[uid])))


def harm(world: World, rules: Numbers, uid: str, amount: int, by: str, part: str = "") -> None:
    amount = min(amount, guntank.left_of(world, uid, part)) if part else amount
    if not amount:
        return
    if part and part != guntank.TREADS:
        machine = world.get(uid, Machine)
        world.set(uid, machine._replace(lost=(*machine.lost, part)))
        world.emit("weapon-lost", unit=uid, weapon=guntank.part_name(rules, part))
    damage(world, uid, amount, by)
    redress(world, rules, uid)
