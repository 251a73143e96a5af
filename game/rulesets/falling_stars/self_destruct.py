"""Self-destruction: armed in one round, it goes off at the end of the next."""

from collections.abc import Sequence

from game.engine import victory
from game.engine.components import BATTLE, Clock, Health
from game.engine.options import Option
from game.engine.orders import PickOrder
from game.engine.result import Ending
from game.engine.world import World
from game.rulesets.falling_stars import damage, suits
from game.rulesets.falling_stars.components import Fuse, Suit
from game.rulesets.falling_stars.events import ArmedSelfDestruct, Blasted, Detonated
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import Figure


def due(world: World, rules: Numbers) -> int:
    """The round at whose end a self-destruct that is armed now goes off."""
    return world.get(BATTLE, Clock).round + rules.self_destruct.delay


def arm(world: World, rules: Numbers, uid: str) -> None:
    world.set(uid, Fuse(due(world, rules)))
    world.emit(ArmedSelfDestruct(uid, due(world, rules)))


def options(world: World, rules: Numbers, uid: str) -> list[Option]:
    when = f"after round {due(world, rules)}"
    refusal = "It is already counting down" if world.has(uid, Fuse) else ""
    option = suits.action(
        world, PickOrder("self-destruct", uid), "Self-destruct", rules.self_destruct.ap, when, refusal
    )
    return [option._replace(warning=f"It cannot be stopped. The suit explodes {when}, and its pilot dies.")]


def apply(world: World, rules: Numbers, order: PickOrder) -> bool:
    suits.pay(world, order.unit, rules.self_destruct.ap)
    arm(world, rules, order.unit)
    return True


def reaches(world: World, rules: Numbers, uid: str, other: str) -> bool:
    """Whether one suit's blast would reach another. A raised piece between them shields it."""
    if not suits.within(world, uid, other, rules.reach.blast):
        return False
    return not world.table.slab_between(suits.body(world, uid), suits.body(world, other))


def caught(world: World, rules: Numbers, uid: str) -> list[str]:
    """Every other suit that the blast would reach."""
    return [key for key, _ in world.figures() if key != uid and reaches(world, rules, uid, key)]


def _explodes(world: World, rules: Numbers, uid: str) -> bool:
    health = world.get(uid, Health)
    return health.left * rules.self_destruct.share < health.full


def _kept(world: World, rules: Numbers, uid: str) -> int:
    rule = rules.self_destruct
    return rule.keeps if world.get(uid, Suit).armor >= rule.armor else 0


def fatal(world: World, rules: Numbers, uid: str) -> bool:
    """Whether a blast would put a suit out of the fight, as it stands."""
    return _explodes(world, rules, uid) or not _kept(world, rules, uid)


def _blast(world: World, rules: Numbers, uid: str, by: str) -> None:
    explodes = _explodes(world, rules, uid)
    lost = 0 if explodes else max(world.get(uid, Health).left - _kept(world, rules, uid), 0)
    world.emit(Blasted(uid, by, expected=lost))
    if explodes:
        damage.explode(world, rules, uid, by)
    elif lost:
        damage.harm(world, rules, uid, lost, by)


def detonate(world: World, rules: Numbers, bombs: Sequence[str]) -> None:
    """Those suits explode together. If that leaves nobody at all, the side that did it loses."""
    leader_had_fallen = any(suits.leads(world, uid) and not suits.active(world, uid) for uid in bombs)
    victims = {uid: caught(world, rules, uid) for uid in bombs}
    for uid in bombs:
        world.set(uid, Fuse(world.get(BATTLE, Clock).round, blown=True))
        world.emit(Detonated(uid))
        if world.has(uid, Figure):
            damage.explode(world, rules, uid, uid)
    for uid in bombs:
        for victim in victims[uid]:
            if world.has(victim, Figure):
                _blast(world, rules, victim, uid)
    sides = {world.side(uid) for uid in bombs}
    if len(sides) == 1 and (leader_had_fallen or not suits.fighters(world)):
        victory.defeat(world, sides.pop(), Ending.SELF_DESTRUCTED)


def go_off(world: World, rules: Numbers) -> None:
    """At a round's end, detonate every suit whose time is up."""
    now = world.get(BATTLE, Clock).round
    bombs = [uid for uid, fuse in world.each(Fuse) if fuse.round <= now and world.has(uid, Figure)]
    if bombs:
        detonate(world, rules, bombs)
