"""Self-destruction: armed in one round, it goes off at the end of the next."""

from game.engine import victory
from game.engine.components import BATTLE, Clock, Health, other
from game.engine.orders import Option, Order
from game.engine.world import World
from game.rulesets.falling_stars import damage, suits
from game.rulesets.falling_stars.components import Fuse, Suit
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import Figure


def _due(world: World, rules: Numbers) -> int:
    return world.get(BATTLE, Clock).round + rules.self_destruct.delay


def options(world: World, rules: Numbers, uid: str) -> list[Option]:
    detail, refusal = f"after round {_due(world, rules)}", "It is already counting down" * world.has(uid, Fuse)
    option = suits.action(world, Order("self-destruct", uid), "Self-destruct", rules.self_destruct.ap, detail, refusal)
    return [option._replace(warning=f"It cannot be stopped. The suit explodes {detail}, and its pilot dies.")]


def apply(world: World, rules: Numbers, order: Order) -> bool:
    suits.pay(world, order.unit, rules.self_destruct.ap)
    world.set(order.unit, Fuse(_due(world, rules)))
    world.emit("fuse", unit=order.unit, round=_due(world, rules))
    return True


def caught(world: World, rules: Numbers, uid: str) -> list[str]:
    return [key for key, _ in world.figures() if key != uid and suits.within(world, uid, key, rules.reach.blast)]


def _blast(world: World, rules: Numbers, uid: str, by: str) -> None:
    (left, full), rule = world.get(uid, Health), rules.self_destruct
    if left * rule.share < full:
        damage.explode(world, rules, uid, by)
    elif (lost := left - rule.keeps * (world.get(uid, Suit).armor >= rule.armor)) > 0:
        damage.harm(world, rules, uid, lost, by)


def go_off(world: World, rules: Numbers) -> None:
    """At a round's end. If nobody at all is left, the side that did this loses."""
    now = world.get(BATTLE, Clock).round
    due = [uid for uid, fuse in world.each(Fuse) if fuse.round <= now and world.has(uid, Figure)]
    victims = {uid: caught(world, rules, uid) for uid in due}
    for uid in due:
        world.set(uid, Fuse(now, blown=True))
        world.emit("detonate", unit=uid)
        if world.has(uid, Figure):
            damage.explode(world, rules, uid, uid)
    for uid in due:
        for victim in victims[uid]:
            if world.has(victim, Figure):
                _blast(world, rules, victim, uid)
    if len(sides := {world.side(uid) for uid in due}) == 1 and not suits.fighters(world):
        victory.finish(world, other(sides.pop()), "the enemy destroyed itself")
