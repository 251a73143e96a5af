"""The numbers that the referee can change on a suit of any edition."""

from collections.abc import Sequence
from functools import partial

from game.engine.components import BATTLE, Clock
from game.engine.dials import Dial, Fields, Span, exchanged, full_health, weapon_dials
from game.engine.world import World
from game.rulesets.mechastellar.components import Acted, Activation, Suit
from game.rulesets.mechastellar.numbers import Numbers

FARTHEST = 120  # inches
PROFILE = (Span("range", "Range", 0, FARTHEST), Span("damage", "Damage", 0, 10_000), Span("pen", "PEN", 0, 20))
BLAST = Span("blast", "Blast", 0, 24)


def _action(world: World, uid: str) -> Dial:
    """Whether a suit that is not acting has this round's activation still to come."""
    now = world.get(BATTLE, Clock).round

    def turn(left: int) -> None:
        world.set(uid, Acted(now - left))

    return Dial("action", "Activations left", int(world.get(uid, Acted).round < now), 0, 1, turn)


def turn_dials(world: World, uid: str, ap_label: str, most_ap: int) -> list[Dial]:
    """What a suit has left in this round."""
    activation = world.maybe(BATTLE, Activation)
    if activation and activation.unit == uid:
        left = Fields(world, BATTLE, Activation, "left-")
        return [left.number("ap", f"{ap_label} left", most=most_ap), left.number("move", "Move left", most=FARTHEST)]
    return [_action(world, uid)] if world.get(BATTLE, Clock).round else []


def chassis_dials(world: World, uid: str) -> list[Dial]:
    suit = Fields(world, uid, Suit)
    return [
        suit.number("move", "Move", most=FARTHEST),
        suit.number("sensors", "Sensors", most=FARTHEST),
        full_health(world, uid, "HP"),
    ]


def arms_dials(world: World, rules: Numbers, uid: str, own: Sequence[Span]) -> list[Dial]:
    """Each weapon's profile, beginning with what is the edition's `own`."""
    suit = world.get(uid, Suit)

    def rearm(old: str, new: str) -> None:
        world.set(uid, suit._replace(weapons=exchanged(suit.weapons, old, new)))

    found = []
    for key in suit.weapons:
        weapon = rules.weapons[key]
        spans = [*own, *PROFILE] if weapon.melee else [*own, *PROFILE, BLAST]
        found += weapon_dials(key, weapon.name, weapon, spans, partial(rearm, key))
    return found
