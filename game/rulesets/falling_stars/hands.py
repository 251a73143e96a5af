"""Weapons in hand: drawing, sheathing, dropping and ammo. A suit has two hands, and the rest is stowed."""

from collections.abc import Iterable, Sequence

from game.engine.components import BATTLE, Unit
from game.engine.floors import settled
from game.engine.names import weapon_name
from game.engine.options import Option
from game.engine.orders import PickOrder
from game.engine.world import World
from game.rulesets.falling_stars import suits
from game.rulesets.falling_stars.components import Arm, Arms, Carrying, Dropped, Grappling, Litter, Occasion, Suit
from game.rulesets.falling_stars.events import DroppedWeapon
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import Figure
from game.table.layout import Point

HANDS = 2


def issue(rules: Numbers, uid: str, keys: Sequence[str], empty: Sequence[str]) -> tuple[Arm, ...]:
    """A suit starts with its first weapon and its shield in hand, or else its first two weapons."""
    arms = []
    for index, key in enumerate(keys):
        if rules.gear[key].mount != "none":
            dry = keys[:index].count(key) < empty.count(key)
            arms.append(Arm(key, uid, fired=rules.gear[key].ammo if dry else 0))
    handy = [index for index, arm in enumerate(arms) if in_hand(rules, arm.key)]
    shields_first = sorted(handy[1:], key=lambda index: arms[index].key in rules.weapons)
    first = (handy[:1] + shields_first)[:HANDS]
    return tuple(arm._replace(held=index in first) for index, arm in enumerate(arms))


def models(rules: Numbers, arms: Iterable[Arm], fittings: Iterable[str]) -> tuple[str, ...]:
    """What shows on the miniature."""
    held_first = sorted(arms, key=lambda arm: not arm.held)
    shown = [arm.key for arm in held_first if arm.held or not in_hand(rules, arm.key)]
    return tuple(filter(None, (rules.gear[key].model for key in (*shown, *fittings))))


def store(world: World, rules: Numbers, uid: str, arms: Iterable[Arm]) -> None:
    """Make these the suit's arms, and dress its miniature to match."""
    items = tuple(arms)
    world.set(uid, Arms(items))
    unit = world.get(uid, Unit)
    gear = models(rules, items, world.get(uid, Suit).fittings)
    if gear != unit.look.gear:
        world.set(uid, unit._replace(look=unit.look._replace(gear=gear)))


def name_of(world: World, rules: Numbers, uid: str, key: str) -> str:
    """What a suit calls a piece of its gear."""
    return weapon_name(world, uid, key, rules.gear[key].name)


def in_hand(rules: Numbers, key: str) -> bool:
    return rules.gear[key].mount == "hand"


def held(world: World, uid: str) -> list[str]:
    return [arm.key for arm in world.get(uid, Arms).items if arm.held]


def owned(world: World, uid: str) -> list[str]:
    return list({arm.key: None for arm in world.get(uid, Arms).items})


def rounds_left(world: World, rules: Numbers, arm: Arm) -> int | None:
    """None if there is no limit."""
    gear = rules.gear[arm.key]
    if not gear.ammo or (not gear.scarce and world.get(BATTLE, Occasion).boss_fight):
        return None
    return max(gear.ammo - arm.fired, 0)


def armed(world: World, rules: Numbers, uid: str) -> tuple[str, ...]:
    """The suit's weapons that have ammo, or need none."""
    arms = world.get(uid, Arms).items
    return tuple(arm.key for arm in arms if arm.key in rules.weapons and rounds_left(world, rules, arm) != 0)


def loaded(world: World, rules: Numbers, uid: str, key: str, shots: int = 1) -> list[int]:
    """Which of a suit's arms are that weapon and can fire so often, those in hand first."""
    in_the_hand = []
    elsewhere = []
    for index, arm in enumerate(world.get(uid, Arms).items):
        if arm.key != key:
            continue
        left = rounds_left(world, rules, arm)
        if left is not None and left < shots:
            continue
        if arm.held:
            in_the_hand.append(index)
        else:
            elsewhere.append(index)
    return in_the_hand + elsewhere


def ammo_note(world: World, rules: Numbers, arms: Iterable[Arm]) -> str:
    counts = [left for arm in arms if (left := rounds_left(world, rules, arm)) is not None]
    return f" · {sum(counts)} left" if counts else ""


def hampered(world: World, rules: Numbers, uid: str, key: str) -> str:
    """Why a suit's arms are too busy to use something."""
    mount = rules.gear[key].mount
    if mount in ("hand", "arm", "shoulder") and world.has(uid, Grappling):
        return "Only head and chest weapons can be used in a grapple"
    return "Its arms are full" if mount in ("hand", "arm") and world.has(uid, Carrying) else ""


def swaps(world: World, rules: Numbers, uid: str, wanted: Sequence[int]) -> int:
    """How many things must be sheathed to have those arms in hand."""
    items = world.get(uid, Arms).items
    drawn = sum(not items[index].held and in_hand(rules, items[index].key) for index in wanted)
    if not drawn:
        return 0
    return max(drawn + sum(arm.held for arm in items) - HANDS, 0)


def use(world: World, rules: Numbers, uid: str, wanted: Sequence[int], shots: int = 0) -> None:
    """Draw those arms and spend their ammo. A shield is the last thing to be put away."""
    items = list(world.get(uid, Arms).items)
    spare = [index for index, arm in enumerate(items) if arm.held and index not in wanted]
    spare.sort(key=lambda index: items[index].key not in rules.weapons)
    for index in spare[: swaps(world, rules, uid, wanted)]:
        items[index] = items[index]._replace(held=False)
    for index in wanted:
        arm = items[index]
        spent = shots if rules.gear[arm.key].ammo else 0
        items[index] = arm._replace(held=in_hand(rules, arm.key), fired=arm.fired + spent)
    if tuple(items) != world.get(uid, Arms).items:
        store(world, rules, uid, items)


def sheathe_all(world: World, rules: Numbers, uid: str) -> None:
    store(world, rules, uid, [arm._replace(held=False) for arm in world.get(uid, Arms).items])


def let_fall(world: World, rules: Numbers, uid: str, key: str, at: Point) -> None:
    """The weapon comes to rest on the suit's own floor, or on whatever is below that."""
    items = list(world.get(uid, Arms).items)
    arm = items.pop(next(index for index, arm in enumerate(items) if arm.held and arm.key == key))
    store(world, rules, uid, items)
    resting = settled(world.table, at, world.get(uid, Figure).feet)
    dropped = Dropped(arm._replace(held=False), *at, world.table.floor(resting))
    world.set(BATTLE, Litter((*world.get(BATTLE, Litter).items, dropped)))


def options(world: World, rules: Numbers, uid: str) -> list[Option]:
    names = {key: name_of(world, rules, uid, key) for key in held(world, uid)}
    return [
        suits.action(world, PickOrder("drop", uid, choice=key), f"Drop {name}", 0, "frees a hand")
        for key, name in names.items()
    ]


def apply(world: World, rules: Numbers, order: PickOrder) -> bool:
    let_fall(world, rules, order.unit, order.choice, world.get(order.unit, Figure).at)
    world.emit(DroppedWeapon(order.unit, name_of(world, rules, order.unit, order.choice)))
    return False
