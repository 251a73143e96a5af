"""The numbers that the referee can change on a suit. Each stands alone: a new Armor leaves soak as it was."""

from game.engine.dials import Dial, Fields, Span, full_health, weapon_dials
from game.engine.world import World
from game.rulesets.falling_stars import hands
from game.rulesets.falling_stars.cards import LABELS
from game.rulesets.falling_stars.components import Arms, Pace, Suit
from game.rulesets.falling_stars.numbers import STATS, TOP_LEVEL, TOP_STAT, Numbers

FARTHEST = 120  # inches
MOST_AP = 60
MOST_TOLERANCE = 200


def _ammo(world: World, rules: Numbers, uid: str, index: int, left: int) -> Dial:
    arms = list(world.get(uid, Arms).items)
    gear = rules.gear[arms[index].key]

    def turn(shots: int) -> None:
        arms[index] = arms[index]._replace(fired=gear.ammo - shots)
        world.set(uid, Arms(tuple(arms)))

    twins = [number for number, arm in enumerate(arms) if arm.key == arms[index].key]
    which = f" {twins.index(index) + 1}" if len(twins) > 1 else ""
    return Dial(f"ammo-{index}", f"{gear.name}{which} ammo", left, 0, gear.ammo, turn)


def _profile(world: World, rules: Numbers, uid: str, key: str) -> list[Dial]:
    """Twin weapons change together, so that they stay twins."""
    arms = world.get(uid, Arms).items
    gear = rules.gear[key]

    def rearm(new: str) -> None:
        world.set(uid, Arms(tuple(arm._replace(key=new) if arm.key == key else arm for arm in arms)))

    spans = [
        Span("ap", "AP", rules.cheapest, MOST_AP),
        Span("accuracy", "Accuracy", -TOP_STAT, TOP_STAT),
        Span("damage", "Damage", -TOP_STAT, TOP_STAT),
    ]
    if gear.range:
        spans.append(Span("range", "Range", 1, FARTHEST))
    return weapon_dials(key, gear.name, gear, spans, rearm)


def dials(world: World, rules: Numbers, uid: str) -> list[Dial]:
    suit = Fields(world, uid, Suit)
    found = [Fields(world, uid, Pace, "left-").number("move", "Move left", most=FARTHEST)]
    for index, arm in enumerate(world.get(uid, Arms).items):
        if (left := hands.rounds_left(world, rules, arm)) is not None:
            found.append(_ammo(world, rules, uid, index, left))
    for key in dict.fromkeys(arm.key for arm in world.get(uid, Arms).items):
        found += _profile(world, rules, uid, key)
    return [
        *found,
        *(suit.number(stat, LABELS[stat], 1, TOP_STAT) for stat in STATS),
        suit.number("power", LABELS["power"], -TOP_STAT, TOP_STAT),
        suit.number("soak", LABELS["soak"]),
        suit.number("pilot", "Pilot skill", 1, TOP_LEVEL),
        suit.number("attack_bonus", "Attack bonus"),
        suit.number("evade_bonus", "Evade bonus"),
        suit.number("move", "Move", most=FARTHEST),
        suit.number("ap", "Base AP", 1, MOST_AP)._replace(key="base-ap"),
        full_health(world, uid, "Tolerance", MOST_TOLERANCE),
    ]
