"""Picking up a dropped weapon or a fallen suit's, by hand or with a heat rod."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.components import BATTLE, Disabled, other
from game.engine.orders import Option, Order
from game.engine.views import percent
from game.engine.world import World
from game.rulesets.falling_stars import contest, defense, hands, suits
from game.rulesets.falling_stars.components import Arm, Arms, Carried, Dropped, Litter, Suit
from game.rulesets.falling_stars.numbers import Gear, Numbers
from game.table.figure import EPSILON, Figure, distance

BY_HAND = "retrieve"
BY_ROD = "snare"


class Prize(NamedTuple):
    """The `place`th weapon on the ground, or with a `source` on that fallen suit."""

    source: str
    place: int
    arm: Arm
    figure: Figure


def lying(dropped: Dropped) -> Figure:
    return Figure(dropped.x, dropped.y, dropped.z, 0.01, 0.5)


def prizes(world: World, rules: Numbers) -> Iterator[Prize]:
    for place, dropped in enumerate(world.get(BATTLE, Litter).items):
        yield Prize("", place, dropped.arm, lying(dropped))
    for uid, _ in world.each(Disabled):
        if world.has(uid, Figure) and not world.has(uid, Carried):
            for place, arm in enumerate(world.get(uid, Arms).items):
                if hands.in_hand(rules, arm.key):
                    yield Prize(uid, place, arm, world.get(uid, Figure))


def _means(world: World, rules: Numbers, uid: str) -> dict[str, tuple[int, int, float]]:
    """The AP, accuracy and reach of each way that the suit has."""
    found = {BY_HAND: (rules.hands.retrieve_ap, rules.maneuvers["punch"].accuracy, rules.reach.melee)}
    for key in hands.owned(world, uid):
        if (gear := rules.gear[key]).retrieves:
            found[BY_ROD] = (gear.ap, gear.accuracy, rules.range_of(key))
    return found


def _contested(world: World, rules: Numbers, uid: str) -> bool:
    foes = suits.fighters(world, other(world.side(uid)))
    return any(suits.within(world, uid, foe, rules.hands.contested) for foe in foes)


def chance(world: World, rules: Numbers, uid: str, accuracy: int) -> float:
    if not _contested(world, rules, uid):
        return 1.0
    bonus = defense.aim(world, uid) + accuracy
    return sum(face + bonus >= rules.hands.retrieve_total for face in contest.FACES) / contest.DIE


def _refusal(world: World, uid: str, gear: Gear) -> str:
    if not defense.arms_free(world, uid):
        return "It needs its arms free"
    return f"The {gear.name} needs Output {gear.output}" if gear.output > world.get(uid, Suit).output else ""


def offers(world: World, rules: Numbers, uid: str) -> Iterator[tuple[Option, Prize]]:
    """A dearer way to the same weapon is offered only if it is likelier."""
    here, means = world.get(uid, Figure), sorted(_means(world, rules, uid).items(), key=lambda way: way[1])
    for prize in prizes(world, rules):
        gear, gap, best = rules.gear[prize.arm.key], distance(here, prize.figure), -1.0
        for way, (ap, accuracy, reach) in means:
            if gap > reach + EPSILON or not world.table.sight(here, prize.figure).visible:
                continue
            if (odds := chance(world, rules, uid, accuracy)) > best:
                best, order = odds, Order(way, uid, prize.source, str(prize.place))
                label = f"{'Snare' if way == BY_ROD else 'Take' if prize.source else 'Pick up'} {gear.name}"
                detail = percent(odds) + hands.ammo_note(world, rules, [prize.arm])
                yield suits.action(world, order, label, ap, detail, _refusal(world, uid, gear)), prize


def options(world: World, rules: Numbers, uid: str) -> list[Option]:
    return [option for option, _ in offers(world, rules, uid)]


def apply(world: World, rules: Numbers, order: Order) -> bool:
    uid = order.unit
    source, place, arm, _ = next(prize for option, prize in offers(world, rules, uid) if option.order == order)
    ap, accuracy, _ = _means(world, rules, uid)[order.action]
    suits.pay(world, uid, ap)
    got = True
    if _contested(world, rules, uid):
        rolled = contest.roll(world, uid, f"Reach for {rules.hands.retrieve_total}", defense.aim(world, uid) + accuracy)
        world.emit("contest", rolls=[rolled])
        got = contest.total(rolled) >= rules.hands.retrieve_total
    world.emit("retrieve", unit=uid, weapon=rules.gear[arm.key].name, got=got)
    if got:
        if source:
            hands.store(world, rules, source, [a for i, a in enumerate(world.get(source, Arms).items) if i != place])
        else:
            world.set(BATTLE, Litter(tuple(d for i, d in enumerate(world.get(BATTLE, Litter).items) if i != place)))
        arms = world.get(uid, Arms).items
        hands.store(world, rules, uid, (*arms, arm._replace(held=False)))
        hands.use(world, rules, uid, [len(arms)])
    return True
