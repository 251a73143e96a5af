"""Picking up a dropped weapon or a fallen suit's, by hand or with a heat rod."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from game.engine.components import BATTLE, Disabled
from game.engine.floors import floor_between
from game.engine.options import Option
from game.engine.orders import PickOrder
from game.engine.views import percent
from game.engine.world import World
from game.rulesets.falling_stars import contest, defense, hands, suits
from game.rulesets.falling_stars.components import Arm, Arms, Carried, Dropped, Litter, Suit
from game.rulesets.falling_stars.contest import Contestant
from game.rulesets.falling_stars.events import ReachedForWeapon
from game.rulesets.falling_stars.numbers import Gear, Numbers
from game.table.figure import EPSILON, Figure, distance

BY_HAND = "retrieve"
BY_ROD = "snare"
T = TypeVar("T")


class Prize(NamedTuple):
    """The `place`th weapon on the ground, or with a `source` on that fallen suit."""

    source: str
    place: int
    arm: Arm
    figure: Figure


class Means(NamedTuple):
    """A way of reaching for a weapon. Cheaper ways sort first."""

    ap: int
    accuracy: int
    reach: float
    action: str


class Chance(NamedTuple):
    """A button, with the weapon that it reaches for and how."""

    option: Option
    prize: Prize
    means: Means


def _lying(dropped: Dropped) -> Figure:
    return Figure(dropped.x, dropped.y, dropped.z, base=0.01, height=0.5)


def prizes(world: World, rules: Numbers) -> Iterator[Prize]:
    """Every weapon that is there for the taking."""
    for place, dropped in enumerate(world.get(BATTLE, Litter).items):
        yield Prize("", place, dropped.arm, _lying(dropped))
    for uid, _ in world.each(Disabled):
        if world.has(uid, Figure) and not world.has(uid, Carried):
            for place, arm in enumerate(world.get(uid, Arms).items):
                if hands.in_hand(rules, arm.key):
                    yield Prize(uid, place, arm, world.get(uid, Figure))


def _means(world: World, rules: Numbers, uid: str) -> list[Means]:
    found = [Means(rules.hands.retrieve_ap, rules.maneuvers["punch"].accuracy, rules.reach.melee, BY_HAND)]
    rods = [key for key in hands.owned(world, uid) if rules.gear[key].retrieves]
    if rods:
        rod = rules.gear[rods[-1]]
        found.append(Means(rod.ap, rod.accuracy, rules.range_of(rods[-1]), BY_ROD))
    return sorted(found)


def _contested(world: World, rules: Numbers, uid: str) -> bool:
    return any(suits.within(world, uid, foe, rules.hands.contested) for foe in suits.foes(world, uid))


def _likelihood(world: World, rules: Numbers, uid: str, means: Means) -> float:
    if not _contested(world, rules, uid):
        return 1.0
    bonus = defense.aim(world, uid) + means.accuracy
    return sum(face + bonus >= rules.hands.retrieve_total for face in contest.FACES) / contest.DIE


def _refusal(world: World, uid: str, gear: Gear) -> str:
    if not defense.arms_free(world, uid):
        return "It needs its arms free"
    return f"The {gear.name} needs Output {gear.output}" if gear.output > world.get(uid, Suit).output else ""


def _option(world: World, rules: Numbers, uid: str, prize: Prize, means: Means, likelihood: float) -> Option:
    gear = rules.gear[prize.arm.key]
    by_hand = "Take" if prize.source else "Pick up"
    verb = "Snare" if means.action == BY_ROD else by_hand
    order = PickOrder(means.action, uid, prize.source, str(prize.place))
    detail = percent(likelihood) + hands.ammo_note(world, rules, [prize.arm])
    return suits.action(world, order, f"{verb} {gear.name}", means.ap, detail, _refusal(world, uid, gear))


def chances(world: World, rules: Numbers, uid: str) -> Iterator[Chance]:
    """What a suit can reach. A dearer way to the same weapon is offered only if it is likelier."""
    there_for_the_taking = list(prizes(world, rules))
    if not there_for_the_taking:
        return
    here = world.get(uid, Figure)
    ways = _means(world, rules, uid)
    for prize in there_for_the_taking:
        if floor_between(world.table, here, prize.figure):
            continue
        gap = distance(here, prize.figure)
        likeliest = -1.0
        for means in ways:
            if gap > means.reach + EPSILON or not world.table.sight(here, prize.figure).visible:
                continue
            likelihood = _likelihood(world, rules, uid, means)
            if likelihood > likeliest:
                likeliest = likelihood
                yield Chance(_option(world, rules, uid, prize, means, likelihood), prize, means)


def options(world: World, rules: Numbers, uid: str) -> list[Option]:
    return [chance.option for chance in chances(world, rules, uid)]


def _without(items: tuple[T, ...], place: int) -> tuple[T, ...]:
    return items[:place] + items[place + 1 :]


def _take(world: World, rules: Numbers, uid: str, prize: Prize) -> None:
    if prize.source:
        hands.store(world, rules, prize.source, _without(world.get(prize.source, Arms).items, prize.place))
    else:
        world.set(BATTLE, Litter(_without(world.get(BATTLE, Litter).items, prize.place)))
    arms = world.get(uid, Arms).items
    hands.store(world, rules, uid, (*arms, prize.arm._replace(held=False)))
    hands.use(world, rules, uid, [len(arms)])


def apply(world: World, rules: Numbers, order: PickOrder) -> bool:
    uid = order.unit
    chance = next(chance for chance in chances(world, rules, uid) if chance.option.order == order)
    suits.pay(world, uid, chance.means.ap)
    got = True
    if _contested(world, rules, uid):
        needed = rules.hands.retrieve_total
        bonus = defense.aim(world, uid) + chance.means.accuracy
        (total,) = contest.roll(world, Contestant(uid, f"Reach for {needed}", bonus), needed=needed)
        got = total >= needed
    world.emit(ReachedForWeapon(uid, rules.gear[chance.prize.arm.key].name, got))
    if got:
        _take(world, rules, uid, chance.prize)
    return True
