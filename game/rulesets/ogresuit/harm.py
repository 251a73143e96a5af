"""Damage to a unit or to one of its parts."""

from game.engine.casualties import damage, destroy
from game.engine.components import Health, Unit
from game.engine.world import World
from game.rulesets.ogresuit import guntank
from game.rulesets.ogresuit.components import Machine
from game.rulesets.ogresuit.design import dressed
from game.rulesets.ogresuit.numbers import Numbers


def redress(world: World, rules: Numbers, uid: str) -> None:
    unit = world.get(uid, Unit)
    world.set(uid, unit._replace(look=dressed(rules, unit.look, world.state[uid])))


def _lose(world: World, rules: Numbers, uid: str, amount: int, by: str, part: str) -> None:
    machine, (left, full) = world.get(uid, Machine), world.get(uid, Health)
    if part != guntank.TREADS:
        world.set(uid, machine._replace(lost=(*machine.lost, part)))
    world.set(uid, Health(left - amount, full))
    told = {"part": guntank.part_name(rules, part), "treads": guntank.left_of(world, uid, guntank.TREADS)}
    world.emit("damage", unit=uid, by=by, amount=amount, left=left - amount, **told)
    if left == amount:
        destroy(world, uid, by)


def harm(world: World, rules: Numbers, uid: str, amount: int, by: str, part: str = "") -> None:
    if not part:
        damage(world, uid, amount, by)
    elif lost := min(amount, guntank.left_of(world, uid, part)):
        _lose(world, rules, uid, lost, by, part)
    redress(world, rules, uid)
